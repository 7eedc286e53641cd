"""`content/ingredients/NAME.yml`: one supplement's names, forms, units and limit."""

from typing import Annotated, Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from evidence_atlas.base.model import Model

WATER_MOLAR_MASS = 18.015

Slug = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Share = Annotated[float, Field(gt=0, le=1)]


class Form(Model):
    name: str
    names: tuple[str, ...] = ()
    brands: tuple[str, ...] = ()
    family: str | None = None
    molar_mass: PositiveFloat | None = None
    """Of the compound without water."""
    count: int = Field(default=1, ge=1)
    """Atoms or molecules of the ingredient in one of the compound."""
    waters: tuple[Annotated[float, Field(ge=0)], ...] = Field(default=(0,), min_length=1)
    """The hydrates on sale, as molecules of water."""
    share: tuple[Share, Share] | None = None
    """The ingredient's share of the weight, where no formula gives it."""
    mg_per_iu: PositiveFloat | None = None
    usual_route: str | None = None
    """For a form that is seldom swallowed: the route assumed when a paper states none."""
    part: bool = False
    """Often given with other parts, as EPA is with DHA. Their amounts then add up."""


class UpperLimit(Model):
    """The most that an adult should take in a day. No amount means that none is set."""

    mg: PositiveFloat | None = None
    source: str
    note: str = ""


class Ingredient(Model):
    id: Slug
    name: str
    names: tuple[str, ...] = ()
    lookalikes: tuple[str, ...] = ()
    """Phrases that hold one of the names and are not the supplement."""
    deficiency: tuple[str, ...] = ()
    """Phrases for being short of it."""
    in_body: bool = False
    """Papers also measure it in blood or food, so its name alone does not show it was given."""
    blend: bool = False
    """A mixture by definition, whose parts are not separate ingredients."""
    combines: tuple[Slug, ...] = ()
    """For a fixed combination that is scored as a product of its own: the ingredients in it."""
    molar_mass: PositiveFloat | None = None
    mg_per_iu: PositiveFloat | None = None
    unit: Literal["mg", "g", "µg", "IU", "billion CFU"] = "mg"
    """The unit that its doses are shown in."""
    dose_bands: tuple[PositiveFloat, ...] = ()
    """Where one band ends and the next begins, in `unit` a day."""
    forms: dict[Slug, Form] = {}
    assumed_form: str | None = None
    upper_limit: UpperLimit | None = None
    pubmed: str = ""
    """The PubMed search for it. Default: its name in the title."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.assumed_form and self.assumed_form not in self.forms:
            raise ValueError(f"assumed_form '{self.assumed_form}' is not among its forms")
        if list(self.dose_bands) != sorted(set(self.dose_bands)):
            raise ValueError("dose_bands must rise from first to last")
        if self.unit == "IU" and not self.mg_per_iu:
            raise ValueError("a unit of IU needs mg_per_iu")
        for key, form in self.forms.items():
            if form.molar_mass and not self.molar_mass:
                raise ValueError(f"form '{key}' has a molar_mass, so the ingredient needs one")
            if self.share_of(key)[1] > 1:
                raise ValueError(f"form '{key}' weighs less than the ingredient in it")
        return self

    @property
    def query(self) -> str:
        """Its controlled trials and systematic reviews in PubMed."""
        subject = self.pubmed or f'"{self.name.lower()}"[ti]'
        return f"({subject}) AND (randomized controlled trial[pt] OR systematic review[pt])"

    def phrases(self) -> dict[str, str | None]:
        """Every name for it, with the form that the name implies."""
        named: dict[str, str | None] = dict.fromkeys((self.name.lower(), *self.names))
        for key, form in self.forms.items():
            named |= dict.fromkeys((form.name.lower(), *form.names, *form.brands), key)
        return named

    def share_of(self, form_id: str | None) -> tuple[float, float]:
        """The least and most of a compound's weight that is the ingredient itself."""
        form = self.forms.get(form_id or "")
        if form and form.share:
            return min(form.share), max(form.share)
        if not (form and form.molar_mass and self.molar_mass):
            return 1, 1
        shares = [
            form.count * self.molar_mass / (form.molar_mass + waters * WATER_MOLAR_MASS)
            for waters in form.waters
        ]
        return min(shares), max(shares)

    def family_of(self, form_id: str) -> tuple[str, ...]:
        """The other forms of the same family."""
        family = self.forms[form_id].family
        return tuple(
            key for key, form in self.forms.items() if family and form.family == family
            if key != form_id
        )  # fmt: skip
