"""A result that a paper reports."""

from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Grounded

Direction = Literal["increased", "decreased", "no_difference"]

# "unstated": the sentence reports a result and does not say against what.
Comparison = Literal["between_groups", "association", "within_group", "unstated"]

Measure = Literal["RR", "OR", "HR", "IRR", "MD", "SMD", "percent_change"]


class Estimate(Model):
    """An effect of the arm against the comparator, with its 95% interval where given."""

    measure: Measure
    value: float
    low: float | None = None
    high: float | None = None


class ArmNumbers(Model):
    n_treatment: int | None = None
    n_control: int | None = None
    events_treatment: int | None = None
    events_control: int | None = None
    percent_treatment: float | None = None
    percent_control: float | None = None
    percent_period: str | None = None
    """"year" when the percentages are yearly rates."""
    mean_treatment: float | None = None
    sd_treatment: float | None = None
    mean_control: float | None = None
    sd_control: float | None = None


class Finding(Grounded):
    """The outcome's direction in the arm against the comparator; not benefit or harm."""

    outcome: str
    direction: Direction
    comparison: Comparison = "between_groups"
    arm: str | None = None
    comparator: str | None = None
    improved: bool | None = None
    """Set when the paper says better or worse, which settles the sense of an unknown scale."""
    primary: bool = False
    subgroup: bool = False
    hedged: bool = False
    in_conclusion: bool = False
    estimate: Estimate | None = None
    numbers: ArmNumbers | None = None
    outcome_id: str | None = None
    """The vocabulary's outcome, when a person or a model has already chosen it."""
