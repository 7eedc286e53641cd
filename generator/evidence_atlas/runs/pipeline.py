"""`atlas run`: the order of the stages."""

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.base.progress import SILENT, Item, Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.freshness import note_inputs
from evidence_atlas.corpus.ledger import write_ledger
from evidence_atlas.domain.costs import Cost
from evidence_atlas.domain.runs import Run
from evidence_atlas.reading.rules import RulesReader
from evidence_atlas.runs.answering.choice import Choice, choose
from evidence_atlas.runs.answering.prompt_versions import (
    changed_without_a_version,
    keep_new_versions,
)
from evidence_atlas.runs.method import versions_of
from evidence_atlas.runs.recording import record_run
from evidence_atlas.runs.stages.check import check_articles
from evidence_atlas.runs.stages.curate import store_entries
from evidence_atlas.runs.stages.describe import describing_stage
from evidence_atlas.runs.stages.identify import group_into_works, normalise_records
from evidence_atlas.runs.stages.job import Job
from evidence_atlas.runs.stages.link import clue_stage, link_studies
from evidence_atlas.runs.stages.read import assigned_collections, reading_stage
from evidence_atlas.runs.stages.score import placing_stage, score_ingredients
from evidence_atlas.runs.stages.study_pass import visit_studies

if TYPE_CHECKING:
    from evidence_atlas.runs.answering.passes import ModelPasses


def run_stages(job: Job) -> None:
    store_entries(job)
    normalise_records(job)
    group_into_works(job)
    works = job.corpus.works.heads()
    assigned = assigned_collections(job, works)
    reading, describing = (
        reading_stage(job, works, assigned),
        describing_stage(job, works, assigned),
    )
    visit_studies(job, works, [reading, clue_stage(job), describing, placing_stage(job)])
    link_studies(job)
    score_ingredients(job)
    check_articles(job)


def run_atlas(
    content: Content,
    corpus: Corpus,
    today: date,
    backend: str | None = None,
    progress: Progress = SILENT,
    offline: bool = False,
    budget: float | None = None,
    batch: bool | None = None,
) -> Run | None:
    """Bring every result and the ledger up to date. None if they already were.

    The results and the run's record are saved together or not at all; a model's answers are saved
    as they arrive. When `offline`, stored answers are used and nothing new is asked. `budget` (in
    dollars) and `batch` override the settings.
    """
    choice, progress = _prepare(content, corpus, backend, offline, progress), _WarnOnce(progress)
    passes = _model_passes(content, corpus, choice, progress)
    still_open = passes.ask(budget, batch) if passes and not offline else None
    with corpus.atomic():
        keep_new_versions(content, corpus)
        warnings = passes.perform(still_open) if passes else []
        if passes is None:
            run_stages(Job(content, corpus, RulesReader(content), progress))
        versions = versions_of(content) | choice.versions(content)
        run = record_run(content, corpus, today, versions, _uncounted_cost(content, corpus))
        note_inputs(content, corpus)
    write_ledger(corpus)
    for warning in () if offline else warnings:
        progress.warn(warning)
    return run


def estimate_run(
    content: Content, backend: str | None, batch: bool | None, progress: Progress = SILENT
) -> Cost | None:
    """What a run would ask of a model if there were no budget. None if it would ask none."""
    with Corpus.scratch_copy(content.root) as corpus:
        choice = _prepare(content, corpus, backend, False, progress)
        passes = _model_passes(content, corpus, choice, _WarnOnce(progress))
        return passes.estimate(batch) if passes and choice.may_ask else None


def _prepare(
    content: Content, corpus: Corpus, backend: str | None, offline: bool, progress: Progress
) -> Choice:
    content.validate()
    content.run_statuses.check_against(corpus.history.run_ids())
    choice = choose(backend, content, corpus.history.latest(), offline)
    for fault in changed_without_a_version(content, corpus):
        # Its answers would be published as those of a text that they never saw.
        if choice.may_ask:
            raise AtlasError(fault)
        progress.warn(fault)
    if choice.may_ask:
        keep_new_versions(content, corpus)  # before any answer to them is saved
    return choice


def _model_passes(
    content: Content, corpus: Corpus, choice: Choice, progress: Progress
) -> "ModelPasses | None":
    if choice.backend == "rules":
        return None
    from evidence_atlas.runs.answering.passes import ModelPasses

    return ModelPasses(content, corpus, choice, run_stages, progress)


def _uncounted_cost(content: Content, corpus: Corpus) -> Cost | None:
    """Of the answers that no run has counted, those that a crashed run paid for among them."""
    if not len(corpus.answers):
        return None
    from evidence_atlas.models.asking.accounts import cost_of

    costs = [run.cost for run in corpus.history.runs() if run.cost]
    counted = sum(cost.calls + cost.reused for cost in costs)
    return cost_of(corpus.answers.after(counted), content.prices)


class _WarnOnce(Progress):
    """The stages may run several times, and would repeat their warnings."""

    def __init__(self, progress: Progress) -> None:
        self._progress, self._said = progress, set[str]()

    def track(self, items: Iterable[Item], label: str, total: int | None = None) -> Iterable[Item]:
        return self._progress.track(items, label, total)

    def warn(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._progress.warn(message)
