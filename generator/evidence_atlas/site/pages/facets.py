"""The ways to filter studies, shared by the lists and by search."""

from evidence_atlas.domain.designs import DESIGNS
from evidence_atlas.domain.studies import PeerReview, Pem, Study
from evidence_atlas.site.formats import sentence

FACETS = {
    "design": "Design",
    "criteria": "Case definition",
    "pem": "Post-exertional malaise in the case definition",
    "year": "Year",
    "review": "Peer review",
}

PEER_REVIEW: dict[PeerReview, str] = {
    "peer_reviewed": "Peer reviewed",
    "preprint": "Preprint, not peer reviewed",
    "unknown": "Peer review not known",
}
PEM: dict[Pem, str] = {
    "required": "Required",
    "not_required": "Not required",
    "unclear": "Unclear",
}

Facets = tuple[tuple[str, str], ...]


def facets_of(study: Study) -> Facets:
    """Pairs of a facet's key and the label of this study's value."""
    found = [("design", design_label(study) or "Design not known")]
    if year := study.work.citation.year:
        found.append(("year", str(year)))
    if classification := study.classification:
        found.append(("review", PEER_REVIEW[classification.peer_review]))
        if definition := classification.case_definition:
            names = dict.fromkeys(criteria.value for criteria in definition.criteria)
            found += [("criteria", name) for name in names or ["None stated"]]
            found.append(("pem", PEM[definition.pem]))
    return tuple(found)


def design_label(study: Study) -> str:
    return sentence(DESIGNS[study.design].name) if study.design else ""
