"""Lineage. Links are stored apart, so that a new paper changes no other study."""

from evidence_atlas.base.model import digest
from evidence_atlas.corpus.derived import Row
from evidence_atlas.domain.works import Links
from evidence_atlas.literature import lineage
from evidence_atlas.runs.stages.job import Job, method
from evidence_atlas.runs.stages.study_pass import InHand, Made, Stage

_LINKED_FROM = "derived:links"


def clue_stage(job: Job) -> Stage:
    corpus, how = job.corpus, method(lineage.VERSION)

    def make(study: InHand) -> Made:
        return lineage.clues_of(study.work, study.paper, study.result(corpus.readings)), {}

    return Stage(corpus.clues, corpus.readings, lambda _: how, make)


def link_studies(job: Job) -> None:
    corpus, how = job.corpus, method(lineage.VERSION)
    all_clues = digest(how, "".join(head.digest for head in corpus.clues.heads().values()))
    if corpus.state.get(_LINKED_FROM) == all_clues:
        return
    links = lineage.links_of(corpus.clues.all())
    wanted = {study: digest(str([(k.kind, k.study) for k in own])) for study, own in links.items()}
    job.update(
        corpus.links,
        "Linking",
        wanted,
        lambda study: None,
        lambda study, basis, _: Row.of(study, basis, Links(links=links[study])),
    )
    corpus.state.set(_LINKED_FROM, all_clues)
