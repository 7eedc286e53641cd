"""`content/anchors.yml`: settled questions that a full corpus should reproduce in sign."""

from typing import Literal, Self

from pydantic import PositiveFloat, model_validator

from evidence_atlas.base.model import Model

Expected = Literal["for", "weakly_for", "inconclusive", "against", "harm", "over", "equal"]


class Selection(Model):
    """Which of an ingredient's trials on one outcome are meant."""

    population: str | None = None
    """Default: the population with the most trials."""
    form: str | None = None
    dose_mg: PositiveFloat | None = None


class Anchor(Selection):
    question: str
    expected: Expected
    ingredient: str
    outcome: str
    versus: Selection | None = None

    @model_validator(mode="after")
    def _orders_have_two_sides(self) -> Self:
        if (self.expected in ("over", "equal")) != (self.versus is not None):
            raise ValueError("`versus` goes with `expected: over` or `equal`, and only with them")
        return self


class Anchors(Model):
    anchors: tuple[Anchor, ...] = ()
