"""The study in the terms that a researcher would use."""

from evidence_atlas.domain.designs import DESIGNS, TRAITS
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.readings import TRIALS
from evidence_atlas.domain.studies import Classification
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.summarise.phrases import Phrases


def technical_sentences(study: Dossier, kind: Classification, phrases: Phrases) -> list[str]:
    reading, is_trial = study.reading, study.design in TRIALS
    if not study.has_results:
        return []
    criteria = kind.case_definition.criteria if kind.case_definition else ()
    population = value_of(reading.species) if study.without_people else phrases.population
    parts = {
        "Design": ", ".join(_design_terms(study)),
        "Population": population,
        # For animals, the figure that was read is often that of one group.
        "Sample size": not study.without_people and phrases.size and f"{phrases.size:,}",
        "Case definition": ", ".join(fact.value for fact in criteria),
        "Intervention": is_trial and phrases.intervention,
        "Comparator": is_trial and phrases.comparator,
        "Duration": study.is_primary and phrases.duration,
        "Registration": ", ".join(fact.value for fact in reading.registrations[:2]),
    }
    return [f"{name}: {value}." for name, value in parts.items() if value]


def _design_terms(study: Dossier) -> list[str]:
    reading, design = study.reading, study.design
    is_named = design is not None and design != "other"
    name = DESIGNS[design].name if design and is_named else None
    terms = [*filter(None, ["trial" if study.has("allocation_unstated") else name])]
    terms += [
        TRAITS[trait.value].name
        for trait in reading.traits
        if not (is_named and trait.value in ("observational", "allocation_unstated"))
    ]
    if value_of(reading.crossover):
        terms.append("crossover")
    if value_of(reading.bias.double_blind_placebo):
        terms.append("double-blind")
    if reading.prospective and design not in TRIALS:
        terms.append("prospective" if reading.prospective.value else "retrospective")
    return terms
