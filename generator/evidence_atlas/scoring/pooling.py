"""Random-effects meta-analysis, with the between-trial variance estimated by REML."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)

_TOLERANCE = 1e-9
_MAX_STEPS = 100


class Effect(NamedTuple):
    """Treatment against control: Hedges' g, or the logarithm of the risk ratio."""

    measure: Literal["SMD", "RR"]
    value: float
    variance: float

    @property
    def interval(self) -> tuple[float, float]:
        margin = Z_95 * sqrt(self.variance)
        return self.value - margin, self.value + margin


class Fit(NamedTuple):
    mean: Effect
    tau_squared: float

    def shrunken(self, effect: Effect) -> float:
        """One trial's effect, drawn towards the mean by as much as it is imprecise."""
        reliability = self.tau_squared / (self.tau_squared + effect.variance)
        return self.mean.value + reliability * (effect.value - self.mean.value)


def fit(effects: Sequence[Effect]) -> Fit:
    """Pool one or more effects of the same measure."""
    tau_squared = _reml(effects)
    mean, total_weight = _weighted_mean(effects, tau_squared)
    return Fit(Effect(effects[0].measure, mean, 1 / total_weight), tau_squared)


def _weighted_mean(effects: Sequence[Effect], tau_squared: float) -> tuple[float, float]:
    total = weighted = 0.0
    for _, value, variance in effects:
        weight = 1 / (variance + tau_squared)
        total += weight
        weighted += weight * value
    return weighted / total, total


def _reml(effects: Sequence[Effect]) -> float:
    """Bracket the likelihood's peak from above: Fisher scoring can cycle, or stop at zero early."""
    values = [effect.value for effect in effects]
    negligible = min(effect.variance for effect in effects) / 100
    high = (max(values) - min(values)) ** 2
    while high:
        low = high / 3 if high > negligible else 0.0
        if _slope(effects, low) > 0:
            peak = _root(effects, low, high)
            return max(0.0, peak, key=lambda tau_squared: _log_likelihood(effects, tau_squared))
        high = low
    return 0.0


def _root(effects: Sequence[Effect], old: float, new: float) -> float:
    """Where the slope is zero between two points, by the Illinois method."""
    old_slope, new_slope = _slope(effects, old), _slope(effects, new)
    for _ in range(_MAX_STEPS):
        if new_slope in (0, old_slope) or abs(new - old) <= _TOLERANCE * new:
            break
        guess = new - new_slope * (new - old) / (new_slope - old_slope)
        slope = _slope(effects, guess)
        if slope * new_slope < 0:
            old, old_slope = new, new_slope
        else:
            old_slope /= 2
        new, new_slope = guess, slope
    return new


def _slope(effects: Sequence[Effect], tau_squared: float) -> float:
    """Twice the derivative of the restricted log-likelihood."""
    mean, total = _weighted_mean(effects, tau_squared)
    slope = -total
    for _, value, variance in effects:
        slope += ((value - mean) ** 2 + 1 / total) / (variance + tau_squared) ** 2
    return slope


def _log_likelihood(effects: Sequence[Effect], tau_squared: float) -> float:
    mean, total = _weighted_mean(effects, tau_squared)
    misfit = sum(
        log(variance + tau_squared) + (value - mean) ** 2 / (variance + tau_squared)
        for _, value, variance in effects
    )
    return -(misfit + log(total)) / 2
