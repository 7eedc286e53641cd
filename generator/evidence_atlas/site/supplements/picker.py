"""Every result that the shopper's picker can show. The browser only looks them up."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.domain.questions import Question
from evidence_atlas.domain.scores import Evidence, Product
from evidence_atlas.domain.supplement_use import Dose
from evidence_atlas.reading.supplements.units import UNIT_OF
from evidence_atlas.scoring.product import displayed_for, dose_fit, dose_steps, form_fit
from evidence_atlas.site.context import Site
from evidence_atlas.site.formats import whole
from evidence_atlas.supplements.products import dose_bands, product_of, unit_factors


class Picker:
    """A row holds, for each form and each step of dose, numbers that point into `parts`."""

    def __init__(self, site: Site, ingredient: Ingredient) -> None:
        self._content, self._ingredient = site.content, ingredient
        self._macros = site.templates.macros("parts/score.html")
        self._forms = [product_of(ingredient, form, None) for form in (None, *ingredient.forms)]
        self._bands = dose_bands(ingredient)
        self._edges = [band.low for band in self._bands]
        self._numbered: dict[tuple[object, ...], int] = {}
        self._parts: list[str] = []

    def data(self, questions: Sequence[Question]) -> dict[str, Any]:
        """`questions` are in the order of the page's rows."""
        ingredient = self._ingredient
        rows = [self._row(one) if one.evidence.internal is not None else None for one in questions]
        return {
            "factors": [
                {
                    "elemental": unit_factors(ingredient, form),
                    "compound": unit_factors(ingredient, form, True) if form else None,
                }
                for form in (ingredient.assumed_form, *ingredient.forms)
            ],
            "spellings": UNIT_OF,
            "limit": ingredient.upper_limit.mg if ingredient.upper_limit else None,
            "parts": self._parts,
            "rows": rows,
        }

    def _row(self, question: Question) -> dict[str, Any]:
        evidence, rules = question.evidence, self._content.scoring
        scale = self._content.vocabulary.outcomes[question.outcome].scale
        adverse = scale.adverse_event
        form_fits: dict[float | None, int] = {}
        dose_fits: dict[float | None, int] = {}

        def form_cell(product: Product) -> list[int]:
            arc, fit = form_fit(evidence, product, rules)
            parts = self._part("arc", "form", arc, adverse), self._part("form_note", arc, adverse)
            return [*parts, form_fits.setdefault(fit, len(form_fits))]

        lowest = min((one.trial.dose.low for one in evidence.trials if one.trial.dose), default=0)

        def dose_cell(mg: float | None) -> list[int]:
            arc, fit = dose_fit(evidence, self._at_dose(mg), scale, rules)
            too_low = mg is not None and mg < lowest
            parts = self._part("arc", "dose", arc, adverse), self._part("dose_note", too_low)
            return [*parts, dose_fits.setdefault(fit, len(dose_fits))]

        steps = sorted({0, lowest, *self._edges, *dose_steps(evidence, rules)})
        cells: dict[object, list[int]] = {}
        forms = [
            cells.get(kind) or cells.setdefault(kind, form_cell(product))
            for kind, product in zip(self._kinds_of_form(evidence), self._forms, strict=True)
        ]
        doses = [dose_cell(mg) for mg in (None, *steps)]
        numbers = [
            [
                self._part("number", whole(displayed_for(evidence, form, dose)), False)
                for dose in dose_fits
            ]
            for form in form_fits
        ]
        return {"forms": forms, "steps": steps, "doses": doses, "numbers": numbers}

    def _kinds_of_form(self, evidence: Evidence) -> list[object]:
        """Untested forms with the same tested relatives fare alike, so one stands for them all."""
        tested = {one.trial.form for one in evidence.trials} | {None}
        return [
            one.form if one.form in tested else frozenset(tested.intersection(one.family))
            for one in self._forms
        ]

    def _at_dose(self, mg: float | None) -> Product:
        if mg is None:
            return Product()
        band = self._bands[bisect_right(self._edges, mg) - 1] if self._bands else None
        return Product(dose=Dose(low=mg, high=mg), dose_band=band)

    def _part(self, macro: str, *arguments: object) -> int:
        key = (macro, *arguments)
        if (number := self._numbered.get(key)) is None:
            number = self._numbered[key] = len(self._parts)
            self._parts.append(getattr(self._macros, macro)(*arguments).strip())
        return number
