"""Everything that a reader found in one paper. What it could not find is None."""

from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.domain.entries import Entered
from evidence_atlas.domain.facts import Fact, Provenance, Span
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.supplement_use import Participants, SupplementUse

Design = Literal[
    "rct", "nonrandomised_trial", "cohort", "case_control", "cross_sectional", "case_series",
    "case_report", "systematic_review", "review", "protocol", "animal", "in_vitro", "other",
]  # fmt: skip
Subjects = Literal["human", "animal", "in_vitro"]
Funding = Literal["independent", "industry", "undisclosed", "brand"]
Access = Literal["full_text", "review_table", "abstract"]
ReviewQuality = Literal["high", "moderate", "low"]
Reviewed = Literal["trials", "observational", "mixed"]

# What the thirteen designs cannot say. A paper may have several traits.
Trait = Literal[
    "observational", "mendelian_randomisation", "secondary_analysis", "survey", "qualitative",
    "modelling", "meta_analysis", "scoping_review", "umbrella_review", "guideline", "editorial",
    "pilot", "open_label", "uncontrolled", "allocation_unstated",
]  # fmt: skip

OBSERVATIONAL: frozenset[Design] = frozenset(
    {"cohort", "case_control", "cross_sectional", "case_series", "case_report"}
)
TRIALS: frozenset[Design] = frozenset({"rct", "nonrandomised_trial"})
REVIEWS: frozenset[Design] = frozenset({"systematic_review", "review"})


class BiasItems(Model):
    """The six risk-of-bias items: true if met, false if reported as not met."""

    randomisation_method: Fact[bool] | None = None
    double_blind_placebo: Fact[bool] | None = None
    registered_in_advance: Fact[bool] | None = None
    outcome_as_registered: Fact[bool] | None = None
    low_attrition: Fact[bool] | None = None
    intention_to_treat: Fact[bool] | None = None

    @property
    def met(self) -> int:
        return sum(1 for item in vars(self).values() if item and item.value)


class IncludedStudy(Model):
    """A row of a review's table of included studies."""

    label: str
    first_author: str
    year: int | None = None
    pmid: str | None = None
    doi: str | None = None
    span: Span
    reading: "Reading"
    """What the row itself says about the trial."""


class ReviewFacts(Model):
    quality: ReviewQuality | None = None
    """None when the review's methods could not be read."""
    methods: tuple[Fact[str], ...] = ()
    """The good practices that the rating rests on."""
    studies_included: Fact[int] | None = None
    reviewed: Fact[Reviewed] | None = None
    """The designs of the studies that it gathered."""
    included: tuple[IncludedStudy, ...] = ()


class Reading(Model):
    design: Fact[Design] | None = None
    subjects: Fact[Subjects] | None = None
    also_studied: tuple[Fact[Subjects], ...] = ()
    """The other kinds of subject in a mixed study, such as patients' samples beside mice."""
    species: Fact[str] | None = None
    """The animal, in the plural: "mice"."""
    traits: tuple[Fact[Trait], ...] = ()
    sample_size: Fact[int] | None = None
    """People, or animals in an animal study. For a review, the people in all its studies."""
    duration_days: Fact[float] | None = None
    prospective: Fact[bool] | None = None
    crossover: Fact[bool] | None = None
    population: Fact[str] | None = None
    """Who was studied, as a short noun phrase in the paper's words."""
    intervention: Fact[str] | None = None
    comparator: Fact[str] | None = None
    findings: tuple[Finding, ...] = ()
    aim: Span | None = None
    conclusion: Span | None = None
    bias: BiasItems = BiasItems()
    funding: Fact[Funding] | None = None
    registrations: tuple[Fact[str], ...] = ()
    supplements: tuple[SupplementUse, ...] = ()
    participants: Participants | None = None
    review: ReviewFacts | None = None
    access: Access = "abstract"
    skimmed: bool = False
    """Only the design and the registration numbers were looked for."""
    disagreements: tuple[str, ...] = ()
    """Where a model and the rules read a result's direction differently."""
    provenance: Provenance = Provenance()
    entered: Entered | None = None

    def trait(self, name: Trait) -> Fact[Trait] | None:
        return next((trait for trait in self.traits if trait.value == name), None)

    @property
    def involves_people(self) -> bool:
        """Whether any part of the study was on people, even if most of it was not."""
        return any(kind and kind.value == "human" for kind in (self.subjects, *self.also_studied))
