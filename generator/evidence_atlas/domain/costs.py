"""What model calls cost. A figure that is not known is None, never zero."""

from collections.abc import Iterable, Sequence
from math import fsum, isclose
from typing import Self

from pydantic import NonNegativeFloat, NonNegativeInt, model_validator

from evidence_atlas.base.model import Model

_FIGURES = ("input_tokens", "output_tokens", "seconds", "marginal_usd", "api_equivalent_usd")


class Tokens(Model):
    input: NonNegativeInt | None = None
    """Not counting those written to the cache or read from it."""
    output: NonNegativeInt | None = None
    cache_write: NonNegativeInt | None = None
    cache_read: NonNegativeInt | None = None

    @property
    def all_input(self) -> int | None:
        cached = (self.cache_write or 0) + (self.cache_read or 0)
        return None if self.input is None else self.input + cached


class Spend(Model):
    """Of one call, or of several together."""

    calls: NonNegativeInt = 0
    input_tokens: NonNegativeInt | None = None
    output_tokens: NonNegativeInt | None = None
    seconds: NonNegativeFloat | None = None
    """Spent waiting for answers. A batch does not report it."""
    marginal_usd: NonNegativeFloat | None = None
    """What it added to the bill."""
    api_equivalent_usd: NonNegativeFloat | None = None
    """Its tokens at list price."""

    @classmethod
    def total(cls, parts: Sequence["Spend"]) -> "Spend":
        figures = {name: _sum(getattr(part, name) for part in parts) for name in _FIGURES}
        return Spend.model_validate({"calls": sum(part.calls for part in parts), **figures})

    def in_words(self) -> str:
        spent, listed = map(in_dollars, (self.marginal_usd, self.api_equivalent_usd))
        return f"{self.calls:,} model calls, marginal spend {spent}, API-equivalent cost {listed}"


class Cost(Spend):
    """A run's total."""

    by_task: dict[str, Spend] = {}
    reused: NonNegativeInt = 0
    """Answers taken over, for nothing, from a paper with the same text."""
    prices_date: str | None = None

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        parts = Spend.total(list(self.by_task.values()))
        for name in ("calls", *_FIGURES):
            stated, summed = getattr(self, name), getattr(parts, name)
            if (stated is None) != (summed is None) or not isclose(stated or 0, summed or 0):
                raise ValueError(f"{name} is not the sum of the tasks' {name}")
        return self


def in_dollars(amount: float | None) -> str:
    return "unavailable" if amount is None else f"${amount:.4f}"


def _sum(figures: Iterable[float | None]) -> float | None:
    """Unknown if any part is: a partial sum would pass for the whole."""
    every = list(figures)
    known = [figure for figure in every if figure is not None]
    return round(fsum(known), 9) if len(known) == len(every) else None
