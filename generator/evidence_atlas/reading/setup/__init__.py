"""How a study was set up: how many took part, who they were, what they got, for how long."""

from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact, value_of
from evidence_atlas.domain.readings import TRIALS
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.design import Kind, is_veterinary_trial
from evidence_atlas.reading.setup.arms import Arms, arms_of
from evidence_atlas.reading.setup.duration import follow_up_days, treatment_days
from evidence_atlas.reading.setup.phrases import spelled_out
from evidence_atlas.reading.setup.population import population_of
from evidence_atlas.reading.setup.size import size_of

_DOSING = regex(
    r"(?:receiv|supplement|consum|placebo|intervention (?:was|lasted))[^.]{0,150} for "
    r"|(?:day|week|month) (?:intervention|supplementation|treatment) (?:period|phase)"
)


class Setup(NamedTuple):
    size: Fact[int] | None = None
    population: Fact[str] | None = None
    duration_days: Fact[float] | None = None
    arms: Arms = Arms()


def setup_of(cues: Cues, kind: Kind) -> Setup:
    size, population, duration, arms = _as_written(cues, kind)
    arms = Arms(*(spelled_out(arm, cues.sentences) for arm in arms))
    return Setup(size, spelled_out(population, cues.sentences), duration, arms)


def _as_written(cues: Cues, kind: Kind) -> Setup:
    design, subjects = value_of(kind.design), value_of(kind.studied.main)
    if design == "systematic_review":
        return Setup(population=population_of(cues, None), arms=arms_of(cues, is_trial=False))
    if design == "review" or subjects == "in_vitro":
        return Setup()
    if design == "case_report" and kind.design:
        return Setup(Fact(value=1, span=kind.design.span))
    is_experiment = design in TRIALS or design in ("protocol", "animal")
    has_controls = design == "case_control" or (
        bool(cues.own("healthy_controls")) and not is_experiment
    )
    size = size_of(cues, animals=subjects == "animal")
    counted = fact(size.value, size.sentence) if size else None
    population = population_of(cues, size, has_controls)
    timed = [sentence for sentence in cues.own("time") if sentence.role != "conclusion"]
    if not is_experiment:
        return Setup(counted, population, follow_up_days(timed) if design == "cohort" else None)
    dosing = (s for s in cues.body if s.role == "methods" and _DOSING.search(s.lower))
    duration = treatment_days(timed) or treatment_days(dosing)
    is_trial = design != "animal" or is_veterinary_trial(cues, design)
    return Setup(counted, population, duration, arms_of(cues, is_trial))
