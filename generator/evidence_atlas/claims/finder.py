"""What checking an article asks of whoever holds the papers."""

from typing import NamedTuple, Protocol

from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.reports import CitedSource
from evidence_atlas.domain.verdicts import UncheckedReason


class Found(NamedTuple):
    paper: Paper
    source: CitedSource
    reading: Reading | None = None
    """The stored reading, if there is one."""
    certain: bool = True
    """False when only its journal, date and subject mark it as the paper meant."""

    @property
    def has_text(self) -> bool:
        return bool(self.paper.with_abstract or self.paper.with_body)


class Missing(NamedTuple):
    reason: UncheckedReason
    detail: str = ""


class Finder(Protocol):
    def find(self, cited: Cited) -> Found | Missing: ...

    def with_full_text(self, found: Found) -> Found | None:
        """Unchanged if no open full text is to be had; None if asking for it failed."""

    def questions_on(self, ingredient: str) -> list[str]:
        """The ids of the scored questions."""
