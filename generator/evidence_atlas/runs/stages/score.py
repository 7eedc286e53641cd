"""Readings to scores: place each trial, then weigh each ingredient's questions."""

from collections import defaultdict

from evidence_atlas import scoring, supplements
from evidence_atlas.base.model import digest
from evidence_atlas.base.parallel import parallel_map
from evidence_atlas.content import Content
from evidence_atlas.corpus.derived import Row
from evidence_atlas.corpus.ledger import score_line
from evidence_atlas.domain.questions import Question
from evidence_atlas.domain.records import RegistryEntry
from evidence_atlas.domain.studies import Study
from evidence_atlas.runs.explain import product_lines
from evidence_atlas.runs.stages.job import Job, method
from evidence_atlas.runs.stages.study_pass import InHand, Made, Stage
from evidence_atlas.supplements.placement import place
from evidence_atlas.supplements.questions import questions_of


def placing_stage(job: Job) -> Stage:
    """Only studies of a scored collection are placed: a literature collection is never pooled."""
    content, corpus, how = job.content, job.corpus, method(supplements.VERSION)
    scored = {name for name, collection in content.collections.items() if collection.scored}

    def make(one: InHand) -> Made:
        study = one.result(corpus.studies)
        if scored.isdisjoint(study.collections) or not _counts_as_evidence(study):
            return None, {}
        placement = place(one.work, one.paper, one.result(corpus.readings), content)
        return placement, {"ingredient": placement.ingredients if placement else ()}

    return Stage(corpus.placements, corpus.studies, lambda _: how, make)


def _counts_as_evidence(study: Study) -> bool:
    """A hold for wording is no reason to drop a trial; a possible duplicate would count twice."""
    undecided_duplicate = study.status == "held" and study.work.suspected_duplicate_of
    return study.status != "rejected" and not undecided_duplicate


def score_ingredients(job: Job) -> None:
    content, corpus, partial = job.content, job.corpus, job.corpus.is_partial()
    how = method(
        supplements.VERSION,
        scoring.VERSION,
        content.vocabulary.revision,
        content.scoring,
        str(partial),
        *corpus.documents.digests("registry").values(),
    )
    placed: dict[str, dict[str, str]] = defaultdict(dict)
    for study, head in corpus.placements.heads().items():
        for ingredient in head.values("ingredient"):
            placed[ingredient][study] = head.digest
    wanted = {name: digest(how, *studies.values()) for name, studies in sorted(placed.items())}
    stored = corpus.screenings.bases()
    stale = [name for name in wanted if stored.get(name) != wanted[name]]
    registry = list(corpus.documents.all("registry", RegistryEntry)) if stale else []

    def make(task: tuple[str, list[bytes]]) -> tuple[Row, list[Row]]:
        name, bodies = task
        placements = [corpus.placements.unpack(body) for body in bodies]
        questions, screening = questions_of(name, placements, registry, content, partial)
        return Row.of(name, wanted[name], screening), [
            _row(q, wanted[name], content) for q in questions
        ]

    tasks = ((name, [corpus.placements.body(study) for study in placed[name]]) for name in stale)
    for screening, questions in job.progress.track(
        parallel_map(make, tasks, batch=1), "Scoring", len(stale)
    ):
        corpus.screenings.put([screening])
        corpus.questions.put(questions)
    corpus.screenings.delete(stored.keys() - wanted.keys())
    current = set(wanted.values())
    bases = corpus.questions.bases()
    corpus.questions.delete(name for name, basis in bases.items() if basis not in current)


def _row(question: Question, basis: str, content: Content) -> Row:
    products = product_lines(question, content)
    # A paper that was left out is no reason to take a validated score back to experimental.
    mark = digest(question.model_copy(update={"left_out": (), "partial_search": False}), *products)
    return Row.of(
        question.id,
        basis,
        question,
        ingredient=[question.ingredient],
        product=products,
        mark=[mark],
        line=[score_line(question)],
    )
