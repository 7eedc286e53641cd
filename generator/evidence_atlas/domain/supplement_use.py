"""What supplement a trial gave, and to whom."""

from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Fact

Control = Literal["placebo", "no_supplement", "active", "other_dose", "none"]


class Dose(Model):
    """Elemental milligrams a day. A range where the hydrate, the body weight or the arm varies."""

    low: float
    high: float
    as_written: str = ""


class SupplementUse(Model):
    ingredient: Fact[str]
    form: Fact[str] | None = None
    dose: Fact[Dose] | None = None
    route: Fact[str]
    control: Fact[Control] | None = None
    alone: Fact[bool] | None = None
    """False when the arms differ by more than this ingredient."""


class Participants(Model):
    """The five population axes. An absent axis means unselected."""

    age: Fact[str] | None = None
    sex: Fact[str] | None = None
    nutrient_status: Fact[str] | None = None
    pregnancy: Fact[bool] | None = None
    disease: Fact[str] | None = None
