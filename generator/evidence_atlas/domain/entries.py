"""What was entered in `content/studies/` about a study, besides the facts that a reader finds."""

from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Fact


class Amendment(Model):
    """A line of the corrections log."""

    date: str
    reason: str
    by: str


class Entered(Model):
    starter_by: str | None = None
    """Who entered the starter facts, while they stand in for the paper."""
    amendments: tuple[Amendment, ...] = ()
    collections: tuple[str, ...] = ()
    topics: tuple[str, ...] | None = None
    condition: Fact[str] | None = None
    criteria: tuple[Fact[str], ...] | None = None
    pem: Literal["required", "not_required", "unclear"] = "unclear"
    summary: Fact[str] | None = None
