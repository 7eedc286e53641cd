"""Every relative effect that a paper reports, as a ratio of risks where that can be worked out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import lower_case
from evidence_atlas.claims.judge.baselines import Baseline
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import row_text
from evidence_atlas.reading.numbers import numbers_in
from evidence_atlas.reading.sentences import sentences_of
from evidence_atlas.reading.statistics import estimates_in
from evidence_atlas.wording.absolute_risk import risk_ratio
from evidence_atlas.wording.magnitude import magnitudes_in

_NAMES_RATIOS = regex(r"\b(?:[rR]atios?|[rR]elative risks?|a?(?:HR|RR|OR)s?)\b")
_CONFIDENCE_LEVEL = 95


class Effect(NamedTuple):
    ratio: float
    quote: str
    odds_ratio: float | None = None
    """The paper's own figure, when `ratio` was worked out from it and a baseline."""


def effects_of(paper: Paper, baselines: Sequence[Baseline]) -> Iterator[Effect]:
    """An odds ratio is read at its outcome's baseline, if that is among `baselines`."""
    rows = (row for record in paper.records for table in record.tables for row in table.rows)
    quotes = [*(sentence.text for sentence in sentences_of(paper)), *map(row_text, rows)]
    names_ratios = any(_NAMES_RATIOS.search(record.quotable()) for record in paper.records)
    for quote in quotes:
        own = [b.control for b in baselines if quote in (b.span.quote, b.effect_quote)]
        yield from _effects_in(quote, min(own, default=None), names_ratios)
    for baseline in baselines:
        if baseline.control:
            yield Effect(baseline.treated / baseline.control, baseline.span.quote)


def _effects_in(quote: str, baseline: float | None, names_ratios: bool) -> Iterator[Effect]:
    named = estimates_in(quote)
    for estimate in named:
        if (ratio := risk_ratio(estimate, baseline)) is not None:
            yield Effect(ratio, quote, estimate.value if ratio != estimate.value else None)
    if names_ratios:
        values = {estimate.value for estimate in named}
        yield from (Effect(r, quote) for r in _ratios_with_intervals(quote) if r not in values)
    yield from (Effect(magnitude.ratio, quote) for magnitude in magnitudes_in(quote))


def _ratios_with_intervals(quote: str) -> list[float]:
    """Papers name the measure once, and then write only "1.66 (1.56 to 1.77)"."""
    values = [n.value for n in numbers_in(lower_case(quote)) if n.value != _CONFIDENCE_LEVEL]
    triples = zip(values, values[1:], values[2:], strict=False)
    return [value for value, low, high in triples if 0 < low < value < high and low % 1]
