"""How a study was set up: how many took part, who they were, what they got, for how long."""

from typing import NamedTuple

from evidence_atlas.domain.facts import Fact, value_of
from evidence_atlas.domain.readings import REVIEWS, TRIALS
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.design import Kind
from evidence_atlas.reading.setup.arms import Arms, arms_of
from evidence_atlas.reading.setup.duration import follow_up_days, treatment_days
from evidence_atlas.reading.setup.population import population_of
from evidence_atlas.reading.setup.size import size_of


class Setup(NamedTuple):
    size: Fact[int] | None = None
    population: Fact[str] | None = None
    duration_days: Fact[float] | None = None
    arms: Arms = Arms()


def setup_of(cues: Cues, kind: Kind) -> Setup:
    design, subjects = value_of(kind.design), value_of(kind.studied.main)
    if design == "systematic_review":
        return Setup(population=population_of(cues, None), arms=arms_of(cues, False))
    if design in REVIEWS or subjects == "in_vitro":
        return Setup()
    if design == "case_report" and kind.design:
        return Setup(Fact(value=1, span=kind.design.span))
    size = size_of(cues, animals=subjects == "animal")
    timed = [s for s in cues.own("time") if s.role != "conclusion"]
    counted = fact(size.value, size.sentence) if size else None
    population = population_of(cues, size)
    if design in TRIALS or design in ("protocol", "animal"):
        return Setup(counted, population, treatment_days(timed), arms_of(cues, design != "animal"))
    return Setup(counted, population, follow_up_days(timed) if design == "cohort" else None)
