"""What kind of study a paper reports, and on whom."""

from typing import NamedTuple

from evidence_atlas.domain.facts import Fact, value_of
from evidence_atlas.domain.readings import OBSERVATIONAL, REVIEWS, TRIALS, Design, Trait
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.design.human import human_design
from evidence_atlas.reading.design.publication import opinion_or_guideline, publication_design
from evidence_atlas.reading.design.randomised import randomisation
from evidence_atlas.reading.design.subjects import Studied, reviewed_subjects, studied_in

_TRAITS_OF_REVIEWS: tuple[Trait, ...] = ("meta_analysis", "scoping_review", "umbrella_review")
_TRAITS_OF_TRIALS: tuple[Trait, ...] = ("secondary_analysis", "pilot", "open_label", "uncontrolled")
_TRAITS_OF_OTHERS: tuple[Trait, ...] = (
    "mendelian_randomisation", "secondary_analysis", "survey", "qualitative", "pilot",
)  # fmt: skip
_MAY_BE_A_PART: tuple[Trait, ...] = ("secondary_analysis", "survey", "pilot", "open_label")


class Kind(NamedTuple):
    design: Fact[Design] | None
    studied: Studied
    traits: tuple[Fact[Trait], ...]
    prospective: Fact[bool] | None
    crossover: Fact[bool] | None


def kind_of(cues: Cues) -> Kind:
    design, studied = _design_and_subjects(cues)
    name = value_of(design)
    traits = _traits(cues, design, studied)
    crossed = cues.own("crossover") if name in TRIALS else []
    crossover = fact(True, crossed[0]) if crossed else None
    return Kind(design, studied, traits, _prospective(cues, name), crossover)


def is_veterinary_trial(cues: Cues, design: Design | None) -> bool:
    """Its design stays "animal", but it has arms and methods like any trial."""
    return design == "animal" and bool(cues.title("random", "double_blind"))


def _design_and_subjects(cues: Cues) -> tuple[Fact[Design] | None, Studied]:
    if design := publication_design(cues):
        return design, studied_in(cues) if design.value == "protocol" else reviewed_subjects(cues)
    studied = studied_in(cues)
    if studied.main and studied.main.value != "human":
        return Fact(value=studied.main.value, span=studied.main.span), studied
    modelled = cues.own("modelling")
    if modelled and not cues.own("taking_part", "random", "cohort"):
        return fact("other", modelled[0]), Studied()
    if studied.main:
        return human_design(cues), studied
    # A paper may name a design of human research, and no people by any word that we know.
    named = cues.title("random", "double_blind", "cohort", "case_report") or cues.own("placebo")
    indexed = cues.indexed("randomized controlled trial", "case reports")
    is_clinical = named or indexed or cues.own("mendelian_randomisation") or _allocates_people(cues)
    if is_clinical and not cues.anywhere("plants", "animal") and (design := human_design(cues)):
        return design, Studied(Fact(value="human", span=design.span))
    return None, studied


def _allocates_people(cues: Cues) -> bool:
    """Studies of muscle say little of their people, and much of proteins and cells."""
    with_people = cues.anywhere("people", "taking_part", "counted")
    in_laboratory = cues.anywhere("species") or cues.own("cells")
    # A review speaks of "a randomised trial", and not of those who were randomised.
    is_told = any(cues.holds(s, "past_tense", "people", "counted") for s in cues.own("random"))
    is_review = cues.anywhere("of_trials", "review_word") and not cues.own("random_assignment")
    return bool(
        with_people and is_told and not (in_laboratory or is_review) and randomisation(cues)
    )


def _traits(cues: Cues, design: Fact[Design] | None, studied: Studied) -> tuple[Fact[Trait], ...]:
    name = value_of(design)
    if name in REVIEWS:
        return _stated(cues, _TRAITS_OF_REVIEWS) if name == "systematic_review" else ()
    if name in TRIALS or name == "protocol":
        return (*_stated(cues, _TRAITS_OF_TRIALS), *_allocation_unstated(cues, design))
    if name == "other" and (statement := opinion_or_guideline(cues)):
        return (statement,)
    modelled = _stated(cues, ("modelling",)) if name == "other" else ()
    if value_of(studied.main) != "human":
        return modelled
    return (*_observational(cues, design), *_stated(cues, _TRAITS_OF_OTHERS), *modelled)


def _stated(cues: Cues, traits: tuple[Trait, ...]) -> tuple[Fact[Trait], ...]:
    """A post hoc analysis among the results does not make the whole paper one."""
    found: list[Fact[Trait]] = []
    for trait in traits:
        stated = [s for s in cues.own(trait) if s.role != "results" or trait not in _MAY_BE_A_PART]
        if stated and not (trait == "open_label" and cues.own("double_blind")):
            found.append(fact(trait, stated[0]))
    return tuple(found)


def _allocation_unstated(cues: Cues, design: Fact[Design] | None) -> tuple[Fact[Trait], ...]:
    """Most trials with a placebo were randomised, even where the abstract does not say so."""
    if design and design.value == "nonrandomised_trial" and not cues.own("not_random"):
        controlled = cues.own("placebo", "crossover", "counterbalanced", "double_blind")
        return tuple(fact("allocation_unstated", sentence) for sentence in controlled[:1])
    return ()


def _observational(cues: Cues, design: Fact[Design] | None) -> tuple[Fact[Trait], ...]:
    """Many abstracts make plain that nothing was assigned, and never name a design."""
    if design and design.value in OBSERVATIONAL:
        return (Fact(value="observational", span=design.span),)
    if design or not cues.anywhere("past_tense"):
        return ()
    if named := next(iter(cues.own("observational")), None) or cues.indexed("observational study"):
        return (fact("observational", named),)
    if (titled := cues.title("association")) and cues.own("secondary_analysis"):
        return (fact("observational", titled[0]),)
    linked = [s for s in cues.anywhere("association") if not cues.holds(s, "earlier_work")]
    experiment = cues.own("given", "before_and_after", "assigned", "trial", "placebo", "random")
    return (fact("observational", linked[0]),) if len(linked) > 1 and not experiment else ()


def _prospective(cues: Cues, design: Design | None) -> Fact[bool] | None:
    if design in REVIEWS:
        return None
    # "Retrospective analysis of prospectively collected data" is retrospective.
    looks_back = cues.own("retrospective")
    if looks_back and design != "rct":
        return fact(False, looks_back[0])
    looks_ahead = cues.own("prospective")
    if source := looks_ahead[0] if looks_ahead else cues.indexed("prospective studies"):
        return fact(True, source)
    indexed = cues.indexed("retrospective studies")
    return fact(False, indexed) if indexed else None
