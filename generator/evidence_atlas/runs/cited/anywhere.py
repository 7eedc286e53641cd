"""Where `atlas check` looks: the paper supplied, the corpus, the cache, and last the network."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from evidence_atlas.base.errors import AtlasError, InputError
from evidence_atlas.base.progress import Progress
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.citations.identifiers import cited_by_identifier
from evidence_atlas.claims.finder import Found, Missing
from evidence_atlas.content import Content
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record
from evidence_atlas.runs.cited.answers import Answer, Search, found_in, missing
from evidence_atlas.runs.cited.cache import Cache
from evidence_atlas.runs.cited.stored import StoredPapers
from evidence_atlas.wording.terms import lexicon_of

if TYPE_CHECKING:
    from evidence_atlas.corpus import Corpus
    from evidence_atlas.sources.lookup import PaperLookup


class PapersAnywhere:
    def __init__(
        self, content: Content, stored: StoredPapers | None, lookup: "PaperLookup | None"
    ) -> None:
        self._content, self._stored, self._lookup = content, stored, lookup
        self._cache = Cache(content.settings)
        self._supplied: dict[Cited, Record] = {}

    def supply(self, source: str, progress: Progress) -> Cited:
        """`source` is an identifier, or a file of one record."""
        cited = cited_by_identifier(source)
        if cited and not Path(source[:250]).is_file():
            return cited
        record = _only_record(Path(source), progress)
        cited = Cited(record.doi, record.pmid, record.pmcid, reference=record.title)
        self._supplied[cited] = record
        return cited

    def find(self, cited: Cited) -> Found | Missing:
        stored = self._in_corpus(cited)
        if record := self._supplied.get(cited):
            return _with_standing_of(stored, found_in([record]))
        if isinstance(stored, Found) and stored.has_text:
            return stored
        if isinstance(stored, Missing) and stored.reason == "SOURCE_NOT_FOUND" and not self._lookup:
            return stored
        fetched = self._fetched(cited)
        if isinstance(fetched, Found):
            return _with_standing_of(stored, fetched)
        return stored if isinstance(stored, Found) else fetched

    def with_full_text(self, found: Found) -> Found | None:
        key = f"full text of {found.source.pmcid}"
        answer = self._cache.get(key)
        if answer is None and self._lookup and found.source.pmcid:
            from evidence_atlas.runs.cited.online import full_text_of

            try:
                text = full_text_of(found.paper, self._lookup)
            except AtlasError:
                return None
            if text:
                answer = Answer(search=Search(outcome="found"), records=(text,))
                self._cache.put(key, answer)
        if answer is None:
            return found
        return found._replace(paper=Paper(found.paper.id, [*found.paper.records, *answer.records]))

    def questions_on(self, ingredient: str) -> list[str]:
        return self._stored.questions_on(ingredient) if self._stored else []

    def _in_corpus(self, cited: Cited) -> Found | Missing | None:
        if self._stored is None:
            return None
        stored = self._stored.find(cited)
        if isinstance(stored, Missing) and (cited.doi or cited.pmid or cited.pmcid):
            records = self._stored.unsorted_records(cited.identifiers)
            return found_in(records) if records else stored
        return stored

    def _fetched(self, cited: Cited) -> Found | Missing:
        answer = self._cache.get(cited.key)
        if self._lookup and not (answer and self._cache.is_fresh(cited.key)):
            from evidence_atlas.runs.cited.online import ask_for

            try:
                answer = ask_for(cited, self._lookup, lexicon_of(self._content.synonyms))
            except AtlasError as failure:
                if answer is None:
                    return Missing("FETCH_FAILED", f"The paper could not be fetched. {failure}.")
            else:
                if answer.records:
                    self._cache.put(cited.key, answer)
        if answer is None or not answer.records:
            return missing(cited, answer.search if answer else None)
        return found_in(answer.records, not cited.identifiers, answer.search.certain)


@contextmanager
def papers_anywhere(
    content: Content, corpus: "Corpus | None", network: bool
) -> Iterator[PapersAnywhere]:
    stored = StoredPapers(corpus, content) if corpus else None
    if not network:
        yield PapersAnywhere(content, stored, None)
        return
    from evidence_atlas.sources.lookup import PaperLookup

    with PaperLookup.open(content.settings) as lookup:
        yield PapersAnywhere(content, stored, lookup)


def _with_standing_of(stored: Found | Missing | None, found: Found) -> Found:
    """The corpus may know of a retraction, even where the text comes from elsewhere."""
    if not isinstance(stored, Found):
        return found
    retracted = stored.source.retracted or found.source.retracted
    update = {"study": stored.source.study, "retracted": retracted}
    return found._replace(source=found.source.model_copy(update=update))


def _only_record(path: Path, progress: Progress) -> Record:
    from evidence_atlas.sources.files import records_in

    if not path.exists():
        raise InputError(path, "is neither a file nor a DOI, PMID, PMCID or registration number")
    records = list(islice(records_in(path, progress), 2))
    if len(records) != 1:
        held = "more than one record" if records else "no record"
        raise InputError(path, f"holds {held}; --source takes a file of one")
    return records[0]
