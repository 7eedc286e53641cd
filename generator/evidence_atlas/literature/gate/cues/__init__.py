"""Words that claim, advise, settle or psychologise. Each function takes a lower-cased sentence."""

from evidence_atlas.literature.gate.cues.advice import advice_in, command_in
from evidence_atlas.literature.gate.cues.claims import (
    blame_in,
    certainty_in,
    efficacy_in,
    ranking_in,
)
from evidence_atlas.literature.gate.cues.mind import leans_on_the_mind, psychologising_in
from evidence_atlas.literature.gate.cues.settled import settling_in
from evidence_atlas.literature.gate.cues.stance import is_asserted, is_disclaimed, owns_no_cause

__all__ = [
    "advice_in",
    "blame_in",
    "certainty_in",
    "command_in",
    "efficacy_in",
    "is_asserted",
    "is_disclaimed",
    "leans_on_the_mind",
    "owns_no_cause",
    "psychologising_in",
    "ranking_in",
    "settling_in",
]
