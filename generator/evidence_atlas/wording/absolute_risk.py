"""From relative effects to risks that a reader can picture. The one place for this arithmetic."""

from typing import NamedTuple

from evidence_atlas.domain.findings import Estimate
from evidence_atlas.domain.verdicts import AbsoluteRisk
from evidence_atlas.reading.statistics import RATIOS


class Difference(NamedTuple):
    """Between two risks, without its sign."""

    points: float
    per_10000: int
    one_in: int | None
    """One person in this many has a different outcome. None when the risks are equal."""


def difference(baseline: float, other: float) -> Difference:
    """Both risks are in percent."""
    points = round(abs(baseline - other), 6)
    return Difference(points, _nearest(points * 100), _nearest(100 / points) if points else None)


def per_1000(percent: float) -> int:
    return _nearest(percent * 10)


def risk_ratio_of_odds(odds_ratio: float, baseline: float) -> float:
    """The risk ratio that an odds ratio means at a baseline risk in percent."""
    share = baseline / 100
    return odds_ratio / (1 - share + share * odds_ratio)


def risk_ratio(estimate: Estimate, baseline: float | None) -> float | None:
    """None for a difference. Without a baseline an odds ratio stands, as the most it could mean."""
    if estimate.measure not in RATIOS or estimate.value <= 0:
        return None
    if estimate.measure == "OR" and baseline is not None:
        return risk_ratio_of_odds(estimate.value, baseline)
    return estimate.value


def risk_at(baseline: float, ratio: float) -> float:
    return round(min(100.0, baseline * ratio), 6)


def overstatement(claimed_ratio: float, found_ratio: float) -> float:
    """How many times the claimed change in risk is the change that was found."""
    return (claimed_ratio - 1) / (found_ratio - 1)


def arithmetic(risk: AbsoluteRisk) -> dict[str, object]:
    """Every figure that a report shows, for JSON and templates."""

    def figures(percent: float) -> dict[str, object]:
        return {
            "percent": percent,
            "per_1000": per_1000(percent),
            **difference(risk.baseline, percent)._asdict(),
        }

    return {
        "outcome": risk.outcome,
        "period": risk.period,
        "baseline": {"percent": risk.baseline, "per_1000": per_1000(risk.baseline)},
        "found": figures(risk.treated),
        "claimed": None if risk.claimed is None else figures(risk.claimed),
        "text": in_words(risk),
        "quote": risk.span.quote,
    }


def in_words(risk: AbsoluteRisk) -> str:
    period = f" a {risk.period}" if risk.period else ""
    outcome = f"For “{risk.outcome}”, the" if risk.outcome else "The"
    text = (
        f"{outcome} study found {risk.treated:.4g}% against {risk.baseline:.4g}%{period}: "
        f"{_difference_in_words(risk.baseline, risk.treated)}."
    )
    if risk.claimed is not None:
        text += f" The claim implies {_difference_in_words(risk.baseline, risk.claimed)}."
    return text


def _difference_in_words(baseline: float, other: float) -> str:
    points, per_10000, one_in = difference(baseline, other)
    if one_in is None:
        return "no difference"
    unit = "point" if points == 1 else "points"
    return f"a difference of {points:.4g} {unit}, or {per_10000:,} in 10,000, or one in {one_in:,}"


def _nearest(value: float) -> int:
    """Halves round up, as a reader with a calculator would do it."""
    return int(round(value, 6) + 0.5)
