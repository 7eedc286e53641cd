"""Whether a sentence reports this study's result, and so can misreport it.

An article also explains, recalls and advises. A claim that is given alone is taken as a report.
"""

from evidence_atlas.base.patterns import any_of
from evidence_atlas.claims.judge.assertions import Assertion
from evidence_atlas.claims.judge.case import Case
from evidence_atlas.wording.strength import strength_of
from evidence_atlas.wording.terms import share_found
from evidence_atlas.wording.tokens import tokens_of

_NOT_A_RESULT = any_of(
    r"known|already|previous(?:ly)?|recent reports|ha(?:s|ve) been suggested|currently|typically",
    r"each year|annually|worldwide|should|must|in order to|understood|understanding|explanation",
    r"(?:is|are) caused by|(?:is|are) (?:the )?(?:key|crucial|essential)",
)
_RESTATES = 0.5
# The weight of the terms in a sentence about as short as a headline.
_HEADLINE = 6


def reports_the_result(case: Case) -> bool:
    if not case.article:
        return True
    if not case.compared or _NOT_A_RESULT.search(" ".join(case.claim.tokens)):
        return False
    assertion = case.compared[0][0]
    if strength_of(case.claim.text) == "none" and not assertion.direction:
        return False
    is_credited = len(case.claim.tokens) < len(tokens_of(case.claim.text))
    return is_credited or _is_on_the_papers_question(assertion, case) or _restates_a_finding(case)


def _is_on_the_papers_question(assertion: Assertion, case: Case) -> bool:
    """An effect of what the title names, or a headline about an outcome that was measured."""
    subject = assertion.subject and share_found(assertion.subject, case.source.title_keys) >= 0.5
    outcome = (
        assertion.outcome
        and assertion.weight <= _HEADLINE
        and any(match.is_finding and match.outcome_share >= 0.5 for match in case.matches)
    )
    return bool(subject or outcome if assertion.direction else subject and outcome)


def _restates_a_finding(case: Case) -> bool:
    return any(
        match.is_finding
        and match.statement.polarity.pointers
        and match.closeness >= _RESTATES
        and match.outcome_share >= 0.5
        for match in case.matches
    )
