"""One result for each outcome of a trial, however many measures and time points report it."""

from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.content.outcomes import Outcome
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.questions import OutcomeResult
from evidence_atlas.domain.scores import Result
from evidence_atlas.scoring.merging import result_of_measures

_MOST_QUOTED = 3


class Measured(NamedTuple):
    finding: Finding
    reversed: bool


def result_for(key: str, outcome: Outcome, measured: Sequence[Measured]) -> OutcomeResult:
    """The primary measure decides; failing that, the measures vote."""
    reported = [one for one in measured if not one.finding.in_conclusion] or measured
    deciding = [one for one in reported if one.finding.primary] or reported
    compared = [one for one in deciding if one.finding.comparison == "between_groups"]
    votes = [(one, _result(one, outcome)) for one in compared or deciding]
    result = result_of_measures([vote for _, vote in votes])
    agreeing = "benefit" if result == "trivial" else result
    votes.sort(key=lambda vote: (vote[1] != agreeing, not _has_numbers(vote[0])))
    lead, lead_result = votes[0]
    return OutcomeResult(
        outcome=key,
        result=result,
        findings=tuple(one.finding for one, _ in votes[:_MOST_QUOTED]),
        # One measure's numbers cannot stand for measures that disagree.
        numeric=_has_numbers(lead) and all(vote == lead_result for _, vote in votes),
    )


def _result(measured: Measured, outcome: Outcome) -> Result:
    finding = measured.finding
    if finding.direction == "no_difference":
        return "null"
    if finding.improved is not None:
        return "benefit" if finding.improved else "harm"
    rose = (finding.direction == "increased") != measured.reversed
    return "benefit" if rose == (outcome.better == "higher") else "harm"


def _has_numbers(measured: Measured) -> bool:
    return not measured.reversed and bool(measured.finding.estimate or measured.finding.numbers)
