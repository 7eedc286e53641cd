"""What a design can and cannot show, and its strengths and limits, as facts and not as marks."""

from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.readings import TRIALS
from evidence_atlas.domain.studies import Classification, PublicationType
from evidence_atlas.domain.supplement_use import ORAL
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.summarise.phrases import Phrases
from evidence_atlas.wording.checks import only_observed

LARGE_STUDY = 1000

_NOT_PROVED: dict[PublicationType, str] = {
    "review": "It may not cover all the research, and it does not test anything itself.",
    "opinion": "It is not a full research paper, and may not have had peer review.",
    "protocol": "A plan cannot show whether anything works.",
    "guideline": "It does not say what is right for any one person.",
}
# For each item of BiasItems: if met, and if reported as not met.
BIAS_SENTENCES = {
    "randomisation_method": (
        "The paper says how the random order was made.",
        "The groups were not formed by a truly random method.",
    ),
    "double_blind_placebo": (
        "It was double-blind, with a placebo.",
        "It was not double-blind with a placebo, so hopes may have coloured the results.",
    ),
    "registered_in_advance": (
        "It was registered before it began.",
        "It was registered only after it began.",
    ),
    "outcome_as_registered": (
        "The main outcome is the one chosen in advance.",
        "The main outcome is not the one that was registered.",
    ),
    "low_attrition": ("Few people dropped out.", "Many people dropped out."),
    "intention_to_treat": (
        "It was analysed by intention to treat.",
        "Not all who started were counted in the results.",
    ),
}


def not_proved(study: Dossier, kind: Classification, phrases: Phrases) -> list[str]:
    sentences = [_NOT_PROVED.get(kind.publication_type) or _by_design(study, phrases)]
    routes = [use.route.value for use in study.reading.supplements]
    if study.design in TRIALS and routes and ORAL not in routes:
        sentences.append("It does not test a supplement taken by mouth.")
    return [*filter(None, sentences)]


def questions(study: Dossier, phrases: Phrases) -> list[str]:
    if study.without_people and study.is_primary:
        return ["Does the same happen in people?"]
    if study.design == "nonrandomised_trial" and not study.has("allocation_unstated"):
        return ["Would a randomised trial find the same?"]
    if study.design == "rct" and _is_small(study, phrases):
        return ["Would a larger trial find the same?"]
    return []


def strengths(study: Dossier, kind: Classification, phrases: Phrases) -> list[str]:
    reading, definition = study.reading, kind.case_definition
    in_people = study.is_primary and not study.without_people
    is_large = in_people and (phrases.size or 0) >= LARGE_STUDY
    planned = study.design == "cohort" and value_of(reading.prospective)
    facts = {
        "Chance decided who got which treatment.": study.design == "rct" and not reading.crossover,
        "Each person tried each treatment, in random order.": study.design == "rct"
        and value_of(reading.crossover),
        "It was planned before the data were gathered.": planned,
        f"It was large, with {phrases.size or 0:,} people.": is_large,
        "It used criteria that require post-exertional malaise.": definition
        and definition.pem == "required",
        "The authors searched for studies by stated rules.": study.design == "systematic_review",
    }
    return [sentence for sentence, holds in facts.items() if holds] + _bias(study, met=True)


def limitations(study: Dossier, kind: Classification, phrases: Phrases) -> list[str]:
    reading, definition, funding = study.reading, kind.case_definition, study.reading.funding
    is_a_group = study.design not in ("case_report", "case_series")
    facts = {
        f"It was small, with {phrases.size} people.": is_a_group and _is_small(study, phrases),
        "There was no other group to compare with.": study.has("uncontrolled"),
        "People knew which treatment they were getting.": study.has("open_label")
        and not reading.bias.double_blind_placebo,
        "It looked back at data that had already been gathered.": study.is_primary
        and value_of(reading.prospective) is False,
        "It relies, at least in part, on what people reported.": study.is_primary
        and study.has("survey"),
        "The data were first gathered to answer another question.": study.has("secondary_analysis"),
        "It used criteria that do not require post-exertional malaise.": definition
        and definition.pem == "not_required",
        "The paper lists funding from a company, or ties to one.": value_of(funding)
        in ("industry", "brand"),
    }
    return [sentence for sentence, holds in facts.items() if holds] + _bias(study, met=False)


def _by_design(study: Dossier, phrases: Phrases) -> str | None:
    if study.without_people:
        return None
    if study.design in ("case_report", "case_series"):
        return "A report like this cannot show what is usual, or what caused what."
    if study.has("mendelian_randomisation", "modelling"):
        return "It is not a direct test. Its results rest on assumptions that may not hold."
    if study.has("qualitative") and study.design not in TRIALS:
        return "It cannot show how common these experiences are."
    if study.design == "rct":
        return _by_trial(study, phrases)
    if study.design == "nonrandomised_trial":
        if study.has("uncontrolled"):
            return "With no group to compare with, it cannot show that the treatment works."
        return "It does not say that chance decided who was treated, so the result may mislead."
    if study.has_results and only_observed(study.reading):
        return "It can show that things go together, but not that one causes the other."
    if study.design == "systematic_review":
        return "A review cannot be more certain than the studies in it."
    return None


def _by_trial(study: Dossier, phrases: Phrases) -> str:
    if study.has("secondary_analysis"):
        return "The trial was built for another question, so this result may be down to chance."
    if study.has("pilot") or _is_small(study, phrases):
        return "One small trial cannot settle whether a treatment works, or whether it is safe."
    return "One trial does not show what would happen in other groups, or over a longer time."


def _is_small(study: Dossier, phrases: Phrases) -> bool:
    if not (study.is_primary and phrases.size) or study.without_people or study.has("qualitative"):
        return False
    return phrases.size < study.content.policy.evidence_levels.sizeable_trial


def _bias(study: Dossier, met: bool) -> list[str]:
    items = vars(study.reading.bias).items() if study.design in TRIALS else ()
    return [BIAS_SENTENCES[name][not met] for name, fact in items if fact and fact.value is met]
