"""Cited papers in the corpus."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.finder import Found, Missing
from evidence_atlas.content import Content
from evidence_atlas.domain.records import Record
from evidence_atlas.domain.reports import CitedSource
from evidence_atlas.runs.cited.answers import SEVERAL_PAPERS, Search, missing
from evidence_atlas.runs.cited.matching import is_searchable, only_fit
from evidence_atlas.wording.terms import lexicon_of

if TYPE_CHECKING:
    from evidence_atlas.corpus import Corpus

EVERY_STUDY = "year:*"


class StoredPapers:
    def __init__(self, corpus: "Corpus", content: Content) -> None:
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

    def unsorted_records(self, identifiers: Collection[str]) -> list[Record]:
        """Those with one of these identifiers that have arrived since the last run."""
        waiting = self._corpus.records.digests().keys() - self._corpus.citations.ids()
        records = filter(None, map(self._corpus.records.get, sorted(waiting)))
        return [one for one in records if {one.doi, one.pmid, one.pmcid}.intersection(identifiers)]

    def with_full_text(self, found: Found) -> Found:
        return found

    def questions_on(self, ingredient: str) -> list[str]:
        self.consulted.add(f"ingredient:{ingredient}")
        return self._corpus.questions.ids(f"ingredient:{ingredient}")

    def _only_fit(self, cited: Cited) -> tuple[str, bool] | None:
        years = [f"year:{year}" for year in cited.years if not cited.reference]
        self.consulted.update(years or [EVERY_STUDY])
        table = self._corpus.works
        works = [work for year in years for work in table.all(year)] if years else table.all()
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
        reading = self._corpus.readings.get(study)
        whole = None if reading and reading.skimmed else reading
        return Found(self._corpus.paper(study), source, whole, certain)
