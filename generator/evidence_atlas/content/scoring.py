"""`content/scoring.md`: every constant of the scoring arithmetic, with its bounds."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from evidence_atlas.base.model import Model
from evidence_atlas.content.files import load_markdown

Share = Annotated[float, Field(ge=0, le=1)]
Probability = Annotated[float, Field(gt=0, lt=1)]
Signed = Annotated[float, Field(ge=-1, le=1)]
Positive = Annotated[float, Field(gt=0, le=1000)]
People = Annotated[int, Field(ge=0, le=10**9)]
Points = Annotated[int, Field(ge=-100, le=100)]


class Constants(Model):
    """A group of constants, which says whether they were fitted to data."""

    model_config = ConfigDict(allow_inf_nan=False)

    status: Literal["calibrated", "uncalibrated"]

    def of(self, name: str) -> float:
        value: float = getattr(self, name)
        return value


class DesignFactors(Constants):
    rct: Share
    nonrandomised_trial: Share
    prospective_cohort: Share
    retrospective_cohort: Share
    case_control: Share
    cross_sectional: Share
    case_series: Share
    case_report: Share
    animal: Share
    in_vitro: Share
    opinion: Share


class BiasFactors(Constants):
    by_items_met: tuple[Share, ...] = Field(min_length=7, max_length=7)


class SizeFactors(Constants):
    full_at_n: People = Field(ge=2)
    assumed_n: People = Field(ge=1)


class FundingFactors(Constants):
    independent: Share
    industry: Share
    undisclosed: Share
    brand: Share


class AccessFactors(Constants):
    full_text: Share
    review_table: Share
    abstract: Share


class ResultValues(Constants):
    benefit: Signed
    trivial: Signed
    no_difference: Signed
    harm: Signed

    def of(self, name: str) -> float:
        # YAML reads a key named `null` as nothing.
        return super().of("no_difference" if name == "null" else name)


class EffectRules(Constants):
    meaningful_smd: Positive
    meaningful_rr: Probability
    curve: tuple[tuple[float, Signed], ...] = Field(min_length=2)
    zero_cell_correction: Positive
    rare_event_risk: Share

    @model_validator(mode="after")
    def _curve_rises(self) -> Self:
        if any(a[0] >= b[0] or a[1] > b[1] for a, b in pairwise(self.curve)):
            raise ValueError("the points of `curve` must rise from left to right")
        return self


class PowerRules(Constants):
    adequate_n: People
    adequate_n_events: People
    z_at_adequate_n: Positive
    exponent: Annotated[float, Field(ge=0, le=10)]


class ReviewRules(Constants):
    bonus: Share
    high: Share
    moderate: Share
    low: Share


class Formula(Constants):
    confidence_scale: Positive
    heterogeneity_penalty: Share
    gate: Positive


class TransferFactors(Constants):
    adjacent: Share
    different: Share


class FormFactors(Constants):
    same: Share
    family: Share
    unspecified: Share
    different: Share


class DoseRules(Constants):
    within: Share
    just_below: Share
    far_below: Share
    above: Share
    just_below_from: Probability
    within_up_to: Positive = Field(ge=1)
    default_band_ratio: Positive = Field(gt=1)


class BandRules(Constants):
    strong: Points
    moderate: Points
    weak: Points
    inconclusive: Points
    weak_against: Points
    harmful: Points = Field(lt=0)
    low_confidence: Share
    pool_share: Share
    chance_rate: Probability
    doubtful_rate: Probability
    significance: Probability

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.strong > self.moderate > self.weak > 0 >= self.inconclusive > self.weak_against:
            raise ValueError("thresholds must fall from `strong` to `weak_against`, through zero")
        return self


class ScoringRules(Model):
    design: DesignFactors
    risk_of_bias: BiasFactors
    size: SizeFactors
    funding: FundingFactors
    access: AccessFactors
    results: ResultValues
    adverse_results: ResultValues
    effects: EffectRules
    power: PowerRules
    reviews: ReviewRules
    formula: Formula
    transfer: TransferFactors
    form: FormFactors
    dose: DoseRules
    bands: BandRules


def load(folder: Path) -> ScoringRules:
    return load_markdown(folder / "scoring.md", ScoringRules)
