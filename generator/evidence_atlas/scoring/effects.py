"""A trial's numbers as an effect with its variance, where they can be trusted to give one."""

from math import exp, lgamma, log, sqrt

from evidence_atlas.content.scoring import EffectRules
from evidence_atlas.domain.findings import ArmNumbers, Estimate
from evidence_atlas.domain.scores import Trial
from evidence_atlas.scoring.pooling import Z_95, Effect

RATIOS = ("RR", "OR", "HR", "IRR")

# Beyond these an effect is a misread number, and its arithmetic would overflow.
_LARGEST_EFFECT = 100
_SMALLEST_VARIANCE = 1e-12


def effect_of(trial: Trial, rules: EffectRules) -> Effect | None:
    effect = None
    # A cross-over's arms are the same people, so only its reported interval has a paired error.
    if trial.numbers and not trial.crossover:
        effect = _risk_ratio(trial.numbers, rules) or _hedges_g(trial.numbers)
    if not effect and trial.estimate:
        effect = _reported(trial.estimate, trial.numbers, rules)
    if effect and abs(effect.value) < _LARGEST_EFFECT and effect.variance > _SMALLEST_VARIANCE:
        return effect
    return None


def as_estimate(effect: Effect) -> Estimate:
    """On the scale that readers know: a ratio rather than its logarithm."""
    shown = exp if effect.measure == "RR" else float
    low, high = effect.interval
    return Estimate(
        measure=effect.measure, value=shown(effect.value), low=shown(low), high=shown(high)
    )


def has_no_contrast(numbers: ArmNumbers) -> bool:
    """Nobody had the event, or everybody did. Such a trial says nothing about a ratio."""
    events = (numbers.events_treatment, numbers.events_control)
    return None not in events and events in ((0, 0), (numbers.n_treatment, numbers.n_control))


def _risk_ratio(numbers: ArmNumbers, rules: EffectRules) -> Effect | None:
    treated, controls = numbers.n_treatment, numbers.n_control
    events, control_events = numbers.events_treatment, numbers.events_control
    if not treated or not controls or events is None or control_events is None:
        return None
    cells = (events, treated - events, control_events, controls - control_events)
    if min(cells) < 0 or has_no_contrast(numbers):
        return None
    correction = rules.zero_cell_correction if 0 in cells else 0
    a, b, c, d = (cell + correction for cell in cells)
    return Effect("RR", log(a / (a + b) / (c / (c + d))), 1 / a - 1 / (a + b) + 1 / c - 1 / (c + d))


def _hedges_g(numbers: ArmNumbers) -> Effect | None:
    n1, mean1, sd1 = numbers.n_treatment, numbers.mean_treatment, numbers.sd_treatment
    n2, mean2, sd2 = numbers.n_control, numbers.mean_control, numbers.sd_control
    if not n1 or not n2 or mean1 is None or mean2 is None or sd1 is None or sd2 is None:
        return None
    freedom = n1 + n2 - 2
    squares = (n1 - 1) * sd1**2 + (n2 - 1) * sd2**2
    if freedom < 2 or squares <= 0:
        return None
    correction = exp(lgamma(freedom / 2) - lgamma((freedom - 1) / 2)) / sqrt(freedom / 2)
    g = correction * (mean1 - mean2) / sqrt(squares / freedom)
    return Effect("SMD", g, 1 / n1 + 1 / n2 + g * g / (2 * (n1 + n2)))


def _reported(estimate: Estimate, numbers: ArmNumbers | None, rules: EffectRules) -> Effect | None:
    value, low, high = estimate.value, estimate.low, estimate.high
    if low is None or high is None or not low <= value <= high:
        return None
    if estimate.measure == "SMD":
        return Effect("SMD", value, ((high - low) / (2 * Z_95)) ** 2)
    if estimate.measure not in RATIOS or low <= 0:
        return None
    if estimate.measure == "OR" and not _events_are_rare(numbers, rules):
        return None
    return Effect("RR", log(value), (log(high / low) / (2 * Z_95)) ** 2)


def _events_are_rare(numbers: ArmNumbers | None, rules: EffectRules) -> bool:
    """Only then is an odds ratio close to the risk ratio. An unknown risk is not rare."""
    if numbers and numbers.events_control is not None and numbers.n_control:
        return numbers.events_control / numbers.n_control < rules.rare_event_risk
    if numbers and numbers.percent_control is not None and not numbers.percent_period:
        return numbers.percent_control / 100 < rules.rare_event_risk
    return False
