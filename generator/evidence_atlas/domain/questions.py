"""An ingredient, an outcome and a population, with the trials that answer them.

A question and a product (form and dose band) together make an ECU.
"""

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.readings import BiasItems, Funding, ReviewQuality
from evidence_atlas.domain.records import RegistryEntry
from evidence_atlas.domain.scores import Evidence, Result, ReviewCover, Score, Trial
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


class OutcomeResult(Model):
    outcome: str
    result: Result
    findings: tuple[Finding, ...]
    """Those that the result rests on, the deciding one first."""
    numeric: bool = False
    """The first finding's numbers run the same way as the outcome, so they can be pooled."""


class Candidate(Model):
    """One paper as evidence on one ingredient: its results, or why it has none."""

    ingredient: str
    reason: str | None = None
    """A key of `supplements.reasons.REASONS`."""
    population: str | None = None
    trial: Trial | None = None
    grounds: TrialGrounds | None = None
    results: tuple[OutcomeResult, ...] = ()
    unreported: tuple[str, ...] = ()
    """Outcomes that it measured, with no comparison between groups that we could read."""
    unmapped: tuple[str, ...] = ()


class Placement(Model):
    """Where one paper belongs, decided without looking at any other."""

    study: str
    label: str
    author: str = ""
    """The first author's family name, folded for matching."""
    year: int | None = None
    pmids: tuple[str, ...] = ()
    dois: tuple[str, ...] = ()
    registrations: tuple[str, ...] = ()
    candidates: tuple[Candidate, ...] = ()
    quality: ReviewQuality | None = None
    rows: tuple["Placement", ...] = ()
    """For a systematic review, the trials in its table of included studies."""

    @property
    def ingredients(self) -> tuple[str, ...]:
        every = (self, *self.rows)
        return tuple(sorted({one.ingredient for paper in every for one in paper.candidates}))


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
    view_of: str | None = None
    """For an age or sex view, the id of the stored question whose trials it draws on."""
    transferred_from: str | None = None
    """The name of the population that it borrows from, having no trial of its own."""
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
