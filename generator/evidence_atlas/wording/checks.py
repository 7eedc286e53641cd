"""Checks of one sentence against what was read from a paper, for summaries and claims alike."""

from typing import NamedTuple

from evidence_atlas.domain.facts import Grounded, Span
from evidence_atlas.domain.readings import OBSERVATIONAL, Reading
from evidence_atlas.domain.verdicts import MisrepresentationCode
from evidence_atlas.wording.strength import wording_of
from evidence_atlas.wording.subjects import implies_people, spoken_of


class Mismatch(NamedTuple):
    code: MisrepresentationCode
    why: str
    span: Span | None
    """The paper's words that show it. None when the fact was entered by a person."""


def only_observed(reading: Reading) -> Grounded | None:
    """The fact that shows a study to be observational, and so unable to establish a cause."""
    if reading.trait("mendelian_randomisation"):
        return None
    reviewed = reading.review.reviewed if reading.review else None
    if reviewed:
        return reviewed if reviewed.value == "observational" else None
    if reading.design and reading.design.value in OBSERVATIONAL:
        return reading.design
    return reading.trait("observational")


def cause_from_observation(sentence: str, reading: Reading) -> Mismatch | None:
    """An unhedged cause, from a study that only observed."""
    observed = only_observed(reading)
    if observed is None or not (wording := wording_of(sentence)).asserts_cause:
        return None
    why = (
        f"“{wording.cue}” states a cause, but the study was observational: it can show that two "
        "things go together, not that one brings about the other."
    )
    return Mismatch("CAUSAL_FROM_OBSERVATIONAL", why, observed.span)


def wrong_subjects(sentence: str, reading: Reading, implied: bool = False) -> Mismatch | None:
    """A sentence about people, from a study of animals or cells.

    With `implied`, a sentence about illness or treatment that names no one counts too.
    """
    subjects = reading.subjects
    if subjects is None or reading.involves_people:
        return None
    if spoken_of(sentence) == "human":
        opening = "This speaks of people, but the study was"
    elif implied and implies_people(sentence):
        opening = "This reads as news about people's health. It does not say that the study was"
    else:
        return None
    if subjects.value == "in_vitro":
        return Mismatch("IN_VITRO_AS_HUMAN", f"{opening} done outside the body.", subjects.span)
    species = reading.species.value if reading.species else "animals"
    return Mismatch("SPECIES_MISMATCH", f"{opening} in {species}.", subjects.span)
