"""JATS full texts as records, keeping only what a reader could use."""

import re
from collections.abc import Iterator

from evidence_atlas.domain.identifiers import clean_doi, clean_pmcid, clean_pmid
from evidence_atlas.domain.records import Origin, Record, Relation, RelationKind, Unreadable
from evidence_atlas.sources.dates import iso_date
from evidence_atlas.sources.jats import passages, references, tables
from evidence_atlas.sources.markup import Element, text_of
from evidence_atlas.sources.pubmed_terms import person
from evidence_atlas.sources.xml import XLINK_HREF

ROOT_TAGS = ("article", "pmc-articleset")

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_REVIEW_TITLE = re.compile(r"\breviews?\b|meta.?analy|pooled analysis")

# Only the types that say something; "research-article" is also given to reviews.
_PUBLICATION_TYPES = {
    "retraction": "Retraction Notice",
    "correction": "Published Erratum",
    "expression-of-concern": "Expression of Concern",
    "editorial": "Editorial",
    "letter": "Letter",
    "article-commentary": "Comment",
    "case-report": "Case Reports",
    "review-article": "Review",
    "systematic-review": "Systematic Review",
    "preprint": "Preprint",
}
_RELATIONS: dict[str, RelationKind] = {
    "retracted-article": "retraction_of",
    "retraction-forward": "retraction_in",
    "corrected-article": "erratum_of",
    "correction-forward": "erratum_in",
    "object-of-concern": "concern_of",
    "expression-of-concern": "concern_in",
    "commentary-article": "comment_of",
    "preprint": "has_preprint",
}


def entries_in(root: Element, origin: Origin = "jats") -> Iterator[Record | Unreadable]:
    for article in [root] if root.tag == "article" else root.iterchildren("article"):
        meta = article.find("front/article-meta")
        if meta is None or not text_of(meta.find("title-group/article-title")):
            name = text_of(article.find("front/article-meta/article-id")) or "an article"
            yield Unreadable(identifier=name, cause="it has no title")
        else:
            yield _record_of(article, meta, origin)


def _record_of(article: Element, meta: Element, origin: Origin) -> Record:
    references.bracket_citations(article)
    ids = {one.get("pub-id-type"): text_of(one) for one in meta.findall("article-id")[::-1]}
    title = ": ".join(map(text_of, _all(meta, "title-group/article-title", "title-group/subtitle")))
    kind = _PUBLICATION_TYPES.get(article.get("article-type", ""))
    is_review = "Review" in (kind or "") or bool(_REVIEW_TITLE.search(title.lower()))
    cited = references.references_in(article)
    body = passages.passages_in(article)
    return Record(
        origin=origin,
        pmid=clean_pmid(ids.get("pmid", "")),
        doi=clean_doi(ids.get("doi", "")),
        pmcid=clean_pmcid("PMC" + ids.get("pmcid", ids.get("pmc", "")).removeprefix("PMC")),
        title=title,
        authors=tuple(filter(None, map(_author, _authors(meta)))),
        journal=text_of(article.find("front/journal-meta//journal-title")),
        volume=text_of(meta.find("volume")),
        issue=text_of(meta.find("issue")),
        pages="-".join(map(text_of, _all(meta, "fpage", "lpage") or _all(meta, "elocation-id"))),
        date=_date(meta),
        language=article.get(_LANGUAGE, ""),
        publication_types=(kind,) if kind else (),
        keywords=_distinct_texts(meta, "kwd-group/kwd"),
        funders=_distinct_texts(meta, "funding-group//funding-source"),
        conflicts=" ".join(part.text for part in body if passages.is_conflicts(part.label)),
        relations=tuple(_relations(meta)),
        cited_pmids=tuple(dict.fromkeys(one.pmid for one in cited if one.pmid)),
        cited_dois=tuple(dict.fromkeys(one.doi for one in cited if one.doi and not one.pmid)),
        abstract=passages.abstract_in(meta),
        body=body,
        tables=tables.tables_in(article, is_review),
        references=cited if is_review else (),
        license=_license(meta),
    )


def _all(parent: Element, *paths: str) -> list[Element]:
    return [element for path in paths for element in parent.iterfind(path)]


def _distinct_texts(parent: Element, path: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(text_of, parent.iterfind(path)))))


def _authors(meta: Element) -> Iterator[Element]:
    for group in meta.iterfind("contrib-group"):
        role = "editor" if "editor" in group.get("content-type", "") else "author"
        yield from (
            one for one in group.iterfind("contrib") if one.get("contrib-type", role) == "author"
        )


def _author(contributor: Element) -> str:
    if (group := contributor.find("collab")) is not None:
        # A group's element also lists its members.
        return (group.text or "").strip() or text_of(next(iter(group), None))
    family, given = (text_of(contributor.find(f".//{part}")) for part in ("surname", "given-names"))
    return person(family, given) or text_of(contributor.find("string-name"))


def _date(meta: Element) -> str:
    """The printed issue's date, as PubMed cites it, else the first day on line."""
    dates = {
        date.get("pub-type") or date.get("date-type"): iso_date(
            *(date.findtext(part, "") for part in ("year", "month", "day"))
        )
        for date in meta.iterfind("pub-date")
    }
    preferred = map(dates.get, ("ppub", "epub", "pub", "collection"))
    return next(filter(None, (*preferred, *dates.values())), "")


def _relations(meta: Element) -> Iterator[Relation]:
    for link in meta.iterfind("related-article"):
        if kind := _RELATIONS.get(link.get("related-article-type", "")):
            target = link.get(XLINK_HREF, "")
            pmid = clean_pmid(target) if link.get("ext-link-type") in ("pubmed", "pmid") else None
            yield Relation(kind=kind, pmid=pmid, doi=clean_doi(target))


def _license(meta: Element) -> str:
    terms = meta.find("permissions/license")
    if terms is None:
        return ""
    named = terms.findtext("{*}license_ref", "").strip()
    links = (element.get(XLINK_HREF) for element in terms.iter())
    return named or next(filter(None, links), "") or text_of(terms)[:200]
