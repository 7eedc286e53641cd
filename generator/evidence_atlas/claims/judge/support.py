"""The sentence of a paper that backs a claim, and the doubts that keep any sentence from it."""

from typing import NamedTuple

from evidence_atlas.claims.judge.case import Case
from evidence_atlas.claims.judge.matching import Match
from evidence_atlas.claims.judge.statements import Assertion
from evidence_atlas.wording.opposites import ABSOLUTES
from evidence_atlas.wording.terms import share_found

ENOUGH = 0.42


class Backing(NamedTuple):
    match: Match
    closeness: float
    """Over all the claim's clauses."""


def backing(case: Case) -> Backing | None:
    best = [
        (assertion, _agreeing(assertion, matches, case)) for assertion, matches in case.compared
    ]
    if not best or (main := best[0][1]) is None:
        return None
    found = sum(assertion.weight * match.closeness for assertion, match in best if match)
    closeness = found / sum(assertion.weight for assertion, _ in best)
    return Backing(main, closeness) if closeness >= ENOUGH else None


def _agreeing(assertion: Assertion, matches: list[Match], case: Case) -> Match | None:
    return next((m for m in matches if m.stance == "agrees" and (m.outcome_share > 0)), None)


def doubt(case: Case) -> str | None:
    """Why no sentence can be taken as backing the claim, whoever offers it."""
    for assertion, matches in case.compared:
        agreeing = _agreeing(assertion, matches, case)
        if any(_outweighs(match, agreeing) for match in matches):
            return "A sentence of the paper seems to point another way."
    named = [t.word for t in case.topics if t.names and not t.keys & case.source.keys]
    if named:
        return f"The paper does not mention “{named[0]}”."
    return None


def _outweighs(match: Match, agreeing: Match | None) -> bool:
    if not match.opposes:
        return False
    if agreeing is None:
        return match.closeness >= 0.6
    return match.closeness > agreeing.closeness
