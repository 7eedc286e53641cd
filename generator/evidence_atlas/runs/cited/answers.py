"""What can come of looking for a cited paper."""

from collections.abc import Sequence
from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.finder import Found, Missing
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record
from evidence_atlas.domain.reports import CitedSource
from evidence_atlas.literature.normalise.kinds import is_preprint, is_retracted

NOT_STORED = Missing("FETCH_FAILED", "The cited paper is not stored here, and was not fetched.")
NOT_LISTED = Missing("SOURCE_NOT_FOUND")
NOT_IDENTIFIED = Missing(
    "NO_CITATION", "The article describes a study, but not so that one paper could be picked out."
)
SEVERAL_PAPERS = Missing(
    "SOURCE_NOT_FOUND", "Several papers report this trial, and the article does not say which."
)


class Search(Model):
    """What the services said when they were asked for a cited paper. A failure is not kept."""

    outcome: Literal["found", "not_listed", "several"]
    identifier: str = ""
    certain: bool = True


class Answer(Model):
    search: Search
    records: tuple[Record, ...] = ()
    """Those of one paper, best first."""


def missing(cited: Cited, search: Search | None = None) -> Missing:
    if search and search.outcome == "several":
        return SEVERAL_PAPERS
    if not (cited.identifiers or cited.url or cited.reference):
        return NOT_IDENTIFIED
    return NOT_LISTED if search and search.outcome == "not_listed" else NOT_STORED


def found_in(records: Sequence[Record], inferred: bool = False, certain: bool = True) -> Found:
    """For the records of one paper that is not among the corpus's studies."""
    paper = Paper(Paper.of(records[0]).id, records)
    source = CitedSource(
        doi=next(filter(None, (record.doi for record in records)), None),
        pmid=next(filter(None, (record.pmid for record in records)), None),
        pmcid=next(filter(None, (record.pmcid for record in records)), None),
        title=paper.title,
        retracted=any(map(is_retracted, records)),
        preprint=is_preprint(paper.main),
        inferred=inferred,
    )
    return Found(paper, source, certain=certain)
