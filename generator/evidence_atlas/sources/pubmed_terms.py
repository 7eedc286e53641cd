"""NLM's vocabulary, shared by its XML and its MEDLINE text format."""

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


def current_type_name(name: str) -> str:
    return _TYPE_NAMES.get(name.lower(), name)


def is_trial_registry(data_bank: str) -> bool:
    return data_bank.strip().lower() in _TRIAL_REGISTRIES


def relation(kind: RelationKind, pmid: str, citation: str) -> Relation:
    return Relation(kind=kind, pmid=clean_pmid(pmid), doi=clean_doi(citation))


def person(family: str, given: str) -> str:
    return f"{family}, {given}" if family and given else family


def registration_as_given(text: str) -> str | None:
    """Tidied but not padded, so that a number with a digit missing is still known for one."""
    return "".join(text.split()).upper().rstrip(".,;") if clean_registration(text) else None
