"""CSV exports of databases and reference managers."""

from collections.abc import Iterator
from pathlib import Path

from evidence_atlas.domain.records import Entry, Unreadable
from evidence_atlas.sources.files.fields import FIELD_NAMED, NAMES, record_from
from evidence_atlas.sources.spreadsheet import HEADER_WITHIN_LINES, find_header, rows_in


def has_header(top: list[str], least_columns: int) -> bool:
    header = find_header(top[:HEADER_WITHIN_LINES], FIELD_NAMED)
    if header is None or len(header.columns) < least_columns:
        return False
    return any(name in header.columns for name in NAMES["title"])


def entries_in(lines: Iterator[str], path: Path) -> Iterator[Entry]:
    for row in rows_in(lines, path, FIELD_NAMED):
        place = f"line {row.line}"
        if row.fault:
            yield Unreadable(identifier=row.cells.get("id") or place, cause=row.fault)
        else:
            yield record_from(row.cells, place)
