"""Whether more of an outcome is better, so that "eased pain" can be compared with "less pain"."""

from collections.abc import Iterable

from evidence_atlas.wording.terms import stem

_UNWANTED = """
    pain symptom death mortality fatigue tiredness depression anxiety stress insomnia
    inflammation disease illness infection migraine headache nausea cramp soreness disability
    injury damage pressure hypertension cholesterol resistance obesity cancer stroke fracture
    complication severity distress ache arthritis asthma dementia diabetes"""
_WANTED = """
    survival strength function performance memory cognition quality recovery fitness endurance
    mobility wellbeing immunity fertility lifespan density sensitivity accuracy adherence
    capacity power remission concentration attention speed mood sleep happiness balance"""
_IS_WANTED = {stem(word): False for word in _UNWANTED.split()} | {
    stem(word): True for word in _WANTED.split()
}


def is_unwanted(outcome: Iterable[str]) -> bool:
    return as_amount("better", outcome) == "down"


def as_amount(direction: str, outcome: Iterable[str]) -> str:
    """Turns "better" or "worse" into "up" or "down", where the outcome's last known word allows."""
    known = [_IS_WANTED[root] for root in map(stem, outcome) if root in _IS_WANTED]
    if direction in ("up", "down") or not known:
        return direction
    return "up" if (direction == "better") == known[-1] else "down"
