"""PubMed, through NCBI's E-utilities."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from evidence_atlas.base.parallel import batched
from evidence_atlas.content.fetch_settings import ServiceSettings
from evidence_atlas.domain.records import Record, Unreadable
from evidence_atlas.sources import pubmed_xml, xml
from evidence_atlas.sources.markup import Element, text_of
from evidence_atlas.sources.services.web import (
    TOOL,
    BadReplyError,
    Service,
    ServiceError,
    Value,
    Web,
)

MAX_IDS = 9_999
RECORDS_PER_REQUEST = 200

_IDS_PER_SEARCH = 500
_FIRST_DAY = date(1780, 1, 1)
_NOTES = {
    "PhraseNotFound": "found nothing for",
    "QuotedPhraseNotFound": "found nothing for",
    "FieldNotFound": "does not know the field",
    "PhraseIgnored": "ignored",
}


class Hits(NamedTuple):
    total: int
    pmids: list[str]
    """Newest first, and at most MAX_IDS."""
    notes: list[str]
    """What PubMed could not use in the query."""


class PubMed(Service):
    name = "PubMed"
    url = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils"

    def __init__(self, web: Web, settings: ServiceSettings, email: str | None, key: str) -> None:
        super().__init__(web, settings)
        self.per_second = 10 if key else 3
        self.secrets = (key, email or "")
        caller = {"db": "pubmed", "tool": TOOL, "email": email, "api_key": key}
        self._caller = {name: value for name, value in caller.items() if value}

    def matching(self, query: str, today: date, note: Callable[[str], None]) -> Iterator[str]:
        """Every PMID, newest first. Older ones are asked for only as they are needed."""
        hits = self._search(query)
        for text in hits.notes:
            note(text)
        if hits.total <= MAX_IDS:
            yield from hits.pmids
        else:
            yield from self._in_halves(query, _FIRST_DAY, today + timedelta(days=1))

    def among(self, pmids: Sequence[str], revised_since: date | None = None) -> set[str]:
        """Those of `pmids` that PubMed lists, and if a day is given has changed since."""
        recent = f" AND {revised_since:%Y/%m/%d}:3000/01/01[lr]" if revised_since else ""
        found: set[str] = set()
        for some in batched(pmids, _IDS_PER_SEARCH):
            named = " OR ".join(f"{pmid}[uid]" for pmid in some)
            found.update(self._search(f"({named}){recent}").pmids)
        return found.intersection(pmids)

    def records(self, pmids: Sequence[str]) -> list[Record | Unreadable]:
        """A deleted or merged PMID is simply missing from the answer."""
        return self._post("efetch.fcgi", records_in, retmode="xml", id=",".join(pmids))

    def _in_halves(self, query: str, first: date, last: date) -> Iterator[str]:
        if first == last:
            raise ServiceError(
                f"PubMed: over {MAX_IDS:,} papers match on {first}; narrow the query"
            )
        middle = first + (last - first) // 2
        for start, end in ((middle + timedelta(days=1), last), (first, middle)):
            # [crdt] is the day that a record was added; unlike [edat] it is never backdated.
            hits = self._search(f"({query}) AND {start:%Y/%m/%d}:{end:%Y/%m/%d}[crdt]")
            yield from hits.pmids if hits.total <= MAX_IDS else self._in_halves(query, start, end)

    def _search(self, term: str) -> Hits:
        return self._post("esearch.fcgi", _whole_hits, term=term, retstart=0, retmax=MAX_IDS)

    def _post(self, path: str, parse: Callable[[bytes], Value], **form: str | int) -> Value:
        # POST keeps the key out of addresses, and so out of logs.
        return self.ask(path, parse, form={**self._caller, **form})


def hits_in(body: bytes) -> Hits:
    root = _root(body, "eSearchResult")
    notes: dict[str, list[str]] = {}
    for note in root.iter(*_NOTES):
        notes.setdefault(_NOTES[str(note.tag)], []).append(text_of(note))
    pmids = sorted({int(text_of(pmid)) for pmid in root.iterfind("IdList/Id")}, reverse=True)
    return Hits(
        total=int(text_of(root.find("Count"))),
        pmids=list(map(str, pmids)),
        notes=[f"{what} {', '.join(phrases)}" for what, phrases in notes.items()],
    )


def _whole_hits(body: bytes) -> Hits:
    hits = hits_in(body)
    if len(hits.pmids) < hits.total <= MAX_IDS:
        raise BadReplyError(f"a search counted {hits.total} papers but listed {len(hits.pmids)}")
    return hits


def records_in(body: bytes) -> list[Record | Unreadable]:
    entries = pubmed_xml.entries_in(_root(body, "PubmedArticleSet"))
    return [entry for entry in entries if isinstance(entry, Record | Unreadable)]


def _root(body: bytes, tag: str) -> Element:
    root = xml.parse(body)
    if (error := root.find("ERROR")) is not None:
        raise BadReplyError(text_of(error) or "an unexplained error")
    if root.tag != tag:
        raise BadReplyError(f"a reply was not the expected {tag}")
    return root
