"""How many took part. Those randomised outrank those enrolled, analysed or merely counted."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.reading.cues import Cues, holding
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.setup.counts import Count
from evidence_atlas.reading.setup.totals import RANDOMISED, Total, totals_in

_ENROLLED = regex(
    r"enrol|recruit|includ|inclusion|entered|participat|took part|accru|studied|total of|sample"
    r"|cohort|volunteered|consisted|compris|involv|conducted|carried out|divided|we identified"
)
_ANALYSED = regex(r"complet|analy[sz]|evalua[bt]|assessable|available|responded")
# In a sentence of results these only say whose result it is.
_LOOKS_BACK = regex(
    r"completed\b.*random|as allocated"
    r"|(?:of|among|in) .{0,50}(?<!were )(?<!randomly )(?:randomi[sz]ed|randomly \w+|assigned) to"
)
_AN_OUTCOME = regex(r" ?\([\d.]+ ?%| (?:had|experienced|developed|reported|showed|achieved)\b")
_INTRODUCES_ALL = regex(r"(?:^|\b(?:of|among|all|in|from) (?:the )?)$")
_THEN_RANDOMISED = regex(r"[^,;\d]{0,60} (?:were|underwent) (?:\w+ and )?random")
_FIRMLY_RANDOMISED = regex(r"(?:were|we|underwent) (?:\w+ ){0,2}random")


class Standing(IntEnum):
    """How surely a count is the study's size."""

    PARTIAL = 0
    IN_RESULTS = 1
    ANALYSED = 2
    STATED = 3
    RANDOMISED = 4


class Size(NamedTuple):
    value: int
    standing: Standing
    sentence: Sentence
    counts: tuple[Count, ...]


def size_of(cues: Cues, animals: bool) -> Size | None:
    nouns = ("species", "animal") if animals else ("people", "taking_part", "counted", "random")
    own = set(cues.own_sentences)
    candidates = (
        sentence
        for sentence in cues.sentences
        if (sentence in own or not cues.holds(sentence, "earlier_work", "outlook"))
        and (cues.holds(sentence, *nouns) or "n =" in sentence.lower or "n=" in sentence.lower)
    )
    return _best(_sizes(candidates, animals)) or _randomised_in_body(cues, animals)


def _randomised_in_body(cues: Cues, animals: bool) -> Size | None:
    """A full text counts many things, so only a plain "N were randomised" is believed."""
    sizes = (
        Size(total.value, Standing.RANDOMISED, sentence, total.counts)
        for sentence in holding(cues.body, "random")
        for total in totals_in(sentence, animals)
        if total.is_whole
        and total.counts
        and _THEN_RANDOMISED.match(sentence.lower, total.counts[0].end)
    )
    return max(sizes, key=lambda size: size.value, default=None)


def _sizes(sentences: Iterable[Sentence], animals: bool) -> list[Size]:
    sizes: list[Size] = []
    for sentence in sentences:
        for total in totals_in(sentence, animals):
            sizes.append(Size(total.value, _standing(sentence, total), sentence, total.counts))
            if sizes[-1].standing == Standing.RANDOMISED:
                return sizes
    return sizes


def _best(sizes: list[Size]) -> Size | None:
    usable = [size for size in sizes if size.standing > Standing.PARTIAL and size.value > 1]
    if not usable:
        return None
    best = max(usable, key=lambda size: size.standing)
    if best.standing == Standing.IN_RESULTS:
        return best if best.value == max(size.value for size in sizes) else None
    # One arm may be randomised in a sentence of its own, after the total was given.
    for earlier in usable[: usable.index(best)]:
        is_about_double = 1.7 * best.value <= earlier.value <= 3.2 * best.value
        is_narrowed = best.sentence.lower.startswith("of ") and _FIRMLY_RANDOMISED.search(
            best.sentence.lower
        )
        if earlier.standing == Standing.STATED and is_about_double and not is_narrowed:
            return earlier
    return best


def _standing(sentence: Sentence, total: Total) -> Standing:
    lower = sentence.lower
    if not total.is_whole:
        return Standing.PARTIAL
    is_summed_up = len(total.counts) > 1 and not total.counts[0].phrase
    if RANDOMISED.search(lower) and not (sentence.role == "results" and _LOOKS_BACK.search(lower)):
        return Standing.STATED if is_summed_up else Standing.RANDOMISED
    if _ENROLLED.search(lower) or sentence.role in ("methods", "aim", "title"):
        return Standing.STATED
    if _ANALYSED.search(lower):
        return Standing.ANALYSED
    first = total.counts[0] if total.counts else None
    if not first or not first.phrase or _AN_OUTCOME.match(lower, first.end):
        return Standing.PARTIAL
    is_all = (
        _INTRODUCES_ALL.search(lower[: first.start]) and "%" not in lower[first.start : first.end]
    )
    return Standing.IN_RESULTS if is_all else Standing.PARTIAL
