"""The articles that are listed by address, and the papers that any article cites."""

from evidence_atlas.base.errors import InputError
from evidence_atlas.claims.attribution import story_of
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.finder import Found
from evidence_atlas.claims.text import parse_article
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record
from evidence_atlas.runs.cited.answers import Search
from evidence_atlas.runs.cited.listed import source_given, text_of
from evidence_atlas.runs.cited.online import ask_for, full_text_of
from evidence_atlas.runs.cited.stored import StoredPapers
from evidence_atlas.runs.fetching.job import Job
from evidence_atlas.sources import pages
from evidence_atlas.sources.lookup import PaperLookup
from evidence_atlas.sources.services.web import ServiceError
from evidence_atlas.wording.terms import lexicon_of


def fetch_listed_pages(job: Job) -> None:
    """Each page is fetched once, so that its report is about one fixed text."""
    stored = job.corpus.documents.digests("article")
    for listed in job.content.articles.values():
        if listed.url and listed.url not in stored:
            with job.noting_failure():
                _fetch_page(job, listed.url, listed.path.name)


def fetch_cited_papers(job: Job) -> None:
    for listed in job.content.articles.values():
        if article := text_of(listed, job.corpus):
            for cited in story_of(article, source_given(article, listed.path)).papers():
                with job.noting_failure(f"for {listed.path.name}"):
                    _fetch_paper(job, cited)


def _fetch_page(job: Job, url: str, name: str) -> None:
    try:
        page = pages.download(url)
        article = parse_article(page.body, url, page.suffix)
    except (pages.PageRefusedError, InputError) as error:
        # A dead link is for the maintainer to mend. It is no outage to fail every fetch for.
        job.progress.warn(f"{name}: {error}")
    except pages.PageError as error:
        raise ServiceError(f"{name}: {error}") from None
    else:
        job.tally["articles"] += job.corpus.documents.put("article", url, article)


def _fetch_paper(job: Job, cited: Cited) -> None:
    """One that was not listed is asked for again each time: indexes lag behind the news."""
    documents, lookup = job.corpus.documents, PaperLookup(job.services)
    if (earlier := documents.get("source", cited.key, Search)) and earlier.outcome == "found":
        return
    stored = StoredPapers(job.corpus, job.content).find(cited)
    if isinstance(stored, Found) and stored.paper.with_abstract:
        if not stored.paper.with_body and (text := full_text_of(stored.paper, lookup)):
            job.store(text)
        return
    answer = ask_for(cited, lookup, lexicon_of(job.content.synonyms))
    records = _to_keep(answer.records)
    text = full_text_of(Paper("", records), lookup) if records else None
    with job.corpus.atomic():
        for record in filter(None, (*records, text)):
            job.store(record)
        # A record with no abstract may gain one, so it does not end the search.
        if not records or any(record.abstract for record in records):
            documents.put("source", cited.key, answer.search)


def _to_keep(records: tuple[Record, ...]) -> list[Record]:
    """Records of Crossref's origin are retraction marks, which each fetch replaces."""
    indexed = [record for record in records if record.origin != "crossref"]
    if any(record.abstract for record in indexed):
        return indexed
    as_file = {"origin": "file", "relations": ()}
    return indexed + [one.model_copy(update=as_file) for one in records if one.origin == "crossref"]
