"""Which records are one paper, and how papers are linked."""

from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.domain.records import Relation

NoticeKind = Literal["retraction", "concern", "erratum", "comment"]
LinkKind = Literal[
    "cites", "cited_by", "replicates", "replicated_by", "same_trial", "includes", "included_in"
]


class Citation(Model):
    """One record's normalised bibliographic facts."""

    record: str
    pmid: str | None = None
    doi: str | None = None
    pmcid: str | None = None
    title: str = ""
    authors: tuple[str, ...] = ()
    journal: str = ""
    volume: str = ""
    issue: str = ""
    pages: str = ""
    year: int | None = None
    date: str = ""
    """ISO, as far as it is known: 2024, 2024-03 or 2024-03-05."""
    preprint: bool = False
    retracted: bool = False
    notice: NoticeKind | None = None
    """Set when the record is itself a notice about another paper."""
    relations: tuple[Relation, ...] = ()


class Notice(Model):
    kind: NoticeKind
    pmid: str | None = None
    doi: str | None = None


class Work(Model):
    """One paper: its records, best first, with the notices about it."""

    id: str
    """From its best identifier, safe in a URL and as a file name: pmid-123."""
    aliases: tuple[str, ...] = ()
    """The ids that its records would have on their own. They redirect here."""
    records: tuple[str, ...]
    citation: Citation
    pmids: tuple[str, ...] = ()
    dois: tuple[str, ...] = ()
    preprint_dois: tuple[str, ...] = ()
    notices: tuple[Notice, ...] = ()
    retracted: bool = False
    suspected_duplicate_of: tuple[str, ...] = ()


class Link(Model):
    kind: LinkKind
    study: str
