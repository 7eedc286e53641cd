"""A claim whose direction the paper contradicts, for the same arm and the same outcome."""

from evidence_atlas.claims.judge.case import Case
from evidence_atlas.claims.judge.matching import Match
from evidence_atlas.claims.judge.statements import Assertion
from evidence_atlas.wording.checks import Mismatch
from evidence_atlas.wording.terms import share_found

# For each way of opposing: the closeness, and the share of the claim's outcome, that it takes.
_NEEDED = {"affirms": (0.45, 0.3), "denies": (0.6, 0.5), "reverses": (0.6, 0.5)}
# How much closer the opposing clause must be than any that agrees.
_LEAD = 0.06
_WHY = {
    "affirms": "The claim denies something that the paper reports.",
    "denies": "The paper says that it did not find this.",
    "reverses": "The paper reports the opposite direction.",
}
_BOTH_ARMS = frozenset({"groups", "arms", "placebo", "intervention", "supplementation"})


def contradiction(case: Case) -> Mismatch | None:
    for assertion, matches in case.compared:
        if sum(term.is_topic for term in assertion.terms) < 2:
            continue
        for match in matches:
            if match.opposes and _is_about(match, assertion, case) and _prevails(match, matches):
                span = match.statement.sentence.span
                return Mismatch("DIRECTION_CONTRADICTED", _WHY[match.stance], span)
    return None


def _is_about(match: Match, assertion: Assertion, case: Case) -> bool:
    closeness, outcome_share = _NEEDED[match.stance]
    if match.closeness < closeness or match.outcome_share < outcome_share:
        return False
    if match.stance == "affirms":
        return True
    if match.statement.sentence.role == "methods":
        return False
    # "The groups did not differ" is about the one thing that the title says was tested.
    is_whole_trial = (
        _BOTH_ARMS.intersection(match.statement.tokens)
        and share_found(assertion.subject, case.source.title_keys) > 0.5
    )
    return match.subject_share > 0.5 or bool(is_whole_trial)


def _prevails(opposing: Match, matches: list[Match]) -> bool:
    """No clause of the paper agrees about as closely, or about the very same things."""
    for match in matches:
        if match.stance not in ("agrees", "differs"):
            continue
        if (
            match.statement.sentence.role == "background" != opposing.statement.sentence.role
            and opposing.stance != "affirms"
        ):
            continue
        if match.closeness > opposing.closeness - _LEAD:
            return False
        if (
            opposing.stance != "affirms"
            and match.outcome_share >= opposing.outcome_share
            and match.subject_share >= opposing.subject_share
        ):
            return False
    return opposing.closeness >= matches[0].closeness - 0.15
