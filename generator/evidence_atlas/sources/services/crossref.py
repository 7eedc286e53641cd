"""Crossref: what publishers say has happened to a DOI, and the citation behind one."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from urllib.parse import quote

from evidence_atlas.content.fetch_settings import ServiceSettings
from evidence_atlas.domain.identifiers import clean_doi
from evidence_atlas.domain.records import Record, Relation, RelationKind
from evidence_atlas.sources.dates import iso_date
from evidence_atlas.sources.markup import plain, sections_in
from evidence_atlas.sources.pubmed_terms import person
from evidence_atlas.sources.services.notices import Update, standing_notices
from evidence_atlas.sources.services.web import BadReplyError, Service, Web

# Keeps an address under 4,000 characters, and its answer to one page.
MAX_FILTER_CHARACTERS = 3_500

# A comma would end the filter, and one DOI that Crossref finds odd fails the whole request.
_FILTERABLE = re.compile(r"10\.\d{4,5}/[\w./()<>:;#+\[\]-]{1,150}", re.A)
_NOTICE_OF: dict[str, RelationKind] = {
    "retraction": "retraction_of",
    "withdrawal": "retraction_of",
    "removal": "retraction_of",
    "expression_of_concern": "concern_of",
    "correction": "erratum_of",
    "erratum": "erratum_of",
}
_VERSIONS: dict[str, RelationKind] = {
    "is-preprint-of": "preprint_of",
    "has-preprint": "has_preprint",
}

Work = dict[str, Any]


class Crossref(Service):
    name = "Crossref"
    url = "https://api.crossref.org"

    def __init__(self, web: Web, settings: ServiceSettings, email: str | None) -> None:
        super().__init__(web, settings)
        self.per_second = 3 if email else 1
        self.secrets = (email or "",)
        self._caller = {"mailto": email} if email else {}

    def work(self, doi: str) -> Record | None:
        """None also for a real DOI that another agency registered."""
        path = f"works/{quote(doi, safe='')}"
        return next(iter(self.ask(path, records_in, self._caller, absent=(404,))), None)

    def notices(self, dois: Sequence[str]) -> Iterator[tuple[str, tuple[Relation, ...]]]:
        """The standing retractions and warnings of each DOI that Crossref knows."""
        for some in _address_sized(filter(_FILTERABLE.fullmatch, dois)):
            asked = ",".join(f"doi:{doi}" for doi in some)
            found = self._works(
                {"filter": asked, "select": "DOI,update-to,updated-by", "rows": 1000}
            )
            yield from (_notices_of(record) for record in found if record.doi in some)
        for doi in dois:
            if not _FILTERABLE.fullmatch(doi) and (record := self.work(doi)) and record.doi == doi:
                yield _notices_of(record)

    def search(self, citation: str, most: int) -> list[Record]:
        """The nearest works, however far: the caller must judge whether one fits."""
        return self._works({"query.bibliographic": citation, "rows": most})

    def _works(self, query: dict[str, str | int]) -> list[Record]:
        return self.ask("works", records_in, {**query, **self._caller})


def _address_sized(dois: Iterable[str]) -> Iterator[list[str]]:
    some: list[str] = []
    size = 0
    for doi in dois:
        length = len(quote(f"doi:{doi},", safe=""))
        if (size := size + length) > MAX_FILTER_CHARACTERS:
            yield some
            some, size = [], length
        some.append(doi)
    if some:
        yield some


def _notices_of(record: Record) -> tuple[str, tuple[Relation, ...]]:
    notices = (one for one in record.relations if one.kind in ("retraction_in", "concern_in"))
    return record.doi or "", tuple(notices)


def records_in(body: bytes) -> list[Record]:
    if not body:
        return []
    reply = json.loads(body, strict=False)
    if reply.get("status") != "ok":
        raise BadReplyError(f"a reply had the status {reply.get('status')!r}")
    message = reply["message"]
    return [record_of(work) for work in message.get("items", [message])]


def record_of(work: Work) -> Record:
    doi = clean_doi(work["DOI"])
    server = [one.get("name", "") for one in work.get("institution") or ()]
    return Record(
        origin="crossref",
        doi=doi,
        title=": ".join(filter(None, map(_first, (work.get("title"), work.get("subtitle"))))),
        authors=tuple(filter(None, map(_author, work.get("author") or ()))),
        journal=_first(work.get("container-title") or server),
        volume=work.get("volume") or "",
        issue=work.get("issue") or "",
        pages=work.get("page") or "",
        date=_day(work.get("issued")),
        publication_types=("Preprint",) if work.get("subtype") == "preprint" else (),
        funders=tuple(one["name"] for one in work.get("funder") or () if one.get("name")),
        relations=tuple(_relations(work, doi)),
        abstract=sections_in(work.get("abstract") or ""),
    )


def _first(texts: list[str] | None) -> str:
    return plain(texts[0]) if texts else ""


def _author(author: Work) -> str:
    return plain(
        person(author.get("family", ""), author.get("given", "")) or author.get("name", "")
    )


def _day(date: Work | None) -> str:
    parts = ((date or {}).get("date-parts") or [[]])[0]
    return iso_date(*map(str, parts[:3])) if parts else ""


def _updates(work: Work, field: str) -> list[Update]:
    return [
        Update(
            kind=re.sub("[ -]", "_", one.get("type", "").lower()),
            day=_day(one.get("updated")),
            doi=clean_doi(one.get("DOI", "")),
        )
        for one in work.get(field) or ()
    ]


def _relations(work: Work, doi: str | None) -> Iterator[Relation]:
    made = _updates(work, "update-to")
    # Some publishers replace a paper with its notice, which then updates its own DOI.
    own = [update for update in made if update.doi == doi]
    yield from standing_notices([*_updates(work, "updated-by"), *own])
    for update in made:
        if update.doi != doi and update.kind in _NOTICE_OF:
            yield Relation(kind=_NOTICE_OF[update.kind], doi=update.doi)
    for name, kind in _VERSIONS.items():
        for version in (work.get("relation") or {}).get(name, ()):
            yield Relation(kind=kind, doi=clean_doi(version.get("id", "")))
