"""Works to readings, and the stored studies that every later stage starts from."""

from collections import defaultdict
from collections.abc import Callable, Container
from typing import Any, NamedTuple

from evidence_atlas.base.model import digest
from evidence_atlas.corpus.derived import Derived, Head, Row
from evidence_atlas.corpus.store import paper_from
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.works import Work
from evidence_atlas.runs.stages.curate import Entries, curated_reading, entries_by_study
from evidence_atlas.runs.stages.job import Job, method


class ReadStudy(NamedTuple):
    work: Work
    paper: Paper
    reading: Reading


class ReadStudies:
    """Every work with its records and its reading."""

    def __init__(self, job: Job, works: dict[str, Head], texts: dict[str, str]) -> None:
        self._job, self.works = job, works
        readings = job.corpus.readings.heads()
        self._inputs = {
            study: f"{head.digest} {texts[study]} {readings[study].digest}"
            for study, head in works.items()
        }

    def derive(
        self,
        table: Derived[Any],
        label: str,
        also_depends_on: Callable[[str], str],
        make: Callable[[str, ReadStudy], Row],
        only: Container[str] | None = None,
    ) -> None:
        """Give `table` a row for each study, from `make(basis, study)`."""
        corpus = self._job.corpus

        def gather(study: str) -> tuple[bytes, list[bytes], bytes]:
            records = corpus.packed_records(self.works[study].values("record"))
            return corpus.works.body(study), records, corpus.readings.body(study)

        def unpack_and_make(
            study: str, basis: str, stored: tuple[bytes, list[bytes], bytes]
        ) -> Row:
            work, records, reading = stored
            paper = paper_from(study, records)
            read = ReadStudy(corpus.works.unpack(work), paper, corpus.readings.unpack(reading))
            return make(basis, read)

        wanted = {
            study: digest(inputs, also_depends_on(study))
            for study, inputs in self._inputs.items()
            if only is None or study in only
        }
        self._job.update(table, label, wanted, gather, unpack_and_make)


def read_papers(job: Job) -> ReadStudies:
    content, corpus = job.content, job.corpus
    how, names = method(content.vocabulary.revision), digest(*content.collections.values())
    works, digests = corpus.works.heads(), corpus.records.digests()
    texts = {
        study: " ".join(digests[key] for key in head.values("record"))
        for study, head in works.items()
    }
    entered = defaultdict(Entries, entries_by_study(job, works))

    def gather(study: str) -> list[bytes]:
        return corpus.packed_records(works[study].values("record"))

    def make(study: str, basis: str, records: list[bytes]) -> Row:
        paper = paper_from(study, records)
        reading = curated_reading(paper, entered[study], job.reader.read, content)
        registrations = [fact.value for fact in reading.registrations]
        corrected = ["yes"] if entered[study].corrections else []
        disputed = ["yes"] if reading.disagreements else []
        return Row.of(
            study, basis, reading, id=registrations, corrected=corrected, disputed=disputed
        )

    wanted = {
        study: digest(how, texts[study], job.reader.stamp(study), entered[study].stamp(names))
        for study in works
    }
    job.update(corpus.readings, "Reading", wanted, gather, make)
    return ReadStudies(job, works, texts)
