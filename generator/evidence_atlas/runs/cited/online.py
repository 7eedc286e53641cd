"""Cited papers at Europe PMC, PubMed and Crossref. A failure raises ServiceError."""

from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record
from evidence_atlas.literature.normalise import citation_of
from evidence_atlas.runs.cited.answers import Answer, Search
from evidence_atlas.runs.cited.matching import is_searchable, only_fit, telling_words
from evidence_atlas.sources.lookup import MOST_CANDIDATES, PaperLookup
from evidence_atlas.wording.terms import Lexicon


def ask_for(cited: Cited, lookup: PaperLookup, lexicon: Lexicon) -> Answer:
    if cited.doi or cited.pmid or cited.pmcid:
        return _answer(_by_identifier(cited, lookup))
    if cited.registration:
        papers = lookup.by_registration(cited.registration)
        return Answer(search=Search(outcome="several")) if papers[1:] else _answer(papers)
    records = {record.key: record for record in _candidates(cited, lookup, lexicon)}
    citations = {key: citation_of(record) for key, record in records.items()}
    fit = only_fit(cited, citations, lambda key: Paper.of(records[key]), lexicon)
    if fit is None:
        return _answer([])
    record = records[fit[0]]
    fuller = _by_identifier(Cited(doi=record.doi, pmid=record.pmid), lookup)
    return _answer(fuller or [record], certain=fit[1])


def full_text_of(paper: Paper, lookup: PaperLookup) -> Record | None:
    pmcid = next(filter(None, (record.pmcid for record in paper.records)), None)
    text = lookup.full_text(pmcid) if pmcid else None
    if text is None or (text.pmcid or pmcid) != pmcid:
        return None
    return text.model_copy(update={"pmcid": pmcid, "pmid": paper.main.pmid or text.pmid})


def _by_identifier(cited: Cited, lookup: PaperLookup) -> list[Record]:
    ways = (
        (cited.doi, lookup.by_doi),
        (cited.pmid, lookup.by_pmid),
        (cited.pmcid, lookup.by_pmcid),
    )
    return next(filter(None, (ask(name) for name, ask in ways if name)), [])


def _candidates(cited: Cited, lookup: PaperLookup, lexicon: Lexicon) -> list[Record]:
    if cited.reference:
        return lookup.search_reference(cited.reference)
    if not is_searchable(cited):
        return []
    years = (cited.years[0], cited.years[-1]) if cited.years else None
    author = cited.authors[0] if cited.authors else ""
    words = telling_words(cited.about, lexicon)[: 1 if author else 2]
    found = lookup.search(words, author, cited.journal, years)
    # From a list that was cut short, one cannot say that only one paper fits.
    return found if len(found) < MOST_CANDIDATES else []


def _answer(records: list[Record], certain: bool = True) -> Answer:
    if not records:
        return Answer(search=Search(outcome="not_listed"))
    identifier = records[0].pmid or records[0].doi or records[0].pmcid or ""
    search = Search(outcome="found", identifier=identifier, certain=certain)
    return Answer(search=search, records=tuple(records))
