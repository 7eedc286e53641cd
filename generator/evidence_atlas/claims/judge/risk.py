"""The size that a claim gives to an effect, against the sizes that the paper reports."""

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.claims.judge.baselines import Baseline, baselines_of
from evidence_atlas.claims.judge.case import Case
from evidence_atlas.claims.judge.effects import Effect, effects_of
from evidence_atlas.domain.verdicts import AbsoluteRisk
from evidence_atlas.wording.absolute_risk import overstatement, risk_at, risk_ratio_of_odds
from evidence_atlas.wording.checks import Mismatch
from evidence_atlas.wording.magnitude import Magnitude, magnitudes_in
from evidence_atlas.wording.terms import share_found

# An effect for each step of a dose can be multiplied up by a claim about several steps.
_PER_STEP = regex(r"\b(?:per|each|every)[ -](?:additional|extra|\d(?!0*[, ]?00)|one|unit|SD\b)")
_RISK_WORDS = word_set("""
    risk risks chance chances odds likely likelihood rate rates death deaths mortality incidence""")
# A claim that gives less than this share of the paper's effect is probably about another one.
_LEAST_SHARE = 0.5


class RiskCheck:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._baselines = baselines_of(case.paper, case.reading)
        self.claimed = magnitudes_in(case.claim.text)
        self.is_about_risk = bool(_RISK_WORDS.intersection(case.claim.tokens))
        # A claim about odds is compared with odds.
        baselines = [] if "odds" in case.claim.tokens else self._baselines
        self.effects = list(effects_of(case.paper, baselines)) if self.claimed else []

    def overstated(self) -> Mismatch | None:
        """Only past the largest effect in the same direction, anywhere in the paper."""
        for claimed in self.claimed:
            rivals = [effect for effect in self.effects if claimed.same_way(effect.ratio)]
            if not self._are_comparable(rivals) or self.is_backed(claimed):
                continue
            largest = max(rivals, key=lambda effect: abs(effect.ratio - 1))
            if not claimed.reached_by(largest.ratio) and not _PER_STEP.search(largest.quote):
                span = self._case.span_of(largest.quote)
                return Mismatch("RISK_MAGNITUDE_OVERSTATED", _why(claimed, largest), span)
        return None

    def is_backed(self, claimed: Magnitude) -> bool:
        """The paper gives this outcome an effect of about that size, one way round or the other."""
        ratios = [e.ratio for e in self.effects if self._is_on_outcome(e) or self._is_unlabelled(e)]
        return any(
            claimed.reached_by(ratio) and overstatement(claimed.ratio, ratio) > _LEAST_SHARE
            for ratio in (*ratios, *(1 / ratio for ratio in ratios if ratio))
        )

    def sentences_backing(self) -> list[str]:
        """Those that give the outcome the claimed effect, the same way round."""
        return [
            effect.quote
            for claimed in self.claimed
            for effect in self.effects
            if claimed.reached_by(effect.ratio)
            and overstatement(claimed.ratio, effect.ratio) > _LEAST_SHARE
            and (self._is_on_outcome(effect) or self._is_unlabelled(effect))
        ]

    def absolute_risk(self) -> AbsoluteRisk | None:
        """For the outcome nearest to the claim's, or else the primary one."""
        if not self._baselines or not (self._case.shares_a_topic or self.claimed):
            return None
        baseline = max(self._baselines, key=self._relevance)
        return AbsoluteRisk(
            outcome=baseline.outcome,
            baseline=baseline.control,
            treated=baseline.treated,
            claimed=self._implied_risk(baseline),
            period=baseline.period,
            span=baseline.span,
        )

    def _implied_risk(self, baseline: Baseline) -> float | None:
        """A figure for a harm says nothing about the baseline of a benefit."""
        for claimed in self.claimed:
            if baseline.control and claimed.same_way(baseline.treated / baseline.control):
                is_odds = "odds" in self._case.claim.tokens
                ratio = (
                    risk_ratio_of_odds(claimed.ratio, baseline.control)
                    if is_odds
                    else claimed.ratio
                )
                return risk_at(baseline.control, ratio)
        return None

    def _relevance(self, baseline: Baseline) -> float:
        return share_found(self._case.topics, self._case.keys_in(baseline.outcome))

    def _are_comparable(self, effects: list[Effect]) -> bool:
        """Any risk in the paper will do for a claim about risk; other claims need their outcome."""
        if effects and self.is_about_risk and self._case.shares_a_topic:
            return True
        return any(map(self._is_on_outcome, effects))

    def _is_unlabelled(self, effect: Effect) -> bool:
        """An estimate that names no outcome is about the one in the title."""
        if any(f.span and f.span.quote == effect.quote for f in self._case.reading.findings):
            return False
        title = self._case.source.title_keys
        return any(share_found(a.outcome, title) > 0 for a in self._case.claim.assertions)

    def _is_on_outcome(self, effect: Effect) -> bool:
        findings = self._case.reading.findings
        outcomes = [f.outcome for f in findings if f.span and f.span.quote == effect.quote]
        if "primary" in effect.quote:
            outcomes += [finding.outcome for finding in findings if finding.in_conclusion]
        keys = self._case.keys_in(" ; ".join((effect.quote, *outcomes)))
        return any(share_found(a.outcome, keys) > 0 for a in self._case.claim.assertions)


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
