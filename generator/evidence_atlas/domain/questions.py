"""An ingredient, an outcome and a population, with the trials that answer them.

A question and a product (form and dose band) together make an ECU.
"""

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.readings import BiasItems, Funding
from evidence_atlas.domain.records import RegistryEntry
from evidence_atlas.domain.scores import Evidence, ReviewCover, Score
from evidence_atlas.domain.supplement_use import Participants, SupplementUse


class TrialGrounds(Model):
    """Why a trial is in a question, in its own words."""

    study: str
    label: str
    """First author and year."""
    title: str = ""
    via_review: str | None = None
    """The review's study id, when the trial is known from a review's table."""
    use: SupplementUse
    participants: Participants | None = None
    sample_size: Fact[int] | None = None
    findings: tuple[Finding, ...] = ()
    bias: BiasItems = BiasItems()
    funding: Fact[Funding] | None = None


class LeftOut(Model):
    study: str
    label: str
    reason: str
    """A key of `supplements.reasons.REASONS`."""


class Question(Model):
    id: str
    """ingredient--outcome--population, safe in a URL."""
    ingredient: str
    outcome: str
    population: str
    population_name: str
    transferred_from: str | None = None
    evidence: Evidence
    as_studied: Score
    grounds: tuple[TrialGrounds, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    reviews: tuple[ReviewCover, ...] = ()
    partial_search: bool = False
    versions: dict[str, str] = {}


class Screening(Model):
    """One ingredient's flow from papers found to trials included."""

    ingredient: str
    found: int
    included: int
    left_out: tuple[LeftOut, ...] = ()
    unmapped_outcomes: tuple[tuple[str, int], ...] = ()
    never_published: tuple[RegistryEntry, ...] = ()
