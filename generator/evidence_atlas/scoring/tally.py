"""The formula: direction, heterogeneity and confidence, from weighed trials."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import exp, fsum
from typing import NamedTuple

from evidence_atlas.content.scoring import ScoringRules
from evidence_atlas.domain.scores import Result
from evidence_atlas.scoring.pooling import Effect, Fit, fit
from evidence_atlas.scoring.results import Yardstick, s_of_benefit


class Entry(NamedTuple):
    """A trial as plain numbers, which are cheap to tally again and again."""

    w: float
    n: int
    result: Result
    effect: Effect | None
    human_design: float
    """The design factor of a human study, and 0 for any other."""
    reviews: tuple[int, ...]
    """The positions of the reviews that include it."""


class Setting(NamedTuple):
    """What stays the same when a trial is left out."""

    yardstick: Yardstick
    review_qualities: list[float]
    transfer: float
    rules: ScoringRules


class Pool(NamedTuple):
    effect: Effect
    trials: int
    participants: int
    decides_band: bool


class Tally(NamedTuple):
    entries: Sequence[Entry]
    s: list[float]
    direction: float
    heterogeneity: float
    review_factor: float
    confidence: float
    internal: float | None
    """None when the gate is shut."""
    pool: Pool | None


def tally(entries: Sequence[Entry], setting: Setting) -> Tally:
    rules = setting.rules
    fits = _fits(entries)
    s = [_s(entry, fits, setting) for entry in entries]
    weights = [entry.w for entry in entries]
    direction = weighted_mean(zip(weights, s, strict=True)) or 0
    deviations = ((w, (value - direction) ** 2) for w, value in zip(weights, s, strict=True))
    heterogeneity = weighted_mean(deviations) or 0
    review_factor = _review_factor(entries, setting)
    confidence = confidence_of(fsum(weights) * review_factor * setting.transfer, rules)
    internal = None
    if round(fsum(entry.human_design for entry in entries), 9) >= rules.formula.gate:
        agreement = 1 - rules.formula.heterogeneity_penalty * heterogeneity
        internal = 100 * direction * confidence * agreement
    pool = _pool(entries, fits, rules)
    return Tally(entries, s, direction, heterogeneity, review_factor, confidence, internal, pool)


def weighted_mean(weighted_values: Iterable[tuple[float, float]]) -> float | None:
    pairs = list(weighted_values)
    total = fsum(weight for weight, _ in pairs)
    return fsum(weight * value for weight, value in pairs) / total if total else None


def confidence_of(evidence: float, rules: ScoringRules) -> float:
    return 1 - exp(-evidence / rules.formula.confidence_scale)


def _fits(entries: Sequence[Entry]) -> dict[str, Fit]:
    by_measure: dict[str, list[Effect]] = {}
    for entry in entries:
        if entry.effect:
            by_measure.setdefault(entry.effect.measure, []).append(entry.effect)
    return {measure: fit(sorted(by_measure[measure])) for measure in sorted(by_measure)}


def _s(entry: Entry, fits: dict[str, Fit], setting: Setting) -> float:
    if setting.yardstick.adverse_event:
        return setting.rules.adverse_results.of(entry.result)
    if not entry.effect:
        return setting.rules.results.of(entry.result)
    measure = entry.effect.measure
    benefit = setting.yardstick.benefit(fits[measure].shrunken(entry.effect), measure)
    return s_of_benefit(benefit, setting.rules)


def _review_factor(entries: Sequence[Entry], setting: Setting) -> float:
    """Only the widest review counts, since reviews of the same trials add no new patients."""
    covered = Counter(review for entry in entries for review in entry.reviews)
    if not covered:
        return 1
    count, quality = max((n, setting.review_qualities[review]) for review, n in covered.items())
    return 1 + setting.rules.reviews.bonus * count / len(entries) * quality


def _pool(entries: Sequence[Entry], fits: dict[str, Fit], rules: ScoringRules) -> Pool | None:
    """Means and events are never mixed: the measure that holds more weight is the pool."""
    if not fits:
        return None
    members = {
        measure: [entry for entry in entries if entry.effect and entry.effect.measure == measure]
        for measure in fits
    }
    measure = max(members, key=lambda measure: _masses(members[measure]))
    pooled = members[measure]
    shares = zip(_masses(pooled), _masses(entries), strict=True)
    decides = all(part >= rules.bands.pool_share * whole for part, whole in shares)
    return Pool(fits[measure].mean, len(pooled), sum(entry.n for entry in pooled), decides)


def _masses(entries: Sequence[Entry]) -> tuple[float, float]:
    return fsum(entry.w for entry in entries), fsum(entry.w * entry.n for entry in entries)
