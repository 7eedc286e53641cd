"""Words that claim, advise, settle or psychologise. Each function takes a lower-cased sentence."""

from evidence_atlas.literature.gate.cues.advice import advice_in, command_in
from evidence_atlas.literature.gate.cues.claims import (
    blame_in,
    certainty_in,
    efficacy_in,
    ranking_in,
    settling_in,
)
from evidence_atlas.literature.gate.cues.mind import psychologising_in
from evidence_atlas.literature.gate.cues.stance import is_asserted, is_disclaimed

__all__ = [
    "advice_in",
    "blame_in",
    "certainty_in",
    "command_in",
    "efficacy_in",
    "is_asserted",
    "is_disclaimed",
    "psychologising_in",
    "ranking_in",
    "settling_in",
]
