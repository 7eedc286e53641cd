"""Whether a sentence claims more than the study's design, or its peer review, allows."""

from evidence_atlas.domain.studies import Classification
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate import cues
from evidence_atlas.literature.gate.scan import Scan


def earns_cause(study: Dossier) -> bool:
    """Only an experiment does, or a review of trials."""
    if study.has("observational"):
        return False
    if study.design == "rct":
        return not study.has("secondary_analysis")
    return study.design in ("animal", "in_vitro") or study.reviews_trials


def beyond_design(said: Scan, study: Dossier, kind: Classification) -> str | None:
    level = kind.evidence_level
    if said.certainty and level != "E0":
        return f"“{said.certainty}” claims a certainty that only a consensus could give."
    keeps_to_the_lab = study.without_people and said.of_animals_or_cells
    if said.efficacy and not (keeps_to_the_lab or _earns_efficacy(study, kind)):
        return f"“{said.efficacy}” says that a treatment works, which this study cannot show."
    if said.cause and level != "E0" and not earns_cause(study):
        return f"“{said.cause}” states a cause, which this design cannot show."
    if said.cause and not said.denies and study.design == "rct" and _found_nothing(study):
        return f"“{said.cause}” states an effect, but the trial's groups did not differ."
    return None


def preprint_as_settled(sentence: str, said: Scan) -> str | None:
    cue = (cues.settling_in(sentence.lower()) or said.efficacy) if said.asserts else None
    return cue and f"“{cue}” treats a paper that has not been peer reviewed as settled."


def _earns_efficacy(study: Dossier, kind: Classification) -> bool:
    level = kind.evidence_level
    if level in (None, "E3") or _found_nothing(study):
        return False
    return level == "E0" or (earns_cause(study) and (study.design == "rct" or level == "E1"))


def _found_nothing(study: Dossier) -> bool:
    compared = [one for one in study.reading.findings if one.comparison == "between_groups"]
    return bool(compared) and all(one.direction == "no_difference" for one in compared)
