"""One result for each outcome of a trial, however many measures and time points report it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.content.outcomes import Outcome
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.questions import OutcomeResult
from evidence_atlas.domain.scores import Result
from evidence_atlas.scoring.merging import result_of_measures
from evidence_atlas.supplements.placement.cautions import SIGNIFICANT_P

_MOST_QUOTED = 3
# More "fat loss" is less fat, so such a measure's direction says nothing until it is called better.
_NAMES_A_FALL = regex(r"\b(?:loss|reduction|decrease|decline|decrement|drop|fall|recovery)")
_EASILY_REVERSED = regex(r"maintain|attenuat|prevent|without chang|no difference")
# Such a sentence makes several comparisons, or one at baseline, and their directions get crossed.
_TANGLED = regex(
    r"similar|equal|\bnot affected|insignificant|\btrend|\bbefore\b|whereas|\bboth groups"
    r"|\bno (?:statistically )?significant|group had a higher|\bneither\b"
    r"|lower .{0,200} and higher|increased .{0,200} and decreased"
)
_CONTROL = regex(r"(?i)placebo|control|\b(?:pla?c?|con|ctrl)\b")
_ALSO_A_GAIN = regex(
    r"(?<!not )(?:significantly (?:greater|better|improved)|led to significant|was enhanced)"
)
_TESTED = regex(r"\b[pP]\s?[<=≤]|significant|\bCI\b|confidence interval")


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
    return tuple(result for result in read if result)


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
    if result == "null" and _is_disputed(deciding, concluded):
        return None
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


def _is_disputed(nulls: Sequence[_Vote], concluded: Sequence[_Vote]) -> bool:
    """A loose null beside a conclusion of benefit is usually one measure of several."""
    is_firm = any(_is_firm(vote.measured) for vote in nulls)
    return not is_firm and {vote.result for vote in concluded} == {"benefit"}


def _is_firm(null: Measured) -> bool:
    span = null.finding.span
    is_mixed = span is not None and _ALSO_A_GAIN.search(span.quote)
    return null.finding.primary or (null.explicit and not is_mixed)


def _is_partly_significant(vote: _Vote) -> bool:
    finding = vote.measured.finding
    is_loose_null = vote.result == "null" and not (finding.primary or finding.comparator)
    return is_loose_null and bool(finding.span and SIGNIFICANT_P.search(finding.span.quote))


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
    is_said = finding.improved is False or _CONTROL.search(finding.comparator or "")
    if not is_said or _TANGLED.search(sentence.lower()):
        return False
    is_plain = measured.explicit and (finding.in_conclusion or finding.improved is False)
    return is_plain or bool(_TESTED.search(sentence))


def _has_numbers(measured: Measured) -> bool:
    return not measured.reversed and bool(measured.finding.estimate or measured.finding.numbers)
