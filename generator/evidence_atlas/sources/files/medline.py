"""PubMed's tagged text format, saved as .nbib or .txt."""

import re
from collections.abc import Iterator
from pathlib import Path

from evidence_atlas.base.errors import InputError
from evidence_atlas.domain.records import Entry
from evidence_atlas.sources.dates import iso_date
from evidence_atlas.sources.files.fields import record_from
from evidence_atlas.sources.markup import squeezed
from evidence_atlas.sources.opening import refuse_long_record
from evidence_atlas.sources.pubmed_terms import RELATION_KINDS, is_trial_registry, relation

START = re.compile(r"PMID ?- ")

_TAGGED = re.compile(r"(?=.{4}-)([A-Z]{2,4}) *-(?: |$)|(PMID) - ")
_CITED_PMID = re.compile(r"PMID: ?(\d+)")
_AUTHOR_TAGS = ("FAU", "AU", "CN")

Fields = list[tuple[str, str]]


def entries_in(lines: Iterator[str], path: Path) -> Iterator[Entry]:
    for line_number, fields in _records(lines, path):
        yield _record_of(fields, f"the record at line {line_number}")


def _records(lines: Iterator[str], path: Path) -> Iterator[tuple[int, Fields]]:
    fields: list[tuple[str, list[str]]] = []
    first, size, line, earlier_closed = 0, 0, "", False
    for number, line in enumerate(lines, 1):
        tagged = _TAGGED.match(line)
        if START.match(line):
            if fields:
                earlier_closed = any(tag == "SO" for tag, _ in fields)
                yield first, _unwrapped(fields)
            fields, first, size = [], number, 0
        if tagged and first:
            fields.append((tagged[1] or tagged[2], [line[tagged.end() :]]))
        elif fields:
            fields[-1][1].append(line)
        refuse_long_record(size := size + len(line), path, number - first)
    # PubMed marks its own exports with STAT, and closes each article with SO.
    tags = {tag for tag, _ in fields}
    if "STAT" in tags and not tags & {"SO", "BTI"} and (earlier_closed or line[-1:] != "\n"):
        raise InputError(path, "is cut short: this record has no closing SO line", first)
    yield first, _unwrapped(fields)


def _unwrapped(fields: list[tuple[str, list[str]]]) -> Fields:
    return [(tag, squeezed(" ".join(lines))) for tag, lines in fields]


def _record_of(fields: Fields, place: str) -> Entry:
    tagged: dict[str, list[str]] = {}
    for tag, value in fields:
        tagged.setdefault(tag, []).append(value)

    def first(*tags: str) -> str:
        return next((tagged[tag][0] for tag in tags if tag in tagged), "")

    ids = (*tagged.get("AID", ()), *tagged.get("LID", ()))
    banks = (value.partition("/") for value in tagged.get("SI", ()))
    short_form = "AU" if "FAU" in tagged else ""
    values = {
        "pmid": first("PMID"),
        "pmcid": first("PMC"),
        "doi": next((value for value in ids if value.endswith("[doi]")), ""),
        "title": first("TI", "BTI", "TT"),
        "abstract": first("AB", "OAB"),
        "authors": [value for tag, value in fields if tag in _AUTHOR_TAGS and tag != short_form],
        "journal": first("JT", "TA", "BTI"),
        "volume": first("VI"),
        "issue": first("IP"),
        "pages": first("PG"),
        "date": first("DP"),
        "language": first("LA"),
        "publication_types": tagged.get("PT", []),
        "mesh": [heading.lstrip("*").partition("/")[0] for heading in tagged.get("MH", ())],
        "keywords": [keyword.lstrip("*") for keyword in tagged.get("OT", ())],
        "registrations": [number for bank, _, number in banks if is_trial_registry(bank)],
    }
    revised = first("LR")
    return record_from(
        values,
        place,
        revised=iso_date(revised[:4], revised[4:6], revised[6:8]),
        conflicts=first("COIS"),
        funders=tuple(dict.fromkeys(filter(None, map(_agency, tagged.get("GR", ()))))),
        relations=[
            relation(RELATION_KINDS[tag], "".join(_CITED_PMID.findall(value)[:1]), value)
            for tag, value in fields
            if tag in RELATION_KINDS
        ],
    )


def _agency(grant: str) -> str:
    """From "number/acronym/agency/country", where any part but the agency may be missing."""
    return "".join(grant.split("/")[-2:][:1])
