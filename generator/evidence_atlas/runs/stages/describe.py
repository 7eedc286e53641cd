"""Readings to pages: classify, summarise and moderate each study."""

from evidence_atlas.base.model import digest
from evidence_atlas.corpus.derived import Row
from evidence_atlas.corpus.ledger import study_line
from evidence_atlas.domain.studies import Study
from evidence_atlas.literature import describe
from evidence_atlas.literature.holds import decisions_on
from evidence_atlas.runs.stages.job import Job, method
from evidence_atlas.runs.stages.read import ReadStudies, ReadStudy


def describe_studies(job: Job, studies: ReadStudies) -> None:
    content, assignments = job.content, job.corpus.records.assignments()
    how = method(
        describe.VERSION,
        content.policy,
        content.topics,
        content.glossary,
        content.vocabulary.revision,
        *content.collections.values(),
    )

    def assigned(study: str) -> list[str]:
        records = studies.works[study].values("record") if assignments else []
        return sorted({name for key in records for name in assignments.get(key, ())})

    def depends_on(study: str) -> str:
        aliases = studies.works[study].values("alias") if content.holds.decisions else []
        decided = [digest(one) for one in decisions_on(study, aliases, content.holds)]
        return f"{how} {assigned(study)} {decided} {job.reader.stamp(study)}"

    def make(basis: str, read: ReadStudy) -> Row:
        study = describe.describe(*read, assigned(read.work.id), content, job.reader)
        return Row.of(
            study.id,
            basis,
            study,
            status=[study.status],
            counts_in=study.collections if _counts_as_evidence(study) else (),
            retracted=["yes"] if study.work.retracted else (),
            mark=[digest(study, read.reading)],
            line=[study_line(study)],
        )

    studies.derive(job.corpus.studies, "Summarising", depends_on, make)


def _counts_as_evidence(study: Study) -> bool:
    """A hold for wording is no reason to drop a trial; a possible duplicate would count twice."""
    undecided_duplicate = study.status == "held" and study.work.suspected_duplicate_of
    return study.status != "rejected" and not undecided_duplicate
