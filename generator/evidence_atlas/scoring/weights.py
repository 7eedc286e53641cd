"""How much a trial counts. This rates the study, never its fit to a product."""

from math import log, sqrt
from statistics import NormalDist

from evidence_atlas.content.scoring import ScoringRules
from evidence_atlas.domain.readings import OBSERVATIONAL
from evidence_atlas.domain.scores import Trial, Weight
from evidence_atlas.scoring.pooling import Z_95

HUMAN_DESIGNS = OBSERVATIONAL | {"rct", "nonrandomised_trial"}
NOT_TRIALS = frozenset({"systematic_review", "review", "protocol"})


def participants(trial: Trial) -> int | None:
    """As stated, or else the arms together. A cross-over's arms are the same people."""
    if trial.n or not trial.numbers:
        return trial.n
    treated, controls = trial.numbers.n_treatment, trial.numbers.n_control
    if not treated or not controls:
        return None
    return max(treated, controls) if trial.crossover else treated + controls


def design_factor(trial: Trial, rules: ScoringRules) -> float:
    if trial.design in NOT_TRIALS:
        return 0
    if trial.design == "cohort":
        return rules.design.of(f"{'prospective' if trial.prospective else 'retrospective'}_cohort")
    return rules.design.of("opinion" if trial.design == "other" else trial.design)


def size_factor(n: int, rules: ScoringRules) -> float:
    return min(1, log(n) / log(rules.size.full_at_n))


def null_discount(n: int, adequate_n: int, rules: ScoringRules) -> float:
    """A null counts only so far as the trial could have seen a meaningful effect."""
    if not adequate_n:
        return 1
    power = NormalDist().cdf(rules.power.z_at_adequate_n * sqrt(n / adequate_n) - Z_95)
    return float(power**rules.power.exponent)


def weight_of(trial: Trial, size: float, rules: ScoringRules) -> Weight:
    return Weight(
        design=design_factor(trial, rules),
        risk_of_bias=rules.risk_of_bias.by_items_met[trial.rob_items],
        size=size,
        funding=rules.funding.of(trial.funding),
        access=rules.access.of(trial.access),
    )
