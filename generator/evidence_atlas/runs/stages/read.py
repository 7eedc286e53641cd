"""Works to readings."""

from collections.abc import Mapping

from evidence_atlas.base.model import digest
from evidence_atlas.corpus.derived import Head
from evidence_atlas.domain.readings import Reading
from evidence_atlas.runs.padded_numbers import confirmed_numbers, without_guesses
from evidence_atlas.runs.stages.curate import Entries, curated_reading, entries_by_study
from evidence_atlas.runs.stages.job import Job, method
from evidence_atlas.runs.stages.study_pass import InHand, Made, Stage


def reading_stage(job: Job, works: Mapping[str, Head]) -> Stage:
    content, entered, nothing = job.content, entries_by_study(job, works), Entries()
    how, names = method(content.vocabulary.revision), digest(*content.collections.values())
    confirmed = confirmed_numbers(job.corpus)

    def confirmed_for(study: str) -> list[str]:
        records = works[study].values("record") if confirmed else []
        return [number for key in records for number in confirmed.get(key, ())]

    def depends_on(study: str) -> str:
        entries = entered.get(study, nothing).stamp(names)
        return f"{how} {job.reader.stamp(study)} {entries} {confirmed_for(study)}"

    def make(study: InHand) -> Made:
        entries = entered.get(study.work.id, nothing)
        reading = curated_reading(study.paper, entries, job.reader.read, content)
        reading = without_guesses(reading, study.paper, confirmed_for(study.work.id))
        return reading, {
            "id": [fact.value for fact in reading.registrations],
            "corrected": ["yes"] if entries.corrections else [],
            "disputed": ["yes"] if reading.disagreements else [],
        }

    return Stage(job.corpus.readings, None, depends_on, make, on_failure=lambda _: (Reading(), {}))
