"""The prose that says how a study was done, what it found and who paid for it."""

import re
from collections.abc import Iterator

from evidence_atlas.domain.records import Section
from evidence_atlas.sources.markup import Element, section_label, text_of

# The corpus must stay small, and later paragraphs are mostly assays and secondary outcomes.
MAX_METHODS_CHARACTERS = 16_000
MAX_RESULTS_CHARACTERS = 6_000
MAX_STATEMENT_CHARACTERS = 3_000

_NUMBERING = re.compile(r"^(?:\d+(?:\.\d+)*\.?|[IVX]+\.)\s*\|?\s*")
_METHODS = re.compile(
    r"method|experimental|materials and|design|participants|subjects|patients|procedure"
    r"|intervention|statistic|randomi[sz]ation|outcomes|search strategy|eligibility|^review$"
)
_RESULTS = re.compile(r"results|findings")
_NOT_THIS_STUDY = re.compile(r"introduction|background|discussion|conclusion|supplementary")
_CONFLICTS = re.compile(r"conflict|competing|disclos|(?:declarations?|duality) of interest")
_FUNDING = re.compile(r"\bfund(?:ing|ed|ers?)\b|financial|sponsor|\bgrants?\b|sources? of support")
_OTHER_STATEMENT = re.compile(r"acknowledg|registration|\bregistered\b")
_STATEMENT_HEADING = re.compile(r"funding|acknowledg|conflicts? of|competing|disclosure")
_REGISTRY = re.compile(r"NCT ?\d{7}|ISRCTN|ACTRN|CRD\d{6}|[Tt]rial registration")

_FOOTNOTE_LABELS = {
    "coi-statement": "Conflicts of interest",
    "conflict": "Conflicts of interest",
    "financial-disclosure": "Funding",
    "supported-by": "Funding",
}
_HOLDERS = ("sec", "ack", "notes", "fn-group", "fn", "author-notes", "funding-group", "boxed-text")
_PROSE = ("p", "list", "def-list", "funding-statement")

Paragraph = tuple[tuple[str, ...], str]


def abstract_in(meta: Element) -> tuple[Section, ...]:
    # Typed abstracts are teasers, highlights and lay summaries.
    abstracts = sorted(meta.iterfind("abstract"), key=lambda one: "abstract-type" in one.attrib)
    sections = (
        Section(label=section_label(titles[-1]) if titles else "", text=text)
        for abstract in abstracts[:1]
        for titles, text in _paragraphs(abstract, ())
    )
    return tuple(sections)


def passages_in(article: Element) -> tuple[Section, ...]:
    """A paragraph each, labelled with its headings: "Methods > Randomisation"."""
    room = {"methods": MAX_METHODS_CHARACTERS, "results": MAX_RESULTS_CHARACTERS}
    kept: dict[str, Section] = {}
    for place in ("body", "back", "front/article-meta", "front"):
        for titles, text in _paragraphs(article.find(place), ()):
            part = _part_of(titles) if place == "body" else None
            if label := _statement_label(titles, text, in_main_text=part is not None):
                kept.setdefault(text, Section(label=label, text=text[:MAX_STATEMENT_CHARACTERS]))
            elif part and room[part] > 0:
                room[part] -= len(text)
                kept.setdefault(text, Section(label=" > ".join(titles), text=text))
    return tuple(kept.values())


def is_conflicts(label: str) -> bool:
    heading = label.lower().rpartition(" > ")[2]
    return bool(_CONFLICTS.search(heading)) and _part_of(tuple(label.split(" > "))) is None


def _paragraphs(holder: Element | None, titles: tuple[str, ...]) -> Iterator[Paragraph]:
    for child in () if holder is None else holder:
        if child.tag in _HOLDERS:
            title = _title_of(child)
            yield from _paragraphs(child, (*titles, title) if title else titles)
        elif child.tag in _PROSE and (text := text_of(child)):
            yield titles, text


def _title_of(holder: Element) -> str:
    if title := _NUMBERING.sub("", text_of(holder.find("title"))):
        return title.rstrip(":. ")
    kind = holder.get("fn-type") or holder.get("notes-type") or holder.get("sec-type") or ""
    unnamed = {"ack": "Acknowledgements", "funding-group": "Funding"}
    return _FOOTNOTE_LABELS.get(kind.lower()) or unnamed.get(str(holder.tag), "")


def _part_of(titles: tuple[str, ...]) -> str | None:
    headings = [title.lower() for title in titles]
    if not headings:
        return None
    if _RESULTS.search(headings[0]):
        return "results"
    if _NOT_THIS_STUDY.search(headings[0]) or not _METHODS.search(headings[0]):
        return None
    # Some journals put a whole review under one heading.
    if headings[0] == "review" and len(headings) > 1:
        return _part_of(titles[1:])
    return "methods"


def _statement_label(titles: tuple[str, ...], text: str, in_main_text: bool) -> str | None:
    """The label of a paragraph on funding, conflicts or registration; None for any other."""
    heading = titles[-1].lower() if titles else ""
    aside = bool(titles) and bool(_NOT_THIS_STUDY.search(titles[0].lower()))
    # "Financial burden" in a discussion is a subject, but some journals do end it with "Funding".
    if aside and not _STATEMENT_HEADING.match(heading):
        return None
    if _CONFLICTS.search(heading) or _FUNDING.search(heading) or _OTHER_STATEMENT.search(heading):
        return " > ".join(titles)
    if in_main_text or aside:
        return None
    # A footnote names its subject in its first words, not in a heading.
    opening = text[:40].lower()
    if _CONFLICTS.search(opening):
        return "Conflicts of interest"
    if _FUNDING.search(opening):
        return "Funding"
    return "Registration" if len(text) < 600 and _REGISTRY.search(text) else None
