"""Retractions and expressions of concern, kept as small records beside the papers they mark."""

from collections.abc import Mapping

from rapidfuzz import fuzz, utils

from evidence_atlas.corpus.inputs import pack_record
from evidence_atlas.domain.records import Origin, Record
from evidence_atlas.runs.fetching.holdings import Held
from evidence_atlas.runs.fetching.job import Job
from evidence_atlas.sources.services.notices import Update, standing_notices
from evidence_atlas.sources.services.retraction_watch import Listing
from evidence_atlas.sources.services.web import ServiceError

_ROWS_LAST_SEEN = "retraction_watch.rows"
_SAME_TITLE = 80


def ask_crossref(job: Job) -> None:
    dois = {paper.doi for paper in job.held.papers() if paper.doi}
    # A DOI that Crossref does not answer for keeps what was known of it.
    marks = {mark.doi: mark for mark in _stored(job, "crossref") if mark.doi in dois}
    answers = job.services.crossref.notices(sorted(dois))
    with job.noting_failure():
        for doi, notices in job.progress.track(answers, "Asking Crossref about retractions"):
            marks[doi] = Record(origin="crossref", doi=doi, relations=notices)
    _replace(job, "crossref", list(marks.values()))


def ask_retraction_watch(job: Job) -> None:
    papers = job.held.papers()
    by_identifier = {name: paper for paper in papers for name in (paper.pmid, paper.doi) if name}
    listings = job.services.retraction_watch.listings() if by_identifier else []
    before = int(job.corpus.state.get(_ROWS_LAST_SEEN) or 0)
    # A row that is gone lifts a retraction, so a file that has lost many is not believed.
    if by_identifier and len(listings) <= 0.9 * before:
        raise ServiceError(f"Retraction Watch: its file has only {len(listings):,} rows")
    updates: dict[tuple[str | None, str | None], list[Update]] = {}
    for listing in listings:
        if paper := _paper_listed(listing, by_identifier):
            # One identifier only: a mistyped second one would tie two papers together.
            name = (paper.pmid, None) if paper.pmid else (None, paper.doi)
            updates.setdefault(name, []).append(listing.update)
    marks = [
        Record(origin="retraction_watch", pmid=pmid, doi=doi, relations=standing_notices(history))
        for (pmid, doi), history in updates.items()
    ]
    _replace(job, "retraction_watch", marks)
    job.advance(_ROWS_LAST_SEEN, len(listings))


def _paper_listed(listing: Listing, by_identifier: Mapping[str, Held]) -> Held | None:
    """The list is typed by hand, so where its DOI and PMID disagree the title decides."""
    for paper in filter(
        None, (by_identifier.get(name or "") for name in (listing.doi, listing.pmid))
    ):
        pairs = ((paper.doi, listing.doi), (paper.pmid, listing.pmid))
        if all(ours == theirs for ours, theirs in pairs if ours and theirs):
            return paper
        if (
            fuzz.token_sort_ratio(paper.title, listing.title, processor=utils.default_process)
            >= _SAME_TITLE
        ):
            return paper
    return None


def _stored(job: Job, origin: Origin) -> list[Record]:
    records = job.corpus.records
    return [*filter(None, (records.get(f"{origin}:{name}") for name in records.names(origin)))]


def _replace(job: Job, origin: Origin, marks: list[Record]) -> None:
    marks = sorted((mark for mark in marks if mark.relations), key=lambda mark: mark.key)
    if changed := {mark.key for mark in set(marks) ^ set(_stored(job, origin))}:
        job.corpus.records.replace_all(origin, [pack_record(mark) for mark in marks])
        job.tally["notices"] += len(changed)
