"""A read paper as the atlas presents it."""

from collections.abc import Sequence

from evidence_atlas.content import Content
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.studies import Classification, Statement, Study, Summary
from evidence_atlas.domain.works import Work
from evidence_atlas.reading.interface import Reader

VERSION = "1"


def describe(
    work: Work,
    paper: Paper,
    reading: Reading,
    assigned: Sequence[str],
    content: Content,
    reader: Reader,
) -> Study:
    design, title = value_of(reading.design), paper.title.lower()
    about = {"mecfs": "covid" in title or "fatigue" in title, "supplements": reading.supplements}
    collections = tuple(assigned) or tuple(name for name, fits in about.items() if fits)
    if not collections:
        return Study(work=work, status="out_of_scope", design=design)
    quoted = tuple(Statement(quote=finding.span) for finding in reading.findings[:2])
    return Study(
        work=work,
        status="published",
        collections=collections,
        design=design,
        classification=Classification(publication_type=design or "other", peer_review="unknown"),
        summary=Summary(plain=quoted[:1], observed=quoted),
        versions={"summary": VERSION, "policy": content.policy.version},
    )
