"""A review's tables, regrouped as the cells that speak of each included study."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import normalize

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.records import Record, Reference, Table, row_text

_NAMES_STUDIES = regex(r"^$|author|stud(?:y|ies)|reference|trial|citation|source|article|^refs?\b")
_DESCRIBES_STUDIES = regex(
    r"design|type of study|study type|participants|population|sample|subjects|patients|\bn\b"
    r"|intervention|dos(?:e|age)|duration|supplement"
)
_APPRAISES = regex(r"risk of bias|quality|pedro|jadad|excluded|ongoing|subgroup|meta-regression")
_CHARACTERISES = regex(r"characteristic|summary|included|overview|description|details")
_YEAR = regex(r"(?<!\d)((?:19|20)\d\d)([a-d]\b)?")
_CITED = regex(r"\[(\d{1,3})[\],]|\((\d{1,3})\)")
_SURNAME = regex(r"[^\W\d_][^\d,()\[\]*&]*?(?=\s*(?:\bet\.? ?al|\band\b|[\d,()\[\]*&]|$))")
_INITIALS = regex(r"(?: [A-Z]\.?[A-Z]?\.?)+$")
_EMPTY = frozenset({"", "-", "–", "—", "nr", "na", "n/a", "not reported", "not specified"})


class Cell(NamedTuple):
    heading: str
    """In lower case."""
    text: str
    row: Span


class Cited(NamedTuple):
    first_author: str
    year: int | None
    suffix: str
    """The "b" of "2019b"."""
    reference: Reference | None


@dataclass
class TabledStudy:
    label: str
    cited: Cited
    span: Span
    cells: list[Cell] = field(default_factory=list)

    def under(self, heading: str, but_not: str = r"(?!)") -> list[Cell]:
        """The cells whose heading matches one pattern and not the other."""
        return [
            cell
            for cell in self.cells
            if re.search(heading, cell.heading) and not re.search(but_not, cell.heading)
        ]


def tabled_studies(record: Record) -> list[TabledStudy]:
    """Tables of characteristics say which studies were included; other tables add to them."""
    studies: dict[object, TabledStudy] = {}
    for table in sorted(record.tables, key=lambda table: not _lists_included(table)):
        may_add = _lists_included(table)
        for label, cited, row in _cited_rows(table, record.references):
            key = cited.reference or (_letters(cited.first_author), cited.year, cited.suffix)
            span = Span(record=record.key, quote=row_text(row))
            if key not in studies and may_add:
                studies[key] = TabledStudy(label, cited, span)
            if key in studies and (may_add or not _APPRAISES.search(table.caption.lower())):
                # A cell that spans columns is repeated, and counts once.
                cells = dict.fromkeys(zip(map(str.lower, table.header), row, strict=False))
                studies[key].cells += [
                    Cell(heading, text, span)
                    for heading, text in cells
                    if text != label and text.lower() not in _EMPTY
                ]
    return list(studies.values())


def _lists_included(table: Table) -> bool:
    caption = table.caption.lower()[:120]
    described = sum(
        bool(_DESCRIBES_STUDIES.search(heading.lower())) for heading in table.header[1:]
    )
    named = _CHARACTERISES.search(caption)
    appraisal = _APPRAISES.search(caption)
    if appraisal and (not named or appraisal.start() < named.start() or "excluded" in caption):
        return False
    return described >= (1 if named else 3)


def _cited_rows(
    table: Table, references: tuple[Reference, ...]
) -> Iterator[tuple[str, Cited, tuple[str, ...]]]:
    headings = [heading.lower() for heading in table.header]
    column = next((i for i, name in enumerate(headings[:3]) if _NAMES_STUDIES.search(name)), None)
    if column is None:
        return
    year_column = next(
        (i for i, name in enumerate(headings) if re.fullmatch(r"(?:publication )?year", name)), None
    )
    last: tuple[str, Cited] | None = None
    for row in table.rows:
        # A subheading spans the whole row.
        if len(row) != len(headings) or len(set(row)) == 1:
            last = None
            continue
        if label := row[column]:
            cited = _cited(
                label if year_column is None else f"{label} {row[year_column]}", references
            )
            last = (label, cited) if cited else None
        if last:
            yield *last, row


def _cited(label: str, references: tuple[Reference, ...]) -> Cited | None:
    year, number, name = _YEAR.search(label), _CITED.search(label), _SURNAME.search(label)
    if not (number or (year and name)):
        return None
    author = _INITIALS.sub("", name[0].strip(" .")) if name else ""
    when = int(year[1]) if year else None
    reference = _reference(references, number and (number[1] or number[2]), author, when)
    if not (author or (reference and reference.first_author)):
        return None
    if reference:
        author, when = author or reference.first_author, when or reference.year
    return Cited(author, when, (year and year[2]) or "", reference)


def _reference(
    references: tuple[Reference, ...], number: str | None, author: str, year: int | None
) -> Reference | None:
    """Reviews misnumber their citations, so a number counts only if the author agrees."""
    surname = _letters(author)
    by_author = [
        reference
        for reference in references
        if (listed := _letters(reference.first_author))
        and (
            surname == listed
            or (min(len(surname), len(listed)) > 3 and (surname in listed or listed in surname))
        )
    ]
    for reference in by_author if author else references:
        if number and reference.label.strip("[]().") == number:
            return reference
    in_year = [reference for reference in by_author if year and reference.year == year]
    return in_year[0] if len(in_year) == 1 else None


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, normalize("NFKD", name).lower()))
