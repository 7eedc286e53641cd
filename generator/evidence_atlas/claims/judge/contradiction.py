"""A claim whose direction the paper contradicts, for the same arm and the same outcome."""

import re

from evidence_atlas.base.patterns import any_of
from evidence_atlas.base.phrases import word_set
from evidence_atlas.claims.judge.assertions import Assertion
from evidence_atlas.claims.judge.case import Case
from evidence_atlas.claims.judge.matching import Match
from evidence_atlas.wording.checks import Mismatch
from evidence_atlas.wording.polarity import polarity_of
from evidence_atlas.wording.strength import strength_of
from evidence_atlas.wording.terms import keys_of, share_found, stem
from evidence_atlas.wording.tokens import tokens_of

# For each way of opposing: the closeness, and the share of the claim's outcome, that it takes.
_NEEDED = {"affirms": (0.5, 0.3), "denies": (0.55, 0.5), "reverses": (0.55, 0.5)}
# The opposing clause must be this much closer than any that agrees, and nearly the closest of all.
_LEAD, _LAG = 0.06, 0.15
# In an article: the most that a clause's terms may weigh, and the least closeness.
_SIMPLE, _PLAINLY = 7, 0.65
_WHY = {
    "affirms": "The claim denies something that the paper reports.",
    "denies": "The paper says that it did not find this.",
    "reverses": "The paper reports the opposite direction.",
}
_BOTH_ARMS = word_set("groups arms placebo intervention supplementation supplement neither")
# "Some do not" is compatible with "some do".
_PARTLY = word_set("some many majority minority most often sometimes consistently indefinitely")
_SOME_OF_THEM = any_of(r"a (?:sub)?set of|some|certain")
_SCANT = word_set("minimal minority few rare only scant limited defective insensitivity")


def contradiction(case: Case) -> Mismatch | None:
    proofs = (
        match
        for assertion, matches in case.compared
        if _is_definite(assertion, case)
        for match in matches
        if match.opposes and _is_about(match, assertion, case) and _prevails(match, matches)
        if not case.article or _is_plain(match, assertion)
    )
    proof = next(proofs, None)
    if proof is None:
        return None
    return Mismatch("DIRECTION_CONTRADICTED", _WHY[proof.stance], proof.statement.sentence.span)


def _is_definite(assertion: Assertion, case: Case) -> bool:
    """Something flat enough to be contradicted."""
    if (
        assertion.is_question
        or "should" in assertion.tokens
        or sum(term.is_topic for term in assertion.terms) < 2
    ):
        return False
    if assertion.polarity.is_null:
        is_main = assertion is case.compared[0][0]
        return is_main and not _PARTLY.intersection(assertion.tokens)
    if _SOME_OF_THEM.search(" ".join(assertion.tokens[assertion.verb_at :])):
        return False
    return bool(assertion.direction) or strength_of(case.claim.text) != "none"


def _is_about(match: Match, assertion: Assertion, case: Case) -> bool:
    statement = match.statement
    closeness, outcome_share = _NEEDED[match.stance]
    if match.closeness < closeness or match.outcome_share < outcome_share:
        return False
    # The claim may be about the exception. And with no outcome, its subject is all there is.
    if "except" in statement.tokens or not (assertion.outcome or match.subject_share == 1):
        return False
    # Outside its results, a full text speaks mostly of other studies.
    if statement.sentence.part == "body" and not match.is_finding:
        return False
    if match.stance == "affirms":
        whole = tokens_of(statement.sentence.text)
        if assertion.subject and not match.subject_share and not match.is_finding:
            return False
        # A composite outcome can change while one of its parts does not.
        return "composite" not in whole and not (
            polarity_of(whole).is_null or _SCANT.intersection(statement.tokens)
        )
    if statement.sentence.role == "methods":
        return False
    if match.stance == "reverses" and _points_both_ways(assertion, match):
        return False
    # "The groups did not differ" is about the one thing that the title says was tested.
    is_whole_trial = (
        _BOTH_ARMS.intersection(statement.tokens)
        and not _is_other_arm(match, assertion, case)
        and share_found(assertion.subject, case.source.title_keys) > 0.5
    )
    return match.subject_share > 0.5 or bool(is_whole_trial)


def _points_both_ways(assertion: Assertion, match: Match) -> bool:
    """The claim has two directions, or the paper's "by inhibiting" is the claim's "inhibits"."""
    ours = {stem(assertion.tokens[pointer.at]) for pointer in assertion.polarity.pointers}
    means = re.findall(r"\bby (\w+ing)\b", " ".join(match.statement.tokens))
    return len(set(assertion.directions)) > 1 or not ours.isdisjoint(map(stem, means))


def _is_plain(match: Match, assertion: Assertion) -> bool:
    """An article's sentences lean on each other, so only a plain clash counts there."""
    is_simple = bool(assertion.subject and assertion.outcome) and assertion.weight <= _SIMPLE
    is_effect = match.stance != "affirms" or strength_of(" ".join(assertion.tokens)) != "none"
    is_same = match.is_finding and match.closeness >= _PLAINLY and match.outcome_share >= _PLAINLY
    ways = {pointer.direction for pointer in match.statement.polarity.pointers}
    is_mixed = match.stance == "reverses" and assertion.direction in ways
    return is_simple and is_effect and is_same and not is_mixed


def _is_other_arm(match: Match, assertion: Assertion, case: Case) -> bool:
    """The sentence reports on an arm that the title names beside the claim's."""
    subject = keys_of(assertion.subject)
    quote = match.statement.sentence.text
    arms = [f.arm for f in case.reading.findings if f.arm and f.span and f.span.quote == quote]
    named = (term for arm in arms for term in case.lexicon.terms(tokens_of(arm)))
    return any(
        term.is_topic and term.word not in _BOTH_ARMS and not term.keys & subject for term in named
    )


def _prevails(opposing: Match, matches: list[Match]) -> bool:
    is_near_the_top = opposing.closeness >= matches[0].closeness - _LAG
    return is_near_the_top and not any(_excuses(match, opposing) for match in matches)


def _excuses(match: Match, opposing: Match) -> bool:
    """It agrees about as closely, or about the very same things."""
    agrees = match.stance in ("agrees", "differs")
    is_close = match.closeness > opposing.closeness - _LEAD
    if opposing.stance == "affirms":
        return is_close and (agrees or (match.is_finding and match.statement.polarity.negated))
    if not agrees:
        return False
    # What an introduction expected cannot excuse a claim against what the study found.
    return (match.is_finding or not opposing.is_finding) and (is_close or match.covers(opposing))
