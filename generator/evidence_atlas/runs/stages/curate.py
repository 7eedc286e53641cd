"""`content/studies/` into the corpus: starters' citations, and each study's entered facts."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.base.model import digest
from evidence_atlas.content import Content
from evidence_atlas.content.curated import Correction, Starter, StudyFile
from evidence_atlas.corpus.derived import Head
from evidence_atlas.corpus.inputs import pack_record
from evidence_atlas.domain.entries import Amendment, Entered
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.literature.curated import description_with, has_own_text, notice_of, record_of
from evidence_atlas.literature.curated_facts import reading_with
from evidence_atlas.runs.stages.job import Job
from evidence_atlas.supplements.curated import dose_of, ruled_out, supplements_with

VERSION = "1"


class Entries(NamedTuple):
    """The files about one study."""

    starters: tuple[Starter, ...] = ()
    corrections: tuple[Correction, ...] = ()

    def stamp(self, names: str) -> str:
        """`names` stands for the parts of `content/` whose names the files use."""
        files = (*self.starters, *self.corrections)
        return digest(VERSION, names, *files) if files else ""


def store_entries(job: Job) -> None:
    curated = job.content.curated
    for entry in (*curated.starters, *curated.corrections):
        _check_doses(entry, job.content)
    notices = [notice_of(one) for one in curated.corrections if one.retracted]
    records = [*map(record_of, curated.starters), *notices]
    job.corpus.records.replace_all("curated", [pack_record(record) for record in records])


def entries_by_study(job: Job, works: Mapping[str, Head]) -> dict[str, Entries]:
    """Warns of each correction that names no paper in the corpus."""
    curated = job.content.curated
    by_record = {record_of(starter).key: starter for starter in curated.starters}
    corrections: dict[str, list[Correction]] = defaultdict(list)
    named = _studies_by_name(works) if curated.corrections else {}
    for correction in curated.corrections:
        if study := named.get(correction.study):
            corrections[study].append(correction)
        else:
            cause = f"no paper in the corpus is {correction.study}, so nothing was corrected"
            job.progress.warn(str(curated.fault(correction, cause, "corrects")))
    return {
        study: Entries(
            tuple(by_record[key] for key in head.values("record") if key in by_record),
            tuple(corrections.get(study, ())),
        )
        for study, head in works.items()
        if study in corrections or "record:curated:" in head.brief
    }


def curated_reading(
    paper: Paper, entries: Entries, read: Callable[[Paper], Reading], content: Content
) -> Reading:
    """The paper's own text beats starter facts, and a correction beats both."""
    if entries.starters and not has_own_text(paper):
        starter = entries.starters[0]
        reading = Reading(entered=Entered(starter_by=starter.entered_by))
        reading = _with(reading, starter, starter.entered_by, content)
    else:
        reading = read(paper)
    for correction in entries.corrections:
        reading = _corrected(reading, correction, content)
    return reading


def _corrected(reading: Reading, correction: Correction, content: Content) -> Reading:
    by, entered = correction.by, reading.entered or Entered()
    line = Amendment(date=correction.date.isoformat(), reason=correction.reason, by=by)
    entered = entered.model_copy(update={"amendments": (*entered.amendments, line)})
    reading = _with(reading.model_copy(update={"entered": entered}), correction, by, content)
    return ruled_out(reading, correction.does_not_count, correction.reason, by)


def _with(reading: Reading, entry: StudyFile, by: str, content: Content) -> Reading:
    reading = reading_with(reading, entry, by, content.vocabulary)
    reading = supplements_with(reading, entry, by, content.vocabulary)
    entered = description_with(reading.entered or Entered(), entry, by, content)
    return reading.model_copy(update={"entered": entered})


def _studies_by_name(works: Mapping[str, Head]) -> dict[str, str]:
    """A study answers to every id that it or its records ever had, so merging loses nothing."""
    named = {name: study for study, head in works.items() for name in head.values("id")}
    named |= {name: study for study, head in works.items() for name in head.values("alias")}
    return named | {study.removeprefix("pmid-"): study for study in works}


def _check_doses(entry: StudyFile, content: Content) -> None:
    for i, given in enumerate(entry.supplements):
        try:
            dose_of(given, content.vocabulary.ingredients[given.ingredient], given.form)
        except AtlasError as error:
            cause = str(error).replace("--form", "form")
            raise content.curated.fault(entry, cause, "supplements", i, "dose") from None
