"""How long a treatment was given, or how long a cohort was followed."""

import re
from collections.abc import Iterable, Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact
from evidence_atlas.reading.cues import fact
from evidence_atlas.reading.numbers import NUMBER, parse_number
from evidence_atlas.reading.sentences import Sentence

_DAYS_IN = {"d": 1.0, "n": 1.0, "w": 7.0, "m": 365.25 / 12, "y": 365.25}
_PERIOD = regex(
    rf"\b(?<![\w.·/–-])(?=[\dtfseon])(?P<number>{NUMBER})[ ‐\u2009\u00a0-]?"
    r"(?:consecutive |successive )?"
    r"(?P<unit>days?|d|nights|weeks?|wks?|months?|mos?|years?|yrs?|y)\b"
)
_NOT_A_LENGTH_AFTER = regex(
    r"[ ,-]{1,2}(?:old|of age|of gestation|gestation|or (?:older|more|longer)|apart|before|prior"
    r"|after"
    r"|post|later|ago|earlier|(?:of )?(?:a )?(?:wash|run-in|lead-in|baseline)"
    r"|(?:a|per|each) (?:week|month)"
    r"|intervals?|history|following|(?:food|diet\w*) (?:record|diar))|/"
)
_NOT_A_LENGTH_BEFORE = regex(
    r"(?:\b(?:aged?|every|least|than|within|past|last|previous|first|next|preceding|by|further"
    r"|additional|another)|[<>≥≤±]|wash-?out(?: period)?(?: of)?|\d (?:to|or|and)|\d,) ?(?:an? )?$"
)
_FOR = regex(
    r"\b(?:for|over|during|lasted|lasting) (?:a (?:total |period |duration )+of |an? |the )?$"
)
_NAMES_TREATMENT = regex(
    r"['’]?,? (?:of |long )?(?:[\w-]+,? ){0,5}?"
    r"(?:trial|study|intervention|treatment|supplementation"
    r"|program|therapy|course|training|administration|ingestion|intake|regimen|rehabilitation)"
)
_AFTER = regex(r"\bafter $")
_FOLLOW_UP = regex(r"follow(?:ed)?[- ]up|followed (?:for|over)")
_NEXT_PHASE = regex(r"followed by|\bthen\b|thereafter|maintenance")


def treatment_days(sentences: Iterable[Sentence]) -> Fact[float] | None:
    """ "For 8 weeks" outranks "an 8-week trial", which outranks "after 8 weeks"."""
    best: tuple[int, Fact[float]] | None = None
    for sentence in sentences:
        periods = _periods(sentence.lower)
        for period in periods:
            rank = _rank(sentence.lower, period)
            if rank and (best is None or rank > best[0]):
                days = _whole_course(sentence.lower, period, periods)
                if days is None:
                    continue
                best = rank, fact(days, sentence)
        if best and best[0] == 3:
            break
    return best[1] if best else None


def follow_up_days(sentences: Sequence[Sentence]) -> Fact[float] | None:
    for sentence in sentences:
        for period in _periods(sentence.lower) if "follow" in sentence.lower else ():
            if _FOLLOW_UP.search(sentence.lower, max(0, period.start() - 35), period.end() + 14):
                return fact(_days(period), sentence)
    return None


def sole_period(lower: str) -> float | None:
    """The days in a table cell that holds one length of time and little else."""
    periods = _periods(lower)
    return _days(periods[0]) if len(periods) == 1 else None


def _periods(lower: str) -> list[re.Match[str]]:
    return [
        period
        for period in _PERIOD.finditer(lower)
        if _days(period)
        and not _NOT_A_LENGTH_AFTER.match(lower, period.end())
        and not _NOT_A_LENGTH_BEFORE.search(lower, max(0, period.start() - 25), period.start())
    ]


def _days(period: re.Match[str]) -> float:
    return float(round((parse_number(period["number"]) or 0) * _DAYS_IN[period["unit"][0]]))


def _rank(lower: str, period: re.Match[str]) -> int:
    before = lower[max(0, period.start() - 40) : period.start()]
    if _FOLLOW_UP.search(lower, max(0, period.start() - 25), period.end() + 14):
        return 0
    if _FOR.search(before):
        return 3
    is_adjective = not period["unit"].endswith("s") or lower.startswith(" of ", period.end())
    is_outcome = re.match(r" (?:\w+[- ]){0,2}(?:surviv|mortal|risk|rate)", lower[period.end() :])
    if is_adjective and not is_outcome and _NAMES_TREATMENT.match(lower, period.end()):
        return 2
    return 1 if _AFTER.search(before) and not is_outcome else 0


def _whole_course(lower: str, period: re.Match[str], periods: list[re.Match[str]]) -> float | None:
    """A loading phase and what follows it add up. Other rival lengths leave it unknown."""
    later = [p for p in periods if p.start() > period.start() and _rank(lower, p) == 3]
    if not later or _rank(lower, period) < 3:
        return _days(period)
    if len(later) == 1 and _NEXT_PHASE.search(lower, period.end(), later[0].start()):
        if "placebo" in lower[period.end() : later[0].start()] and _days(period) == _days(later[0]):
            return _days(period)
        return _days(period) + _days(later[0])
    return _days(period) if all(_days(p) == _days(period) for p in later) else None
