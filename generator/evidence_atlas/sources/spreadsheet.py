"""CSV as spreadsheets save it: any common separator, titles above the header, empty rows."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from evidence_atlas.base.errors import InputError
from evidence_atlas.sources.opening import MAX_RECORD_BYTES, lines_of, opened

SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 30

csv.field_size_limit(MAX_RECORD_BYTES)


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """Trimmed, under every column's `column_name`. A missing cell is empty."""
    separator: str
    """Where it is not a comma, a comma in a number is likely a decimal mark."""
    fault: str = ""
    """Why the cells cannot be trusted, if they cannot."""


class Header(NamedTuple):
    line: int
    separator: str
    columns: list[str]


def column_name(heading: str) -> str:
    """Lower case, with "_" between words: "Publication Year" is `publication_year`."""
    return "_".join(re.findall(r"[^\W_]+", heading.casefold()))


def read_table(path: Path, known_headers: Collection[str]) -> list[Row]:
    """The rows under the line that best matches `known_headers`. A faulty row is an error."""
    with opened(path) as stream:
        rows = list(rows_in(lines_of(stream, path), path, known_headers))
    for row in rows:
        if row.fault:
            raise InputError(path, row.fault, row.line)
    return rows


def rows_in(lines: Iterator[str], path: Path, known_headers: Collection[str]) -> Iterator[Row]:
    top = list(islice(lines, HEADER_WITHIN_LINES))
    if not any(map(str.strip, top)):
        raise InputError(path, "is empty")
    header = find_header(top, known_headers)
    if header is None:
        examples = ", ".join(list(known_headers)[:4])
        raise InputError(path, f"has no header row that names its columns ({examples}, ...)")
    for name in header.columns:
        if name in known_headers and header.columns.count(name) > 1:
            raise InputError(path, f"has two columns named {name}", header.line)
    yield from _rows_under(header, chain(top[header.line :], lines), path)


def find_header(top: Iterable[str], known_headers: Collection[str]) -> Header | None:
    """The first of the lines, under any separator, that names the most known columns."""
    best, most = None, 0
    for number, line in enumerate(top, 1):
        for separator in SEPARATORS:
            cells = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True))
            columns = [column_name(cell) for cell in cells]
            if (known := len({name for name in columns if name in known_headers})) > most:
                best, most = Header(number, separator, columns), known
    return best


def _rows_under(header: Header, lines: Iterable[str], path: Path) -> Iterator[Row]:
    latest = ""

    def remembered() -> Iterator[str]:
        nonlocal latest
        for line in lines:
            yield (latest := line)

    reader = csv.reader(
        remembered(), delimiter=header.separator, skipinitialspace=True, strict=True
    )
    line, full_rows, short_rows = header.line + 1, 0, 0
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            if any(cells) and not _repeats(header, cells):
                is_short = len(cells) < len(header.columns)
                if is_short and full_rows and not short_rows and not latest.endswith("\n"):
                    raise InputError(path, "is cut short: the last row is unfinished", line)
                full_rows, short_rows = full_rows + (not is_short), short_rows + is_short
                yield _row(header, cells, line)
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        cause = f"is cut short, or a quotation mark in this row is out of place ({error})"
        raise InputError(path, cause, line) from None


def _repeats(header: Header, cells: list[str]) -> bool:
    return all(
        column_name(cell[:80]) == name for cell, name in zip(cells, header.columns, strict=False)
    )


def _row(header: Header, cells: list[str], line: int) -> Row:
    named = dict.fromkeys(header.columns, "") | dict(zip(header.columns, cells, strict=False))
    fault = ""
    if len(header.columns) == 1:
        # With one column there is nothing to separate, so a comma is part of the value.
        named[header.columns[0]] = f"{header.separator} ".join(filter(None, cells))
    elif any(cells[len(header.columns) :]):
        fault = (
            "the row has more cells than the header; "
            f"put a value that holds {header.separator!r} in double quotes"
        )
    return Row(line, named, header.separator, fault)
