"""The results that a model read, checked against the paper and set beside the rules'."""

import re
from collections.abc import Sequence
from typing import Literal

from evidence_atlas.base.phrases import words
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.findings import ArmNumbers, Comparison, Direction, Estimate, Finding
from evidence_atlas.domain.readings import Reading
from evidence_atlas.models.tasks.source import Source
from evidence_atlas.models.tasks.task import Schema
from evidence_atlas.reading.numbers import numbers_in
from evidence_atlas.reading.sentences import sentences_of

_LONGEST_NAME = 16
_RATIOS = ("rr", "or", "hr", "irr")
_IMPROVED = {"better": True, "worse": False}
# A dash after a digit or a percent sign makes a range.
_ENDS_IN_MINUS = re.compile(r"(?<![\d%])[-−–‐‑] ?$")


class Figure(Schema):
    name: Literal[
        "estimate", "low", "high", "n_treatment", "n_control", "events_treatment", "events_control",
        "mean_treatment", "sd_treatment", "mean_control", "sd_control",
    ]  # fmt: skip
    value: float


class Result(Schema):
    quote: str
    outcome: str
    arm: str
    comparator: str
    comparison: Comparison
    direction: Direction
    sense: Literal["better", "worse", "unstated"]
    primary: bool
    subgroup: bool
    hedged: bool
    measure: Literal["rr", "or", "hr", "irr", "md", "smd", "none"]
    figures: list[Figure]


def with_results(draft: Reading, results: Sequence[Result], source: Source) -> Reading:
    """The model's findings replace the rules', except where they could not be verified."""
    verified = [_finding(result, source) for result in results]
    found = list(dict.fromkeys(filter(None, verified)))
    if not found:
        return draft
    findings, disagreements = [], []
    for finding in found:
        rivals = [ruled for ruled in draft.findings if _same_result(finding, ruled)]
        agreeing = next((ruled for ruled in rivals if ruled.direction == finding.direction), None)
        if rivals and not agreeing:
            disagreements.append(_disagreement(finding, rivals[0]))
        findings.append(_with_figures_of(agreeing, finding) if agreeing else finding)
    if None in verified:
        findings += [f for f in draft.findings if not any(_same_outcome(f, one) for one in found)]
    return draft.model_copy(
        update={"findings": tuple(findings), "disagreements": tuple(dict.fromkeys(disagreements))}
    )


def _finding(result: Result, source: Source) -> Finding | None:
    span, outcome = source.span(result.quote), _named(result.outcome, source)
    if span is None or outcome is None:
        return None
    printed = (one for one in result.figures if _is_printed(one.value, span))
    figures: dict[str, float] = {one.name: one.value for one in printed}
    concluding = (one.text for one in sentences_of(source.paper) if one.role == "conclusion")
    return Finding(
        span=span,
        outcome=outcome,
        direction=result.direction,
        comparison=result.comparison,
        arm=_named(result.arm, source),
        comparator=_named(result.comparator, source),
        improved=None if result.direction == "no_difference" else _IMPROVED.get(result.sense),
        primary=result.primary,
        subgroup=result.subgroup,
        hedged=result.hedged,
        in_conclusion=span.quote in concluding,
        estimate=_estimate(result, figures),
        numbers=_arm_numbers(figures),
    )


def _named(name: str, source: Source) -> str | None:
    """A short name made of the paper's words."""
    tokens = words(name)
    is_founded = 0 < len(tokens) <= _LONGEST_NAME and all(map(source.holds, tokens))
    return " ".join(name.split()) if is_founded else None


def _is_printed(value: float, span: Span) -> bool:
    """With its sign."""
    lower = span.quote.lower()
    return any(
        number.value == abs(value)
        and (value < 0) == bool(_ENDS_IN_MINUS.search(lower, 0, number.start))
        for number in numbers_in(lower)
    )


def _estimate(result: Result, figures: dict[str, float]) -> Estimate | None:
    value, low, high = (figures.get(name) for name in ("estimate", "low", "high"))
    if value is None or result.measure == "none":
        return None
    if low is None or high is None or not (low <= value <= high and low < high):
        low = high = None
    no_effect = 1 if result.measure in _RATIOS else 0
    points_away = result.direction == ("increased" if value < no_effect else "decreased")
    if points_away or (no_effect and min(value, value if low is None else low) <= 0):
        return None
    measure = result.measure.upper()
    return Estimate.model_validate({"measure": measure, "value": value, "low": low, "high": high})


def _arm_numbers(figures: dict[str, float]) -> ArmNumbers | None:
    """Only a pair of means or of event counts, and none of it if any part is impossible."""
    kept = {name: value for name, value in figures.items() if name in ArmNumbers.model_fields}
    if not any(
        {f"{kind}_treatment", f"{kind}_control"} <= set(kept) for kind in ("mean", "events")
    ):
        return None
    for arm in ("treatment", "control"):
        events, size = kept.get(f"events_{arm}", 0.0), kept.get(f"n_{arm}")
        if kept.get(f"sd_{arm}", 1) <= 0 or events < 0 or not events.is_integer():
            return None
        if size is not None and not (size.is_integer() and size >= max(events, 1)):
            return None
    return ArmNumbers.model_validate(kept)


def _same_outcome(one: Finding, other: Finding) -> bool:
    ours, theirs = set(words(one.outcome)), set(words(other.outcome))
    return 2 * len(ours & theirs) > len(ours | theirs) or ours <= theirs or theirs <= ours


def _same_result(finding: Finding, ruled: Finding) -> bool:
    """A change from baseline and a difference between groups may well point different ways."""
    if not _same_outcome(finding, ruled):
        return False
    if finding.span == ruled.span:
        return (finding.comparison == "within_group") == (ruled.comparison == "within_group")
    return finding.comparison == ruled.comparison and finding.subgroup == ruled.subgroup


def _with_figures_of(ruled: Finding, finding: Finding) -> Finding:
    """Figures that code parsed from the same sentence are preferred to a model's copy of them."""
    if ruled.span != finding.span:
        return finding
    estimate, numbers = ruled.estimate or finding.estimate, ruled.numbers or finding.numbers
    return finding.model_copy(update={"estimate": estimate, "numbers": numbers})


def _disagreement(finding: Finding, ruled: Finding) -> str:
    said = f"the model read “{finding.direction}” and the rules “{ruled.direction}”"
    return f"{finding.outcome}: {said.replace('_', ' ')}"
