"""Which records are one paper, and how papers are linked."""

from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.domain.records import Origin, Relation

NoticeKind = Literal["retraction", "concern", "erratum", "comment"]
LinkKind = Literal[
    "cites", "cited_by", "replicates", "replicated_by", "same_trial", "includes", "included_in"
]

IdentifierKind = Literal["pmid", "doi", "pmcid", "ref"]

LINK_MEANINGS: dict[LinkKind, str] = {
    "cites": "This paper lists that one among its references.",
    "cited_by": "That paper lists this one among its references.",
    "replicates": "This paper says that it repeats that study.",
    "replicated_by": "That paper says that it repeats this study.",
    "same_trial": "Both papers give the same registration number, so they may share participants.",
    "includes": "This review lists that study among those it included.",
    "included_in": "That review lists this study among those it included.",
}
NOTICE_MEANINGS: dict[NoticeKind, str] = {
    "retraction": "The paper has been withdrawn from the record and should not be relied on.",
    "concern": "The journal has warned that the paper may be unreliable.",
    "erratum": "A correction to the paper has been published.",
    "comment": "A letter or editorial about the paper has been published.",
}


def identifier_key(kind: IdentifierKind, value: str) -> str:
    """The match key of every record that has this identifier."""
    return f"{kind}:{value}"


class Citation(Model):
    """One record's normalised bibliographic facts."""

    record: str
    origin: Origin = "file"
    pmid: str | None = None
    doi: str | None = None
    pmcid: str | None = None
    title: str = ""
    authors: tuple[str, ...] = ()
    """"Family, Given" for a person; a group's name as written."""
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


class Mention(Model):
    """How one paper names another."""

    pmid: str | None = None
    doi: str | None = None
    first_author: str = ""
    """The folded family name."""
    year: int | None = None


class Clues(Model):
    """What linking needs to know of one study."""

    study: str
    pmids: tuple[str, ...] = ()
    dois: tuple[str, ...] = ()
    first_author: str = ""
    year: int | None = None
    title_words: tuple[str, ...] = ()
    primary: bool = True
    """False for a review, which reports no trial of its own."""
    registrations: tuple[str, ...] = ()
    cited_pmids: tuple[str, ...] = ()
    cited_dois: tuple[str, ...] = ()
    replicates: tuple[Mention, ...] = ()
    includes: tuple[Mention, ...] = ()


class Links(Model):
    """One study's links, as they are stored."""

    links: tuple[Link, ...]
