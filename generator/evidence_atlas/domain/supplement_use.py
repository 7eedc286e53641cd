"""What supplement a trial gave, and to whom."""

from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Fact

Control = Literal["placebo", "no_supplement", "active", "other_dose", "none"]

ORAL = "oral"
UNLISTED = "unlisted"
"""The participants are ill, with something that the vocabulary does not name."""


class Dose(Model):
    """Elemental milligrams a day. A range where the hydrate, the body weight or the arm varies.

    Live cultures have no useful weight, and are counted in billions of colony-forming units.
    """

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
    ruled_out: Fact[str] | None = None
    """Why a maintainer decided that the paper does not count for this ingredient."""
    labels: tuple[str, ...] = ()
    """What the paper calls the arms that got it alone, in lower case: "caf"."""
    other_arms: bool = False
    """Some arm got something else, so a result counts only where it names this ingredient."""


class Participants(Model):
    """The five population axes. An absent axis means unselected."""

    age: Fact[str] | None = None
    sex: Fact[str] | None = None
    nutrient_status: Fact[str] | None = None
    """"deficient" or "replete"."""
    nutrient: str | None = None
    """The ingredient that the status refers to. None means the one that was given."""
    pregnancy: Fact[bool] | None = None
    disease: Fact[str] | None = None
    """A condition of the vocabulary, or `UNLISTED`."""
