"""Europe PMC's preprints for each query, and the journal papers that they became."""

from itertools import islice

from evidence_atlas.domain.records import Record
from evidence_atlas.runs.fetching.job import Job, Query, in_fair_order
from evidence_atlas.runs.fetching.papers import download
from evidence_atlas.sources.services.preprint_query import preprint_query

MOST_PER_QUERY = 10_000


def fetch_preprints(job: Job) -> None:
    """Every match is listed each time, since a preprint gains its link to a journal unannounced."""
    held = set(job.corpus.records.digests())
    cap = job.room_for(job.settings.max_new_preprints)
    wanted: dict[Query, list[str]] = {}
    new: dict[str, Record] = {}
    collections: dict[str, set[str]] = {}
    for query in job.progress.track(job.queries, "Searching Europe PMC for preprints"):
        with job.noting_failure(f"query {query.name}"):
            found = _matching(job, query)
            with job.corpus.atomic():
                for record in found:
                    collections.setdefault(record.key, set()).add(query.collection)
                    if record.key in held:
                        job.store(record, [query.collection])
            missing = _missing(found, held, job.backfilling)[: cap + 1]
            wanted[query] = [record.key for record in missing]
            new |= {record.key: record for record in missing}
    order = in_fair_order(wanted)
    with job.corpus.atomic():
        for key in order[:cap]:
            job.store(new[key], collections[key])
    if cap:
        job.waiting |= len(order) > cap
        job.searched_all &= len(wanted) == len(job.queries)


def _matching(job: Job, query: Query) -> list[Record]:
    translated = preprint_query(query.text)
    entries = job.services.europepmc.preprints(translated) if translated else ()
    # Versions of a preprint may share a DOI; the newest comes first.
    newest: dict[str, Record] = {}
    record: Record
    for record in job.readable("Europe PMC", islice(entries, MOST_PER_QUERY)):
        newest.setdefault(record.key, record)
    return list(newest.values())


def _missing(found: list[Record], held: set[str], backfilling: bool) -> list[Record]:
    missing = []
    for record in found:
        if record.key not in held:
            missing.append(record)
        elif not backfilling:
            break
    return missing


def fetch_journal_versions(job: Job) -> None:
    """A preprint's page must not outlive its publication just because the query misses that."""
    assignments = job.corpus.records.assignments()
    collections = {
        pmid: assignments.get(paper.key, [])
        for paper in job.held.papers()
        for pmid in paper.journal_versions
        if not job.corpus.records.packed(f"pubmed:{pmid}")
    }
    pmids = sorted(collections, key=int)[: job.room_for(len(collections))]
    download(job, pmids, collections, "Journal versions of preprints")
