"""The geometry of the charts. Templates draw them, and put the same figures beside them in text."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from evidence_atlas.domain.scores import Band, Evidence

DOTS_IN_A_ROW = 50

# Bands that say "we do not know" get no tone, and so can never look like a verdict.
BAND_TONES: dict[Band, str] = {
    "strong": "for",
    "moderate": "for",
    "weak": "for",
    "small_effect": "mixed",
    "inconclusive": "mixed",
    "trials_disagree": "mixed",
    "no_excess_reported": "mixed",
    "weak_against": "against",
    "does_not_work": "against",
    "no_meaningful_effect": "against",
    "harmful": "harm",
    "excess_reported": "harm",
}

_NO_LEAN = 0.1
_PLOT_MARGIN = 4
_SMALLEST_DOT, _LARGEST_DOT = 2.5, 7


def lean(verdict: float) -> str:
    if abs(verdict) < _NO_LEAN:
        return "mixed"
    return "for" if verdict > 0 else "against"


def dot_rows(dots: int) -> str:
    """A path whose round dashes, one a unit, make this many dots in rows."""
    full, rest = divmod(dots, DOTS_IN_A_ROW)
    lengths = [DOTS_IN_A_ROW] * full + [rest] * bool(rest)
    return "".join(f"M.5 {row}.5h{length - 0.5}" for row, length in enumerate(lengths))


class Interval(NamedTuple):
    study: str | None
    """None for the pooled estimate."""
    text: str
    at: float
    start: float
    end: float
    radius: float


class Forest(NamedTuple):
    """Positions are percentages of the plot's width."""

    measure: str
    rows: Sequence[Interval]
    no_effect: float
    ticks: Sequence[tuple[float, str]]


def forest(evidence: Evidence) -> Forest | None:
    pooled = evidence.pooled
    if pooled is None:
        return None
    estimates: list[tuple[str | None, float, float, float, float]] = [
        (one.trial.study, effect.value, effect.low, effect.high, one.weight.total)
        for one in evidence.trials
        if (effect := one.effect) and effect.measure == pooled.measure
        if effect.low is not None and effect.high is not None
    ]
    heaviest = max((row[4] for row in estimates), default=0) or 1
    estimates.append((None, pooled.estimate, pooled.low, pooled.high, heaviest))
    is_ratio = pooled.measure == "RR"
    neutral = 1.0 if is_ratio else 0.0
    least = min(neutral, *(row[2] for row in estimates))
    most = max(neutral, *(row[3] for row in estimates))

    def scaled(value: float) -> float:
        return log(max(value, 1e-6)) if is_ratio else value

    def position(value: float) -> float:
        share = (scaled(value) - scaled(least)) / (scaled(most) - scaled(least) or 1)
        return round(_PLOT_MARGIN + share * (100 - 2 * _PLOT_MARGIN), 1)

    rows = [
        Interval(
            study,
            f"{value:z.2f} ({low:z.2f} to {high:z.2f})",
            *(position(value), position(low), position(high)),
            radius=round(max(_LARGEST_DOT * (weight / heaviest) ** 0.5, _SMALLEST_DOT), 1),
        )
        for study, value, low, high, weight in estimates
    ]
    ends = [end for end in (least, most) if abs(position(end) - position(neutral)) > 20]
    ticks = [(position(value), f"{float(f'{value:.2g}'):g}") for value in (neutral, *ends)]
    return Forest(pooled.measure, rows, position(neutral), ticks)
