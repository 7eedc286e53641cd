"""The sentence of a paper that backs a claim, and the doubts that keep any sentence from it."""

from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.claims.judge.assertions import Assertion
from evidence_atlas.claims.judge.case import Case
from evidence_atlas.claims.judge.matching import Match
from evidence_atlas.claims.judge.weaknesses import ENOUGH, STEP, closeness_needed, swaps_a_name
from evidence_atlas.wording.checks import cause_from_observation, wrong_subjects
from evidence_atlas.wording.opposites import ABSOLUTES
from evidence_atlas.wording.polarity import POLAR_WORDS
from evidence_atlas.wording.quantities import quantities_in
from evidence_atlas.wording.strength import strength_of, wording_of
from evidence_atlas.wording.subjects import spoken_of
from evidence_atlas.wording.terms import share_found
from evidence_atlas.wording.tokens import tokens_of

_SIDE_CLAUSE = 0.5
_WEAK_OPPOSITION, _STRONG_OPPOSITION = 0.37, 0.6
# In a claim with so few topic words, each of them matters.
_FEW_TOPICS = 5


class Backing(NamedTuple):
    match: Match
    closeness: float
    """Over all the claim's clauses."""


def backing(case: Case, estimates: Sequence[str] = ()) -> Backing | None:
    """`estimates` are the paper's sentences that give the size of effect that is claimed."""
    candidates = [match for match in case.matches if not _is_more_cautious(match, case)]
    giving_the_size = [match for match in candidates if match.statement.sentence.text in estimates]
    return (
        _by_figures(candidates, case)
        or _by_words(giving_the_size, case)
        or _by_words(candidates, case)
        or _by_estimate(candidates, estimates, case)
    )


def _by_estimate(matches: list[Match], estimates: Sequence[str], case: Case) -> Backing | None:
    """A ratio gives the direction where no word does."""
    if not (case.article and estimates and matches) or _lacks_a_side(case.compared[0][0], case):
        return None
    closeness = matches[0].closeness
    giving = (m for m in matches if m.statement.sentence.text in estimates and not m.opposes)
    match = next(giving, None)
    return Backing(match, closeness) if match and closeness >= ENOUGH + 2 * STEP else None


def _by_figures(matches: list[Match], case: Case) -> Backing | None:
    """One sentence holds every one of several figures in the claim."""
    claimed = [
        quantity for quantity in quantities_in(case.claim.text) if quantity.unit == "percent"
    ]
    for match in matches if len(claimed) >= 2 else ():
        given = quantities_in(match.statement.sentence.text)
        holds_all = all(any(map(quantity.stands_for, given)) for quantity in claimed)
        if holds_all and match.closeness >= ENOUGH and match.stance in ("agrees", "silent"):
            return Backing(match, match.closeness)
    return None


def _by_words(matches: list[Match], case: Case) -> Backing | None:
    main = _agreeing(matches)
    if main is None:
        return None
    (first, _), *others = case.compared
    if _lacks_a_side(first, case) or _overreaches(main, case):
        return None
    parts = [(first.weight, main.closeness)] + [
        (assertion.weight * _SIDE_CLAUSE, next((m.closeness for m in found if not m.opposes), 0))
        for assertion, found in others
    ]
    closeness = sum(weight * share for weight, share in parts) / sum(weight for weight, _ in parts)
    return Backing(main, closeness) if closeness >= closeness_needed(main, case) else None


def doubt(case: Case) -> str | None:
    """Why no sentence can be taken as backing the claim, whoever offers it."""
    if swaps_a_name(case):
        return "The claim names a species, a group or a part of the body that the paper does not."
    for assertion, matches in case.compared:
        agreeing = _agreeing(matches)
        if any(_outweighs(match, agreeing, assertion) for match in matches):
            return "A sentence of the paper seems to point another way."
    return None


def _agreeing(matches: list[Match]) -> Match | None:
    """The closest clause that agrees, though a finding may be a step less close."""
    agreeing = (m for m in matches if m.stance == "agrees" and m.outcome_share > 0)
    return max(agreeing, key=lambda m: m.closeness + STEP * m.is_finding, default=None)


def _outweighs(match: Match, agreeing: Match | None, assertion: Assertion) -> bool:
    if (
        not (match.opposes or match.stance == "differs")
        or match.statement.sentence.role == "methods"
    ):
        return False
    if agreeing is None:
        return match.opposes and match.closeness >= _STRONG_OPPOSITION
    if match.closeness < _WEAK_OPPOSITION or match.subject_share < agreeing.subject_share:
        return False
    if match.stance == "affirms":
        return match.closeness > agreeing.closeness + STEP
    # What the study found outweighs what its introduction expected.
    overturns = assertion.direction and match.is_finding and not agreeing.is_finding
    return match.closeness > agreeing.closeness or bool(overturns and match.outcome_share >= 0.5)


def _is_more_cautious(match: Match, case: Case) -> bool:
    """It says "may" or "linked" where the claim says "does", or has no people in it."""
    claim, said = case.claim.text, " ".join(match.statement.tokens)
    needs_people = spoken_of(claim) == "human" and wrong_subjects(claim, case.reading)
    if needs_people and spoken_of(match.statement.sentence.text) != "human":
        return True
    if cause_from_observation(claim, case.reading):
        return strength_of(said) != "direct_causal"
    return wording_of(claim).asserts_cause and strength_of(said) == "conditional_causal"


def _lacks_a_side(assertion: Assertion, case: Case) -> bool:
    """The paper does not have the claim's outcome, or a short claim's subject."""
    keys = case.source.keys
    if share_found(assertion.outcome, keys) < 0.5:
        return True
    if len(case.topics) > _FEW_TOPICS:
        return False
    missing = [t for t in case.topics if not t.keys & keys and t.word not in POLAR_WORDS]
    is_specific = any(term.names or len(term.word) == 1 for term in missing)
    return is_specific or share_found(assertion.subject, keys) < 0.5


def _overreaches(match: Match, case: Case) -> bool:
    """The claim says "only", "always" or "cures", and the sentence allows exceptions."""
    theirs = tokens_of(match.statement.sentence.text)
    return bool(ABSOLUTES.intersection(case.claim.tokens)) and ABSOLUTES.isdisjoint(theirs)
