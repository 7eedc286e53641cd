"""Records from users' files, whatever their format."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

from evidence_atlas.base.progress import SILENT, Progress
from evidence_atlas.domain.records import Entry, Record, Unreadable
from evidence_atlas.sources import jats, pubmed_xml, xml
from evidence_atlas.sources.files.rows import record_from


def read_records(path: Path) -> Iterator[Entry]:
    data = path.read_bytes()
    data = gzip.decompress(data) if path.suffix == ".gz" else data
    if data.startswith(b"<"):
        root = xml.parse(data)
        yield from (jats if root.tag in jats.ROOT_TAGS else pubmed_xml).entries_in(root)
    else:
        for number, line in enumerate(data.splitlines(), 1):
            if line.strip():
                yield record_from(json.loads(line), f"line {number}")


def records_in(path: Path, progress: Progress = SILENT) -> Iterator[Record]:
    """The file's good records, with a warning for each bad one."""
    for entry in read_records(path):
        if isinstance(entry, Record):
            yield entry
        elif isinstance(entry, Unreadable):
            progress.warn(f"{path}: skipped {entry.identifier}: {entry.cause}")
