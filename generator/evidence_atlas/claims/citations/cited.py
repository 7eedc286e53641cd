"""A paper as an article names it."""

from typing import NamedTuple

from evidence_atlas.base.model import digest


class Cited(NamedTuple):
    doi: str | None = None
    pmid: str | None = None
    pmcid: str | None = None
    registration: str | None = None
    url: str | None = None
    """A publisher's page whose address holds no identifier."""
    reference: str = ""
    """A line of a reference list, or words that may hold the paper's title."""
    journal: str = ""
    authors: tuple[str, ...] = ()
    """Family names."""
    years: tuple[int, ...] = ()
    about: str = ""
    """What the article says of the study."""

    @property
    def identifiers(self) -> list[str]:
        """Most exact first. A registration number names a trial, which may have many papers."""
        exact = [one for one in (self.doi, self.pmid, self.pmcid) if one]
        return exact or [one for one in (self.registration,) if one]

    @property
    def key(self) -> str:
        return next(iter(self.identifiers), None) or digest(repr(self))

    def is_same(self, other: "Cited") -> bool:
        return self == other or not self._names().isdisjoint(other._names())

    def _names(self) -> set[str]:
        return set(self.identifiers or filter(None, (self.url, self.reference)))

    def joined(self, other: "Cited") -> "Cited | None":
        """One citation with the identifiers of both, unless they must be two papers."""
        if any(
            mine and theirs and mine != theirs
            for mine, theirs in zip(self[:4], other[:4], strict=True)
        ):
            return None
        return Cited._make(mine or theirs for mine, theirs in zip(self, other, strict=True))
