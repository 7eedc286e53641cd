"""RIS, as each reference manager bends it."""

import re
from collections.abc import Iterator
from pathlib import Path

from evidence_atlas.base.errors import InputError
from evidence_atlas.domain.identifiers import clean_doi
from evidence_atlas.domain.records import Entry
from evidence_atlas.sources.files.fields import record_from
from evidence_atlas.sources.opening import refuse_long_record

_AFTER_TAG = r"[ \xa0]{2}[-–][ \xa0]?"  # as a web page or a word processor may have left it
_PASTED_TAG = re.compile(rf"^([A-Z][A-Z\d]){_AFTER_TAG}")
START = re.compile(f"TY{_AFTER_TAG}")

_END = re.compile(r"ER {1,2}-\s*$|ER  - ")
# Each field's tags, best first. The choice is made for each record.
_TAGS = {
    "id": ("ID",),
    "title": ("TI", "T1", "CT", "BT"),
    "abstract": ("AB", "N2"),
    "authors": ("AU", "A1"),
    "journal": ("JF", "T2", "JO", "JA", "J2", "J1"),
    "year": ("PY", "Y1"),
    "date": ("DA",),
    "volume": ("VL",),
    "issue": ("IS",),
    "first_page": ("SP", "C7"),
    "last_page": ("EP",),
    "doi": ("DO", "DI", "L3"),
    "pmcid": ("C2",),
    "language": ("LA",),
    "publication_types": ("M3", "PT"),
    "keywords": ("KW",),
}
_LINK_TAGS = ("UR", "L2")
_PMID_TAGS = ("AN", "C2", "C3", "C5", "N1", "U1", "U2", "PM", "DB", "DP")
_LIST_TAGS = ["AU", "A1", "KW", "AB", "N2", "M3", "PT", "DB", "N1", *_LINK_TAGS]
_KEPT_TAGS = ("TY", *_LINK_TAGS, *_PMID_TAGS, *(tag for tags in _TAGS.values() for tag in tags))
_LABELLED_PMID = re.compile(r"\b(?:PMID|PUBMED|MEDLINE):? ?(\d{1,9})\b", re.I)
_CONFERENCE_TYPES = ("CONF", "CPAPER")

Tagged = dict[str, str | list[str]]


def entries_in(lines: Iterator[str], path: Path) -> Iterator[Entry]:
    from rispy import RisParser

    parser = RisParser(
        mapping={tag: tag for tag in _KEPT_TAGS},
        list_tags=_LIST_TAGS,
        delimiter_tags_mapping={},
        skip_unknown_tags=True,
    )
    for line_number, block in _blocks(lines, path):
        (tagged,) = parser.parse("".join(block) + "ER  - ")
        yield record_from(_values(tagged), f"the record at line {line_number}")


def _blocks(lines: Iterator[str], path: Path) -> Iterator[tuple[int, list[str]]]:
    """Each record's lines. rispy alone would drop an unfinished one without a word."""
    block: list[str] = []
    first = size = 0
    for number, line in enumerate(lines, 1):
        line = _PASTED_TAG.sub(r"\1  - ", line)
        starts, ends = START.match(line), _END.match(line)
        if block and (starts or ends):
            yield first, block
            block = []
        if starts:
            block, first, size = [line], number, 0
        elif block:
            block.append(line)
            refuse_long_record(size := size + len(line), path, len(block))
    if block:
        raise InputError(path, "is cut short: this record has no closing `ER  -`", first)


def _values(tagged: Tagged) -> Tagged:
    values = {
        field: next(filter(any, (tagged.get(tag, "") for tag in tags)), "")
        for field, tags in _TAGS.items()
    }
    values["url"] = _joined(tagged, *_LINK_TAGS)
    values["pmid"] = _pmid(tagged)
    if doi := clean_doi(_joined(tagged, "M3")):
        values["doi"], values["publication_types"] = values["doi"] or doi, ""
    if tagged["TY"] in _CONFERENCE_TYPES and not values["publication_types"]:
        values["publication_types"] = "Conference Paper"
    return values


def _joined(tagged: Tagged, *tags: str) -> str:
    values = (tagged.get(tag, "") for tag in tags)
    return " ".join(one if isinstance(one, str) else " ".join(one) for one in values).strip()


def _pmid(tagged: Tagged) -> str:
    """A bare number is a PMID only where the database is known to put one."""
    database = _joined(tagged, "DB", "DP").lower()
    if "embase" in database or _joined(tagged, "U2").startswith("L"):
        bare = _joined(tagged, "C5")
    elif "scopus" in database:
        bare = _joined(tagged, "C2")
    else:
        from_nlm = "medline" in database or "pubmed" in database or database == "nlm"
        bare = _joined(tagged, "AN") if from_nlm else ""
    # A note may cite other papers' PMIDs, so only one that is nothing else counts.
    notes = filter(None, map(_LABELLED_PMID.fullmatch, tagged.get("N1", [])))
    labelled = _LABELLED_PMID.search(_joined(tagged, "AN", "C2", "C3", "U1", "U2")) or next(
        notes, None
    )
    return _joined(tagged, "PM") or (labelled[1] if labelled else bare)
