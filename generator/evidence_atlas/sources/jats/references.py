"""An article's reference list, and the markers that point into it."""

import re

from evidence_atlas.domain.identifiers import clean_doi, clean_pmid
from evidence_atlas.domain.records import Reference
from evidence_atlas.sources.markup import Element, text_of
from evidence_atlas.sources.xml import XLINK_HREF

_YEAR = re.compile(r"(?<![\d/.-])(?:19|20)\d\d(?!\d)")
_LEADING_NAME = re.compile(r"(.{2,40}?)(?:,| [A-Z]{1,3}\b|\.)")
_NUMBERS = re.compile(r"\d[\d,\s–-]{0,40}")


def bracket_citations(article: Element) -> None:
    """Write raised citation numbers as "[12]", so that they join no word or number."""
    for marker in list(article.iter("xref")):
        parent = marker.getparent()
        if marker.get("ref-type") != "bibr" or parent is None:
            continue
        whole = parent if parent.tag == "sup" else marker
        numbers = "".join(map(str, whole.itertext())).strip()
        if _NUMBERS.fullmatch(numbers) and (whole is parent or not _is_set_off(marker, parent)):
            whole.clear(keep_tail=True)
            whole.tag, whole.text = "citation", f" [{numbers}]"


def _is_set_off(marker: Element, parent: Element) -> bool:
    previous = marker.getprevious()
    before = (parent.text if previous is None else previous.tail) or ""
    is_year = len(marker.text or "") == 4
    return not len(marker) and (is_year or before.rstrip().endswith(tuple("[(,;–-−")))


def references_in(article: Element) -> tuple[Reference, ...]:
    parts = article.iterchildren("body", "back")
    entries = [entry for part in parts for entry in part.iter("ref")]
    return tuple(_reference(entry, number) for number, entry in enumerate(entries, 1))


def _reference(entry: Element, number: int) -> Reference:
    label = text_of(entry.find("label"))
    citation = text_of(entry).removeprefix(label).strip()
    ids = {one.get("pub-id-type"): text_of(one) for one in entry.iter("pub-id")}
    ids = {
        one.get("ext-link-type"): one.get(XLINK_HREF, "") for one in entry.iter("ext-link")
    } | ids
    year = _YEAR.search(entry.findtext(".//year") or citation)
    name = _LEADING_NAME.match(citation)
    return Reference(
        label=label or str(number),
        first_author=text_of(entry.find(".//surname")) or (name[1] if name else ""),
        year=int(year[0]) if year else None,
        pmid=clean_pmid(ids.get("pmid", "")),
        doi=clean_doi(ids.get("doi", "")),
    )
