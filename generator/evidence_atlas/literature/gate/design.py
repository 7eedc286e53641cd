"""Whether a sentence claims more than the study's design, or its peer review, allows."""

from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.domain.studies import Classification
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate import cues
from evidence_atlas.wording.strength import wording_of


class Claims(NamedTuple):
    """The words by which a sentence asserts each thing."""

    cause: str | None
    efficacy: str | None
    certainty: str | None


def earns_cause(study: Dossier) -> bool:
    """Only an experiment does, or a review of trials."""
    if study.has("observational"):
        return False
    if study.design == "rct":
        return not study.has("secondary_analysis")
    return study.design in ("animal", "in_vitro") or study.reviews_trials


def beyond_design(sentence: str, study: Dossier, kind: Classification) -> str | None:
    claims, level = claims_in(sentence), kind.evidence_level
    if claims.certainty and level != "E0":
        return f"“{claims.certainty}” claims a certainty that only a consensus could give."
    if claims.efficacy and not _earns_efficacy(study, kind):
        return f"“{claims.efficacy}” says that a treatment works, which this study cannot show."
    if claims.cause and level != "E0" and not earns_cause(study):
        return f"“{claims.cause}” states a cause, which this design cannot show."
    if claims.cause and study.design == "rct" and _found_nothing(study):
        return f"“{claims.cause}” states an effect, but the trial's groups did not differ."
    return None


def preprint_as_settled(sentence: str, study: Dossier, kind: Classification) -> str | None:
    if kind.peer_review != "preprint":
        return None
    cue = cues.settling_in(sentence.lower()) or claims_in(sentence).efficacy
    return cue and f"“{cue}” treats a paper that has not been peer reviewed as settled."


@lru_cache(maxsize=1024)
def claims_in(sentence: str) -> Claims:
    lower, wording = sentence.lower(), wording_of(sentence)
    at = max(lower.find(wording.cue), 0)
    states_cause = wording.asserts_cause and not cues.is_denied(lower, at)
    cause = wording.cue if states_cause else cues.blame_in(lower)
    return Claims(cause, cues.efficacy_in(lower), cues.certainty_in(lower))


def _earns_efficacy(study: Dossier, kind: Classification) -> bool:
    level = kind.evidence_level
    if level in (None, "E3") or _found_nothing(study):
        return False
    return level == "E0" or (earns_cause(study) and (study.design == "rct" or level == "E1"))


def _found_nothing(study: Dossier) -> bool:
    compared = [one for one in study.reading.findings if one.comparison == "between_groups"]
    return bool(compared) and all(one.direction == "no_difference" for one in compared)
