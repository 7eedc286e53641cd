"""The input and output of the scoring arithmetic."""

from typing import Literal

from pydantic import Field

from evidence_atlas.base.model import Model
from evidence_atlas.domain.findings import ArmNumbers, Estimate
from evidence_atlas.domain.readings import Access, Design, Funding, ReviewQuality
from evidence_atlas.domain.supplement_use import Dose

Result = Literal["benefit", "trivial", "null", "harm"]
Band = Literal[
    "unavailable", "harmful", "no_meaningful_effect", "barely_studied", "too_small_to_tell",
    "trials_disagree", "could_be_chance", "small_effect", "strong", "moderate", "weak",
    "inconclusive", "weak_against", "does_not_work",
    "no_excess_reported", "excess_reported", "adverse_unclear",
]  # fmt: skip
LowConfidenceCause = Literal["few_trials", "abstracts_only"]
SetAsideReason = Literal["retracted", "not_a_trial", "no_result"]


class OutcomeScale(Model):
    """What scoring must know about an outcome. None takes the policy's default."""

    better: Literal["higher", "lower"] | None = None
    meaningful_smd: float | None = None
    meaningful_rr: float | None = None
    adequate_n: int | None = None
    adverse_event: bool = False


class Trial(Model):
    """One paper's result for one outcome. Scoring merges papers that report one trial."""

    study: str
    registrations: tuple[str, ...] = ()
    doi: str | None = None
    pmid: str | None = None
    design: Design = "rct"
    prospective: bool = True
    crossover: bool = False
    n: int | None = Field(default=None, ge=1)
    rob_items: int = Field(default=0, ge=0, le=6)
    funding: Funding = "undisclosed"
    access: Access = "abstract"
    retracted: bool = False
    form: str | None = None
    dose: Dose | None = None
    result: Result | None = None
    numbers: ArmNumbers | None = None
    estimate: Estimate | None = None


class ReviewCover(Model):
    """A systematic review, and the `study` of each trial that it includes."""

    review: str
    quality: ReviewQuality
    studies: tuple[str, ...]


class Product(Model):
    """What is in the bottle. With neither form nor dose, the score is "as studied"."""

    form: str | None = None
    family: tuple[str, ...] = ()
    """The other forms of its family."""
    dose: Dose | None = None
    dose_band: Dose | None = None
    """From `low` up to, but not including, `high`."""


class Arc(Model):
    """No verdict with coverage 0 is untested; with no coverage either, it is not assessable."""

    verdict: float | None
    coverage: float | None


class Arcs(Model):
    effect: Arc
    form: Arc
    dose: Arc
    evidence: Arc


class Pooled(Model):
    measure: Literal["SMD", "RR"]
    estimate: float
    low: float
    high: float
    trials: int
    participants: int
    decides_band: bool


class Weight(Model):
    design: float
    risk_of_bias: float
    size: float
    funding: float
    access: float

    @property
    def total(self) -> float:
        return self.design * self.risk_of_bias * self.size * self.funding * self.access


class WeighedTrial(Model):
    trial: Trial
    also_reported_in: tuple[str, ...] = ()
    weight: Weight
    s: float
    result: Result | None = None
    """As reported, or as the trial's own interval shows it."""
    effect: Estimate | None = None
    """On the pool's scale, for the forest plot."""
    internal_without: float | None = None
    band_without: Band | None = None
    """None when the question was not scored again without this trial."""


class SetAside(Model):
    study: str
    reason: SetAsideReason


class Evidence(Model):
    """All that the trials say about one question. Form and dose never change it."""

    internal: float | None
    band: Band
    direction: float | None = None
    heterogeneity: float | None = None
    confidence: float = 0
    low_confidence_cause: LowConfidenceCause | None = None
    pooled: Pooled | None = None
    trials: tuple[WeighedTrial, ...] = ()
    """Heaviest first."""
    set_aside: tuple[SetAside, ...] = ()
    review_factor: float = 1
    brand_share: float = 0
    """The share of weight from trials paid for by the brand tested."""

    @property
    def pivotal(self) -> tuple[WeighedTrial, ...]:
        """The trials without which the band would differ."""
        return tuple(trial for trial in self.trials if trial.band_without not in (None, self.band))


class Score(Model):
    """Evidence as it applies to one product. A number never travels without its arcs."""

    internal: float | None
    displayed: float | None
    band: Band
    trials: int
    arcs: Arcs
    applicability: float = 1
    as_studied: bool = False
    low_confidence_cause: LowConfidenceCause | None = None
    pooled: Pooled | None = None
