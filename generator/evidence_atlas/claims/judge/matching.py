"""How closely each clause of a paper matches a clause of a claim, and whether the two agree."""

from typing import NamedTuple

from evidence_atlas.base.patterns import any_of
from evidence_atlas.claims.judge.assertions import Assertion
from evidence_atlas.claims.judge.stance import OPPOSING, Stance, stance_of
from evidence_atlas.claims.judge.statements import Source, Statement
from evidence_atlas.wording.terms import Term, compounds, share_found, stem

# What a term of the claim counts for, by where the paper has it.
_IN_CLAUSE, _IN_SENTENCE, _NEARBY, _ELSEWHERE = 1.0, 0.85, 0.65, 0.45
# A paper's findings count for more than what it says on the way to them.
_ROLE_DISCOUNT = {"methods": 0.08, "background": 0.04, "title": 0.04, "other": 0.1}
_WE_FOUND = any_of(r"we (?:report|show|found|find|demonstrate|reveal) that")


class Match(NamedTuple):
    statement: Statement
    closeness: float
    """From 0 to 1."""
    stance: Stance
    subject_share: float
    """How much of the claim's subject the sentence names."""
    outcome_share: float
    """How much of the claim's outcome the clause names."""

    @property
    def opposes(self) -> bool:
        return self.stance in OPPOSING

    @property
    def is_finding(self) -> bool:
        """Not a method, or what was known before."""
        setting = self.statement.setting
        is_aside = setting.is_background or setting.sentence.role in ("methods", "other")
        return not is_aside or bool(_WE_FOUND.search(setting.sentence.lower))

    def covers(self, other: "Match") -> bool:
        """It names at least as much of the claim's subject, and of its outcome."""
        return (
            self.subject_share >= other.subject_share and self.outcome_share >= other.outcome_share
        )


def matches_of(assertion: Assertion, source: Source) -> list[Match]:
    """The clauses that share a topic word with the assertion, closest first."""
    weights = [_weight(term, source) for term in assertion.terms]
    topics = [term for term in assertion.terms if term.is_topic]
    matches = []
    for statement in source.statements:
        if any(term.keys & statement.keys for term in topics):
            credits = (_credit(term, statement, source) for term in assertion.terms)
            found = sum(w * credit for w, credit in zip(weights, credits, strict=True))
            own = statement.setting.keys if statement.is_exception else statement.keys
            matches.append(
                Match(
                    statement,
                    found / sum(weights) - _ROLE_DISCOUNT.get(statement.sentence.role, 0),
                    "silent"
                    if _names_a_rival(assertion, statement, source)
                    else stance_of(assertion, statement),
                    share_found(assertion.subject, statement.setting.keys),
                    share_found(assertion.outcome, own),
                )
            )
    return sorted(matches, key=lambda match: -match.closeness)


def _names_a_rival(assertion: Assertion, statement: Statement, source: Source) -> bool:
    """It has "bladder cancer" or "drug A" where the claim has "prostate cancer" or "drug B"."""
    theirs = compounds(statement.terms)
    for first, second in compounds(assertion.terms):
        if len(second.word) == 1:
            is_rival = not second.keys & statement.keys and any(
                first.keys & head.keys and len(letter.word) == 1 for head, letter in theirs
            )
        else:
            is_rival = (
                not first.keys & statement.keys
                and any(second.keys & head.keys for _, head in theirs)
                and (stem(first.word), stem(second.word)) in source.compounds
            )
        if is_rival:
            return True
    return False


def _weight(term: Term, source: Source) -> float:
    """A word that runs through the whole paper does little to pick out one of its sentences."""
    uses = sum(1 for setting in source.settings if term.keys & setting.keys)
    return term.weight * (0.7 if uses > max(3, len(source.settings) * 0.4) else 1)


def _credit(term: Term, statement: Statement, source: Source) -> float:
    if term.keys & statement.keys:
        return _IN_CLAUSE
    if term.keys & statement.setting.keys:
        return _IN_CLAUSE if statement.is_exception else _IN_SENTENCE
    if term.keys & statement.setting.nearby_keys:
        return _NEARBY
    return _ELSEWHERE if term.keys & source.keys else 0
