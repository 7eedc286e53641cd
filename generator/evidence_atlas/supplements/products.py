"""What is in a bottle, from the words that a person types, and the ECUs of a question."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import Any

from evidence_atlas.base.errors import AtlasError, did_you_mean
from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import words
from evidence_atlas.content import Content
from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.questions import Question
from evidence_atlas.domain.scores import Product, Score
from evidence_atlas.domain.supplement_use import Dose
from evidence_atlas.reading.numbers import parse_number
from evidence_atlas.reading.supplements import units
from evidence_atlas.reading.supplements.schedules import times_a_day
from evidence_atlas.scoring.product import score_for
from evidence_atlas.scoring.rows import score_row

_LONGEST_DOSE = 80
_LEFT_OVER = regex(r"[^\W\d]+")
_SCHEDULE_WORDS = frozenset({
    "a", "per", "each", "every", "other", "once", "twice", "two", "three", "four", "times", "x",
    "d", "day", "days", "daily", "week", "weeks", "weekly", "month", "monthly", "night", "nightly",
    "elemental", "compound",
})  # fmt: skip


def find_ingredient(text: str, vocabulary: Vocabulary) -> tuple[Ingredient, str | None]:
    """The ingredient, and the form if the name implies one, as "magnesium glycinate" does."""
    known = {
        " ".join(words(name)): (ingredient, form)
        for ingredient in vocabulary.ingredients.values()
        for name, form in ({ingredient.id: None} | ingredient.phrases()).items()
    }
    if found := known.get(" ".join(words(text))):
        return found
    raise AtlasError(f"Unknown ingredient '{text}'. {_nearest(text, known, vocabulary)}")


def find_form(text: str, ingredient: Ingredient) -> str:
    own_name = set(words(ingredient.name))
    for key, form in ingredient.forms.items():
        for name in (key, form.name, *form.names, *form.brands):
            if set(words(name)) - own_name == set(words(text)) - own_name != set():
                return key
    if not ingredient.forms:
        raise AtlasError(f"No forms of {ingredient.name} are told apart, so leave out the form.")
    hint = did_you_mean(text, list(ingredient.forms))
    raise AtlasError(f"Unknown form '{text}' of {ingredient.name}. {hint}")


def unit_factors(
    ingredient: Ingredient, form: str | None, compound: bool = False
) -> dict[str, tuple[float, float]]:
    """For each unit that a label may use, the least and most elemental mg in one of it."""
    factors = {
        unit: units.mg_per_unit(ingredient, form, unit, compound) for unit in units.SPELLINGS
    }
    return {unit: factor for unit, factor in factors.items() if factor}


def product_for(
    ingredient: Ingredient, form: str | None = None, dose: str | None = None, compound: bool = False
) -> Product:
    """`dose` is as typed: "2,000 mg", "5g", "4000 IU weekly". A bare number is in mg."""
    form_id = find_form(form, ingredient) if form else None
    daily = None if dose is None else _typed_dose(dose, ingredient, form_id, compound)
    return product_of(ingredient, form_id, daily)


def product_of(ingredient: Ingredient, form: str | None, dose: Dose | None) -> Product:
    middle = (dose.low + dose.high) / 2 if dose else -1
    band = next((one for one in dose_bands(ingredient) if one.low <= middle < one.high), None)
    family = ingredient.family_of(form) if form else ()
    return Product(form=form, family=family, dose=dose, dose_band=band)


def dose_bands(ingredient: Ingredient) -> list[Dose]:
    """Lowest first, each named in `as_written`. The last has no top."""
    edges = units.band_edges(ingredient)
    if not edges:
        return []
    shown, unit = [f"{edge:,g}" for edge in ingredient.dose_bands], ingredient.unit
    names = [
        f"under {shown[0]} {unit}",
        *(f"{low} to under {high} {unit}" for low, high in pairwise(shown)),
        f"{shown[-1]} {unit} or more",
    ]
    bounds = zip((0, *edges), (*edges, inf), names, strict=True)
    return [Dose(low=low, high=high, as_written=name) for low, high, name in bounds]


def dose_text(ingredient: Ingredient, dose: Dose) -> str:
    """In the ingredient's usual unit: "4,000 IU", "49.9–81 mg"."""
    per_unit = units.mg_per_shown_unit(ingredient)
    ends = dict.fromkeys(f"{float(f'{mg / per_unit:.3g}'):,.10g}" for mg in (dose.low, dose.high))
    return f"{'–'.join(ends)} {ingredient.unit}"


def limit_text(ingredient: Ingredient) -> str:
    """The upper intake limit in a sentence or three, with its source."""
    limit = ingredient.upper_limit
    if limit and limit.mg:
        amount = dose_text(ingredient, Dose(low=limit.mg, high=limit.mg))
        first = f"Upper intake limit for adults: {amount} a day."
    else:
        first = "Upper intake limit: none set that we know of, which does not make it harmless."
    if not limit:
        return first
    return " ".join(filter(None, (first, limit.note, f"Source: {limit.source}.")))


def exceeds_limit(ingredient: Ingredient, dose: Dose | None) -> bool:
    limit = ingredient.upper_limit
    return bool(dose and limit and limit.mg and dose.high > limit.mg)


def score_of(question: Question, product: Product, content: Content) -> Score:
    scale = content.vocabulary.outcomes[question.outcome].scale
    return score_for(question.evidence, product, scale, content.scoring)


def ecu_row(question: Question, product: Product, content: Content) -> dict[str, Any]:
    band = product.dose_band.as_written if product.dose_band else None
    score = score_of(question, product, content)
    row = score_row(
        score, question.ingredient, product.form, band, question.outcome, question.population
    )
    return row | {
        "transferred_from": question.transferred_from,
        "partial_search": question.partial_search,
    }


def ecus_of(question: Question, content: Content) -> Iterator[dict[str, Any]]:
    """As studied, then each form and dose band that a trial tested, at its median dose."""
    ingredient = content.vocabulary.ingredients[question.ingredient]
    tested: dict[tuple[str, float], list[Product]] = {}
    for one in question.evidence.trials:
        form = one.trial.form if one.trial.form in ingredient.forms else None
        product = product_of(ingredient, form, one.trial.dose if ingredient.dose_bands else None)
        if product.form or product.dose_band:
            key = (form or "", product.dose_band.low if product.dose_band else -1)
            tested.setdefault(key, []).append(product)
    yield ecu_row(question, Product(), content)
    for _, products in sorted(tested.items()):
        products.sort(key=lambda one: (one.dose.low, one.dose.high) if one.dose else ())
        yield ecu_row(question, products[len(products) // 2], content)


def _nearest(text: str, known: dict[str, Any], vocabulary: Vocabulary) -> str:
    hint = did_you_mean(text, list(known))
    return did_you_mean(text, list(vocabulary.ingredients)) if hint.startswith("Known") else hint


def _typed_dose(text: str, ingredient: Ingredient, form: str | None, compound: bool) -> Dose:
    lower = text.strip().lower()
    compound = compound or "compound" in lower
    if compound and not form and ingredient.forms:
        form = ingredient.assumed_form
        if not form:
            raise AtlasError("A compound's weight needs its form too: add --form.")
    factors = unit_factors(ingredient, form, compound)
    if len(lower) <= _LONGEST_DOSE and parse_number(lower) is not None:
        lower = f"{lower} {'billion cfu' if ingredient.unit == units.CFU else 'mg'}"
    amounts = list(units.amounts_in(lower)) if len(lower) <= _LONGEST_DOSE else []
    known = f"Units for {ingredient.name}: {', '.join(factors)}."
    if len(amounts) != 1 or lower.startswith(("-", "−")):
        raise AtlasError(
            f"Cannot read the dose '{text[:_LONGEST_DOSE]}'. Give one amount above zero and its "
            f"unit, such as '500 mg'. {known}"
        )
    amount = amounts[0]
    before, after = lower[: amount.start], lower[amount.end :]
    times = times_a_day(before, after)
    if not _SCHEDULE_WORDS.issuperset(_LEFT_OVER.findall(f"{before} {after}")) or (
        not times and any(char.isdigit() for char in before + after)
    ):
        raise AtlasError(f"Cannot read the dose '{text}'. Try '500 mg' or '250 mg twice daily'.")
    if amount.unit not in factors:
        raise AtlasError(f"{ingredient.name} is not measured in {amount.unit}. {known}")
    low, high = units.daily_range(amount, factors[amount.unit], times)
    return Dose(low=units.tidy(low), high=units.tidy(high), as_written=text.strip())
