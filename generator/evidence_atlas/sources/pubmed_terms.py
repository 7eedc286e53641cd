"""NLM's vocabulary, shared by its XML and its MEDLINE text format."""

import re

from evidence_atlas.domain.identifiers import clean_doi, clean_pmid, clean_registration
from evidence_atlas.domain.records import Relation, RelationKind

# NLM renames these from time to time; their identifiers stay.
TYPES_BY_UI = {"D016441": "Retracted Publication", "D016440": "Retraction Notice"}
# Former names, and other databases' names, in lower case.
_TYPE_NAMES = {
    "retraction of publication": "Retraction Notice",
    "retracted publication": "Retracted Publication",
    "erratum": "Published Erratum",
    "preprint": "Preprint",
}

# Each kind under its XML name and its MEDLINE tag.
_RELATION_NAMES: dict[RelationKind, tuple[str, ...]] = {
    "retraction_in": ("RetractionIn", "RIN"),
    "retraction_of": ("RetractionOf", "ROF"),
    "concern_in": ("ExpressionOfConcernIn", "ECI"),
    "concern_of": ("ExpressionOfConcernFor", "ECF"),
    "erratum_in": ("ErratumIn", "EIN", "PartialRetractionIn", "PRIN"),
    "erratum_of": ("ErratumFor", "EFR", "PartialRetractionOf", "PROF"),
    "comment_in": ("CommentIn", "CIN"),
    "comment_of": ("CommentOn", "CON"),
    "update_in": ("UpdateIn", "UIN"),
    "update_of": ("UpdateOf", "UOF"),
    "republished_in": (
        "RetractedandRepublishedIn", "RRI", "CorrectedandRepublishedIn", "CRI",
        "RepublishedIn", "RPI",
    ),
    "republished_of": (
        "RetractedandRepublishedFrom", "RRF", "CorrectedandRepublishedFrom", "CRF",
        "RepublishedFrom", "RPF",
    ),
}  # fmt: skip
RELATION_KINDS = {name: kind for kind, names in _RELATION_NAMES.items() for name in names}

# The other data banks hold sequences and data sets.
_TRIAL_REGISTRIES = frozenset({
    "anzctr", "chictr", "clinicaltrials.gov", "cris", "ctri", "drks", "eudract", "irct", "isrctn",
    "jmacct", "jprn", "japiccti", "jrct", "ntr", "pactr", "rebec", "repec", "rpcec", "slctr",
    "tctr", "umin-ctr", "umin ctr",
})  # fmt: skip

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NUMBERS = {name: str(number) for number, name in enumerate(_MONTHS, 1)}
_YEAR = re.compile(r"(?<!\d)(?:1[6-9]|20)\d\d(?!\d)")
_YEAR_FIRST = re.compile(
    r"(\d{4})[-/ ](0?[1-9]|1[0-2]|[A-Za-z]{3,9})(?:[-/ ]([0-3]?\d))?(?:[/T ].*)?"
)


def current_type_name(name: str) -> str:
    return _TYPE_NAMES.get(name.lower(), name)


def is_trial_registry(data_bank: str) -> bool:
    return data_bank.strip().lower() in _TRIAL_REGISTRIES


def relation(kind: RelationKind, pmid: str, citation: str) -> Relation:
    return Relation(kind=kind, pmid=clean_pmid(pmid), doi=clean_doi(citation))


def iso_date(year: str, month: str = "", day: str = "") -> str:
    """As much of the ISO date as is known. The month may be a number or an English name."""
    month = _MONTH_NUMBERS.get(month.strip()[:3].lower(), month)
    parts = []
    for part in map(str.strip, (year, month, day)):
        if not part.isdecimal():
            break
        parts.append(part.zfill(2))
    return "-".join(parts)


def iso_date_in(text: str) -> str:
    """From a date that starts with its year, else just the year that the text holds."""
    if found := _YEAR_FIRST.fullmatch(text.strip()):
        return iso_date(*found.groups(""))
    found = _YEAR.search(text)
    return found[0] if found else ""


def person(family: str, given: str) -> str:
    return f"{family}, {given}" if family and given else family


def registration_as_given(text: str) -> str | None:
    """Tidied but not padded, so that a number with a digit missing is still known for one."""
    return "".join(text.split()).upper().rstrip(".,;") if clean_registration(text) else None
