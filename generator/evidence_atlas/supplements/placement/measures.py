"""Which of the vocabulary's outcomes a finding is about."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import Hit, words
from evidence_atlas.content.outcomes import Outcome
from evidence_atlas.content.vocabulary import Measure, Vocabulary
from evidence_atlas.domain.findings import Finding
from evidence_atlas.supplements.populations import Population

_SYMPTOM_WORDS = frozenset({"symptom", "symptoms", "severity", "pain", "duration", "recovery"})
_TIME_WORDS = frozenset({"time", "times"})
_LASTING_WORDS = frozenset({"exhaustion", "fatigue", "exercise", "endurance", "failure", "flight"})
# A ratio to A, or the gene for A, is not A.
_DERIVED_WORDS = frozenset({
    "ratio", "ratios", "expression", "mrna", "gene", "genes", "receptor", "baseline", "pretest",
    "genotype", "intake", "variability", "cell", "cells", "until", "reliability", "particle",
    "particles", "subfraction", "subfractions",
})  # fmt: skip
_FELT_WORDS = frozenset({"perceived", "perception", "perceptions", "self", "feelings", "feeling"})
# What may follow a vague word without changing what it measures.
_NEUTRAL_WORDS = frozenset({
    "score", "scores", "level", "levels", "concentration", "concentrations", "values", "time",
    "times", "performance", "test", "intensity", "severity", "scale", "ratings", "perception",
    "incidence", "duration", "episodes", "frequency", "symptoms", "relief", "production", "output",
    "measures", "variables", "parameters", "parameter", "outcomes", "tests", "covered", "done",
})  # fmt: skip
# The last noun of a phrase is what it measures: "iron binding capacity" is not iron. After an exact
# measure, only these may follow.
_UNIT_WORDS = _NEUTRAL_WORDS | {
    "rate", "rates", "mass", "exercise", "response", "responses", "index", "indices", "count",
    "counts", "completed", "performed", "plasma", "serum", "subscale", "subscales", "scales",
    "total", "work", "power", "auc", "profile", "events", "activity", "activities", "markers",
    "marker", "biomarkers", "gain", "gains", "distance", "density", "optical", "percentage",
    "percent", "content", "performances", "negative", "symptom", "loss", "alpha", "α", "assessment",
    "ability", "composite", "feelings", "results", "velocity", "speed", "height", "vas", "attacks",
    "days", "bouts", "z", "task", "tasks", "inventory", "questionnaire", "rating", "accuracy",
    "value", "outputs", "area", "adaptations", "risk", "status", "change", "changes", "measure",
    "measurements", "measured", "assessed", "domain", "domains", "function", "quality", "disorder",
    "improvement", "improvements", "reduction", "prevalence", "recurrence", "occurrence", "cases",
    "failure", "exhaustion", "fatigue", "to", "the", "and", "or", "overall", "ir", "flexion",
    "extension", "anaerobic", "walk", "shuttle", "check", "cholesterol", "c", "grade", "motility",
    "morphology", "thickness", "volume", "pressure", "blood", "capacity", "strength", "recovery",
    "stage", "determined", "state", "examination", "pufa", "t", "lymphocytes", "flutter",
    "attributable", "reporting", "derived", "abundance", "outcome", "number", "disability",
    "episode", "press", "bench", "squat", "leg",
}  # fmt: skip
# What may come before a shared word, such as "performance", when a physical test is meant.
_PHYSICAL_WORDS = frozenset({
    "mean", "average", "peak", "total", "maximal", "maximum", "minimum", "relative", "absolute",
    "best", "overall", "the", "of", "amount", "measures", "exercise", "athletic", "sport", "sports",
    "cycling", "cycle", "running", "run", "rowing", "skiing", "poling", "km", "m", "min", "s",
    "aerobic", "anaerobic", "mechanical", "concentric", "high", "intensity", "intermittent",
    "repeated", "supramaximal", "lower", "upper", "body", "leg", "bench", "press", "squat",
    "sprint", "race", "trial", "time", "tt", "test", "subsequent", "flight", "ergometer",
})  # fmt: skip
_AT_REST_WORDS = frozenset({"resting", "fasting", "rest"})
_WHEN_WORDS = _AT_REST_WORDS | {"exercise"}
_BRACKETED = regex(r"\([^()]*\)$")
_ASIDES = regex(r"\([^()]*\)?|^[^()]*\)")
_AFTER_THE_NOUN = regex(r" (?:of|per|by|to|between|among|over|across|throughout|as|when) ")
# After these, a phrase says when or where the measure was taken.
_CIRCUMSTANCE = regex(
    r"(?<!change)(?<!changes)(?<!gain)(?<!gains)(?<!increase)(?<!reduction)(?<!improvement)"
    r"(?<!need)(?<!risk)(?<!decrease)(?<!reductions)(?<!improvements)(?<!increases)"
    r" (?:during|after|following|in|at|on|with|from|for|induced by) "
)
_EXERCISE_TEST = regex(
    r"exercis|cycl(?:ing|ist)|running|runner|sprint|athlet|player|endurance|swim|rowing"
    r"|(?<!cognitive )(?<!mental )performance"
)
_LASTS = regex(r"week|month|long-term|chronic|training")
_BRIEF_DAYS = 21


class Setting(NamedTuple):
    """What decides the meaning of a trial's words."""

    ingredient: str
    population: Population
    texts: Sequence[str] = ()
    """The title, then the aim and methods."""
    days: float | None = None


class OutcomeMapper:
    def __init__(self, vocabulary: Vocabulary, setting: Setting) -> None:
        self._vocabulary, self._setting = vocabulary, setting

    def measures_of(self, finding: Finding) -> list[Measure]:
        if finding.outcome_id in self._vocabulary.outcomes:
            named = self._vocabulary.measure_index.values_in(words(finding.outcome))
            flipped = any(one.reversed for one in named if one.outcome == finding.outcome_id)
            return [Measure(finding.outcome_id, flipped)]
        phrase = finding.outcome.lower()
        cut = _CIRCUMSTANCE.search(phrase)
        head = words(_BRACKETED.sub("", phrase[: cut.start()] if cut else phrase))
        found = self._measures_in(phrase, cut.start() if cut else len(phrase), head, finding)
        said = [*head, *_WHEN_WORDS.intersection(words(phrase))]
        return list(dict.fromkeys(self._timed(m, head) for m in found if self._applies(m, said)))

    def measured(self) -> list[str]:
        """The outcomes that the trial's title, aim and methods name outright."""
        named = (measure for measures in self._named for measure in measures)
        return sorted(
            {m.outcome for m in named if m.outcome and not m.vague and self._applies(m, [])}
        )

    @cached_property
    def _named(self) -> list[list[Measure]]:
        index = self._vocabulary.measure_index
        return [index.values_in(words(text)) for text in self._setting.texts]

    def _measures_in(
        self, phrase: str, head_end: int, head: list[str], finding: Finding
    ) -> list[Measure]:
        named = [
            hit
            for hit in self._vocabulary.measure_index.find(phrase)
            # "65% 1RM" is the load of a test, not what it measured.
            if not phrase.endswith(("%", "% ", "% of "), 0, hit.start)
        ]
        hits = [hit for hit in named if hit.start < head_end and not _is_initials(phrase, hit)]
        if _is_derived(phrase, head, hits):
            return []
        if exact := [hit for hit in hits if not hit.value.vague]:
            if not _only_units(phrase[hits[-1].end : head_end]):
                return []
            return [self._overruled(one, named) for one in _heads(phrase, exact)]
        vague = [
            hit.value
            for hit in hits
            if _NEUTRAL_WORDS.issuperset(words(_BRACKETED.sub("", phrase[hit.end : head_end])))
        ]
        is_bare = not hits or any(word == "pain" for word in head)
        return (is_bare and self._symptom(head)) or vague or self._by_setting(head, finding)

    def _overruled(self, measure: Measure, named: list[Hit[Measure]]) -> Measure:
        """ "Sprint running performance" is a sprint, though "running performance" is endurance."""
        outcomes = self._vocabulary.outcomes
        for other in (*(hit.value.outcome for hit in named), *self._signalled):
            if other and measure.outcome in outcomes[other].overrules:
                return measure._replace(outcome=other)
        return measure

    def _symptom(self, head: list[str]) -> list[Measure]:
        """In a trial of one illness, "symptoms" are that illness's."""
        unexplained = set(head) - _SYMPTOM_WORDS - _NEUTRAL_WORDS
        if _SYMPTOM_WORDS.isdisjoint(head) or len(unexplained) > 2:
            return []
        return [
            Measure(key, reversed=outcome.better == "higher")
            for key, outcome in self._vocabulary.outcomes.items()
            if self._setting.population.disease in outcome.symptom_of
            if "pain" not in head or "pain" in (outcome.name + " ".join(outcome.measures)).lower()
        ]

    def _by_setting(self, head: list[str], finding: Finding) -> list[Measure]:
        """The one outcome named in the phrase, else its sentence, the title or the methods."""
        text = " ".join(head)
        shared = self._vocabulary.shared_index.find(text)
        # "Post-performance pH" is a pH.
        if not shared or not _NEUTRAL_WORDS.issuperset(text[shared[-1].end :].split()):
            return []
        if not _PHYSICAL_WORDS.issuperset(_plain_words(text[: shared[0].start])):
            return []
        index, possible = self._vocabulary.measure_index, set(shared[-1].value)
        nearby = (finding.outcome, finding.span.quote if finding.span else "")
        everywhere = [measure for named in self._named for measure in named]
        for named in (*(index.values_in(words(t)) for t in nearby), *self._named[:1], everywhere):
            if fitting := possible & {measure.outcome for measure in named}:
                return [Measure(fitting.pop())] if len(fitting) == 1 else []
        return []

    def _applies(self, measure: Measure, head: list[str]) -> bool:
        outcome = self._vocabulary.outcomes.get(measure.outcome or "")
        if outcome is None or outcome.level_of not in (None, self._setting.ingredient):
            return False
        if outcome.timed and not _FELT_WORDS.isdisjoint(head):
            return False
        is_rated = not (_FELT_WORDS | {"score", "scores", "ratings", "scale"}).isdisjoint(head)
        if outcome.felt and measure.vague and self._tests_exercise and not is_rated:
            return False
        is_exerted = "exercise" in head or (self._tests_exercise and self._is_brief)
        if outcome.at_rest and is_exerted and _AT_REST_WORDS.isdisjoint(head):
            return False
        return _suits(outcome, self._setting.population)

    @cached_property
    def _signalled(self) -> list[str]:
        title = " ".join(words("".join(self._setting.texts[:1])))
        outcomes = self._vocabulary.outcomes.items()
        return [key for key, one in outcomes if any(cue in title for cue in one.signalled_by)]

    @cached_property
    def _tests_exercise(self) -> bool:
        return any(_EXERCISE_TEST.search(text.lower()) for text in self._setting.texts[:2])

    @cached_property
    def _is_brief(self) -> bool:
        if self._setting.days is not None:
            return self._setting.days < _BRIEF_DAYS
        return not any(_LASTS.search(title.lower()) for title in self._setting.texts[:1])

    def _timed(self, measure: Measure, head: list[str]) -> Measure:
        """A race or a test is better when its time is shorter."""
        timed = self._vocabulary.outcomes[measure.outcome or ""].timed
        by_time = bool(head) and (
            head[-1] in _TIME_WORDS or (head[0] == "time" and "trial" not in head)
        )
        if timed and "time" in head and not _LASTING_WORDS.isdisjoint(head):
            return Measure(measure.outcome)
        if timed and by_time:
            return Measure(measure.outcome, reversed=_LASTING_WORDS.isdisjoint(head))
        return measure._replace(vague=False)


def _is_initials(phrase: str, hit: Hit[Measure]) -> bool:
    """The paper has spelt two letters out, and "bench press (BP)" is not blood pressure."""
    return hit.end - hit.start <= 2 and phrase.endswith("(", 0, hit.start)


def _plain_words(text: str) -> list[str]:
    return [word for word in words(text) if word.isalpha()]


def _only_units(rest: str) -> bool:
    """Whether the words after a measure's name leave it the thing that was measured."""
    noun = _AFTER_THE_NOUN.split(_ASIDES.sub("", rest))[0]
    return _UNIT_WORDS.issuperset(_plain_words(noun))


def _is_derived(phrase: str, head: list[str], hits: list[Hit[Measure]]) -> bool:
    """A word such as "variability" counts unless it is part of a measure's own name."""
    derived = _DERIVED_WORDS.intersection(head)
    return any(all(word not in phrase[hit.start : hit.end] for hit in hits) for word in derived)


def _heads(phrase: str, exact: list[Hit[Measure]]) -> list[Measure]:
    """Of several measures named in one phrase, those that it is about."""
    between = phrase[exact[0].end : exact[-1].start]
    if "/" in between:
        return []
    if " and " in between:
        return [hit.value for hit in exact]
    # "Side effects of eradication" are side effects; a "sprint fatigue index" is an index.
    return [exact[0 if " of " in between else -1].value]


def _suits(outcome: Outcome, population: Population) -> bool:
    parts = set(population.parts)
    wanted = not outcome.only_in or not parts.isdisjoint(outcome.only_in)
    return wanted and parts.isdisjoint(outcome.not_in)
