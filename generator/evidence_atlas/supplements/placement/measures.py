"""Which of the vocabulary's outcomes a finding is about."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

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
_BRACKETED = re.compile(r"\([^()]*\)$")
# After these, a phrase says when or where the measure was taken.
_CIRCUMSTANCE = re.compile(
    r"(?<!change)(?<!changes)(?<!gain)(?<!gains)(?<!increase)(?<!reduction)(?<!improvement)"
    r" (?:during|after|following|in|at|on|with|from|for|induced by) "
)
_EXERCISE_TEST = re.compile(
    r"exercis|cycl(?:ing|ist)|running|runner|sprint|athlet|player|endurance|swim|rowing"
    r"|(?<!cognitive )(?<!mental )performance"
)
_LASTS = re.compile(r"week|month|long-term|chronic|training")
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
        if not _DERIVED_WORDS.isdisjoint(head):
            return []
        found = self._measures_in(phrase, cut.start() if cut else len(phrase), head, finding)
        return list(dict.fromkeys(self._timed(m, head) for m in found if self._applies(m, head)))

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
        hits = [hit for hit in named if hit.start < head_end]
        if exact := [hit for hit in hits if not hit.value.vague]:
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
        for other in (hit.value.outcome for hit in named):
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
        index, possible = self._vocabulary.measure_index, set(shared[-1].value)
        catch_all = [key for key in sorted(possible) if self._vocabulary.outcomes[key].catch_all]
        possible -= set(catch_all)
        nearby = (finding.outcome, finding.span.quote if finding.span else "")
        everywhere = [measure for named in self._named for measure in named]
        for named in (*(index.values_in(words(t)) for t in nearby), *self._named[:1], everywhere):
            if fitting := possible & {measure.outcome for measure in named}:
                if len(fitting) == 1:
                    return [Measure(fitting.pop())]
                break
        return [Measure(key) for key in catch_all if self._tests_exercise]

    def _applies(self, measure: Measure, head: list[str]) -> bool:
        outcome = self._vocabulary.outcomes.get(measure.outcome or "")
        if outcome is None or outcome.level_of not in (None, self._setting.ingredient):
            return False
        if outcome.timed and not _FELT_WORDS.isdisjoint(head):
            return False
        is_rated = not (_FELT_WORDS | {"score", "scores", "ratings", "scale"}).isdisjoint(head)
        if outcome.felt and measure.vague and self._tests_exercise and not is_rated:
            return False
        if outcome.at_rest and ("exercise" in head or (self._tests_exercise and self._is_brief)):
            return False
        return _suits(outcome, self._setting.population)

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
