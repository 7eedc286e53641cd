"""`atlas run`: the order of the stages."""

from datetime import date

from evidence_atlas.base.progress import SILENT, Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.ledger import write_ledger
from evidence_atlas.domain.runs import Run
from evidence_atlas.models import reader_for
from evidence_atlas.runs.method import versions_of
from evidence_atlas.runs.recording import record_run
from evidence_atlas.runs.stages.check import check_articles
from evidence_atlas.runs.stages.curate import store_entries
from evidence_atlas.runs.stages.describe import describe_studies
from evidence_atlas.runs.stages.identify import group_into_works, normalise_records
from evidence_atlas.runs.stages.job import Job
from evidence_atlas.runs.stages.link import link_studies
from evidence_atlas.runs.stages.read import read_papers
from evidence_atlas.runs.stages.score import place_trials, score_ingredients


def run_stages(job: Job) -> None:
    store_entries(job)
    normalise_records(job)
    group_into_works(job)
    studies = read_papers(job)
    link_studies(job, studies)
    describe_studies(job, studies)
    place_trials(job, studies)
    score_ingredients(job)
    check_articles(job)


def run_atlas(
    content: Content,
    corpus: Corpus,
    today: date,
    backend: str | None = None,
    progress: Progress = SILENT,
    offline: bool = False,
) -> Run | None:
    """Bring every result and the ledger up to date. None if they already were.

    The results and the run's record are saved together or not at all. When `offline`, a model's
    stored answers are used and it is asked nothing new.
    """
    content.validate()
    content.run_statuses.check_against(corpus.history.run_ids())
    with reader_for(backend, content, corpus) as reader, corpus.atomic():
        run_stages(Job(content, corpus, reader, progress))
        run = record_run(content, corpus, today, versions_of(content), cost=None)
    write_ledger(corpus)
    return run
