"""The design of a study of people."""

from collections.abc import Callable

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact, Span
from evidence_atlas.domain.readings import Design
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.design.randomised import randomisation
from evidence_atlas.reading.sentences import Sentence

Source = Sentence | Span | None

_NAMED_OBSERVATIONAL: tuple[Design, ...] = ("case_control", "cohort", "cross_sectional")
_INDEXED: tuple[tuple[Design, tuple[str, ...]], ...] = (
    ("case_report", ("case reports",)),
    ("nonrandomised_trial", ("controlled clinical trial", "clinical trial")),
    ("cross_sectional", ("cross-sectional studies",)),
    ("case_control", ("case-control studies",)),
    ("cohort", ("cohort studies", "longitudinal studies")),
)
_ONE_PERSON = regex(r"\b(?:an?|this) (?:\w+ ){0,2}[\w.]+[- ](?:year|yr|month)s?[- ]old")
_ONE_PATIENT = regex(
    r"(?:report|describe|present)s? (?:on |here )?an? (?:\S+ ){0,2}(?:man|woman|boy|girl|child)\b"
)
_SEVERAL_CASES = regex(
    r"(?:report|describe|present)s? (?:on |here )?(?:a series of |the cases of )?"
    r"(?:two|three|four|five|six|seven|eight|nine|ten|\d\d?) (?:[\w-]+ ){0,2}"
    r"(?:patients|cases|children|siblings|women|men)"
)


def human_design(cues: Cues) -> Fact[Design] | None:
    """What the paper calls itself comes first, then its indexing, then what it describes."""
    steps: tuple[tuple[Design, Callable[[Cues], Source]], ...] = (
        ("case_series", _titled_series),
        ("case_report", _case_report),
        ("rct", randomisation),
        ("nonrandomised_trial", _named_trial),
    )
    for design, find in steps:
        if source := find(cues):
            return fact(design, source)
    return _named_observational(cues) or _described(cues) or _indexed(cues) or _implied(cues)


def _first(sentences: list[Sentence]) -> Sentence | None:
    return sentences[0] if sentences else None


def _titled_series(cues: Cues) -> Source:
    return _first(cues.title("case_series"))


def _case_report(cues: Cues) -> Source:
    if titled := [s for s in cues.title("case_report") if "the case of" not in s.lower]:
        return titled[0]
    if cues.own("random", "cohort", "case_control", "cross_sectional", "case_series"):
        return None
    if any(_SEVERAL_CASES.search(s.lower) for s in cues.anywhere("reporting")):
        return None
    person = [s for s in cues.anywhere("aged_person") if _ONE_PERSON.search(s.lower)]
    reported = [
        sentence
        for sentence in cues.anywhere("case_report")
        if "the case of" not in sentence.lower or cues.holds(sentence, "reporting")
    ]
    reported += [s for s in cues.anywhere("reporting") if _ONE_PATIENT.search(s.lower)]
    groups = len(cues.own("healthy_controls", "association", "retrospective"))
    return _first(reported + person) if groups <= len(reported + person) else None


def _named_trial(cues: Cues) -> Source:
    if cues.own("retrospective", "observational", *_NAMED_OBSERVATIONAL):
        return _first(cues.title("not_random", "open_label"))
    from_a_trial = cues.own("random", "secondary_analysis") or cues.indexed(
        "randomized controlled trial"
    )
    if from_a_trial and not cues.own("not_random"):
        return None
    named = cues.own(
        "not_random", "open_label", "uncontrolled", "placebo", "crossover", "double_blind"
    )
    trial = [s for s in cues.own("trial") if s.role != "results"]
    return _first(named) or (_first(trial) if cues.own("given", "before_and_after") else None)


def _named_observational(cues: Cues) -> Fact[Design] | None:
    for where in (cues.title, cues.own):
        for design in _NAMED_OBSERVATIONAL:
            if found := where(design):
                return fact(design, found[0])
    return None


def _described(cues: Cues) -> Fact[Design] | None:
    series = [s for s in cues.own("case_series") if "series" in s.lower]
    series += [s for s in cues.anywhere("reporting") if _SEVERAL_CASES.search(s.lower)]
    if series:
        return fact("case_series", series[0])
    if cues.own("qualitative") and cues.own("interviews"):
        return fact("other", cues.own("qualitative")[0])
    if other := cues.title("qualitative", "modelling") + cues.own("mendelian_randomisation"):
        return fact("other", other[0])
    given, compared = cues.own("given"), cues.own("before_and_after", "counterbalanced")
    observed = cues.own("retrospective", "observational", "survey")
    if given and compared and not observed:
        return fact("nonrandomised_trial", compared[0])
    return None


def _indexed(cues: Cues) -> Fact[Design] | None:
    for design, terms in _INDEXED:
        # Indexers give "Clinical Trial" to randomised trials as well.
        is_mislabelled = design == "nonrandomised_trial" and cues.indexed(
            "randomized controlled trial"
        )
        if not is_mislabelled and (source := cues.indexed(*terms)):
            return fact(design, source)
    return None


def _implied(cues: Cues) -> Fact[Design] | None:
    if not cues.anywhere("past_tense"):
        return None
    observed = cues.own("retrospective", "observational", "cohort_word")
    treated = len(cues.own("given")) > 1
    followed = cues.own("followed")
    if followed and (observed or (cues.own("association") and not treated)):
        return fact("cohort", followed[0])
    if (controls := cues.own("healthy_controls")) and not treated:
        return fact("case_control", controls[0])
    if (survey := cues.own("survey")) and not treated:
        return fact("cross_sectional", survey[0])
    if timed := cues.own("retrospective") or (observed and cues.own("prospective")):
        return fact("cohort", timed[0])
    return None
