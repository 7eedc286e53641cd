"""The literature files, deduplicated, read and placed, for the supplement benchmarks."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from evidence_atlas.base.progress import SILENT
from evidence_atlas.content import Content
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.questions import Placement
from evidence_atlas.domain.works import Work
from evidence_atlas.literature.dedupe import works_of
from evidence_atlas.literature.normalise import citation_of
from evidence_atlas.models import reader_for
from evidence_atlas.sources.files import records_in
from evidence_atlas.supplements.placement import place


class Placed(NamedTuple):
    pmid: str
    paper: Paper
    placement: Placement | None


def placed_papers(
    data: Path, content: Content, backend: str, wanted: Callable[[str], bool] = lambda _: True
) -> Iterator[Placed]:
    """`wanted` picks papers by PMID before they are read."""
    with reader_for(backend, content) as reader:
        for work, paper in _papers(data, content):
            if work.pmids and wanted(work.pmids[0]):
                yield Placed(work.pmids[0], paper, place(work, paper, reader.read(paper), content))


def _papers(data: Path, content: Content) -> Iterator[tuple[Work, Paper]]:
    folders = (data / "literature" / name for name in ("pubmed", "jsonl"))
    paths = sorted(path for folder in folders for path in folder.glob("*.gz"))
    records = {record.key: record for path in paths for record in records_in(path, SILENT)}
    for work in works_of(map(citation_of, records.values()), content.identity):
        yield work, Paper(work.id, [records[key] for key in work.records])
