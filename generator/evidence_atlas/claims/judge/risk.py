"""The size that a claim gives to an effect, against the sizes that the paper reports."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from evidence_atlas.claims.judge.baselines import Baseline, baselines_of
from evidence_atlas.claims.judge.case import Case
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.verdicts import AbsoluteRisk
from evidence_atlas.reading.numbers import numbers_in
from evidence_atlas.reading.sentences import Sentence, sentences_of
from evidence_atlas.reading.statistics import estimates_in
from evidence_atlas.wording.absolute_risk import overstatement, risk_at, risk_ratio
from evidence_atlas.wording.checks import Mismatch
from evidence_atlas.wording.magnitude import Magnitude, magnitudes_in
from evidence_atlas.wording.terms import share_found

_NAMES_RATIOS = re.compile(r"\b(?:ratios?|relative risks?)\b|\b(?:HR|RR|OR)s?\b")
# An effect for each step of a dose can be multiplied up by a claim about several steps.
_PER_STEP = re.compile(
    r"\b(?:per|each|every) (?:additional|extra|\d|one|unit|sd\b|standard)(?!00|,000|0,000| 000)"
)
_ABOUT_RISK = re.compile(
    r"\b(?:risks?|chances?|odds|likel\w+|rates?|deaths?|mortality|incidence)\b", re.I
)


class Effect(NamedTuple):
    """A relative effect that the paper reports."""

    ratio: float
    span: Span
    odds_ratio: float | None = None
    """The paper's own figure, when `ratio` was worked out from it and a baseline."""


class RiskCheck:
    def __init__(self, case: Case) -> None:
        self._case = case
        self.claimed = magnitudes_in(case.claim.text)
        self.is_about_risk = bool(_ABOUT_RISK.search(case.claim.text))
        self._baselines = baselines_of(case.paper, case.reading)
        self.effects = list(self._effects()) if self.claimed else []

    def overstated(self) -> Mismatch | None:
        """Only past the largest effect in the same direction, anywhere in the paper."""
        for claimed in self.claimed:
            rivals = [effect for effect in self.effects if claimed.same_way(effect.ratio)]
            if not rivals or any(claimed.reached_by(effect.ratio) for effect in rivals):
                continue
            largest = max(rivals, key=lambda effect: abs(effect.ratio - 1))
            comparable = any(map(self._is_on_outcome, rivals)) or (
                self.is_about_risk and (self._case.shares_a_topic or not self._case.topics)
            )
            if (
                comparable
                and not self.is_backed(claimed)
                and not _PER_STEP.search(largest.span.quote)
            ):
                return Mismatch("RISK_MAGNITUDE_OVERSTATED", _why(claimed, largest), largest.span)
        return None

    def is_backed(self, claimed: Magnitude) -> bool:
        """The paper gives this outcome an effect of about that size, one way round or the other."""
        ratios = [effect.ratio for effect in self.effects if self._is_on_outcome(effect)]
        both_ways = [*ratios, *(1 / ratio for ratio in ratios if ratio)]
        return any(
            claimed.reached_by(ratio) and overstatement(claimed.ratio, ratio) > 0.5
            for ratio in both_ways
        )

    def absolute_risk(self) -> AbsoluteRisk | None:
        if not self._baselines or not (self._case.shares_a_topic or self.claimed):
            return None
        baseline = max(self._baselines, key=self._relevance)
        claimed = self.claimed[0] if self.claimed else None
        return AbsoluteRisk(
            outcome=baseline.outcome,
            baseline=baseline.control,
            treated=baseline.treated,
            claimed=risk_at(baseline.control, claimed.ratio) if claimed else None,
            period=baseline.period,
            span=baseline.span,
        )

    def _relevance(self, baseline: Baseline) -> float:
        return share_found(self._case.topics, self._case.keys_in(baseline.outcome))

    def _is_on_outcome(self, effect: Effect) -> bool:
        keys = self._case.keys_in(effect.span.quote)
        if "primary" in effect.span.quote:
            keys |= self._case.keys_in(self._primary_outcome())
        return (
            any(share_found(a.outcome, keys) > 0 for a in self._case.claim.assertions)
            or not self._case.topics
        )

    def _primary_outcome(self) -> str:
        """The sentences that say what "the primary outcome" stands for."""
        return " ".join(
            s.text
            for s in sentences_of(self._case.paper)
            if "primary" in s.lower or s.role == "conclusion"
        )

    def _effects(self) -> Iterator[Effect]:
        sentences = sentences_of(self._case.paper)
        names_ratios = any(_NAMES_RATIOS.search(sentence.text) for sentence in sentences)
        for sentence in sentences:
            named = estimates_in(sentence.text)
            baseline = self._baseline_for(sentence)
            for estimate in named:
                if (ratio := risk_ratio(estimate, baseline)) is not None:
                    odds = estimate.value if ratio != estimate.value else None
                    yield Effect(ratio, sentence.span, odds)
            values = {estimate.value for estimate in named}
            unnamed = _ratios_with_intervals(sentence.lower) if names_ratios else []
            yield from (Effect(ratio, sentence.span) for ratio in unnamed if ratio not in values)
            yield from (Effect(m.ratio, sentence.span) for m in magnitudes_in(sentence.text))
        for baseline in self._baselines:
            if baseline.control:
                yield Effect(baseline.treated / baseline.control, baseline.span)

    def _baseline_for(self, sentence: Sentence) -> float | None:
        """The risk at which to read an odds ratio. A claim about odds is compared with odds."""
        if "odds" in self._case.claim.tokens:
            return None
        own = [
            b.control for b in self._baselines if sentence.text in (b.span.quote, b.effect_quote)
        ]
        return min(own, default=None)


def _ratios_with_intervals(lower: str) -> list[float]:
    """Papers name the measure once, and then write only "1.66 (1.56 to 1.77)"."""
    values = [number.value for number in numbers_in(lower) if number.value != 95]
    triples = zip(values, values[1:], values[2:], strict=False)
    return [
        value for value, low, high in triples if 0 < low < value < high and (value % 1 or low % 1)
    ]


def _why(claimed: Magnitude, largest: Effect) -> str:
    why = (
        f"“{claimed.words}” means {_change(claimed.ratio)}. The paper's largest estimate is "
        f"{_change(largest.ratio)}, so the claim overstates it "
        f"{overstatement(claimed.ratio, largest.ratio):.2f} times."
    )
    if largest.odds_ratio:
        why += f" Its odds ratio of {largest.odds_ratio:g} compares odds, not risks."
    return why


def _change(ratio: float) -> str:
    return f"{abs(ratio - 1):.0%} {'higher' if ratio > 1 else 'lower'}"
