"""The facts read from a paper, each with the words that it was read from."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.designs import BIAS_ITEMS, DESIGNS, FUNDINGS, SUBJECTS
from evidence_atlas.domain.facts import Fact, Grounded
from evidence_atlas.domain.readings import BiasItems, Reading
from evidence_atlas.domain.studies import Classification
from evidence_atlas.domain.supplement_use import Dose, SupplementUse
from evidence_atlas.site.formats import duration, sentence, thousands
from evidence_atlas.site.quotes import Quoter


class ShownFacts(NamedTuple):
    """Facts that rest on the same words, which are then shown once."""

    values: list[tuple[str, str]]
    quote: str
    note: str
    """What they rest on, when there is no quotation to show."""


class Named(NamedTuple):
    name: str
    fact: Fact[Any] | None
    worded: Callable[[Any], str] = str


def shown(facts: Iterable[Named], quoter: Quoter, title: str = "") -> list[ShownFacts]:
    """Give the `title` if the page already shows it."""
    groups: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for name, fact, worded in facts:
        if fact is None:
            continue
        value = worded(fact.value)
        quote = quoter(fact.span, f"{value} {name}")
        is_title = quote and quote.rstrip(".") == title
        key = ("", "Read from the title") if is_title else (quote, "" if quote else grounds(fact))
        groups.setdefault(key, []).append((name, value))
    return [ShownFacts(values, *key) for key, values in groups.items()]


def grounds(fact: Grounded) -> str:
    if fact.entered_by:
        return f"Entered by {fact.entered_by}"
    return "Assumed: the paper does not say" if fact.assumed else "See the paper's abstract"


def study_facts(
    reading: Reading, classification: Classification | None, vocabulary: Vocabulary
) -> Iterator[Named]:
    yield Named("Design", reading.design, lambda design: DESIGNS[design].name)
    yield Named("Studied in", reading.subjects, lambda subjects: SUBJECTS[subjects].name)
    yield Named("Species", reading.species)
    yield Named("Number studied", reading.sample_size, thousands)
    if classification:
        yield Named("Condition", classification.disease_context)
        if classification.case_definition:
            for criteria in classification.case_definition.criteria:
                yield Named("Case definition", criteria)
    yield Named("Who", reading.population)
    yield Named("What was tested", reading.intervention)
    yield Named("Compared with", reading.comparator)
    yield Named("Length", reading.duration_days, duration)
    for use in reading.supplements:
        yield from use_facts(use, vocabulary)
    if reading.review:
        yield Named("Studies included", reading.review.studies_included, thousands)
    for registration in reading.registrations:
        yield Named("Registration", registration)
    yield funding_fact(reading.funding)


def missing_facts(reading: Reading) -> list[str]:
    """Of those that a reader would look for."""
    expected = {
        "design": reading.design,
        "number studied": reading.sample_size,
        "length": reading.duration_days,
        "funding": reading.funding,
    }
    return [name for name, fact in expected.items() if fact is None]


def use_facts(use: SupplementUse, vocabulary: Vocabulary) -> Iterator[Named]:
    ingredient = vocabulary.ingredients.get(use.ingredient.value)
    forms = ingredient.forms if ingredient else {}
    yield Named("Supplement", use.ingredient, lambda key: ingredient.name if ingredient else key)
    yield Named("Form", use.form, lambda key: forms[key].name if key in forms else key)
    yield Named("Dose", use.dose, _dose)
    yield Named("Route", use.route)


def funding_fact(funding: Fact[Any] | None) -> Named:
    return Named("Funding", funding, lambda kind: FUNDINGS[kind].name)


def bias_facts(bias: BiasItems) -> Iterator[Named]:
    for key, term in BIAS_ITEMS.items():
        yield Named(sentence(term.name), getattr(bias, key), lambda met: "yes" if met else "no")


def _dose(dose: Dose) -> str:
    return dose.as_written or f"{dose.low:g} mg a day"
