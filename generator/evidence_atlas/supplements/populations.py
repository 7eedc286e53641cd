"""Populations: which are pooled, which are narrower views, and what each is called."""

from typing import NamedTuple

from evidence_atlas.base.errors import AtlasError, did_you_mean
from evidence_atlas.base.phrases import PhraseIndex, words
from evidence_atlas.content.populations import GROUP_AXES
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.supplement_use import Participants

ADULTS, OLDER, CHILDREN = "adults", "older-adults", "children"
_LINKING_WORDS = frozenset(
    {"with", "and", "in", "who", "are", "people", "patients", "s", "disease"}
)


class Population(NamedTuple):
    disease: str | None = None
    deficient: bool = False
    pregnant: bool = False
    age: str | None = None
    sex: str | None = None

    @property
    def parts(self) -> list[str]:
        named = (self.disease, self.deficient and "deficient", self.pregnant and "pregnancy")
        return [part for part in (*named, self.age, self.sex) if part] or [ADULTS]

    @property
    def id(self) -> str:
        return "_".join(self.parts)

    @property
    def pool(self) -> "Population":
        """The population whose trials are stored together. Sex and old age only narrow it."""
        return self._replace(age=CHILDREN if self.age == CHILDREN else None, sex=None)

    def name(self, vocabulary: Vocabulary) -> str:
        known = vocabulary.populations.groups | vocabulary.populations.conditions
        first, *rest = (known[part].name for part in self.parts)
        return ", ".join([first, *(name.lower() for name in rest)])

    @classmethod
    def from_id(cls, population_id: str) -> "Population":
        parts = population_id.split("_")
        on_axis = {GROUP_AXES.get(part, "disease"): part for part in parts if part != ADULTS}
        return cls(
            disease=on_axis.get("disease"),
            deficient="deficient" in parts,
            pregnant="pregnancy" in parts,
            age=on_axis.get("age"),
            sex=on_axis.get("sex"),
        )


def population_of(
    participants: Participants | None, ingredient: str, vocabulary: Vocabulary
) -> Population | None:
    """None when the participants have an illness, or lack a nutrient, that has no pool."""
    who = participants or Participants()
    disease = value_of(who.disease)
    if disease and disease not in vocabulary.populations.conditions:
        return None
    deficient = value_of(who.nutrient_status) == "deficient"
    pregnant = bool(value_of(who.pregnancy))
    if deficient and who.nutrient not in (None, ingredient):
        if not disease:
            return None
        deficient = False
    age, sex = value_of(who.age), value_of(who.sex)
    return Population(
        disease,
        deficient,
        pregnant,
        age if age in (OLDER, CHILDREN) else None,
        sex if GROUP_AXES.get(sex or "") == "sex" else None,
    )


def find_population(text: str, vocabulary: Vocabulary) -> Population:
    """From an id, or from words such as "older women with type 2 diabetes"."""
    known = vocabulary.populations.groups | vocabulary.populations.conditions
    index = PhraseIndex(
        [
            *((name, key) for key in known for name in (key, known[key].name)),
            *((name, key) for key in known for name in known[key].names),
            *(
                (name, "deficient")
                for ingredient in vocabulary.ingredients.values()
                for name in ingredient.deficiency
            ),
        ]
    )
    hits = index.find(text)
    rest = text
    for _, start, end in reversed(hits):
        rest = f"{rest[:start]} {rest[end:]}"
    parts = list(dict.fromkeys(hit.value for hit in hits))
    if not parts or not _LINKING_WORDS.issuperset(words(rest)):
        raise AtlasError(f"Unknown population '{text}'. {did_you_mean(text, list(known))}")
    axes = [GROUP_AXES.get(part, "disease") for part in parts if part != ADULTS]
    if len(set(axes)) < len(axes):
        raise AtlasError(f"'{text}' names more than one population. Choose one of each kind.")
    return Population.from_id("_".join(parts))
