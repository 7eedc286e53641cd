"""Publication type, peer review and evidence level."""

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.readings import Design
from evidence_atlas.domain.studies import EvidenceLevel, PeerReview, PublicationType
from evidence_atlas.literature.dossier import Dossier

_TYPE_OF_DESIGN: dict[Design | None, PublicationType] = {
    "systematic_review": "systematic_review",
    "review": "review",
    "protocol": "protocol",
}
_MAY_SKIP_REVIEW = regex(
    r"letter|editorial|news|comment|conference|congress|meeting|abstracts|thesis|dissertation|book"
)
_INCONCLUSIVE = regex(
    r"inconclusive|insufficient|inconsisten|conflicting|contradictory|equivocal|unclear|uncertain"
    r"|controversial|mixed|scarce|paucity|preliminary|cauti|heterogene|risk of bias|too few"
    r"|no (?:firm|definitive|clear|conclusive|consensus|studies|trials)|not enough|cannot be"
    r"|(?:limited|weak|little|lack of|sparse|poor)[ -](?:\w+ ){0,2}(?:evidence|data|quality|number)"
    r"|(?:evidence|data|quality|certainty) (?:\w+ ){0,6}(?:limited|weak|lacking|sparse|poor|low)"
    r"|low[ -](?:to[ -]\w+[ -])?(?:quality|certainty)|(?:needed|required) to (?:confirm|establish)"
    r"|(?:high|better)(?:er)?[ -]quality (?:\w+ ){0,2}(?:studies|trials|rcts)"
    r"|limited by|strengthened"
)
_OF_CASE_REPORTS = regex(r"\bcase (?:reports?|series)|\b(?:reported|published) cases")
_HIGHLY_CERTAIN = regex(r"high[ -]certainty|certainty of (?:the )?evidence (?:was|is) high")
_REPLICATED = regex(
    r"(?:replicated|confirmed|validated) (?:\w+ ){0,3}in (?:an? |the |two )?"
    r"(?:independent|second|separate|external|replication) (?:\w+ )?(?:cohort|sample|population)"
)
_DENIED = regex(r"\b(?:not|no|none|failed|be)\b")


def publication_type_of(study: Dossier) -> PublicationType:
    if study.design != "protocol" and study.has("guideline"):
        return "guideline"
    if study.has("editorial"):
        return "opinion"
    return _TYPE_OF_DESIGN.get(study.design, "research" if study.is_primary else "other")


def peer_review_of(study: Dossier, kind: PublicationType) -> PeerReview:
    """No record says that a paper was reviewed: an ordinary article in a journal is taken to be."""
    citation = study.work.citation
    if citation.preprint:
        return "preprint"
    described = " ".join((citation.journal, *study.paper.main.publication_types)).lower()
    described = described.replace("letters", "")  # As in the names of ordinary journals.
    if not citation.journal or kind == "opinion" or _MAY_SKIP_REVIEW.search(described):
        return "unknown"
    return "peer_reviewed"


def level_of(study: Dossier, kind: PublicationType) -> EvidenceLevel | None:
    if study.work.retracted or kind not in ("research", "systematic_review", "guideline"):
        return None
    if study.work.citation.preprint or study.without_people:
        return "E3"
    if kind == "research":
        return _level_of_research(study)
    if _OF_CASE_REPORTS.search(study.paper.title.lower()):
        return "E3"
    said = " ".join(one.lower for one in study.sentences if one.role not in ("aim", "methods"))
    closing = " ".join(one.lower for one in study.with_role("results", "conclusion")) or said
    if not closing or _INCONCLUSIVE.search(closing) or study.has("scoping_review"):
        return "E2"
    if kind == "guideline" or (study.reviews_trials and _HIGHLY_CERTAIN.search(closing)):
        return "E0"
    # A review that only lists its studies has not shown that they agree.
    return "E1" if study.has("meta_analysis") else "E2"


def _level_of_research(study: Dossier) -> EvidenceLevel:
    rules, size = study.content.policy.evidence_levels, value_of(study.reading.sample_size) or 0
    if study.has("pilot", "qualitative", "modelling"):
        return "E3"
    if study.design == "rct":
        is_sizeable = size >= rules.sizeable_trial
    else:
        compares = study.design in ("cohort", "case_control", "cross_sectional")
        compares |= study.design is None and study.has("observational")
        is_sizeable = compares and size >= rules.sizeable_observational_study
    if not is_sizeable:
        return "E3"
    results = (one.lower for one in study.with_role("results", "conclusion"))
    repeated = any(_REPLICATED.search(text) and not _DENIED.search(text) for text in results)
    return "E1" if repeated else "E2"
