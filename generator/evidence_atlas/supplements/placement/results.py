"""One result for each outcome of a trial, however many measures and time points report it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from evidence_atlas.content.outcomes import Outcome
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.questions import OutcomeResult
from evidence_atlas.domain.scores import Result
from evidence_atlas.scoring.merging import result_of_measures

_MOST_QUOTED = 3
# More "fat loss" is less fat, so such a measure's direction says nothing until it is called better.
_NAMES_A_FALL = re.compile(r"\b(?:loss|reduction|decrease|decline|decrement|drop|fall|recovery)")
_EASILY_REVERSED = re.compile(r"maintain|attenuat|prevent|without chang|no difference")
_TESTED = re.compile(r"\b[pP]\s?[<=≤]|significant|\bCI\b|confidence interval")
_SIGNIFICANT_P = re.compile(r"\b[pP]\s?(?:[<≤]\s?0?\.0|=\s?0?\.0[0-4])")


class Measured(NamedTuple):
    finding: Finding
    explicit: bool
    reversed: bool


class _Vote(NamedTuple):
    result: Result
    measured: Measured


def results_of(
    by_outcome: Mapping[str, Sequence[Measured]], outcomes: Mapping[str, Outcome]
) -> tuple[OutcomeResult, ...]:
    read = (_result_for(key, outcomes[key], by_outcome[key]) for key in sorted(by_outcome))
    results = [result for result in read if result]
    exact = [result for result in results if not outcomes[result.outcome].catch_all]
    # A bare "performance" beside a named test is that test again.
    return tuple(exact if any(outcomes[one.outcome].shared for one in exact) else results)


def _result_for(key: str, outcome: Outcome, measured: Sequence[Measured]) -> OutcomeResult | None:
    """The primary measure decides; failing that, the measures vote. None if they cannot be read."""
    measured = [one for one in measured if one.finding.entered_by] or measured
    votes = [_Vote(result, one) for one in measured if (result := _result(one, outcome))]
    concluded = [vote for vote in votes if vote.measured.finding.in_conclusion]
    reported = [vote for vote in votes if not vote.measured.finding.in_conclusion]
    if concluded and all(vote.result != "null" for vote in concluded):
        # "It rose with two doses (p < 0.05) but not the third" is easily misread as a null.
        reported = [vote for vote in reported if not _is_partly_significant(vote)]
    if any(vote.result == "null" and vote.measured.explicit for vote in reported):
        reported = [vote for vote in reported if not _is_untested(vote)]
    reported = reported or concluded
    deciding = [vote for vote in reported if vote.measured.finding.primary][:1] or _plainest(
        reported
    )
    if not deciding:
        return None
    result = result_of_measures([vote.result for vote in deciding])
    if {"benefit", "harm"} <= {result, *(vote.result for vote in concluded)}:
        return None  # One of the two was misread.
    agreeing = "benefit" if result == "trivial" else result
    deciding.sort(key=lambda vote: (vote.result != agreeing, not _has_numbers(vote.measured)))
    lead = deciding[0]
    return OutcomeResult(
        outcome=key,
        result=result,
        findings=tuple(vote.measured.finding for vote in deciding[:_MOST_QUOTED]),
        # One measure's numbers cannot stand for measures that disagree.
        numeric=_has_numbers(lead.measured) and all(v.result == lead.result for v in deciding),
    )


def _is_partly_significant(vote: _Vote) -> bool:
    finding = vote.measured.finding
    is_loose_null = vote.result == "null" and not (finding.primary or finding.comparator)
    return is_loose_null and bool(finding.span and _SIGNIFICANT_P.search(finding.span.quote))


def _is_untested(vote: _Vote) -> bool:
    """A change that is said neither to differ from the control's nor to be significant."""
    finding = vote.measured.finding
    if vote.result == "null" or finding.comparator or finding.span is None:
        return False
    return not _TESTED.search(finding.span.quote) and not vote.measured.explicit


def _plainest(votes: list[_Vote]) -> list[_Vote]:
    """A comparison with the control outranks a looser statement about the same measure."""
    compared = {vote.measured.finding.outcome.lower() for vote in votes if vote.measured.explicit}
    return [
        vote
        for vote in votes
        if vote.measured.explicit or vote.measured.finding.outcome.lower() not in compared
    ]


def _result(measured: Measured, outcome: Outcome) -> Result | None:
    finding = measured.finding
    if finding.direction == "no_difference":
        return "null"
    better = finding.improved
    if better is None:
        if not (measured.reversed or finding.entered_by) and _NAMES_A_FALL.search(finding.outcome):
            return None
        rose = (finding.direction == "increased") != measured.reversed
        better = rose == (outcome.better == "higher")
    if not better:
        return "harm" if _is_plainly_harm(measured) else None
    # Fewer side effects usually means those of another treatment, which is another question.
    return None if outcome.adverse_event and not finding.entered_by else "benefit"


def _is_plainly_harm(measured: Measured) -> bool:
    """Harm is a grave thing to report and is often a misreading."""
    finding = measured.finding
    if finding.span is None or finding.estimate:
        return True
    sentence = finding.span.quote
    if _EASILY_REVERSED.search(sentence) and finding.improved is None:
        return False
    if not (finding.arm or finding.comparator or finding.improved is False):
        return False
    is_plain = measured.explicit and (finding.in_conclusion or finding.improved is False)
    return is_plain or bool(_TESTED.search(sentence))


def _has_numbers(measured: Measured) -> bool:
    return not measured.reversed and bool(measured.finding.estimate or measured.finding.numbers)
