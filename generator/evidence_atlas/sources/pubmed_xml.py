"""PubMed's XML as records. Paths are exact, so that a cited paper's ids are never taken."""

from collections.abc import Callable, Iterator
from typing import Any

from evidence_atlas.domain.identifiers import (
    clean_doi,
    clean_pmcid,
    clean_pmid,
)
from evidence_atlas.domain.records import Deletion, Entry, Record, Section, Unreadable
from evidence_atlas.sources.dates import iso_date
from evidence_atlas.sources.markup import Element, plain, section_label, text_of
from evidence_atlas.sources.pubmed_terms import (
    RELATION_KINDS,
    TYPES_BY_UI,
    current_type_name,
    is_trial_registry,
    person,
    registration_as_given,
    relation,
)

ARTICLE_TAGS = ("PubmedArticle", "PubmedBookArticle")

Fields = dict[str, Any]


def entries_in(root: Element) -> Iterator[Entry]:
    for element in [root] if root.tag in ARTICLE_TAGS else root:
        if element.tag in ARTICLE_TAGS:
            yield _record_of(element)
        elif element.tag in ("DeleteCitation", "DeleteDocument"):
            pmids = (clean_pmid(text_of(pmid)) for pmid in element.iterchildren("PMID"))
            yield from (Deletion(pmid=pmid) for pmid in pmids if pmid)


def _record_of(article: Element) -> Record | Unreadable:
    fields: Fields = {"origin": "pubmed"}
    _read_children(article, fields)
    given = fields.get("pmid", "")
    fields["pmid"] = clean_pmid(given)
    if not fields["pmid"]:
        name = given or fields.get("doi") or fields.get("title", "")[:60] or "a record"
        return Unreadable(identifier=name, cause="it has no valid PMID")
    for name, stand_in in _STAND_INS.items():
        if (value := fields.pop(stand_in, None)) and fields.get(name) in (None, "", [], _NO_TITLE):
            fields[name] = value
    fields["title"] = plain(fields.get("title", ""))
    for name in ("cited_pmids", "cited_dois", "funders", "registrations"):
        if name in fields:
            fields[name] = tuple(dict.fromkeys(filter(None, fields[name])))
    return Record.model_validate(fields)


def _read_children(parent: Element, fields: Fields) -> None:
    for child in parent:
        if read := _READERS.get(child.tag):
            read(child, fields)


def _text(name: str) -> Callable[[Element, Fields], None]:
    def read(element: Element, fields: Fields) -> None:
        fields.setdefault(name, text_of(element))

    return read


def _texts(name: str, tag: str) -> Callable[[Element, Fields], None]:
    def read(element: Element, fields: Fields) -> None:
        fields.setdefault(name, []).extend(filter(None, map(text_of, element.iter(tag))))

    return read


def _date(name: str) -> Callable[[Element, Fields], None]:
    def read(element: Element, fields: Fields) -> None:
        parts = {part.tag: part.text or "" for part in element}
        known = iso_date(parts.get("Year", ""), parts.get("Month", ""), parts.get("Day", ""))
        fields.setdefault(name, known or parts.get("MedlineDate", "").strip())

    return read


def _sections(element: Element) -> list[Section]:
    return [
        Section(label=section_label(part.get("Label", "")), text=text)
        for part in element.iterchildren("AbstractText")
        # Some publishers send their tags escaped, and PubMed passes them on as text.
        if (text := plain(text_of(part)))
    ]


def _abstract(element: Element, fields: Fields) -> None:
    fields["abstract"] = _sections(element)


def _other_abstract(element: Element, fields: Fields) -> None:
    if element.get("Language", "eng") == "eng":
        fields.setdefault("other_abstract", _sections(element))


def _authors(element: Element, fields: Fields) -> None:
    names = fields.setdefault("editors" if element.get("Type") == "editors" else "authors", [])
    for author in element:
        parts = {part.tag: part for part in author}
        family = text_of(parts.get("LastName", parts.get("CollectiveName")))
        given = text_of(parts.get("ForeName", parts.get("Initials")))
        if family and author.get("ValidYN") != "N":
            names.append(person(family, given))


def _pages(element: Element, fields: Fields) -> None:
    parts = {part.tag: text_of(part) for part in element}
    ends = filter(None, (parts.get("StartPage"), parts.get("EndPage")))
    fields["pages"] = parts.get("MedlinePgn") or "-".join(ends)


def _location(element: Element, fields: Fields) -> None:
    if element.get("EIdType") == "doi" and element.get("ValidYN") != "N":
        fields.setdefault("location_doi", clean_doi(text_of(element)))


def _own_ids(element: Element, fields: Fields) -> None:
    for identifier in element:
        kind = identifier.get("IdType")
        if kind == "doi" and not fields.get("doi"):
            fields["doi"] = clean_doi(text_of(identifier))
        elif kind == "pmc":
            fields["pmcid"] = clean_pmcid(text_of(identifier))


def _publication_type(element: Element, fields: Fields) -> None:
    name = TYPES_BY_UI.get(element.get("UI", "")) or current_type_name(text_of(element))
    fields.setdefault("publication_types", []).append(name)


def _data_bank(element: Element, fields: Fields) -> None:
    if is_trial_registry(element.findtext("DataBankName", "")):
        numbers = map(text_of, element.iter("AccessionNumber"))
        fields.setdefault("registrations", []).extend(map(registration_as_given, numbers))


def _relations(element: Element, fields: Fields) -> None:
    for link in element:
        if kind := RELATION_KINDS.get(link.get("RefType", "")):
            found = relation(kind, link.findtext("PMID", ""), link.findtext("RefSource", ""))
            fields.setdefault("relations", []).append(found)


def _references(element: Element, fields: Fields) -> None:
    pmids, dois = fields.setdefault("cited_pmids", []), fields.setdefault("cited_dois", [])
    for id_list in element.iter("ArticleIdList"):
        ids = {one.get("IdType", "pubmed"): one.text or "" for one in id_list}
        if pmid := clean_pmid(ids.get("pubmed", "")):
            pmids.append(pmid)
        else:
            dois.append(clean_doi(ids.get("doi", "")))


def _book(element: Element, fields: Fields) -> None:
    fields["journal"] = fields["other_title"] = text_of(element.find("BookTitle"))
    for part in element.iterchildren("PubDate", "AuthorList", "Volume", "ELocationID"):
        _READERS[part.tag](part, fields)


_NO_TITLE = "[Not Available]."

# What fills a field when its usual element is missing.
_STAND_INS = {
    "doi": "location_doi",
    "abstract": "other_abstract",
    "authors": "editors",
    "date": "online_date",
    "title": "other_title",
}

_CONTAINERS = (
    "MedlineCitation", "BookDocument", "PubmedData", "PubmedBookData", "Article", "Journal",
    "JournalIssue", "PublicationTypeList", "DataBankList",
)  # fmt: skip

_READERS: dict[object, Callable[[Element, Fields], None]] = {
    **dict.fromkeys(_CONTAINERS, _read_children),
    "PMID": _text("pmid"),
    "ArticleTitle": _text("title"),
    "VernacularTitle": _text("other_title"),
    "Title": _text("journal"),
    "Volume": _text("volume"),
    "Issue": _text("issue"),
    "Language": _text("language"),
    "CoiStatement": _text("conflicts"),
    "PubDate": _date("date"),
    "ArticleDate": _date("online_date"),
    "DateRevised": _date("revised"),
    "MeshHeadingList": _texts("mesh", "DescriptorName"),
    "KeywordList": _texts("keywords", "Keyword"),
    "GrantList": _texts("funders", "Agency"),
    "Abstract": _abstract,
    "OtherAbstract": _other_abstract,
    "AuthorList": _authors,
    "Pagination": _pages,
    "ELocationID": _location,
    "ArticleIdList": _own_ids,
    "PublicationType": _publication_type,
    "DataBank": _data_bank,
    "CommentsCorrectionsList": _relations,
    "ReferenceList": _references,
    "Book": _book,
}
