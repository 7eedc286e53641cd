"""Which illness a paper is about, and by what criteria its participants were diagnosed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import words
from evidence_atlas.content.collections import Collection, Condition, Criteria, pem_under
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.studies import CaseDefinition, Pem
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.scope import words_of
from evidence_atlas.reading.sentences import Sentence, sentences_of

_PEM = r"(?:post-?\s?exertional (?:malaise|symptom exacerbation)|\bpem\b)(?: \(\w+\))?"
_PEM_NOT_REQUIRED = regex(rf"{_PEM} was not (?:required|mandatory|an inclusion)")
_PEM_REQUIRED = regex(
    rf"{_PEM} (?:was|as) (?:an? )?(?:required|mandatory|inclusion)"
    rf"|(?:required|had) to (?:have|report|experience) {_PEM}"
    rf"|\ball (?:participants|patients) (?:had|reported|experienced) {_PEM}"
)
_NOT_APPLIED = regex(r"\bexclu|\b(?:not|never|without|rather than) (?:\w+ ){0,2}$")
_RULED_OUT = regex(r"\b(?:exclusion of|excluding|but not|mimicking|misdiagnosed as) .*", re.I)
_MENTIONS_NEEDED = 3


def context_of(study: Dossier) -> Fact[str] | None:
    """The title decides. Failing that the abstract, where a passing mention is not enough."""
    title, population = words(_RULED_OUT.sub("", study.paper.title)), study.reading.population
    for collection in study.literature:
        titled = collection.condition_index.values_in(title)
        if named := _names(one for one in titled if one.role != "background"):
            return study.fact_in_title(named)
        if population and (named := _names(conditions_in(population.value, collection))):
            return population.model_copy(update={"value": named})
        if found := _most_named(study, collection, in_passing=not titled):
            return found
        if titled:
            return study.fact_in_title(_names(titled))
    return None


def conditions_in(text: str, collection: Collection) -> list[Condition]:
    named = collection.condition_index.values_in(words(text))
    return [one for one in named if one.role != "background"]


def case_definition_of(
    study: Dossier, context: Fact[str] | None, proposed: CaseDefinition | None = None
) -> CaseDefinition | None:
    """`proposed` is a model's. Its criteria count if they are known here, and quoted."""
    collection = next((one for one in study.literature if one.case_definitions), None)
    if collection is None or not study.is_primary or study.without_people:
        return None
    own = [one for one in sentences_of(study.paper) if _describes_the_study(one)]
    named = dict(_criteria_in(own, study, collection))
    for fact in proposed.criteria if proposed else ():
        if fact.span and fact.span.quote in study.source:
            for criteria in collection.criteria_index.values_in(words(fact.value)):
                named.setdefault(criteria, Fact(value=criteria.name, span=fact.span))
    defined = {collection.condition_of(one).name for one in collection.case_definitions.values()}
    if not named and not (context and any(name in context.value for name in defined)):
        return None
    return CaseDefinition(criteria=tuple(named.values()), pem=_pem_of(named, own))


def _names(conditions: Iterable[Condition]) -> str:
    return " and ".join(dict.fromkeys(one.name for one in conditions))


def _most_named(study: Dossier, collection: Collection, in_passing: bool) -> Fact[str] | None:
    """`in_passing`: the title names no illness, so the aim or the methods may, once."""
    said = words_of(study.paper)
    named = collection.condition_index.values_in(said.abstract)
    counts = Counter(one.name for one in named if one.role != "background")
    if not in_passing and collection.main_condition:
        # Such a paper only likens its illness to the main one, and must keep its qualifier.
        del counts[collection.main_condition.name]
    if not counts:
        return None
    name, count = counts.most_common(1)[0]
    if count < _MENTIONS_NEEDED and not in_passing:
        return None
    sentences = study.sentences if count >= _MENTIONS_NEEDED else study.with_role("aim", "methods")
    for sentence in sentences:
        if any(one.name == name for one in conditions_in(sentence.text, collection)):
            return Fact(value=name, span=sentence.span)
    return None


def _describes_the_study(sentence: Sentence) -> bool:
    if sentence.part == "body":
        return sentence.role == "methods"
    return sentence.role not in ("background", "conclusion")


def _criteria_in(
    own: list[Sentence], study: Dossier, collection: Collection
) -> Iterator[tuple[Criteria, Fact[str]]]:
    index, said = collection.criteria_index, words_of(study.paper)
    if not (study.paper.with_body or index.values_in(said.title + said.abstract)):
        return
    for sentence in reversed(own):  # So that each one's first mention is the one kept.
        for criteria, start, _ in index.find(sentence.text):
            # Bodies such as the WHO define many things, so the sentence must say which.
            condition = collection.condition_of(criteria)
            is_meant = not criteria.condition or condition in conditions_in(
                sentence.text, collection
            )
            if is_meant and not _NOT_APPLIED.search(sentence.lower, 0, start):
                yield criteria, Fact(value=criteria.name, span=sentence.span)


def _pem_of(criteria: Iterable[Criteria], own: list[Sentence]) -> Pem:
    """The paper's own words outrank its criteria."""
    for text in (one.lower for one in own if "exertional" in one.lower or "pem" in one.lower):
        if _PEM_NOT_REQUIRED.search(text):
            return "not_required"
        if _PEM_REQUIRED.search(text):
            return "required"
    return pem_under(criteria)
