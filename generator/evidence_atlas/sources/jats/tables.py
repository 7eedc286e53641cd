"""Tables as plain grids."""

import re
from collections.abc import Iterator

from evidence_atlas.domain.records import Table
from evidence_atlas.sources.markup import Element, text_of

MAX_ROWS = 1_000
MAX_COLUMNS = 40
MAX_CELL_CHARACTERS = 400
MAX_FIRST_TABLE_CHARACTERS = 200_000
MAX_REVIEW_CHARACTERS = 40_000
MAX_TRIAL_CHARACTERS = 6_000

_STUDY_COLUMN = re.compile(
    r"\b(?:stud(?:y|ies)|authors?|trials?|references?|ref|citation|source)\b"
)
_CITATION = re.compile(r"\b(?:19|20)\d\d[a-z]?\b|\bet al\b|\[\d")

Grid = list[tuple[str, ...]]


def tables_in(article: Element, is_review: bool) -> tuple[Table, ...]:
    """A review's tables of studies, or a study's first tables, as far as there is room."""
    room = MAX_REVIEW_CHARACTERS if is_review else MAX_TRIAL_CHARACTERS
    kept: list[Table] = []
    for table in _tables(article):
        size = sum(len(cell) + 3 for row in table.rows for cell in row)
        # A table is kept whole or not at all: half a list of studies would mislead.
        fits = size <= (MAX_FIRST_TABLE_CHARACTERS if is_review and not kept else room)
        if fits and (not is_review or _lists_studies(table)):
            room -= size
            kept.append(table)
    return tuple(kept)


def _lists_studies(table: Table) -> bool:
    citing = sum(bool(_CITATION.search(" ".join(row[:2]))) for row in table.rows)
    named = _STUDY_COLUMN.search(" ".join(table.header[:2]).lower())
    return citing > (0 if named else len(table.rows) / 2)


def _tables(article: Element) -> Iterator[Table]:
    for part in article.iterchildren("body", "back", "floats-group", "floats-wrap"):
        for wrap in part.iter("table-wrap"):
            caption = " ".join(filter(None, map(text_of, wrap.iterchildren("label", "caption"))))
            for table in wrap.iter("table"):
                if len(table.findall(".//tr")) > MAX_ROWS:
                    continue
                head = _grid(table.findall("thead/tr"))
                rows = _grid(table.findall("tbody/tr") + table.findall("tr"))
                if not head:
                    head, rows = rows[:1], rows[1:]
                if rows := [row for row in rows if any(row)]:
                    yield Table(caption=caption, header=_one_line(head), rows=tuple(rows))


def _one_line(head: Grid) -> tuple[str, ...]:
    """Each column's headings from the top down: "Placebo Mean"."""
    columns = zip(*head, strict=True)
    return tuple(" ".join(dict.fromkeys(filter(None, column))) for column in columns)


def _grid(rows: list[Element]) -> Grid:
    placed: list[dict[int, str]] = [{} for _ in rows]
    for index, row in enumerate(rows):
        column = 0
        for cell in row.iterchildren("td", "th"):
            while column in placed[index]:
                column += 1
            text = text_of(cell)[:MAX_CELL_CHARACTERS]
            covered = range(column, min(column + _span(cell, "colspan"), MAX_COLUMNS))
            for cells in placed[index : index + _span(cell, "rowspan")] if covered else ():
                cells.update(dict.fromkeys(covered, text))
    width = max((max(cells) + 1 for cells in placed if cells), default=0)
    return [tuple(cells.get(column, "") for column in range(width)) for cells in placed]


def _span(cell: Element, direction: str) -> int:
    span = cell.get(direction, "").strip()[:3]
    return max(int(span), 1) if span.isdecimal() else 1
