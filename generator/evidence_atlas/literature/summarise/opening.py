"""The start of the plain summary: who was studied, and what was done."""

from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.readings import TRIALS
from evidence_atlas.domain.studies import Classification, PublicationType
from evidence_atlas.literature.classify.topics import title_topics
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.summarise import qualifiers
from evidence_atlas.literature.summarise.phrases import Phrases, is_as_written

_WITHOUT_RESULTS: dict[PublicationType, str] = {
    "review": "This paper reviews past work. It is not a new study.",
    "guideline": "This paper sets out what a group of experts agreed.",
    "opinion": "This is a letter, an editorial or a news piece.",
    "protocol": "This is the plan for a study. It has no results yet.",
}


def opening_sentences(study: Dossier, kind: Classification, phrases: Phrases) -> list[str]:
    if kind.publication_type == "systematic_review":
        sentences = _review(study, phrases)
    elif kind.publication_type in _WITHOUT_RESULTS:
        sentences = [_WITHOUT_RESULTS[kind.publication_type]]
    elif study.without_people or study.design in ("animal", "in_vitro"):
        sentences = [qualifiers.subjects_sentence(study)]
    else:
        sentences = _people(study, phrases) if study.is_primary else []
    tested = _tested(study, phrases)
    sentences += _subject(study, kind, phrases, " ".join(sentences + tested), bool(tested))
    sentences += tested + _how_it_ran(study, phrases)
    if sentences and sentences[0].startswith("It "):
        sentences[0] = f"This paper {sentences[0].removeprefix('It ')}"
    return sentences


def _people(study: Dossier, phrases: Phrases) -> list[str]:
    size, population = phrases.size, phrases.population
    if size == 1 or (study.design == "case_report" and not size):
        return ["This is a report on one person." if size else "This is a case report."]
    people = f"{size:,} people" if size else None
    who, total = population or people, people if population else None
    if phrases.counts_the_population:
        who, total = f"{size:,} {population}", None
    sentence = _design_sentence(study, who)
    return [*filter(None, [sentence, total and f"There were {total} in all."])]


def _design_sentence(study: Dossier, who: str | None) -> str | None:
    design, reading = study.design, study.reading
    if design in TRIALS:
        trial = "pilot trial" if study.has("pilot") else "trial"
        lead = "This paper uses data from" if study.has("secondary_analysis") else "This was"
        return f"{lead} a {trial} in {who}." if who else f"{lead} a {trial}."
    if study.has("modelling"):
        return "This study used a computer model."
    if study.has("mendelian_randomisation"):
        return "This study used data on people's genes."
    if study.has("qualitative"):
        return (
            f"This study gathered the views of {who}."
            if who
            else "This study gathered people's views."
        )
    if design in ("case_series", "case_report"):
        return f"This paper describes {who or 'a series of patients'}."
    if design == "cohort" and value_of(reading.prospective):
        return f"This study followed {who or 'a group of people'} over time."
    if design == "cross_sectional" and study.has("survey"):
        return f"This study put questions to {who}." if who else "This study was a survey."
    if who:
        return f"This study included {who}."
    if design == "case_control":
        return "This study compared groups of people."
    return "This was an observational study." if study.has("observational") else None


def _review(study: Dossier, phrases: Phrases) -> list[str]:
    included = study.reading.review.studies_included if study.reading.review else None
    things = "trials" if study.reviews_trials else "studies"
    things = "reviews" if study.has("umbrella_review") else things
    is_counted = included and included.value > 1 and is_as_written(included)
    number = f"{included.value:,} " if included and is_counted else ""
    sentences = [f"This review gathered {number}past {things}."]
    if study.without_people:
        return [*sentences, qualifiers.subjects_sentence(study)]
    if phrases.population:
        sentences.append(f"They looked at {phrases.population}.")
    return sentences


def _tested(study: Dossier, phrases: Phrases) -> list[str]:
    if study.design not in (*TRIALS, "protocol") or not phrases.intervention:
        return []
    if study.design == "protocol":
        return [f"The plan is to test {phrases.intervention}."]
    if phrases.comparator and phrases.comparator != phrases.intervention:
        return [f"It compared {phrases.intervention} with {phrases.comparator}."]
    return [f"It tested {phrases.intervention}."]


def _how_it_ran(study: Dossier, phrases: Phrases) -> list[str]:
    sentences = []
    if study.design == "rct" and not study.has("secondary_analysis"):
        in_turn = value_of(study.reading.crossover)
        sentences.append(
            "People tried each option in turn." if in_turn else "Chance decided who got what."
        )
    if study.design in TRIALS and phrases.duration and not study.reading.crossover:
        sentences.append(f"It ran for {phrases.duration}.")
    return sentences


def _subject(
    study: Dossier, kind: Classification, phrases: Phrases, said: str, names_treatment: bool
) -> list[str]:
    """What it is about, where the other sentences do not say."""
    condition = value_of(kind.disease_context)
    if condition and condition.partition(" or ")[0].lower() in said.lower():
        condition = None
    focus = None if names_treatment else _focus(study, phrases)
    sentences = [qualifiers.condition_sentence("It", study, kind)] if condition else []
    if focus:
        sentences.append(f"It {'covers' if study.literature else 'is about'} {focus}.")
    return sentences


def _focus(study: Dossier, phrases: Phrases) -> str | None:
    topics = study.content.topics.by_id
    in_title = title_topics(study) if study.literature else []
    return phrases.title_ingredients or next(
        filter(None, (topics[key].plain for key in in_title)), None
    )
