"""What a trial found, judged against its outcome's yardstick."""

from collections.abc import Sequence
from itertools import pairwise
from math import log
from typing import NamedTuple

from evidence_atlas.content.scoring import ScoringRules
from evidence_atlas.domain.scores import OutcomeScale, Result, Trial
from evidence_atlas.scoring.effects import RATIOS, effect_of, has_no_contrast
from evidence_atlas.scoring.pooling import Effect


class Yardstick(NamedTuple):
    """An outcome's scale with the policy's defaults filled in."""

    sign: int
    """+1 when higher is better, -1 when lower is, 0 when nobody has said."""
    meaningful: dict[str, float]
    adequate_n: int
    adverse_event: bool

    def benefit(self, value: float, measure: str) -> float:
        """In units of the meaningful effect."""
        return self.sign * value / self.meaningful[measure]

    def benefit_interval(self, effect: Effect) -> tuple[float, float]:
        low, high = sorted(self.benefit(end, effect.measure) for end in effect.interval)
        return low, high


def yardstick_for(
    scale: OutcomeScale, trials: Sequence[Sequence[Trial]], rules: ScoringRules
) -> Yardstick:
    """`trials` holds the reports of each trial."""
    better = scale.better or ("lower" if scale.adverse_event else None)
    adequate_n = scale.adequate_n
    if adequate_n is None:
        events = scale.meaningful_rr or _mostly_count_events(trials)
        adequate_n = rules.power.adequate_n_events if events else rules.power.adequate_n
    return Yardstick(
        sign={"higher": 1, "lower": -1, None: 0}[better],
        meaningful={
            "SMD": scale.meaningful_smd or rules.effects.meaningful_smd,
            "RR": abs(log(scale.meaningful_rr or rules.effects.meaningful_rr)),
        },
        adequate_n=adequate_n,
        adverse_event=scale.adverse_event,
    )


def result_of(
    trial: Trial, yardstick: Yardstick, rules: ScoringRules
) -> tuple[Result | None, Effect | None]:
    """The result in words, and the effect if its numbers are usable."""
    effect = effect_of(trial, rules.effects) if yardstick.sign else None
    if effect and not _contradicts(trial.result, yardstick.sign * effect.value):
        return _verdict(*yardstick.benefit_interval(effect)), effect
    return trial.result or _from_unpoolable_numbers(trial, yardstick.sign), None


def s_of_benefit(benefit: float, rules: ScoringRules) -> float:
    """Straight lines between the curve's points, and flat beyond its ends."""
    curve = rules.effects.curve
    for (x0, s0), (x1, s1) in pairwise(curve):
        if benefit <= x1:
            return s0 + (s1 - s0) * max(0, benefit - x0) / (x1 - x0)
    return curve[-1][1]


def _mostly_count_events(trials: Sequence[Sequence[Trial]]) -> bool:
    """A trial has one say for each kind of number, however often it was published."""
    events = [
        kind
        for reports in trials
        for kind in {_counts_events(one) for one in reports if one.numbers or one.estimate}
    ]
    return 2 * sum(events) > len(events)


def _counts_events(report: Trial) -> bool:
    if report.numbers and report.numbers.events_control is not None:
        return True
    return bool(report.estimate and report.estimate.measure in RATIOS)


def _contradicts(words: Result | None, benefit: float) -> bool:
    """Papers often print an effect without its sign, or with the arms the other way round."""
    return benefit > 0 if words == "harm" else words in ("benefit", "trivial") and benefit < 0


def _verdict(low: float, high: float) -> Result:
    return "benefit" if low > 0 else "harm" if high < 0 else "null"


def _from_unpoolable_numbers(trial: Trial, sign: int) -> Result | None:
    if trial.numbers and has_no_contrast(trial.numbers):
        return "null"
    estimate = trial.estimate
    if not sign or not estimate or estimate.low is None or estimate.high is None:
        return None
    no_effect = 1 if estimate.measure in RATIOS else 0
    return _verdict(*sorted(sign * (end - no_effect) for end in (estimate.low, estimate.high)))
