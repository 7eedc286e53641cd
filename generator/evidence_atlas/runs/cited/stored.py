"""Cited papers in the corpus."""

from collections.abc import Sequence
from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.finder import Found, Missing
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record
from evidence_atlas.domain.reports import CitedSource
from evidence_atlas.literature.normalise.kinds import is_preprint, is_retracted
from evidence_atlas.runs.cited.matching import is_searchable, only_fit
from evidence_atlas.wording.terms import lexicon_of

EVERY_STUDY = "year:*"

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


class StoredPapers:
    def __init__(self, corpus: Corpus, content: Content) -> None:
        self._corpus, self._content = corpus, content
        self.consulted: set[str] = set()
        """What the answers so far rest on, as "kind:name"."""

    def find(self, cited: Cited) -> Found | Missing:
        self.consulted.add(f"search:{cited.key}")
        search = self._corpus.documents.get("source", cited.key, Search)
        if search and search.outcome == "several":
            return SEVERAL_PAPERS
        for identifier in [*cited.identifiers, *([search.identifier] if search else [])]:
            self.consulted.add(f"id:{identifier}")
            studies = self._corpus.find(identifier) if identifier else []
            if len(studies) > 1 and identifier == cited.registration:
                return SEVERAL_PAPERS
            if studies:
                return self._found(studies[0], cited, search.certain if search else True)
        if not cited.identifiers and is_searchable(cited) and (fit := self._only_fit(cited)):
            return self._found(fit[0], cited, fit[1])
        return missing(cited, search)

    def with_full_text(self, found: Found) -> Found:
        return found

    def questions_on(self, ingredient: str) -> list[str]:
        self.consulted.add(f"ingredient:{ingredient}")
        return self._corpus.questions.ids(f"ingredient:{ingredient}")

    def _only_fit(self, cited: Cited) -> tuple[str, bool] | None:
        years = [f"year:{year}" for year in cited.years if not cited.reference]
        self.consulted.update(years or [EVERY_STUDY])
        works = [work for line in years or [None] for work in self._corpus.works.all(line)]
        citations = {work.id: work.citation for work in works}
        return only_fit(cited, citations, self._corpus.paper, lexicon_of(self._content.synonyms))

    def _found(self, study: str, cited: Cited, certain: bool) -> Found:
        self.consulted.add(f"study:{study}")
        work = self._corpus.works[study]
        source = CitedSource(
            doi=work.citation.doi,
            pmid=work.citation.pmid,
            pmcid=work.citation.pmcid,
            title=work.citation.title,
            study=study,
            retracted=work.retracted,
            preprint=work.citation.preprint,
            inferred=not cited.identifiers,
        )
        return Found(self._corpus.paper(study), source, self._corpus.readings.get(study), certain)
