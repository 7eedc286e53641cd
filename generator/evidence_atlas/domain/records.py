"""What a service or a file said about one publication, with markup removed and nothing judged."""

from typing import Literal

from evidence_atlas.base.model import Model, digest

# Best first: where two records of one paper differ, the earlier origin is believed.
Origin = Literal["pubmed", "europepmc", "jats", "file", "crossref", "retraction_watch", "curated"]

# "_in" points from a paper to a notice about it; "_of" points from the notice to the paper.
RelationKind = Literal[
    "retraction_in", "retraction_of",
    "concern_in", "concern_of",
    "erratum_in", "erratum_of",
    "comment_in", "comment_of",
    "update_in", "update_of",
    "republished_in", "republished_of",
    "has_preprint", "preprint_of",
]  # fmt: skip


class Relation(Model):
    kind: RelationKind
    pmid: str | None = None
    doi: str | None = None


class Section(Model):
    label: str = ""
    text: str


class Table(Model):
    """Cells as a full grid: a spanning cell is repeated in each place that it covers."""

    caption: str = ""
    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()


class Reference(Model):
    """An entry of a review's reference list, kept so that table rows can be matched to trials."""

    label: str = ""
    first_author: str = ""
    year: int | None = None
    pmid: str | None = None
    doi: str | None = None


class Record(Model):
    origin: Origin
    own_id: str | None = None
    """The id that the file or service gave it."""
    id_is_number: bool = False
    pmid: str | None = None
    doi: str | None = None
    pmcid: str | None = None
    title: str = ""
    authors: tuple[str, ...] = ()
    """"Family, Given" where the source keeps them apart, else as written."""
    journal: str = ""
    volume: str = ""
    issue: str = ""
    pages: str = ""
    date: str = ""
    """As the source gives it; ISO where its parts are known."""
    revised: str = ""
    """ISO day on which the source last changed the record."""
    language: str = ""
    publication_types: tuple[str, ...] = ()
    """PubMed's under their current names: "Retracted Publication", "Retraction Notice"."""
    mesh: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    registrations: tuple[str, ...] = ()
    funders: tuple[str, ...] = ()
    conflicts: str = ""
    relations: tuple[Relation, ...] = ()
    cited_pmids: tuple[str, ...] = ()
    cited_dois: tuple[str, ...] = ()
    """Only of references that have no PMID."""
    abstract: tuple[Section, ...] = ()
    body: tuple[Section, ...] = ()
    """Of an open full text, the passages that a reader could use."""
    tables: tuple[Table, ...] = ()
    references: tuple[Reference, ...] = ()
    license: str = ""

    @property
    def key(self) -> str:
        """Stable across revisions, and different for each origin's record of one paper."""
        if self.origin == "file":
            # Users' files reuse and mistype identifiers, so a shared one must not overwrite.
            about = (self.title, *self.authors[:1], self.date)
            place = (self.journal, self.volume, self.issue, self.pages)
            ids = (self.own_id or "", self.pmid or "", self.doi or "")
            return f"file:{digest(*ids, *about, *place)}"
        name = self.pmid or self.pmcid or self.doi or self.own_id or digest(self.title)
        return f"{self.origin}:{name}"

    @property
    def given_id(self) -> str | int | None:
        """The file's own id, to echo back: a JSON number stays a number."""
        return int(self.own_id) if self.own_id and self.id_is_number else self.own_id

    def quotable(self) -> str:
        """All the text that a span may quote."""
        tables = [
            line
            for table in self.tables
            for line in (table.caption, *map(row_text, (table.header, *table.rows)))
        ]
        sections = [part for s in (*self.abstract, *self.body) for part in (s.label, s.text)]
        indexed = (*self.publication_types, *self.mesh, *self.keywords, *self.registrations)
        return "\n".join((self.title, *sections, *tables, *indexed, *self.funders, self.conflicts))


def row_text(cells: tuple[str, ...]) -> str:
    """A table row as a span quotes it."""
    return " | ".join(cells)


class Deletion(Model):
    """PubMed has withdrawn this PMID."""

    pmid: str


class Unreadable(Model):
    """One bad record in an otherwise good file or reply."""

    identifier: str
    cause: str

    def __str__(self) -> str:
        return f"skipped {self.identifier}: {self.cause}"


Entry = Record | Deletion | Unreadable


class RegistryEntry(Model):
    """A trial as ClinicalTrials.gov lists it."""

    registration: str
    aliases: tuple[str, ...] = ()
    """Other numbers that the registry gave the same trial."""
    title: str = ""
    status: str = ""
    first_submitted: str = ""
    started: str = ""
    completed: str = ""
    enrolment: int | None = None
    conditions: tuple[str, ...] = ()
    interventions: tuple[str, ...] = ()
    primary_outcomes: tuple[str, ...] = ()
    result_pmids: tuple[str, ...] = ()
    has_results: bool = False
    processed: str = ""
    """The registry's own data timestamp, which its terms ask us to show."""
