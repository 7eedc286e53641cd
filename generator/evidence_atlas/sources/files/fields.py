"""Named values from an export, under whatever names its tool uses, as a record."""

import re
from collections.abc import Mapping, Sequence

from evidence_atlas.domain.identifiers import (
    clean_doi,
    clean_pmcid,
    clean_pmid,
)
from evidence_atlas.domain.records import Record, Unreadable
from evidence_atlas.sources.dates import iso_date_in
from evidence_atlas.sources.files.authors import split_authors
from evidence_atlas.sources.markup import plain, sections_in
from evidence_atlas.sources.pubmed_terms import current_type_name, registration_as_given

Values = Mapping[str, str | Sequence[str]]
"""By `column_name`. A sequence is already divided into its items; a string may need it."""

# The names that tools give to each field, best first.
NAMES = {
    "title": ("title", "article_title", "primary_title", "document_title", "paper_title", "ti"),
    "abstract": ("abstract", "abstract_note", "abstract_text", "notes_abstract", "ab"),
    "authors": ("authors", "author", "author_names", "author_s", "first_authors", "au"),
    "journal": (
        "journal", "journaltitle", "journal_title", "journal_name", "journal_book", "source_title",
        "publication_title", "secondary_title", "booktitle", "publication", "so",
    ),
    "id": ("id", "record_id", "key", "covidence"),
    "doi": ("doi", "dois", "doi_link", "di"),
    "pmid": ("pmid", "pmids", "pubmed_id", "pubmedid", "medline_pmid"),
    "pmcid": ("pmcid", "pmc_id", "pmc"),
    "year": ("year", "publication_year", "published_year", "pub_year", "py"),
    "date": ("date", "publication_date", "date_of_publication", "pub_date", "published"),
    "volume": ("volume", "vol", "vl"),
    "issue": ("issue", "number"),
    "pages": ("pages", "page"),
    "first_page": ("first_page", "start_page", "page_start", "art_number", "article_number"),
    "last_page": ("last_page", "end_page", "page_end"),
    "language": ("language", "article_language"),
    "types": ("publication_types", "publication_type", "document_type"),
    "mesh": ("mesh", "mesh_terms"),
    "keywords": ("keywords", "author_keywords", "manual_tags"),
    "registrations": ("registrations", "registration", "clinical_trial_numbers"),
    "links": ("url", "link"),
    "citation": ("citation",),
}  # fmt: skip
FIELD_NAMED = {name: field for field, names in NAMES.items() for name in names}

_RANKS = {name: rank for rank, name in enumerate(FIELD_NAMED)}
_BLANKS = frozenset({
    "", "-", "NA", "N/A", "n/a", "#N/A", "null", "NULL", "None", "NaN", "nan",
    "[No abstract available]",
})  # fmt: skip
_LIST_SEPARATOR = re.compile(r"[;|\n]")
_DOI_LINK = re.compile(r"doi\.org/\S+")
_PUBMED_LINK = re.compile(r"(?:pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov/pubmed)/(\d+)")
_PUBMED_CITATION = re.compile(r";(\d+)(?:\(([^()]{1,20})\))?:([\w-]+)")


def record_from(values: Values, place: str, **known: object) -> Record | Unreadable:
    """`place` names a bad record that has no id. `known` gives fields that need no reading."""
    given: dict[str, str | Sequence[str]] = dict.fromkeys(NAMES, "")
    for name in sorted(values.keys() & FIELD_NAMED.keys(), key=_RANKS.__getitem__, reverse=True):
        if _says_something(values[name]):
            given[FIELD_NAMED[name]] = values[name]
    text = {name: one if isinstance(one, str) else " ".join(one) for name, one in given.items()}
    fields = {
        "origin": "file",
        "own_id": text["id"] or None,
        "title": plain(text["title"]),
        "abstract": sections_in(text["abstract"]),
        "authors": _authors(given["authors"]),
        "journal": plain(text["journal"]),
        "date": _date(text["year"], text["date"]),
        "language": text["language"],
        "publication_types": [current_type_name(name) for name in _items(given["types"])],
        "mesh": _items(given["mesh"]),
        "keywords": _items(given["keywords"]),
        "registrations": [
            *filter(None, map(registration_as_given, _items(given["registrations"])))
        ],
        **_identifiers(text),
        **_place_in_journal(text),
        **known,
    }
    # Databases do export the odd citation without its title; it can still be matched.
    is_citation = any(fields[name] for name in ("journal", "volume", "issue", "pages"))
    is_titled = any(map(str.isalnum, text["title"]))
    if not (is_titled or is_citation or any(fields[name] for name in ("abstract", "doi", "pmid"))):
        return Unreadable(identifier=text["id"] or place, cause="it has no title")
    return Record.model_validate(fields)


def _says_something(value: str | Sequence[str]) -> bool:
    return value.strip() not in _BLANKS if isinstance(value, str) else any(value)


def _items(value: str | Sequence[str]) -> list[str]:
    if not value:
        return []
    items = _LIST_SEPARATOR.split(value) if isinstance(value, str) else value
    return list(dict.fromkeys(filter(None, map(plain, items))))


def _authors(value: str | Sequence[str]) -> list[str]:
    return split_authors(value) if isinstance(value, str) else [*filter(None, map(plain, value))]


def _date(year: str, date: str) -> str:
    """A date such as 01/02/2024 is ambiguous, so only its year is taken."""
    of_year, of_date = iso_date_in(year), iso_date_in(date)
    return (of_date if of_date.startswith(of_year) else of_year) or (year or date).strip()


def _identifiers(text: Mapping[str, str]) -> dict[str, str | None]:
    doi_link, pubmed_link = _DOI_LINK.search(text["links"]), _PUBMED_LINK.search(text["links"])
    return {
        "doi": clean_doi(text["doi"])
        or (clean_doi(f"https://{doi_link[0]}") if doi_link else None),
        "pmid": clean_pmid(text["pmid"].partition(";")[0]) or (pubmed_link and pubmed_link[1]),
        "pmcid": clean_pmcid(text["pmcid"]),
    }


def _place_in_journal(text: Mapping[str, str]) -> dict[str, str]:
    cited = _PUBMED_CITATION.search(text["citation"])
    volume, issue, pages = cited.groups("") if cited else ("", "", "")
    first, last = text["first_page"].strip(), text["last_page"].strip()
    ends = f"{first}-{last}" if first and last and "-" not in first else first
    return {
        "volume": _number(text["volume"]) or volume,
        "issue": _number(text["issue"]) or issue,
        "pages": _number(text["pages"]) or ends or pages,
    }


def _number(text: str) -> str:
    # Data frames write a column of whole numbers with gaps as floats.
    return plain(text).removesuffix(".0")
