"""What a page must say whoever wrote it: that the study was in mice, or of another illness."""

from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.studies import Classification
from evidence_atlas.literature.dossier import Dossier


def scope(study: Dossier, kind: Classification) -> list[str]:
    """To lead a plain summary that the rules did not write."""
    sentences = [subjects_sentence(study)] if study.without_people else []
    if kind.disease_context and _main_condition_missed(study, kind):
        sentences.append(condition_sentence("This paper", study, kind))
    return sentences


def caveats(study: Dossier, kind: Classification) -> list[str]:
    """To lead "what it does not prove"."""
    sentences = []
    if study.without_people:
        sentences.append("It does not show that the same happens in people.")
    if main := _main_condition_missed(study, kind):
        sentences.append(_not_the_same(value_of(kind.disease_context), main, study))
    if kind.peer_review == "preprint":
        sentences.append("It is not settled: other scientists have not yet checked this preprint.")
    return sentences


def subjects_sentence(study: Dossier) -> str:
    reading = study.reading
    in_animals = (value_of(reading.subjects) or study.design) == "animal"
    animals = value_of(reading.species) or "animals"
    where = f"in {animals}" if in_animals else "in a lab, outside the body"
    if study.without_people:
        where += " and in the lab" if in_animals and reading.also_studied else ""
        return f"This work was done {where}, not in people."
    return f"Part of this work was done {where}."


def condition_sentence(subject: str, study: Dossier, kind: Classification) -> str:
    """A condition that only the abstract names may not be what the paper is about."""
    context = kind.disease_context
    in_passing = context and context.span and context.span.quote != study.paper.title
    named = _listed(value_of(context) or "", "and")
    return f"{subject} {'touches on' if in_passing else 'is about'} {named}."


def _listed(context: str, last: str) -> str:
    """A disease context joins its conditions with "and"."""
    *firsts, final = context.split(" and ")
    return f"{', '.join(firsts)} {last} {final}" if firsts else final


def _not_the_same(other: str | None, main: str, study: Dossier) -> str:
    conditions = (one for collection in study.literature for one in collection.conditions.values())
    if other is None or any(one.name == other and one.role == "background" for one in conditions):
        return f"It may not apply to {main}, which does not seem to be its main subject."
    return f"It may not apply to {main}, which is not the same as {_listed(other, 'or')}."


def _main_condition_missed(study: Dossier, kind: Classification) -> str | None:
    """The main condition of a collection that it is in, unless the paper is about one."""
    mains = [one.main_condition.name for one in study.literature if one.main_condition]
    context = value_of(kind.disease_context) or ""
    return mains[0] if mains and not any(name in context for name in mains) else None
