"""A value with the words it was read from."""

from collections.abc import Iterator
from typing import Generic, Literal, Self, TypeVar

from pydantic import BaseModel, Field, model_validator

from evidence_atlas.base.model import Model

Value = TypeVar("Value")

Backend = Literal["rules", "claude", "ollama"]


class Span(Model):
    record: str
    quote: str = Field(min_length=1)


class Grounded(Model):
    """Rests on a span, on a person's entry in `content/studies/`, or on a stated default."""

    span: Span | None = None
    entered_by: str | None = None
    assumed: bool = False

    @model_validator(mode="after")
    def _has_grounds(self) -> Self:
        if not (self.span or self.entered_by or self.assumed):
            raise ValueError("a fact needs a span, an author, or to be marked as assumed")
        return self


class Fact(Grounded, Generic[Value]):
    value: Value


def value_of(fact: Fact[Value] | None) -> Value | None:
    return fact.value if fact else None


class Provenance(Model):
    """Who read or worded something."""

    backend: Backend = "rules"
    model: str | None = None
    prompts: tuple[str, ...] = ()
    """Each as "task@version"."""
    fallback: str | None = None
    """Why the rules stood in for a model that was asked for."""


def spans_in(value: object) -> Iterator[Span]:
    """Every span anywhere inside a model."""
    if isinstance(value, Span):
        yield value
    elif isinstance(value, BaseModel | dict):
        for inner in (value if isinstance(value, dict) else vars(value)).values():
            yield from spans_in(inner)
    elif isinstance(value, tuple | list):
        for inner in value:
            yield from spans_in(inner)
