"""The names that a supplement trial is sorted by: ingredients, outcomes and populations."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from evidence_atlas.base.errors import InputError, did_you_mean
from evidence_atlas.base.model import digest
from evidence_atlas.base.phrases import PhraseIndex, words
from evidence_atlas.content.anchors import Anchor, Anchors
from evidence_atlas.content.files import files_in, load_yaml
from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.content.outcomes import Outcome, Outcomes
from evidence_atlas.content.populations import Populations


class Named(NamedTuple):
    """What a phrase says of an ingredient. A look-alike has no ingredient."""

    ingredient: str | None
    form: str | None = None
    deficiency: bool = False


class Measure(NamedTuple):
    """What a phrase measures. A phrase that only looks like a measure has no outcome."""

    outcome: str | None
    reversed: bool = False
    vague: bool = False


@dataclass(frozen=True)
class Vocabulary:
    ingredients: dict[str, Ingredient]
    outcomes: dict[str, Outcome]
    not_outcomes: tuple[str, ...]
    populations: Populations
    anchors: tuple[Anchor, ...]

    @cached_property
    def revisions(self) -> dict[str, str]:
        """A digest of each file that a result can depend on."""
        return {
            **{name: digest(one) for name, one in self.ingredients.items()},
            "outcomes": digest(*self.outcomes, *self.outcomes.values(), *self.not_outcomes),
            "populations": digest(self.populations),
        }

    @property
    def revision(self) -> str:
        return digest(*self.revisions.values())

    @cached_property
    def ingredient_index(self) -> PhraseIndex[Named]:
        every = self.ingredients.values()
        return PhraseIndex(
            [
                *(
                    (name, Named(one.id, form))
                    for one in every
                    for name, form in one.phrases().items()
                ),
                *((name, Named(one.id, None, True)) for one in every for name in one.deficiency),
                *((name, Named(None)) for one in every for name in one.lookalikes),
            ]
        )

    @cached_property
    def measure_index(self) -> PhraseIndex[Measure]:
        phrases = [(name, Measure(None)) for name in self.not_outcomes]
        for key, outcome in self.outcomes.items():
            phrases += [(name, Measure(key)) for name in outcome.measures]
            phrases += [(name, Measure(key, reversed=True)) for name in outcome.reversed]
            phrases += [(name, Measure(key, vague=True)) for name in outcome.vague]
        plurals = [(f"{name}s", measure) for name, measure in phrases]
        return PhraseIndex(phrases + plurals)

    @cached_property
    def shared_index(self) -> PhraseIndex[list[str]]:
        outcomes_of: dict[str, list[str]] = {}
        for key, outcome in self.outcomes.items():
            for name in outcome.shared:
                outcomes_of.setdefault(name, []).append(key)
        return PhraseIndex(outcomes_of.items())

    @cached_property
    def condition_index(self) -> PhraseIndex[str | None]:
        conditions = self.populations.conditions
        return PhraseIndex(
            [
                *((name, key) for key, one in conditions.items() for name in one.names),
                *((f"{name}s", key) for key, one in conditions.items() for name in one.names),
                *((name, None) for name in self.populations.not_conditions),
            ]
        )


def load(folder: Path) -> Vocabulary:
    outcomes = load_yaml(folder / "outcomes.yml", Outcomes)
    vocabulary = Vocabulary(
        ingredients=_load_ingredients(folder / "ingredients"),
        outcomes=outcomes.outcomes,
        not_outcomes=outcomes.not_outcomes,
        populations=load_yaml(folder / "populations.yml", Populations),
        anchors=load_yaml(folder / "anchors.yml", Anchors).anchors,
    )
    for key, outcome in vocabulary.outcomes.items():
        named = (*outcome.only_in, *outcome.not_in, *outcome.symptom_of)
        _check_names(
            folder / "outcomes.yml", key, "population", named, vocabulary.populations.parts
        )
        _check_names(
            folder / "outcomes.yml", key, "outcome", outcome.overrules, list(outcomes.outcomes)
        )
    for anchor in vocabulary.anchors:
        _check_anchor(anchor, vocabulary, folder / "anchors.yml")
    return vocabulary


def _load_ingredients(folder: Path) -> dict[str, Ingredient]:
    ingredients: dict[str, Ingredient] = {}
    owners: dict[tuple[str, ...], Path] = {}
    for path in files_in(folder, ".yml", ".yaml"):
        ingredient = load_yaml(path, Ingredient, id="-".join(words(path.stem)))
        if ingredient.id in ingredients:
            raise InputError(path, f"another file already defines {ingredient.id}")
        for name in ingredient.phrases():
            if (owner := owners.setdefault(tuple(words(name)), path)) != path:
                raise InputError(path, f"the name '{name}' is also in {owner.name}")
        ingredients[ingredient.id] = ingredient
    return dict(sorted(ingredients.items()))


def _check_anchor(anchor: Anchor, vocabulary: Vocabulary, path: Path) -> None:
    ingredient = vocabulary.ingredients.get(anchor.ingredient)
    if ingredient is None:
        return  # An atlas may drop an ingredient; its anchors go with it.
    sides = [side for side in (anchor, anchor.versus) if side]
    parts = [part for side in sides if side.population for part in side.population.split("_")]
    forms = [side.form for side in sides if side.form]
    _check_names(path, anchor.question, "outcome", [anchor.outcome], list(vocabulary.outcomes))
    _check_names(path, anchor.question, "form", forms, list(ingredient.forms))
    _check_names(path, anchor.question, "population", parts, vocabulary.populations.parts)


def _check_names(path: Path, where: str, kind: str, names: Sequence[str], known: list[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(path, f"{where}: unknown {kind} '{name}'. {did_you_mean(name, known)}")
