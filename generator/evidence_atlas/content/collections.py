"""`content/collections/`: one Markdown file for each subject that the atlas follows."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from evidence_atlas.base.errors import did_you_mean
from evidence_atlas.base.model import Model
from evidence_atlas.base.phrases import PhraseIndex
from evidence_atlas.content.files import files_in, load_markdown, prose_of
from evidence_atlas.domain.studies import Pem

Role = Literal["subject", "comparator", "background"]


class Condition(Model):
    name: str = Field(min_length=1)
    """As it is written inside a sentence."""
    words: tuple[str, ...] = ()
    short: tuple[str, ...] = ()
    """Abbreviations with other meanings too. They bring no paper in, but the gate knows them."""
    role: Role = "subject"
    """Where it must be named to bring a paper in: anywhere, in the title, or it never does."""


class Criteria(Model):
    """A published case definition."""

    name: str = Field(min_length=1)
    words: tuple[str, ...] = ()
    condition: str | None = None
    """Default: the collection's main condition."""
    pem: Pem = "unclear"
    loose: bool = False


def pem_under(criteria: Iterable[Criteria]) -> Pem:
    """With criteria of both kinds, a participant may have met either."""
    rules = {one.pem for one in criteria}
    return rules.pop() if len(rules) == 1 else "unclear"


class Collection(Model):
    id: str = Field(pattern=r"^[\w-]+$")
    title: str
    introduction: str
    """The file's prose, as Markdown."""
    scored: bool = False
    queries: dict[str, str] = {}
    """PubMed queries by name. A scored collection also runs each ingredient's."""
    words: tuple[str, ...] = ()
    """Phrases that bring a paper in, besides its conditions' and ingredients' names."""
    conditions: dict[str, Condition] = {}
    """The first is the main one. A paper on any other carries a qualifier."""
    case_definitions: dict[str, Criteria] = {}

    @model_validator(mode="after")
    def _criteria_name_a_condition(self) -> Self:
        known = list(self.conditions)
        for key, criteria in self.case_definitions.items():
            if not known:
                raise ValueError("case_definitions need at least one entry under conditions")
            if criteria.condition and criteria.condition not in known:
                hint = did_you_mean(criteria.condition, known)
                raise ValueError(f"{key}: unknown condition '{criteria.condition}'. {hint}")
        return self

    @property
    def main_condition(self) -> Condition | None:
        return next(iter(self.conditions.values()), None)

    def condition_of(self, criteria: Criteria) -> Condition:
        return self.conditions[criteria.condition or next(iter(self.conditions))]

    @cached_property
    def condition_index(self) -> PhraseIndex[Condition]:
        every = self.conditions.values()
        return PhraseIndex((word, one) for one in every for word in (one.name, *one.words))

    @cached_property
    def word_index(self) -> PhraseIndex[str]:
        return PhraseIndex((word, word) for word in self.words)

    @cached_property
    def criteria_index(self) -> PhraseIndex[Criteria]:
        every = self.case_definitions.values()
        return PhraseIndex((word, one) for one in every for word in (one.name, *one.words))


def load(folder: Path) -> dict[str, Collection]:
    return {
        path.stem: load_markdown(path, Collection, id=path.stem, introduction=prose_of(path))
        for path in files_in(folder / "collections", ".md")
    }
