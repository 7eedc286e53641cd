"""The facts that a file in `content/studies/` may state. Every one is optional."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from evidence_atlas.base.errors import did_you_mean
from evidence_atlas.base.model import Model
from evidence_atlas.content.populations import GROUP_AXES
from evidence_atlas.domain.findings import ArmNumbers, Comparison, Estimate
from evidence_atlas.domain.identifiers import clean_registration
from evidence_atlas.domain.readings import BiasItems, Design, Funding, Subjects, Trait
from evidence_atlas.domain.supplement_use import Control

Location = tuple[str | int, ...]

DURATION_UNITS = ("day", "week", "month", "year")


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _registration(text: str) -> str:
    if number := clean_registration(text):
        return number
    raise ValueError("expected a trial's registration number, such as NCT01234567")


def _duration(text: str) -> str:
    number, _, unit = text.lower().partition(" ")
    unit = unit.removesuffix("s")
    if not (number.replace(".", "", 1).isdecimal() and unit in DURATION_UNITS):
        raise ValueError("expected a number of days, weeks, months or years, such as '8 weeks'")
    return f"{number} {unit}"


def _bias_item(name: str) -> str:
    if name not in BiasItems.model_fields:
        raise ValueError(f"unknown item. {did_you_mean(name, list(BiasItems.model_fields))}")
    return name


Text = Annotated[str, Field(min_length=1, max_length=1000)]
# One name needs no brackets.
Names = Annotated[tuple[str, ...], BeforeValidator(_as_list)]


class Typed(Model):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)


class GivenSupplement(Typed):
    ingredient: str
    form: str | None = None
    dose: Text | None = None
    route: Annotated[Text, AfterValidator(str.lower)] | None = None
    control: Control | None = None
    alone: bool | None = None


class GivenResult(Typed):
    measure: Text
    """What was measured, in the enterer's words."""
    outcome: str | None = None
    result: Literal["better", "worse", "higher", "lower", "no_difference"]
    primary: bool = False
    comparison: Comparison = "between_groups"
    group: Text | None = None
    against: Text | None = None
    estimate: Estimate | None = None
    numbers: ArmNumbers | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.result in ("better", "worse") and not self.outcome:
            raise ValueError(f"'{self.result}' needs an outcome; without one, say higher or lower")
        one = self.estimate
        if one and None not in (one.low, one.high) and not _in_order(one.low, one.value, one.high):
            raise ValueError("the estimate's value must lie between its low and its high")
        return self


class StudyFacts(Typed):
    design: Design | None = None
    traits: Annotated[tuple[Trait, ...], BeforeValidator(_as_list)] | None = None
    subjects: Subjects | None = None
    size: int | None = Field(default=None, gt=0)
    studies_included: int | None = Field(default=None, gt=0)
    duration: Annotated[str, AfterValidator(_duration)] | None = None
    crossover: bool | None = None
    prospective: bool | None = None
    population: Text | None = None
    participants: Names | None = None
    intervention: Text | None = None
    comparator: Text | None = None
    supplements: tuple[GivenSupplement, ...] = ()
    results: tuple[GivenResult, ...] = ()
    bias: dict[Annotated[str, AfterValidator(_bias_item)], bool] = {}
    funding: Funding | None = None
    registration: Annotated[str, AfterValidator(_registration)] | None = None
    collection: str | None = None
    topics: Names | None = None
    conditions: Names = ()
    case_definitions: Names | None = None
    summary: Text | None = None

    @model_validator(mode="after")
    def _one_population(self) -> Self:
        axes = [GROUP_AXES.get(part, "disease") for part in self.participants or ()]
        if len(set(axes)) < len(axes):
            raise ValueError("participants: name at most one age, sex, status and illness")
        return self


def names_in(facts: StudyFacts) -> Iterator[tuple[str, str, Location]]:
    """Each name that the rest of `content/` must define: its kind, itself and where it stands."""
    lists = {
        "participants": "population",
        "topics": "topic",
        "conditions": "condition",
        "case_definitions": "case definition",
    }
    for key, kind in lists.items():
        for i, name in enumerate(getattr(facts, key) or ()):
            yield kind, name, (key, i)
    for i, given in enumerate(facts.supplements):
        yield "ingredient", given.ingredient, ("supplements", i, "ingredient")
    for i, result in enumerate(facts.results):
        if result.outcome:
            yield "outcome", result.outcome, ("results", i, "outcome")
    if facts.collection:
        yield "collection", facts.collection, ("collection",)


def _in_order(*numbers: float | None) -> bool:
    given = [number for number in numbers if number is not None]
    return given == sorted(given)
