"""The rules backend's drafts of real PubMed records, for the summary and gate benchmarks."""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.common import in_part, pubmed_files
from evidence_atlas.content import Content
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record
from evidence_atlas.domain.studies import Study
from evidence_atlas.literature.dedupe import works_of
from evidence_atlas.literature.describe import describe
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.normalise import citation_of
from evidence_atlas.models import reader_for
from evidence_atlas.sources.files import read_records


class Described(NamedTuple):
    file: str
    study: Study
    dossier: Dossier


def described(arguments: argparse.Namespace, content: Content) -> Iterator[Described]:
    with reader_for(arguments.backend, content) as reader:
        for path in pubmed_files(arguments.data):
            for record in read_records(path):
                if not (isinstance(record, Record) and in_part(record.pmid, arguments.part)):
                    continue
                for work in works_of([citation_of(record)], content.identity):
                    paper = Paper.of(record)
                    reading = reader.read(paper)
                    study = describe(work, paper, reading, (), content, reader)
                    dossier = Dossier(work, paper, reading, study.collections, content)
                    yield Described(path.name.partition(".")[0], study, dossier)
