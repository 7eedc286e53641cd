"""How many studies a review gathered, of what designs, and how many people were in them."""

import re

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.readings import Reviewed
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.numbers import NUMBER, parse_number
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.setup.counts import MODIFIER, counted_in, n_equals_in

_PAPERS = (
    r"(?:studies|trials|rcts|articles|papers|publications|reports|cohorts|reviews|meta-analyses)"
)
_STUDIES = regex(rf"(?<![\w.,/-])(?P<number>{NUMBER}) (?:{MODIFIER} ){{0,5}}?{_PAPERS}\b")
_KEPT = regex(
    r"includ|\bmet\b|meeting|eligible|selected|fulfil|analy[sz]ed|pooled|involving|compris|reviewed"
    r"|retained|total(?:l?ing| of)|meta-analysis of|enrolling|with \d|\d (?:participants|patients)"
)
_ONLY_FOUND = regex(
    r"screen(?:ed|ing \d)|retriev|yield|initial|potential|exclu|full[- ]text|duplicate"
    r"|searche?s? (?:\w+ )?(?:identif|result)"
)
_NARROWED = regex(
    rf"(?:of (?:which|these|them|whom),?|,|\band|;) (?:only )?(?P<number>{NUMBER}) (?:\([^()]*\) )?"
    r"(?:(?:were|was) (?:\w+ )?(?:included|eligible|selected|retained)|met |fulfilled)"
)
_OF_A_WHOLE = regex(r"(?:out )?(?:of|from|among) (?:the |a total of )?")
_AND = regex(r"(?: \([^()]*\))?,? and ")
_ANOTHER_SET = regex(r" (?:on|for) [^(,:;]* and ")
# "Forty observational and seven interventional studies".
_ELIDED = regex(rf"(?<![\w.,/-])(?P<number>{NUMBER}) [a-z-]+(?<!s) and $")
_THEN_NARROWED = regex(r" were (?:found|identified),? (?:with|and|of)")
_BY_REVIEWERS = regex(
    r"\b(?:two|three|2|3) (?:\w+ )?(?:reviewers|investigators|authors|researchers)"
)
_ANY_DESIGN = regex(r"non-?randomi[sz]ed|quasi|observational|any design")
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
            has_trials = cues.own("random", "trial", "of_trials")
            return fact("mixed" if has_trials else "observational", observations[0])
    return None


def _reporting(cues: Cues) -> list[Sentence]:
    return [
        sentence
        for sentence in cues.sentences
        if not (sentence.label and sentence.role in ("background", "conclusion"))
        and not cues.holds(sentence, "earlier_work")
    ]


def _included_in(lower: str) -> int | None:
    if not _KEPT.search(lower) or _BY_REVIEWERS.search(lower):
        return None
    if narrowed := _NARROWED.search(lower):
        return _value(narrowed)
    counts = list(_STUDIES.finditer(lower))
    while counts and _were_only_found(lower, counts):
        lower = lower[counts[1].start() :] if len(counts) > 1 else ""
        counts = list(_STUDIES.finditer(lower))
    if len(counts) > 1 and _AND.fullmatch(lower, counts[0].end(), counts[1].start()):
        # "Five trials and three cohort studies".
        return sum(map(_value, counts)) if len(counts) == 2 else None
    if not counts or (
        len(counts) > 1 and _ANOTHER_SET.fullmatch(lower, counts[0].end(), counts[1].start())
    ):
        return None
    elided = _ELIDED.search(lower, 0, counts[0].start())
    return _value(counts[0]) + (_value(elided) if elided else 0)


def _were_only_found(lower: str, counts: list[re.Match[str]]) -> bool:
    """Whether the first count is of what the search turned up, and not of what was kept."""
    first, is_last = counts[0], len(counts) == 1
    if _ONLY_FOUND.search(lower, 0, len(lower) if is_last else counts[1].start()):
        return True
    if not is_last and _THEN_NARROWED.match(lower, first.end()):
        return True
    is_year = 1900 < _value(first) < 2100
    return is_year or (not is_last and bool(_OF_A_WHOLE.fullmatch(lower, 0, first.start())))


def _value(count: re.Match[str]) -> int:
    return int(parse_number(count["number"]) or 0)
