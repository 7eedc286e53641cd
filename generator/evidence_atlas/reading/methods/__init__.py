"""How carefully a trial was run, who paid, and where it is registered."""

from typing import NamedTuple

from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.readings import REVIEWS, TRIALS, BiasItems, Design, Funding
from evidence_atlas.reading.cues import Cues
from evidence_atlas.reading.design import is_veterinary_trial
from evidence_atlas.reading.methods.bias import bias_of
from evidence_atlas.reading.methods.funding import funding_of
from evidence_atlas.reading.methods.registrations import registrations_of


class Methods(NamedTuple):
    bias: BiasItems
    funding: Fact[Funding] | None
    registrations: tuple[Fact[str], ...]


def methods_of(cues: Cues, design: Design | None, size: int | None) -> Methods:
    everything = [*cues.sentences, *cues.body]
    own = [
        s
        for s in cues.sentences
        if not cues.holds(s, "earlier_work", "outlook") or s.role == "methods"
    ]
    is_trial = design in TRIALS or is_veterinary_trial(cues, design)
    bias = bias_of(own + cues.body, size) if is_trial else BiasItems()
    return Methods(bias, funding_of(cues.paper, everything), own_numbers(cues, design))


def own_numbers(cues: Cues, design: Design | None) -> tuple[Fact[str], ...]:
    """A review also cites its trials' registration numbers, which are not its own."""
    found = registrations_of(cues.paper, [*cues.sentences, *cues.body])
    if design in REVIEWS:
        return tuple(one for one in found if one.value.startswith(("CRD", "INPLASY")))
    return found
