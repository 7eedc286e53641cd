"""Records from users' files. A file's format is told from its content, not its name."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from evidence_atlas.base.errors import InputError
from evidence_atlas.base.parallel import batched
from evidence_atlas.base.progress import SILENT, Item, Progress
from evidence_atlas.domain.records import Entry, Record, Unreadable
from evidence_atlas.sources.files import bibtex, json_lines, medline, ris, table, xml_pieces
from evidence_atlas.sources.opening import lines_of, opened

FORMATS = "PubMed XML, JATS, MEDLINE/nbib, RIS, BibTeX, CSV or JSON Lines"
MAX_FILE_RECORDS = 250_000
MAX_BAD_RECORDS = 1_000

Part = Iterable[Entry]
"""Some of a file's entries. It can be sent to a worker, where XML is parsed on iteration."""

TextFormat = Callable[[Iterator[str], Path], Iterator[Entry]]

_TELLING_LINES = 500
_XML = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")
_OTHER_KINDS = {
    b"PK\x03\x04": "is a ZIP archive or an Office document; unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "is an Office document; save it as CSV",
    b"%PDF": f"is a PDF, not {FORMATS}",
}
_FIRST_LINES: tuple[tuple[re.Pattern[str], TextFormat], ...] = (
    (ris.START, ris.entries_in),
    (medline.START, medline.entries_in),
    (bibtex.START, bibtex.entries_in),
    (json_lines.START, json_lines.entries_in),
)


def read_records(path: Path) -> Iterator[Entry]:
    """Unreadable entries come last. Raises InputError for a file that is cut short or unusable."""
    return refusing_unusable(path, chain.from_iterable(parts_of(path)))


def records_in(path: Path, progress: Progress = SILENT) -> Iterator[Record]:
    """The file's good records, with a warning for each bad one."""
    for entry in read_records(path):
        if isinstance(entry, Record):
            yield entry
        elif isinstance(entry, Unreadable):
            progress.warn(f"{path}: {entry}")


def parts_of(path: Path) -> Iterator[Part]:
    with opened(path) as stream:
        beginning = stream.peek()
        for signature, cause in _OTHER_KINDS.items():
            if beginning.startswith(signature):
                raise InputError(path, cause)
        if _XML.match(beginning):
            yield from xml_pieces.pieces_of(stream, path)
        else:
            lines = lines_of(stream, path)
            top = _top_of(lines)
            yield from batched(_format_of(top, path)(chain(top, lines), path), 200)


def refusing_unusable(path: Path, entries: Iterable[Item]) -> Iterator[Item]:
    """The good entries, then the bad. With none good or most bad, the file itself is at fault."""
    good = 0
    bad: list[Item] = []
    for entry in entries:
        if isinstance(entry, Unreadable):
            bad.append(entry)
        else:
            good += 1
            yield entry
        if len(bad) > max(good, MAX_BAD_RECORDS):
            raise InputError(path, f"holds mostly unreadable records ({bad[0]})")
        if good > MAX_FILE_RECORDS:
            raise InputError(path, f"holds more than the limit of {MAX_FILE_RECORDS:,} records")
    if not good:
        raise InputError(path, "holds no readable record" + (f" ({bad[0]})" if bad else ""))
    yield from bad


def _top_of(lines: Iterator[str]) -> list[str]:
    top, size = [], 0
    for line in islice(lines, _TELLING_LINES):
        top.append(line)
        if (size := size + len(line)) > 10**6:
            break
    return top


def _format_of(top: list[str], path: Path) -> TextFormat:
    if not any(map(str.strip, top)):
        raise InputError(path, "is empty")
    named_as_table = bool({".csv", ".tsv"} & set(map(str.lower, path.suffixes)))
    found = (read for line in top for start, read in _FIRST_LINES if start.match(line))
    marked = next(found, None)
    # One column headed "Title" could as well be prose, so it takes the file's name too.
    if (named_as_table or not marked) and table.has_header(top, 1 if named_as_table else 2):
        return table.entries_in
    if marked:
        return marked
    if named_as_table:
        raise InputError(path, "has no header row with a column named title")
    raise InputError(path, f"is not a file of records: {FORMATS}")
