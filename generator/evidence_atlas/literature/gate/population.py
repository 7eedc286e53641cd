"""Whether a sentence speaks of people, or an illness, that the paper did not study."""

from evidence_atlas.base.phrases import words
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.studies import Classification
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate.scan import Scan
from evidence_atlas.wording.checks import wrong_subjects


def wrong_population(sentence: str, said: Scan, study: Dossier, kind: Classification) -> str | None:
    if study.without_people and (why := _people_for_animals(sentence, said, study)):
        return why
    if (said.conditions or said.illnesses) and (name := _other_illness(said, study, kind)):
        return f"It speaks of {name}, which the paper did not study."
    for group in said.groups:
        if not study.mentions(group.signs):
            return f"“{group.said}” speaks of a group that the paper did not study."
    return None


def _people_for_animals(sentence: str, said: Scan, study: Dossier) -> str | None:
    if said.people is False:
        return None
    if mismatch := wrong_subjects(sentence, study.reading, implied=said.claims_an_effect):
        return mismatch.why
    # Naming the mice does not excuse "and so it is in patients".
    return "It speaks of people, but none were studied." if said.people else None


def _other_illness(said: Scan, study: Dossier, kind: Classification) -> str | None:
    context = value_of(kind.disease_context) or ""
    for condition in said.conditions:
        indexes = (one.condition_index for one in study.content.collections.values())
        if condition.name not in context and not any(
            condition in index.values_in(_what_was_studied(study)) for index in indexes
        ):
            return condition.name
    index = study.content.vocabulary.condition_index
    every = (condition for one in study.literature for condition in one.conditions.values())
    background = [condition.name for condition in every if condition.role == "background"]
    for illness in said.illnesses:
        # Shortest first: the title nearly always settles it.
        texts = (f"{context} {study.paper.title} {' '.join(background)}", study.facts, study.source)
        if not any(illness in index.values_in(words(text)) for text in texts):
            return illness.replace("-", " ")
    return None


def _what_was_studied(study: Dossier) -> list[str]:
    """A background or a conclusion may name an illness that no participant had."""
    own = " ".join(one.text for one in study.with_role("aim", "methods", "results"))
    population = value_of(study.reading.population) or ""
    return words(f"{study.paper.title} {population} {own if study.is_primary else study.abstract}")
