"""The record that a run leaves, and the standing of the results it changed."""

from typing import Literal, Self

from pydantic import Field, model_validator

from evidence_atlas.base.model import Model
from evidence_atlas.domain.costs import Cost
from evidence_atlas.domain.scores import Score

RunStatus = Literal["experimental", "validated", "invalid"]
ResultKind = Literal["study", "question", "report"]


class Counts(Model):
    """How many things stood at each stage when the run ended."""

    records: int
    deleted: int
    notices: int
    """Records that are about another paper: retractions, errata, comments."""
    duplicates: int
    studies: int
    published: int
    held: int
    rejected: int
    out_of_scope: int
    questions: int
    reports: int

    @model_validator(mode="after")
    def _add_up(self) -> Self:
        if min(vars(self).values()) < 0:
            raise ValueError("a count is negative")
        if self.records != self.deleted + self.notices + self.duplicates + self.studies:
            raise ValueError("records are not deleted + notices + duplicates + studies")
        if self.studies != self.published + self.held + self.rejected + self.out_of_scope:
            raise ValueError("studies are not published + held + rejected + out of scope")
        return self


class Run(Model):
    schema_version: Literal[1]
    id: str
    number: int = Field(ge=1)
    date: str
    partial: bool
    """True until every query has been fetched to its end."""
    queries: dict[str, str]
    counts: Counts
    changed: dict[ResultKind, int]
    versions: dict[str, str]
    constants: dict[str, str]
    """Every setting of the policy and the scoring method, so that a later change can be named."""
    cost: Cost | None = None


class TrialState(Model):
    name: str
    facts: str


class ScoreState(Model):
    """Enough of a question to say later why its score moved."""

    score: Score
    trials: dict[str, TrialState]
    reviews: tuple[str, ...] = ()


class Change(Model):
    """One step in the history of a score, a verdict or a published page."""

    kind: ResultKind
    id: str
    run: str
    event: Literal["added", "changed", "removed", "retracted"]
    why: tuple[str, ...] = ()
    state: ScoreState | None = None
    """For a question, how it stood afterwards."""
    verdicts: dict[str, str] = {}
    """For a report, each claim's verdict afterwards."""


class Standing(Model):
    """The run that last changed a result, and how far a maintainer vouches for it."""

    run: str
    date: str
    status: RunStatus
    partial: bool
    first_date: str
    """When the result first appeared."""
