"""The calibration table: what the corpus says on questions whose answer is already known."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from evidence_atlas.content import Content
from evidence_atlas.content.anchors import Anchor, Expected, Selection
from evidence_atlas.domain.questions import Question
from evidence_atlas.domain.scores import Score
from evidence_atlas.domain.supplement_use import Dose
from evidence_atlas.supplements.products import product_of, score_of

Agreement = Literal["agrees", "undecided", "miss", "wrong_sign", "too_few_trials"]

FEWEST_TRIALS = 5

EXPECTATIONS: dict[Expected, str] = {
    "for": "for",
    "weakly_for": "weakly for",
    "inconclusive": "inconclusive",
    "against": "against",
    "harm": "harm",
    "over": "the first does better",
    "equal": "about equal",
}
AGREEMENTS: dict[Agreement, str] = {
    "agrees": "Agrees with the known answer.",
    "undecided": "Too near zero to have a sign, so the known answer is not reproduced.",
    "miss": "Takes a side where the known answer takes none.",
    "wrong_sign": "Points the opposite way from the known answer.",
    "too_few_trials": f"Too few trials: fewer than {FEWEST_TRIALS}.",
}

# On the scale of a direction, from -1 to +1.
_NO_SIGN = 0.1
_ABOUT_EQUAL = 0.3


class Calibration(NamedTuple):
    anchor: Anchor
    agreement: Agreement
    trials: int
    """Those of the anchor's form and dose. For an order, those of the thinner side."""
    question: str | None = None
    score: Score | None = None
    versus: Score | None = None


class _Side(NamedTuple):
    question: str
    score: Score
    trials: int
    lean: float
    """The internal score over 100; for a form, a dose or an order, the direction of its trials."""


def calibrate(questions: Iterable[Question], content: Content) -> list[Calibration]:
    vocabulary = content.vocabulary
    anchors = [one for one in vocabulary.anchors if one.ingredient in vocabulary.ingredients]
    wanted = {(anchor.ingredient, anchor.outcome) for anchor in anchors}
    relevant = [one for one in questions if (one.ingredient, one.outcome) in wanted]
    return [_calibration(anchor, relevant, content) for anchor in anchors]


def _calibration(anchor: Anchor, questions: Sequence[Question], content: Content) -> Calibration:
    first = _side(anchor, anchor, questions, content)
    second = _side(anchor, anchor.versus, questions, content) if anchor.versus else None
    if not first:
        return Calibration(anchor, "too_few_trials", 0)
    trials = min(first.trials, second.trials if second else 0) if anchor.versus else first.trials
    lean = first.lean - (second.lean if second else 0)
    agreement = _agreement(anchor.expected, lean) if trials >= FEWEST_TRIALS else "too_few_trials"
    return Calibration(
        anchor, agreement, trials, first.question, first.score, second.score if second else None
    )


def _agreement(expected: Expected, lean: float) -> Agreement:
    if expected in ("inconclusive", "equal"):
        return (
            "agrees" if abs(lean) < (_ABOUT_EQUAL if expected == "equal" else _NO_SIGN) else "miss"
        )
    if abs(lean) < _NO_SIGN:
        return "undecided"
    return "agrees" if (lean < 0) == (expected in ("against", "harm")) else "wrong_sign"


def _side(
    anchor: Anchor, selection: Selection, questions: Sequence[Question], content: Content
) -> _Side | None:
    fitting = [
        one
        for one in questions
        if (one.ingredient, one.outcome) == (anchor.ingredient, anchor.outcome)
        if selection.population in (None, one.population)
    ]
    if not fitting:
        return None
    question = max(fitting, key=lambda one: (len(one.evidence.trials), one.id))
    dose = Dose(low=selection.dose_mg, high=selection.dose_mg) if selection.dose_mg else None
    ingredient = content.vocabulary.ingredients[anchor.ingredient]
    product = product_of(ingredient, selection.form, dose)
    score = score_of(question, product, content)
    trials = [
        one
        for one in question.evidence.trials
        if selection.form in (None, one.trial.form)
        if product.dose_band in (None, product_of(ingredient, None, one.trial.dose).dose_band)
    ]
    arc = score.arcs.dose if dose else score.arcs.form if selection.form else score.arcs.effect
    narrowed = dose or selection.form or anchor.versus
    lean = arc.verdict if narrowed else (score.internal or 0) / 100
    return _Side(question.id, score, len(trials), lean or 0)
