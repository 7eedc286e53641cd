"""One paper's best text, gathered from its records for a reader."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from evidence_atlas.domain.records import Record, Section

Part = Literal["title", "abstract", "body"]


class Passage(NamedTuple):
    record: str
    part: Part
    label: str
    text: str


class Paper:
    """The records of one study, best first. Each kind of text comes from the first that has it."""

    def __init__(self, study_id: str, records: Sequence[Record]) -> None:
        self.id = study_id
        self.records = tuple(records)
        self.main = records[0]
        self.with_abstract = next((record for record in records if record.abstract), None)
        self.with_body = next((record for record in records if record.body), None)
        titled = next((record for record in records if record.title), self.main)
        self.title = titled.title
        self.passages = (
            Passage(titled.key, "title", "", titled.title),
            *_passages(self.with_abstract, "abstract"),
            *_passages(self.with_body, "body"),
        )

    @classmethod
    def of(cls, record: Record) -> "Paper":
        return cls(record.own_id or record.pmid or record.doi or record.key, [record])

    @classmethod
    def from_text(cls, title: str, abstract: str = "") -> "Paper":
        sections = (Section(text=abstract),) if abstract.strip() else ()
        return cls.of(Record(origin="file", title=title, abstract=sections))

    @property
    def abstract(self) -> str:
        return " ".join(passage.text for passage in self.passages if passage.part == "abstract")

    def record_quoting(self, quote: str) -> str | None:
        """The key of a record that holds these words verbatim."""
        if not quote.strip():
            return None
        return next((record.key for record in self.records if quote in record.quotable()), None)


def _passages(record: Record | None, part: Part) -> list[Passage]:
    if record is None:
        return []
    key, sections = record.key, record.abstract if part == "abstract" else record.body
    return [Passage(key, part, section.label, section.text) for section in sections]
