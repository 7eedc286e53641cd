"""Works to readings."""

from collections.abc import Mapping

from evidence_atlas.base.model import digest
from evidence_atlas.corpus.derived import Head
from evidence_atlas.domain.readings import Reading
from evidence_atlas.runs.stages.curate import Entries, curated_reading, entries_by_study
from evidence_atlas.runs.stages.job import Job, method
from evidence_atlas.runs.stages.study_pass import InHand, Made, Stage


def reading_stage(job: Job, works: Mapping[str, Head]) -> Stage:
    content, entered, nothing = job.content, entries_by_study(job, works), Entries()
    how, names = method(content.vocabulary.revision), digest(*content.collections.values())

    def depends_on(study: str) -> str:
        return f"{how} {job.reader.stamp(study)} {entered.get(study, nothing).stamp(names)}"

    def make(study: InHand) -> Made:
        entries = entered.get(study.work.id, nothing)
        reading = curated_reading(study.paper, entries, job.reader.read, content)
        return reading, {
            "id": [fact.value for fact in reading.registrations],
            "corrected": ["yes"] if entries.corrections else [],
            "disputed": ["yes"] if reading.disagreements else [],
        }

    return Stage(job.corpus.readings, None, depends_on, make, on_failure=lambda _: (Reading(), {}))
