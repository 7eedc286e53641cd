"""What an entry in `content/studies/` says was given, and to whom."""

from collections.abc import Sequence

from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.content.populations import GROUP_AXES
from evidence_atlas.content.study_facts import GivenSupplement, StudyFacts
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.supplement_use import ORAL, Dose, Participants, SupplementUse
from evidence_atlas.supplements.products import product_for


def supplements_with(
    reading: Reading, facts: StudyFacts, by: str, vocabulary: Vocabulary
) -> Reading:
    uses = {use.ingredient.value: use for use in reading.supplements}
    for given in facts.supplements:
        ingredient = vocabulary.ingredients[given.ingredient]
        use = uses.get(ingredient.id) or _new_use(ingredient, by)
        form = given.form or (use.form.value if use.form else None)
        stated = given.model_dump(exclude={"ingredient"}) | {
            "dose": dose_of(given, ingredient, form)
        }
        changes: dict[str, Fact[object]] = {
            key: Fact(value=one, entered_by=by) for key, one in stated.items() if one is not None
        }
        uses[ingredient.id] = use.model_copy(update=changes)
    who = reading.participants
    if facts.participants is not None:
        who = _participants(facts.participants, by)
    return reading.model_copy(update={"supplements": tuple(uses.values()), "participants": who})


def ruled_out(reading: Reading, ingredients: Sequence[str], reason: str, by: str) -> Reading:
    ruling: dict[str, Fact[str]] = {"ruled_out": Fact(value=reason, entered_by=by)}
    uses = tuple(
        use.model_copy(update=ruling) if use.ingredient.value in ingredients else use
        for use in reading.supplements
    )
    return reading.model_copy(update={"supplements": uses})


def dose_of(given: GivenSupplement, ingredient: Ingredient, form: str | None) -> Dose | None:
    return product_for(ingredient, form, given.dose).dose if given.dose else None


def _new_use(ingredient: Ingredient, by: str) -> SupplementUse:
    form = ingredient.assumed_form
    return SupplementUse(
        ingredient=Fact(value=ingredient.id, entered_by=by),
        form=Fact(value=form, assumed=True) if form else None,
        route=Fact(value=ORAL, assumed=True),
    )


def _participants(parts: Sequence[str], by: str) -> Participants:
    axes: dict[str, object] = {
        GROUP_AXES.get(part, "disease"): Fact(value=part == "pregnancy" or part, entered_by=by)
        for part in parts
    }
    return Participants.model_validate(axes)
