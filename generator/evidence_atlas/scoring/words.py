"""Scores in plain words. Whatever shows a number shows its four arcs too."""

from typing import NamedTuple

from evidence_atlas.base.plurals import counted
from evidence_atlas.domain.scores import (
    Arc,
    Band,
    Evidence,
    LowConfidenceCause,
    Pooled,
    Score,
    SetAsideReason,
)
from evidence_atlas.scoring.bands import rounded


class BandWords(NamedTuple):
    label: str
    meaning: str


BANDS: dict[Band, BandWords] = {
    "unavailable": BandWords(
        "Unavailable", "We found too little research in people to give a score. This is not a zero."
    ),
    "harmful": BandWords(
        "Evidence of harm", "People who took it did worse on this outcome than people who did not."
    ),
    "no_meaningful_effect": BandWords(
        "No meaningful effect",
        "Taken together, the trials fit no effect and rule out a benefit that would matter. "
        "A number would hide that, so none is shown.",
    ),
    "barely_studied": BandWords(
        "Barely studied", "There is too little dependable evidence to say either way."
    ),
    "too_small_to_tell": BandWords(
        "Too small to tell",
        "Taken together, the trials fit both no effect and a benefit that would matter, "
        "so no number is shown.",
    ),
    "trials_disagree": BandWords(
        "Trials disagree",
        "Smaller trials found a benefit that the largest did not, so no number is shown.",
    ),
    "could_be_chance": BandWords(
        "Could be chance",
        "Only small trials found a benefit, and no more of them than luck and selective "
        "reporting could explain, so no number is shown.",
    ),
    "small_effect": BandWords(
        "Small effect", "The trials show a benefit, but probably too small a one to matter."
    ),
    "strong": BandWords("Strong evidence for", "A large body of trials agrees on a benefit."),
    "moderate": BandWords("Moderate evidence for", "The trials mostly point to a benefit."),
    "weak": BandWords(
        "Weak evidence for", "The trials lean towards a benefit; new ones could change that."
    ),
    "inconclusive": BandWords("Inconclusive", "The trials point neither way on balance."),
    "weak_against": BandWords(
        "Weak evidence against", "The trials lean towards no benefit that would matter."
    ),
    "does_not_work": BandWords(
        "Does not work", "A large body of trials looked for this benefit and did not find it."
    ),
    "no_excess_reported": BandWords(
        "No excess reported",
        "The trials reported no more of these events than without the supplement. "
        "Trials can miss harms that are rare or slow to appear.",
    ),
    "excess_reported": BandWords(
        "More events reported", "The trials reported more of these events with the supplement."
    ),
    "adverse_unclear": BandWords(
        "Unclear", "The trials are too few, small or mixed to say whether these events increase."
    ),
}

LOW_CONFIDENCE_CAUSES: dict[LowConfidenceCause, str] = {
    "few_trials": "Confidence is low because the trials we found are few, small or weak.",
    "abstracts_only": "Confidence is low because we could not read most of the trials in full.",
}

SET_ASIDE_REASONS: dict[SetAsideReason, str] = {
    "retracted": "Retracted, so it weighs nothing.",
    "not_a_trial": "A review, protocol or opinion, with no result of its own.",
    "no_result": "Measured the outcome, but gives no result that can be used.",
}

ARCS = {
    "effect": "Which way all the trials point, from -1 (against) to +1 (for).",
    "form": "Which way the trials of your form point, and their share of the weight.",
    "dose": "Which way the trials in your dose band point, and their share of the weight.",
    "evidence": "How much dependable evidence there is, from 0% to 100%.",
}

MEASURES = {"SMD": "standardised mean difference", "RR": "risk ratio"}

FORM_AND_DOSE_NOTE = (
    "Form and dose move the arcs and the displayed score, never the internal score or the band."
)

_UNREAD = BandWords(
    "Not read in full", "Trials exist, but we could read too little of them to say either way."
)


def band_words(score: Score | Evidence) -> BandWords:
    """Many trials behind a paywall are not "barely studied"."""
    if score.band == "barely_studied" and score.low_confidence_cause == "abstracts_only":
        return _UNREAD
    return BANDS[score.band]


def signed(points: float) -> str:
    whole = rounded(points)
    return f"{whole:+d}" if whole else "0"


def percent(share: float) -> str:
    """A little is never shown as nothing."""
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def arc_text(name: str, arc: Arc) -> str:
    if arc.coverage is None:
        return "not assessable"
    if name == "evidence":
        return percent(arc.coverage)
    if arc.verdict is None:
        return "untested (0%)"
    return f"{arc.verdict:+z.2f} ({percent(arc.coverage)})"


def score_text(score: Score) -> str:
    """One line: the band, the number if it may be shown, and the four arcs."""
    label = band_words(score).label
    if score.internal is None:
        return label
    number = "number withheld" if score.displayed is None else f"{rounded(score.displayed)}/100"
    arcs = ", ".join(f"{name} {arc_text(name, arc)}" for name, arc in score.arcs)
    return f"{label}: {number}{' as studied' if score.as_studied else ''} [{arcs}]"


def pooled_text(pooled: Pooled, trials: int) -> str:
    text = (
        f"Pooled {MEASURES[pooled.measure]} {pooled.estimate:z.2f} "
        f"(95% interval {pooled.low:z.2f} to {pooled.high:z.2f}), from {pooled.trials} of "
        f"{counted(trials, 'trial')} and {pooled.participants:,} people."
    )
    return text if pooled.decides_band else f"{text} That is too little to decide the band."
