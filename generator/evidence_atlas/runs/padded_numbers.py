"""A ClinicalTrials.gov number with a digit missing.

A leading zero is only a guess at that digit, and nearly every number is some trial's. So the guess
counts once a fetch has found that the registry's entry is about the paper.
"""

import json
from collections.abc import Collection, Mapping

from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading

_STATE = "clinicaltrials.confirmed"


def confirmed_numbers(corpus: Corpus) -> dict[str, list[str]]:
    """By the key of the record that gave them short."""
    return dict(json.loads(corpus.state.get(_STATE) or "{}"))


def save_confirmed(corpus: Corpus, numbers: Mapping[str, list[str]]) -> None:
    if numbers != confirmed_numbers(corpus):
        corpus.state.set(_STATE, json.dumps(numbers, sort_keys=True))


def without_guesses(reading: Reading, paper: Paper, confirmed: Collection[str]) -> Reading:
    kept = tuple(
        number
        for number in reading.registrations
        if number.value in confirmed or not _is_padded(number, paper)
    )
    if kept == reading.registrations:
        return reading
    return reading.model_copy(update={"registrations": kept})


def _is_padded(number: Fact[str], paper: Paper) -> bool:
    digits = number.value.removeprefix("NCT")
    if digits == number.value or number.span is None or digits in number.span.quote:
        return False
    return paper.record_quoting(digits) is None
