"""`content/outcomes.yml`: what trials measure, and which way is better."""

from typing import Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from evidence_atlas.base.model import Model
from evidence_atlas.base.phrases import words
from evidence_atlas.content.ingredients import Slug
from evidence_atlas.domain.scores import OutcomeScale


class Outcome(Model):
    name: str
    better: Literal["higher", "lower"]
    measures: tuple[str, ...] = ()
    reversed: tuple[str, ...] = ()
    """Measures that fall as the outcome rises, as a race time does with endurance."""
    vague: tuple[str, ...] = ()
    """Words that mean this outcome only when nothing more exact stands with them."""
    shared: tuple[str, ...] = ()
    """Words that several outcomes use, such as "performance". The trial's tests decide."""
    overrules: tuple[str, ...] = ()
    """Outcomes that give way when one phrase names both them and this one."""
    signalled_by: tuple[str, ...] = ()
    """Words of a title that make those outcomes give way too."""
    timed: bool = False
    """Its tests may be scored by the time taken, which is then better when shorter."""
    felt: bool = False
    """In an exercise trial its vague words describe muscles, unless they are said to be rated."""
    at_rest: bool = False
    """Its response to a bout of exercise, in a brief trial, is not this outcome."""
    only_in: tuple[str, ...] = ()
    not_in: tuple[str, ...] = ()
    """Populations for whom `better` holds, or does not."""
    meaningful_smd: PositiveFloat | None = None
    meaningful_rr: float | None = Field(default=None, gt=0, lt=1)
    adequate_n: int | None = Field(default=None, ge=0)
    adverse_event: bool = False
    symptom_of: tuple[str, ...] = ()
    """Conditions in whose trials a bare "symptoms" or "severity" means this outcome."""
    level_of: str | None = None
    """The ingredient whose level in the body this is."""

    @property
    def scale(self) -> OutcomeScale:
        return OutcomeScale(**{name: getattr(self, name) for name in OutcomeScale.model_fields})


class Outcomes(Model):
    outcomes: dict[Slug, Outcome]
    not_outcomes: tuple[str, ...] = ()
    """Phrases that hold a measure's name and mean something else."""

    @model_validator(mode="after")
    def _measures_are_distinct(self) -> Self:
        owners: dict[tuple[str, ...], str] = {}
        for key, outcome in self.outcomes.items():
            for name in (*outcome.measures, *outcome.reversed, *outcome.vague):
                if (owner := owners.setdefault(tuple(words(name)), key)) != key:
                    raise ValueError(f"'{name}' is a measure of both {owner} and {key}")
        return self
