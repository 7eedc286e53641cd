"""How many studies a review gathered, of what designs, and how many people were in them."""

import re

from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.readings import Reviewed
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.numbers import NUMBER, parse_number
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.setup.counts import MODIFIER, counted_in, n_equals_in

_PAPERS = (
    r"(?:studies|trials|rcts|articles|papers|publications|reports|cohorts|reviews|meta-analyses)"
)
_STUDIES = re.compile(rf"(?<![\w.,/-])(?P<number>{NUMBER}) (?:{MODIFIER} ){{0,5}}?{_PAPERS}\b")
_KEPT = re.compile(
    r"includ|\bmet\b|meeting|eligible|selected|fulfil|analy[sz]ed|pooled|involving|compris|reviewed"
    r"|retained|total(?:l?ing| of)|meta-analysis of|enrolling|with \d"
)
_ONLY_FOUND = re.compile(
    r"screened|retriev|yield|initial|potential|exclu|full[- ]text|duplicate|searche?s? (?:\w+ )?(?:identif|result)"
)
_NARROWED = re.compile(
    rf"(?:of (?:which|these|them|whom),?|,|\band|;) (?:only )?(?P<number>{NUMBER}) (?:\([^()]*\) )?"
    r"(?:(?:were|was) (?:\w+ )?(?:included|eligible|selected|retained)|met |fulfilled)"
)
_OF_A_WHOLE = re.compile(r"\b(?:of|from|among) (?:the |a total of )?$")
_BESIDE = re.compile(r"(?: \([^()]*\))?,? (?:and )?")
_ANY_DESIGN = re.compile(r"non-?randomi[sz]ed|quasi|observational|any design")
_LARGER_THAN_A_COUNT_OF_STUDIES = 150


def studies_included(cues: Cues) -> Fact[int] | None:
    for sentence in _reporting(cues):
        if count := _included_in(sentence.lower):
            return fact(count, sentence)
    return None


def pooled_size(cues: Cues) -> Fact[int] | None:
    """The people counted beside the included studies; not those of one outcome's analysis."""
    sentence = next((s for s in _reporting(cues) if _included_in(s.lower)), None)
    if sentence is None:
        return None
    counts = counted_in(sentence.lower) or [
        count
        for count in n_equals_in(sentence.lower)
        if count.value > _LARGER_THAN_A_COUNT_OF_STUDIES
    ]
    values = [count.value for count in counts]
    is_total = len(values) == 1 or (len(values) > 2 and values[0] == sum(values[1:]))
    return fact(values[0], sentence) if is_total else None


def reviewed_designs(cues: Cues) -> Fact[Reviewed] | None:
    for where in (cues.title, cues.own):
        trials, observations = where("of_trials"), where("of_observations")
        if trials and observations:
            return fact("mixed", observations[0])
        if trials:
            wider = next((s for s in trials if _ANY_DESIGN.search(s.lower)), None)
            return fact("mixed", wider) if wider else fact("trials", trials[0])
        if observations:
            return fact("observational", observations[0])
    return None


def _reporting(cues: Cues) -> list[Sentence]:
    return [
        sentence
        for sentence in cues.sentences
        if sentence.role not in ("background", "conclusion")
        and not cues.holds(sentence, "earlier_work")
    ]


def _included_in(lower: str) -> int | None:
    if not re.search(_PAPERS + "|records", lower) or not _KEPT.search(lower):
        return None
    if narrowed := _NARROWED.search(lower):
        return int(parse_number(narrowed["number"]) or 0)
    counts = list(_STUDIES.finditer(lower))
    ends = [match.start() for match in counts[1:]] + [len(lower)]
    for place, match in enumerate(counts):
        value = int(parse_number(match["number"]) or 0)
        start = counts[place - 1].end() if place else 0
        context = lower[start if not place else match.start() : ends[place]]
        is_whole = (
            place + 1 < len(counts)
            and _OF_A_WHOLE.search(lower, 0, match.start())
            and match.start() < 25
        )
        if _ONLY_FOUND.search(context) or is_whole or 1900 < value < 2100:
            continue
        if (
            place + 1 < len(counts)
            and _BESIDE.fullmatch(lower, match.end(), ends[place])
            and "and" in lower[match.end() : ends[place]]
        ):
            return (
                value + int(parse_number(counts[place + 1]["number"]) or 0)
                if len(counts) == place + 2
                else None
            )
        return value
    return None
