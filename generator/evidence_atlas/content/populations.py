"""`content/populations.yml`: who a trial studied, on five axes."""

from typing import Literal, Self

from pydantic import model_validator

from evidence_atlas.base.model import Model
from evidence_atlas.content.ingredients import Slug

Axis = Literal["age", "sex", "nutrient_status", "pregnancy"]

# The groups that pooling and transfer are written in terms of.
GROUP_AXES: dict[str, Axis] = {
    "adults": "age",
    "older-adults": "age",
    "children": "age",
    "women": "sex",
    "men": "sex",
    "deficient": "nutrient_status",
    "replete": "nutrient_status",
    "pregnancy": "pregnancy",
}


class Group(Model):
    name: str
    names: tuple[str, ...] = ()


class Condition(Group):
    """A value of the disease axis."""

    background: bool = False
    """Common enough to accompany another condition, which then names the population."""
    preventable: bool = False
    """Often the outcome of a trial in healthy people, so it must be said of the participants."""
    implies: Literal["women", "men", "children", "pregnancy"] | None = None


class Populations(Model):
    groups: dict[Slug, Group]
    conditions: dict[Slug, Condition] = {}
    not_conditions: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _has_every_group(self) -> Self:
        if self.groups.keys() != GROUP_AXES.keys():
            raise ValueError(f"groups must be exactly {', '.join(GROUP_AXES)}")
        if shared := sorted(self.groups.keys() & self.conditions.keys()):
            raise ValueError(f"'{shared[0]}' is both a group and a condition")
        return self

    @property
    def parts(self) -> list[str]:
        """Every id that a population's id can be made of."""
        return [*self.groups, *self.conditions]
