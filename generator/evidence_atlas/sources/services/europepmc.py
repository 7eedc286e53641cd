"""Europe PMC: preprints, open full texts, and look-ups."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from evidence_atlas.base.parallel import batched
from evidence_atlas.domain.identifiers import clean_doi, clean_pmcid, clean_pmid
from evidence_atlas.domain.records import Record, Relation, RelationKind, Unreadable
from evidence_atlas.sources import jats, xml
from evidence_atlas.sources.markup import plain, sections_in
from evidence_atlas.sources.pubmed_terms import RELATION_KINDS, current_type_name, person
from evidence_atlas.sources.services.web import BadReplyError, Service

PAGE_SIZE = 1000

_IDS_PER_SEARCH = 100
_LINK_KINDS: dict[str, RelationKind] = {
    **{name.lower(): kind for name, kind in RELATION_KINDS.items()},
    "preprintof": "preprint_of",
    "preprintin": "has_preprint",
}
_WITHDRAWN = ("preprint-withdrawal", "preprint-removal")

Result = dict[str, Any]


class Page(NamedTuple):
    results: list[Result]
    cursor: str | None


class EuropePmc(Service):
    name = "Europe PMC"
    url = "https://www.ebi.ac.uk/europepmc/webservices/rest"
    per_second = 4

    def preprints(self, query: str) -> Iterator[Record | Unreadable]:
        """Newest first. `query` is in Europe PMC's syntax."""
        results = self._results(f"({query}) AND SRC:PPR", "core", sort="P_PDATE_D desc")
        return map(entry_of, results)

    def search(self, query: str, most: int) -> list[Record]:
        """The best matches."""
        entries = map(entry_of, self._page(query, "core", "*", pageSize=most).results)
        return [entry for entry in entries if isinstance(entry, Record)]

    def open_access(self, pmcids: Sequence[str]) -> Iterator[str]:
        """Those of `pmcids` whose full text may be asked for, in the same order."""
        for some in batched(pmcids, _IDS_PER_SEARCH):
            results = self._results(" OR ".join(f"PMCID:{pmcid}" for pmcid in some), "lite")
            are_open = {one.get("pmcid") for one in results if one.get("isOpenAccess") == "Y"}
            yield from (pmcid for pmcid in some if pmcid in are_open)

    def full_text(self, pmcid: str) -> Record | None:
        """None when it has no such text to give, which it says with either status."""
        return self.ask(f"{pmcid}/fullTextXML", full_text_in, absent=(404, 500))

    def _results(self, query: str, detail: str, **more: str) -> Iterator[Result]:
        cursor: str | None = "*"
        seen = set()
        while cursor and cursor not in seen:
            seen.add(cursor)
            page = self._page(query, detail, cursor, pageSize=PAGE_SIZE, **more)
            yield from page.results
            cursor = page.cursor if page.results else None

    def _page(self, query: str, detail: str, cursor: str, **more: str | int) -> Page:
        asked = {"query": query, "format": "json", "resultType": detail, "cursorMark": cursor}
        return self.ask("search", page_in, {**asked, **more})


def page_in(body: bytes) -> Page:
    reply = json.loads(body, strict=False)
    if "errMsg" in reply or "hitCount" not in reply:
        raise BadReplyError(str(reply.get("errMsg", "a reply held no results and no count")))
    return Page(
        list(map(dict, _listed(reply, "resultList", "result"))), reply.get("nextCursorMark")
    )


def full_text_in(body: bytes) -> Record | None:
    if not body or (root := xml.parse(body)).tag == "errorBean":
        return None
    if root.tag not in jats.ROOT_TAGS:
        raise BadReplyError("a full text was not JATS")
    return next((entry for entry in jats.entries_in(root) if isinstance(entry, Record)), None)


def entry_of(result: Result) -> Record | Unreadable:
    try:
        return _record_of(result)
    except (ValueError, LookupError, TypeError, AttributeError):
        return Unreadable(identifier=str(result.get("id")), cause="its fields are malformed")


def _record_of(result: Result) -> Record:
    issue = result.get("journalInfo") or {}
    server = (result.get("bookOrReportDetails") or {}).get("publisher", "")
    return Record(
        origin="europepmc",
        own_id=f"{result['source']}/{result['id']}",
        pmid=clean_pmid(result.get("pmid", "")),
        doi=clean_doi(result.get("doi", "")),
        pmcid=clean_pmcid(result.get("pmcid", "")),
        title=plain(result.get("title", "")),
        authors=tuple(filter(None, map(_author, _listed(result, "authorList", "author")))),
        journal=plain(issue.get("journal", {}).get("title", server)),
        volume=issue.get("volume", ""),
        issue=issue.get("issue", ""),
        pages=result.get("pageInfo", ""),
        date=result.get("firstPublicationDate") or result.get("pubYear", ""),
        language=result.get("language", ""),
        publication_types=_types(result),
        mesh=tuple(
            one["descriptorName"] for one in _listed(result, "meshHeadingList", "meshHeading")
        ),
        keywords=tuple(map(plain, filter(None, _listed(result, "keywordList", "keyword")))),
        funders=tuple(
            dict.fromkeys(
                grant["agency"]
                for grant in _listed(result, "grantsList", "grant")
                if "agency" in grant
            )
        ),
        relations=tuple(_relations(result)),
        abstract=sections_in(result.get("abstractText", "")),
        license=result.get("license", ""),
    )


def _listed(result: Result, holder: str, name: str) -> list[Any]:
    return list((result.get(holder) or {}).get(name) or ())


def _author(author: Result) -> str:
    given = author.get("firstName") or author.get("initials", "")
    named = person(author.get("lastName", ""), given)
    return plain(named or author.get("collectiveName") or author.get("fullName", ""))


def _types(result: Result) -> tuple[str, ...]:
    names = ["Preprint"] if result["source"] == "PPR" else []
    for name in _listed(result, "pubTypeList", "pubType"):
        names.append("Retracted Publication" if name in _WITHDRAWN else current_type_name(name))
    return tuple(dict.fromkeys(names))


def _relations(result: Result) -> Iterator[Relation]:
    for link in _listed(result, "commentCorrectionList", "commentCorrection"):
        kind = _LINK_KINDS.get(link.get("type", "").replace(" ", "").lower())
        # A link guessed from title and author is left for deduplication to judge.
        if kind and "match" not in link.get("note", "").lower():
            pmid = clean_pmid(link.get("id", "")) if link.get("source") == "MED" else None
            yield Relation(kind=kind, pmid=pmid, doi=clean_doi(link.get("reference", "")))
