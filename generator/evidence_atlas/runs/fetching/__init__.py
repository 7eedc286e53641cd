"""The Fetch stage. Each step saves as it goes, and one failing does not stop the others."""

from collections.abc import Callable
from datetime import date

from evidence_atlas.base.model import digest
from evidence_atlas.base.progress import Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.inputs import MAX_RECORDS
from evidence_atlas.runs.fetching import (
    articles,
    full_texts,
    papers,
    preprints,
    registry,
    retractions,
)
from evidence_atlas.runs.fetching.job import FetchReport, Job
from evidence_atlas.sources.services import Services, connected
from evidence_atlas.sources.services.web import REAL_TIME, Service, Timer


def fetch(
    content: Content,
    corpus: Corpus,
    progress: Progress,
    today: date,
    timer: Timer = REAL_TIME,
) -> FetchReport:
    with connected(content.settings, timer) as services:
        job = Job(content, corpus, services, progress, today)
        articles.fetch_listed_pages(job)
        for service, step in _steps(services):
            if service.enabled:
                with job.noting_failure():
                    step(job)
    with corpus.atomic():
        job.save_cursors()
        _note_completeness(job)
    if len(corpus.records) > 0.8 * MAX_RECORDS:
        progress.warn(
            f"The corpus holds {len(corpus.records):,} of the {MAX_RECORDS:,} records that it can. "
            "Narrow the queries in content/, or give a collection an atlas of its own."
        )
    return job.report()


def _steps(services: Services) -> list[tuple[Service, Callable[[Job], None]]]:
    """Each step looks at what the earlier ones stored."""
    return [
        (services.pubmed, papers.fetch_revised),
        (services.pubmed, papers.fetch_new),
        (services.pubmed, papers.find_deleted),
        (services.europepmc, preprints.fetch_preprints),
        (services.pubmed, preprints.fetch_journal_versions),
        (services.europepmc, full_texts.fetch_full_texts),
        (services.europepmc, articles.fetch_cited_papers),
        (services.crossref, retractions.ask_crossref),
        (services.retraction_watch, retractions.ask_retraction_watch),
        (services.clinicaltrials, registry.fetch_named_trials),
        (services.clinicaltrials, registry.fetch_finished_trials),
    ]


def _note_completeness(job: Job) -> None:
    """An outage leaves a complete corpus complete, unless its queries have changed since."""
    state = job.corpus.state
    queries = digest(*(part for query in job.queries for part in query))
    if job.searched_all and not job.waiting:
        state.set("complete", "1")
        state.set("complete.queries", queries)
    elif state.get("complete") == "1" and (job.waiting or state.get("complete.queries") != queries):
        state.set("complete", "0")
