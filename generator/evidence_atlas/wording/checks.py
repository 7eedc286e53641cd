"""Checks of one sentence against what was read from a paper, for summaries and claims alike."""

from typing import NamedTuple

from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.readings import OBSERVATIONAL, Reading
from evidence_atlas.domain.verdicts import MisrepresentationCode
from evidence_atlas.wording.strength import wording_of
from evidence_atlas.wording.subjects import spoken_of


class Mismatch(NamedTuple):
    code: MisrepresentationCode
    why: str
    span: Span | None
    """The paper's words that show it. None when the fact was entered by a person."""


def cause_from_observation(sentence: str, reading: Reading) -> Mismatch | None:
    """An unhedged cause, from a study that only observed."""
    design, wording = reading.design, wording_of(sentence)
    if design is None or design.value not in OBSERVATIONAL or not wording.plain:
        return None
    why = (
        f"“{wording.cue}” states a cause, but the study was observational: it can show that two "
        "things go together, not that one brings about the other."
    )
    return Mismatch("CAUSAL_FROM_OBSERVATIONAL", why, design.span)


def wrong_subjects(sentence: str, reading: Reading) -> Mismatch | None:
    """A sentence about people, from a study of animals or cells."""
    subjects = reading.subjects
    if subjects is None or subjects.value == "human" or spoken_of(sentence) != "human":
        return None
    if subjects.value == "in_vitro":
        why = "This speaks of people, but the study was done in a laboratory, outside the body."
        return Mismatch("IN_VITRO_AS_HUMAN", why, subjects.span)
    species = reading.species.value if reading.species else "animals"
    why = f"This speaks of people, but the study was in {species}."
    return Mismatch("SPECIES_MISMATCH", why, subjects.span)
