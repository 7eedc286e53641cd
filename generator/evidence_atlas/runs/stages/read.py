"""Works to readings."""

from collections.abc import Mapping

from evidence_atlas.base.model import digest
from evidence_atlas.corpus.derived import Head
from evidence_atlas.domain.readings import Reading
from evidence_atlas.literature.scope import collections_of
from evidence_atlas.reading.rules import skim
from evidence_atlas.runs.padded_numbers import confirmed_numbers, without_guesses
from evidence_atlas.runs.stages.curate import Entries, curated_reading, entries_by_study
from evidence_atlas.runs.stages.job import Job, method
from evidence_atlas.runs.stages.study_pass import InHand, Made, Stage


def assigned_collections(job: Job, works: Mapping[str, Head]) -> dict[str, list[str]]:
    """The collections that a query or a maintainer chose, for each study that has any."""
    by_record = job.corpus.records.assignments()
    chosen = {
        study: sorted({name for key in head.values("record") for name in by_record.get(key, ())})
        for study, head in (works.items() if by_record else ())
    }
    return {study: names for study, names in chosen.items() if names}


def reading_stage(job: Job, works: Mapping[str, Head], assigned: Mapping[str, list[str]]) -> Stage:
    content, entered, nothing = job.content, entries_by_study(job, works), Entries()
    how, names = method(content.vocabulary.revision), digest(*content.collections.values())
    confirmed = confirmed_numbers(job.corpus)

    def confirmed_for(study: str) -> list[str]:
        records = works[study].values("record") if confirmed else []
        return [number for key in records for number in confirmed.get(key, ())]

    def depends_on(study: str) -> str:
        entries = entered.get(study, nothing).stamp(names)
        own = f"{entries} {confirmed_for(study)} {assigned.get(study)}"
        return f"{how} {names} {job.reader.stamp(study)} {own}"

    def make(study: InHand) -> Made:
        entries = entered.get(study.work.id, nothing)
        chosen = entries != nothing or study.work.id in assigned
        read = job.reader.read if chosen or collections_of(study.paper, content) else skim
        reading = curated_reading(study.paper, entries, read, content)
        reading = without_guesses(reading, study.paper, confirmed_for(study.work.id))
        return reading, {
            "id": [fact.value for fact in reading.registrations],
            "corrected": ["yes"] if entries.corrections else [],
            "disputed": ["yes"] if reading.disagreements else [],
        }

    return Stage(job.corpus.readings, None, depends_on, make, on_failure=lambda _: (Reading(), {}))
