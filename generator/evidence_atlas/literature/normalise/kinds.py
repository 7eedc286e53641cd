"""Whether a record is a preprint, a retracted paper, or a notice about another paper."""

import re

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.records import Record, RelationKind
from evidence_atlas.domain.works import NoticeKind

# Gravest first.
POINTS_AT_PAPER: dict[RelationKind, NoticeKind] = {
    "retraction_of": "retraction",
    "concern_of": "concern",
    "erratum_of": "erratum",
    "comment_of": "comment",
}
POINTS_AT_NOTICE: dict[RelationKind, NoticeKind] = {
    "retraction_in": "retraction",
    "concern_in": "concern",
    "erratum_in": "erratum",
    "comment_in": "comment",
}
_NOTICE_TYPES: dict[str, NoticeKind] = {
    "Retraction Notice": "retraction",
    "Expression of Concern": "concern",
    "Published Erratum": "erratum",
    "Comment": "comment",
}
_RESEARCH_TYPES = frozenset(
    {"Randomized Controlled Trial", "Clinical Trial", "Controlled Clinical Trial", "Case Reports"}
    | {"Observational Study", "Multicenter Study", "Systematic Review", "Meta-Analysis"}
)
_RESEARCH_ABSTRACT_LENGTH = 500

# "Correction of anaemia" and "Retraction of the eyelid" are papers, so a mark must follow.
_THEN = r"(?: (?:to|for|on|regarding|re)\b ?:| (?:to|for|of) (?=[\"“'‘])| ?:|\.?$|\. )"
_NOTICE_TITLES: dict[NoticeKind, str] = {
    "retraction": rf"(?:notice of |statement of )?retraction(?: notice| note| statement)?{_THEN}"
    r"|retraction (?:notice|note) (?:to|for)\b",
    "concern": r"(?:editorial )?expression of concern\b(?: (?:to|for|on|regarding)\b)?",
    "erratum": rf"(?:author |publisher )?corrections?{_THEN}"
    r"|(?:errat(?:um|a)|corrigend(?:um|a))\b(?: (?:to|for)\b)?",
    "comment": r"(?:(?:the )?authors?['’]?s?['’]? |in )?reply(?: to\b| ?:|\.?$)|re ?:"
    r"|comments? on\b|(?:authors?['’]?s?['’]? )response\b"
    r"|response to:? (?:[\"“'‘`]|(?:the )?(?:letter|comment))",
}
_NOTICE_OPENING = regex(
    r"\[?(?:" + "|".join(f"(?P<{kind}>{start})" for kind, start in _NOTICE_TITLES.items()) + ")",
    re.I,
)
_NOTICE_ENDINGS: dict[NoticeKind, re.Pattern[str]] = {
    # As Web of Science, Embase and PsycINFO cite the paper that is corrected.
    "erratum": re.compile(
        r"(?:\(vol\.? \d+, pg [^()]{1,40}\)"
        r"|\(\d{4}\),? \d+(?::\d+)? \(\w+(?:-\w+)?\)\)"
        r"|[\"”]: (?:correction|erratum|corrigendum))$"
    ),
    "comment": re.compile(r"(?:[-—:.?] ?)(?:(?:the )?authors?['’]?s?['’]? |in )?reply$"),
}
_ENDING_LENGTH = 60
_RETRACTED_TITLE = regex(r"^retracted(?: article)? ?:|[\[(]retract(?:ion in|ed article\. see)")

_PREPRINT_DOI = regex(
    r"10\.(?:1101/\d|64898/|21203/rs\.|20944/preprints|48550/arxiv|2139/ssrn|22541/au\.|"
    r"312(?:19|22|34|35|36)/|26434/chemrxiv|2196/preprints|51224/srxiv|1590/scielopreprints)"
)
_PREPRINT_SERVER = regex(r"[a-z]*rxiv\b|res(?:earch)? sq|ssrn|authorea|(?:\w+ )?preprints?\b")


def is_preprint(record: Record) -> bool:
    return bool(
        "Preprint" in record.publication_types
        or _PREPRINT_DOI.match(record.doi or "")
        or _PREPRINT_SERVER.match(record.journal.lower())
        or any(relation.kind == "preprint_of" for relation in record.relations)
    )


def is_retracted(record: Record) -> bool:
    title = record.title.lower()
    return (
        "Retracted Publication" in record.publication_types
        or any(relation.kind == "retraction_in" for relation in record.relations)
        or ("retract" in title and _RETRACTED_TITLE.search(title) is not None)
    )


def notice_kind(record: Record) -> NoticeKind | None:
    stated = {_NOTICE_TYPES.get(name) for name in record.publication_types}
    stated.update(POINTS_AT_PAPER.get(relation.kind) for relation in record.relations)
    indexed = next((kind for kind in POINTS_AT_PAPER.values() if kind in stated), None)
    if indexed not in (None, "comment"):
        return indexed
    if is_retracted(record):
        # Some publishers put "Retraction:" on the paper itself, and its banner must not be lost.
        return None
    if titled := _kind_in_title(record.title):
        return titled
    return None if indexed is None or _reports_research(record) else indexed


def subject_of(notice_title: str) -> str:
    """The title of the paper that a notice's own title names."""
    opening = _NOTICE_OPENING.match(notice_title)
    return notice_title[opening.end() :] if opening else notice_title


def _kind_in_title(title: str) -> NoticeKind | None:
    if opening := _NOTICE_OPENING.match(title):
        return next(kind for kind in _NOTICE_TITLES if opening[kind])
    ending = title[-_ENDING_LENGTH:].lower().rstrip(". ")
    return next((kind for kind, form in _NOTICE_ENDINGS.items() if form.search(ending)), None)


def _reports_research(record: Record) -> bool:
    """PubMed also marks as a comment a full paper that discusses another."""
    if not _RESEARCH_TYPES.isdisjoint(record.publication_types):
        return True
    length = sum(len(section.text) for section in record.abstract)
    return length >= _RESEARCH_ABSTRACT_LENGTH and "Editorial" not in record.publication_types
