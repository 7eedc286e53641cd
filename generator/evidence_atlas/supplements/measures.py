"""Which of the vocabulary's outcomes a finding is about."""

from collections.abc import Sequence
from functools import cached_property

from evidence_atlas.base.phrases import words
from evidence_atlas.content.vocabulary import Measure, Vocabulary
from evidence_atlas.domain.findings import Finding

_SYMPTOM_WORDS = frozenset({"symptom", "symptoms", "severity", "pain"})
_TIME_WORDS = frozenset({"time", "times"})
# "Ratio of A to B" and "response of A" are neither A nor B.
_DERIVED_WORDS = frozenset({"ratio", "ratios", "expression", "mrna", "gene", "genes", "receptor"})


class OutcomeMapper:
    """Maps the findings of one trial. Its setting decides what a word like "performance" means."""

    def __init__(self, vocabulary: Vocabulary, setting: Sequence[str], disease: str | None) -> None:
        self._vocabulary, self._setting, self._disease = vocabulary, setting, disease

    def measures_of(self, finding: Finding) -> list[Measure]:
        if finding.outcome_id in self._vocabulary.outcomes:
            return [Measure(finding.outcome_id, self._is_reversed_entry(finding))]
        tokens = words(finding.outcome)
        if not _DERIVED_WORDS.isdisjoint(tokens):
            return []
        named = self._vocabulary.measure_index.values_in(tokens)
        known = [measure for measure in named if measure.outcome]
        if named and not known:
            return []
        found = (
            [measure for measure in known if not measure.vague]
            or self._symptom(tokens)
            or known
            or self._by_setting(tokens, finding)
        )
        return list(dict.fromkeys(self._timed(measure, tokens) for measure in found))

    def measured(self) -> list[str]:
        """The outcomes that the trial's title, aim and methods name outright."""
        return sorted(
            {m.outcome for named in self._named for m in named if m.outcome and not m.vague}
        )

    @cached_property
    def _named(self) -> list[list[Measure]]:
        return [self._vocabulary.measure_index.values_in(words(text)) for text in self._setting]

    def _is_reversed_entry(self, finding: Finding) -> bool:
        named = self._vocabulary.measure_index.values_in(words(finding.outcome))
        return any(one.reversed for one in named if one.outcome == finding.outcome_id)

    def _symptom(self, tokens: list[str]) -> list[Measure]:
        if not self._disease or _SYMPTOM_WORDS.isdisjoint(tokens):
            return []
        return [
            Measure(key, reversed=outcome.better == "higher")
            for key, outcome in self._vocabulary.outcomes.items()
            if self._disease in outcome.symptom_of
        ]

    def _by_setting(self, tokens: list[str], finding: Finding) -> list[Measure]:
        """The one outcome named in the finding's sentence, or else nearest the title."""
        possible = {key for keys in self._vocabulary.shared_index.values_in(tokens) for key in keys}
        if not possible:
            return []
        sentence = words(finding.span.quote) if finding.span else []
        everywhere = [measure for named in self._named for measure in named]
        for named in (
            self._vocabulary.measure_index.values_in(sentence),
            *self._named[:1],
            everywhere,
        ):
            if fitting := possible & {measure.outcome for measure in named}:
                return [Measure(fitting.pop())] if len(fitting) == 1 else []
        return []

    def _timed(self, measure: Measure, tokens: list[str]) -> Measure:
        """A race or a test is better when its time is shorter."""
        timed = self._vocabulary.outcomes[measure.outcome or ""].timed
        ends_in_time = bool(tokens) and tokens[-1] in _TIME_WORDS
        is_duration = not {"exhaustion", "fatigue", "exercise", "endurance"}.isdisjoint(tokens)
        if timed and ends_in_time and not is_duration:
            return Measure(measure.outcome, reversed=True)
        return measure._replace(vague=False)
