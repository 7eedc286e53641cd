"""PubMed's new, revised and deleted papers.

New papers need no cursor. Each query's PMIDs are listed, which is cheap, and those not held are
fetched. That resumes after any interruption, follows an edited query, and catches a paper that
matches only once NLM has indexed it, weeks after the day it was added.
"""

from collections.abc import Collection, Mapping, Sequence

from evidence_atlas.base.parallel import batched
from evidence_atlas.domain.records import Record
from evidence_atlas.runs.fetching.job import Job, Query, in_fair_order
from evidence_atlas.runs.importing import REVISED_UNTIL
from evidence_atlas.sources.services.pubmed import RECORDS_PER_REQUEST
from evidence_atlas.sources.services.web import ServiceError

# More papers than this vanishing at once, and a tenth of those asked for, is PubMed's fault.
_MOST_VANISHING = 20


def fetch_revised(job: Job) -> None:
    held = job.corpus.records.names("pubmed")
    changed = job.services.pubmed.among(held, job.since(REVISED_UNTIL))
    if not download(job, sorted(changed, key=int), {}, "Revised papers"):
        job.advance(REVISED_UNTIL, job.today)


def fetch_new(job: Job) -> None:
    held = set(job.corpus.records.names("pubmed"))
    cap = job.room_for(job.settings.max_new_papers)
    wanted: dict[Query, list[str]] = {}
    collections: dict[str, set[str]] = {}
    for query in job.progress.track(job.queries, "Searching PubMed"):
        with job.noting_failure(f"query {query.name}"):
            wanted[query] = _missing(job, query, held, cap, collections)
    with job.corpus.atomic():
        for pmid in sorted(held.intersection(collections)):
            job.assign(f"pubmed:{pmid}", collections[pmid])
    order = in_fair_order(wanted)
    job.waiting |= len(order) > cap
    once_deleted = {pmid for pmid in order[:cap] if job.corpus.records.packed(f"pubmed:{pmid}")}
    unsent = download(job, order[:cap], collections, "New papers")
    job.tally["new"] += len(once_deleted.difference(unsent))
    job.searched_all = len(wanted) == len(job.queries)


def _missing(
    job: Job, query: Query, held: set[str], cap: int, collections: dict[str, set[str]]
) -> list[str]:
    """The query's newest PMIDs that are not held: enough to tell whether the cap leaves any."""

    def note(text: str) -> None:
        job.progress.warn(f"PubMed {text} (query {query.name})")

    missing: list[str] = []
    backfilling, reached_held = job.backfilling, False
    for pmid in job.services.pubmed.matching(query.text, job.today, note):
        job.listed.add(pmid)
        collections.setdefault(pmid, set()).add(query.collection)
        if pmid in held:
            reached_held = True
        elif len(missing) <= cap and (backfilling or not reached_held):
            missing.append(pmid)
        else:
            job.waiting = True
            break
    return missing


def find_deleted(job: Job) -> None:
    """A paper counts as deleted only when a search and a request for its record both miss it."""
    held = job.corpus.records.names("pubmed")
    unlisted = [pmid for pmid in held if pmid not in job.listed]
    unknown = sorted(set(unlisted) - job.services.pubmed.among(unlisted), key=int)
    _refuse_mass_loss(len(unknown), len(held))
    gone = [pmid for some in batched(unknown, RECORDS_PER_REQUEST) for pmid in _save(job, some, {})]
    if gone:
        job.tally["deleted"] += job.corpus.records.mark_deleted(gone)


def download(
    job: Job, pmids: Sequence[str], collections: Mapping[str, Collection[str]], label: str
) -> list[str]:
    """Store these papers a batch at a time, and give those that PubMed did not send."""
    unsent: list[str] = []
    batches = list(batched(pmids, RECORDS_PER_REQUEST))
    for some in job.progress.track(batches, f"{label}: {len(pmids):,}") if pmids else ():
        absent = _save(job, some, collections)
        _refuse_mass_loss(len(absent), len(some))
        unsent += absent
    if unsent:
        job.progress.warn(f"PubMed did not send {', '.join(unsent)}; the next fetch asks again")
    return unsent


def _save(job: Job, pmids: list[str], collections: Mapping[str, Collection[str]]) -> list[str]:
    sent: list[Record] = list(job.readable("PubMed", job.services.pubmed.records(pmids)))
    records = {record.pmid: record for record in sent}
    with job.corpus.atomic():
        for pmid in filter(records.__contains__, pmids):
            job.store(records[pmid], collections.get(pmid, ()))
        job.corpus.records.mark_restored(filter(None, records))
    return [pmid for pmid in pmids if pmid not in records]


def _refuse_mass_loss(missing: int, asked: int) -> None:
    if missing > max(_MOST_VANISHING, asked / 10):
        raise ServiceError(
            f"PubMed: it left out {missing:,} of {asked:,} papers, too many to take as deleted"
        )
