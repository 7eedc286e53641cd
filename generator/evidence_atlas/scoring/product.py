"""Evidence as it applies to one form and dose: the four arcs, and the number that is shown."""

from collections.abc import Callable
from math import fsum, inf, nextafter
from statistics import fmean
from typing import NamedTuple

from evidence_atlas.content.scoring import ScoringRules
from evidence_atlas.domain.scores import Arc, Arcs, Evidence, OutcomeScale, Product, Score, Trial
from evidence_atlas.domain.supplement_use import Dose
from evidence_atlas.scoring.bands import HARM, WITHHELD
from evidence_atlas.scoring.tally import weighted_mean
from evidence_atlas.scoring.weights import HUMAN_DESIGNS

NOT_ASSESSABLE = Arc(verdict=None, coverage=None)


class Fit(NamedTuple):
    """How the trials bear on a form or a dose. With no `value`, it drops out of applicability."""

    arc: Arc
    value: float | None


def score_for(
    evidence: Evidence, product: Product, scale: OutcomeScale, rules: ScoringRules
) -> Score:
    form, dose = form_fit(evidence, product, rules), dose_fit(evidence, product, scale, rules)
    effect = amount = NOT_ASSESSABLE
    if evidence.internal is not None:
        effect = Arc(verdict=evidence.direction, coverage=1)
        amount = Arc(verdict=None, coverage=evidence.confidence)
    return Score(
        internal=evidence.internal,
        displayed=displayed_for(evidence, form.value, dose.value),
        band=evidence.band,
        trials=len(evidence.trials),
        arcs=Arcs(effect=effect, form=form.arc, dose=dose.arc, evidence=amount),
        applicability=_applicability(form.value, dose.value),
        as_studied=not (product.form or product.dose),
        low_confidence_cause=evidence.low_confidence_cause,
        pooled=evidence.pooled,
    )


def form_fit(evidence: Evidence, product: Product, rules: ScoringRules) -> Fit:
    if not product.form or evidence.internal is None:
        return Fit(NOT_ASSESSABLE, None)
    arc = _arc(evidence, lambda trial: trial.form == product.form)
    against = arc.verdict is not None and arc.verdict < 0
    return Fit(arc, 0 if against else _form_strength(evidence, product, rules))


def dose_fit(evidence: Evidence, product: Product, scale: OutcomeScale, rules: ScoringRules) -> Fit:
    band = dose_band_of(product, rules)
    if not band or evidence.internal is None:
        return Fit(NOT_ASSESSABLE, None)
    arc = _arc(evidence, lambda trial: _overlaps(trial.dose, band))
    return Fit(arc, _dose_closeness(evidence, product.dose, scale, rules))


def displayed_for(evidence: Evidence, form: float | None, dose: float | None) -> float | None:
    """`form` and `dose` are the values of the two fits. None is a number withheld."""
    if evidence.internal is None or evidence.band in WITHHELD:
        return None
    if evidence.internal <= 0:
        return 50 + evidence.internal / 2
    # Trials too small to show harm one by one can show it pooled; a good number would mislead.
    if evidence.band in HARM:
        return None
    return 50 + evidence.internal / 2 * _applicability(form, dose)


def beneficial_doses(evidence: Evidence) -> Dose | None:
    """The range of the doses at which people benefited."""
    doses = [
        one.trial.dose
        for one in evidence.trials
        if one.s > 0 and one.trial.dose and one.trial.design in HUMAN_DESIGNS
    ]
    if not doses:
        return None
    return Dose(low=min(dose.low for dose in doses), high=max(dose.high for dose in doses))


def dose_steps(evidence: Evidence, rules: ScoringRules) -> tuple[float, ...]:
    """Each dose from which, within one dose band, a new score applies. Lowest first."""
    shown = beneficial_doses(evidence)
    if not shown:
        return ()
    top = shown.high * rules.dose.within_up_to
    return shown.low * rules.dose.just_below_from, shown.low, nextafter(top, inf)


def dose_band_of(product: Product, rules: ScoringRules) -> Dose | None:
    """The ingredient's own band, or else a range around the dose."""
    if product.dose_band or not product.dose:
        return product.dose_band
    ratio = rules.dose.default_band_ratio
    return Dose(low=product.dose.low / ratio, high=product.dose.high * ratio)


def _applicability(*fits: float | None) -> float:
    return fmean([fit for fit in fits if fit is not None] or [1])


def _overlaps(dose: Dose | None, band: Dose) -> bool:
    return dose is not None and dose.high >= band.low and dose.low < band.high


def _arc(evidence: Evidence, matches: Callable[[Trial], bool]) -> Arc:
    matching = [(one.weight.total, one.s) for one in evidence.trials if matches(one.trial)]
    total = fsum(one.weight.total for one in evidence.trials)
    share = fsum(weight for weight, _ in matching) / total if total else 0
    return Arc(verdict=weighted_mean(matching), coverage=share)


def _form_strength(evidence: Evidence, product: Product, rules: ScoringRules) -> float:
    likeness: dict[str | None, float] = dict.fromkeys(product.family, rules.form.family)
    likeness |= {product.form: rules.form.same, None: rules.form.unspecified}
    favourable = (
        (one.weight.total, likeness.get(one.trial.form, rules.form.different))
        for one in evidence.trials
        if one.s > 0
    )
    return weighted_mean(favourable) or 0


def _dose_closeness(
    evidence: Evidence, dose: Dose | None, scale: OutcomeScale, rules: ScoringRules
) -> float | None:
    if not dose or not (steps := dose_steps(evidence, rules)):
        return None
    step = sum((dose.low + dose.high) / 2 >= start for start in steps)
    factors = rules.dose
    if scale.adverse_event:
        # Reassurance carries down to smaller doses, and hardly at all up to larger ones.
        return factors.far_below if step == len(steps) else factors.within
    return (factors.far_below, factors.just_below, factors.within, factors.above)[step]
