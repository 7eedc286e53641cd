"""The risks that a paper gives for its comparison group, and for the group set against it."""

import re
from itertools import pairwise
from typing import NamedTuple

from evidence_atlas.base.phrases import word_set
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.reading.numbers import IN_DIGITS, parse_number
from evidence_atlas.reading.sentences import sentences_of
from evidence_atlas.reading.statistics import RATIOS, estimates_in, intervals_in, values_in
from evidence_atlas.wording.absolute_risk import risk_at, risk_ratio
from evidence_atlas.wording.magnitude import magnitudes_in
from evidence_atlas.wording.tokens import tokens_of

# How far an adjusted ratio may lie from the ratio of the two risks that it compares.
_ADJUSTMENT = 0.15
_CONTROLS = r"(?:the )?(?:placebo|controls?|unexposed|reference|comparison|untreated|non-?\w+ers)\b"
_PERCENT = rf"({IN_DIGITS}) ?%"
_RISK = r"(?:risk|rate|incidence)"
_CONTROL_RISK = (
    rf"{_PERCENT} (?:of|in|among) {_CONTROLS}"
    rf"|(?:baseline {_RISK}|{_RISK} (?:in|among) {_CONTROLS})[^.%\d]{{0,40}}{_PERCENT}"
)
_LEVELS = word_set("""
    mean values level levels concentration hba1c fraction saturation sensitivity sensitive
    specificity area mass strength gains increases improvements decreases""")


class Baseline(NamedTuple):
    """In percent."""

    outcome: str
    control: float
    treated: float
    period: str | None
    span: Span
    effect_quote: str = ""
    """The sentence with the ratio from which `treated` was worked out, if it was."""


def baselines_of(paper: Paper, reading: Reading) -> list[Baseline]:
    """The primary outcome's first. In a case-control study the shares are not risks."""
    if reading.design and reading.design.value == "case_control":
        return []
    findings = sorted(reading.findings, key=lambda finding: (finding.subgroup, not finding.primary))
    found = (_of_arms(finding) or _of_ratio(finding) for finding in findings)
    return [baseline for baseline in found if baseline] or _of_controls(paper)


def _of_arms(finding: Finding) -> Baseline | None:
    arms = finding.numbers
    if arms is None or finding.span is None:
        return None
    control = _percent(arms.percent_control, arms.events_control, arms.n_control)
    treated = _percent(arms.percent_treatment, arms.events_treatment, arms.n_treatment)
    if control is None or treated is None or not _counts_people(finding, (control, treated)):
        return None
    return Baseline(finding.outcome, control, treated, arms.percent_period, finding.span)


def _counts_people(finding: Finding, percents: tuple[float, float]) -> bool:
    """A percentage can also be a level, such as HbA1c, or a relative change."""
    quote = finding.span.quote if finding.span else ""
    changes = {round(abs(magnitude.ratio - 1) * 100, 2) for magnitude in magnitudes_in(quote)}
    has_events = finding.numbers and finding.numbers.events_control is not None
    has_ratio = finding.estimate and finding.estimate.measure in RATIOS
    is_a_level = not has_ratio and _LEVELS.intersection(tokens_of(f"{finding.outcome} {quote}"))
    return bool(has_events) or not (is_a_level or changes.issuperset(percents))


def _of_ratio(finding: Finding) -> Baseline | None:
    """Of two percentages beside a ratio, the ratio says which is the comparison group's."""
    if finding.estimate is None or finding.span is None:
        return None
    quote = finding.span.quote
    levels = {interval.start for interval in intervals_in(quote)}
    risks = [
        v for v in values_in(quote) if v.is_percent and v.start not in levels and 0 < v.amount < 100
    ]
    for first, second in pairwise(risks):
        for control, treated in ((second, first), (first, second)):
            ratio = risk_ratio(finding.estimate, control.amount)
            observed = treated.amount / control.amount
            if (
                ratio
                and (ratio - 1) * (observed - 1) > 0
                and abs(observed / ratio - 1) <= _ADJUSTMENT
            ):
                period = "year" if control.yearly else None
                return Baseline(
                    finding.outcome, control.amount, treated.amount, period, finding.span
                )
    return None


def _percent(stated: float | None, events: int | None, people: int | None) -> float | None:
    if stated is None and events is not None and people:
        stated = round(100 * events / people, 2)
    return stated if stated is not None and 0 <= stated <= 100 else None


def _of_controls(paper: Paper) -> list[Baseline]:
    """A paper that gives one risk, for its controls, and one ratio."""
    sentences = [s for s in sentences_of(paper) if s.part == "abstract"]
    risks = [(s, m[1] or m[2]) for s in sentences for m in re.finditer(_CONTROL_RISK, s.lower)]
    if len(risks) != 1:
        return []
    sentence, written = risks[0]
    control = _percent(parse_number(written), None, None)
    ratios = [(s, risk_ratio(e, control)) for s in sentences for e in estimates_in(s.text)]
    if control is None or len(ratios) != 1 or (ratio := ratios[0][1]) is None:
        return []
    treated = round(risk_at(control, ratio), 2)
    return [Baseline("", control, treated, None, sentence.span, ratios[0][0].text)]
