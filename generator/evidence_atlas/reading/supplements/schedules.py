"""How many times a day an amount was taken."""

import re

from evidence_atlas.base.patterns import regex
from evidence_atlas.reading.numbers import parse_number

_COUNT = r"(?:\d{1,2}|one|two|three|four|five|six|eight)"
_DAYS_IN = {
    "h": 1 / 24,
    "d": 1.0,
    "n": 1.0,
    "w": 7.0,
    "f": 14.0,
    "m": 30.4,
    "y": 365.25,
    "a": 365.25,
}
_PERIOD = r"(?:days?|d|weeks?|wks?|months?|mo|years?|night|hours?|h|fortnight)\b"
_ADVERB = r"(?:daily|nightly|weekly|fortnightly|monthly|yearly|annual(?:ly)?)\b"
_PER = r"(?:\s?/\s?|[\s-](?:per|an?|each|every)[\s-]|\s?[·•∙⋅.]\s?(?=\w+\s?\(?[-−–⁻]))"
_PILLS = r"(?:capsules?|tablets?|doses|pills|sachets|softgels|lozenges|servings|caps)"

_TIMES = regex(
    rf"\b(?:(?P<word>once|twice|thrice)|(?P<count>{_COUNT})(?:[\s-]times|\s?[x×]))"
    rf"(?:(?:{_PER}| in a )(?P<period>{_PERIOD})|[\s-](?P<adverb>{_ADVERB}))"
)
_EVERY = regex(
    rf"\bevery (?P<count>{_COUNT}|other|second|third)[\s-](?P<period>{_PERIOD})"
    r"|\balternate[\s-](?P<alternate>d)ay"
)
_ONCE = regex(rf"{_PER}(?P<period>{_PERIOD})|\b(?P<adverb>{_ADVERB})|^ (?P<d>d)(?:ay)?\(?[-−⁻]")
_LATIN = regex(r"\b(?:(b\.?i\.?d|bd|morning and evening)|(t\.?i\.?d|tds)|(q\.?i\.?d))\b")
_MULTIPLE = regex(
    rf"\b({_COUNT})(?:\s?[x×]\s?| (?:daily )?{_PILLS},? (?:of|each containing|each of|each with) )$"
)
_COUNTED_PILLS = regex(rf"\b({_COUNT}) $")
_NAMES_PILLS = regex(rf"[\s-](?:[\w-]+ ){{0,3}}{_PILLS}")
_DIVIDED = regex(r"divided|split|in total")
_WORD_COUNTS = {"once": 1, "twice": 2, "thrice": 3, "other": 2, "second": 2, "third": 3}


def times_a_day(before: str, after: str) -> float | None:
    """From the words on each side of an amount. None when they give no schedule."""
    direct = _ONCE.match(after)
    if direct and _days(direct) == 1:
        multiple = _MULTIPLE.search(before)
        return (_count(multiple[1]) or 1) if multiple else 1
    rate = _rate(after) or _rate(before)
    pills = _pills(before, after)
    return (rate or 1) * pills if rate or pills > 1 else None


def _rate(text: str) -> float | None:
    if times := _TIMES.search(text):
        count = 1 if _DIVIDED.search(text) else _count(times["word"] or times["count"])
        return count / _days(times)
    if every := _EVERY.search(text):
        return 1 / ((_count(every["count"] or "other") or 1) * _days(every))
    if latin := _LATIN.search(text):
        return 1 + (latin.lastindex or 0)
    if "biweekly" in text or "bi-weekly" in text:
        return 1 / 14
    once = _ONCE.search(text)
    return 1 / _days(once) if once else None


def _pills(before: str, after: str) -> float:
    counted = _MULTIPLE.search(before)
    if not counted and _NAMES_PILLS.match(after):
        counted = _COUNTED_PILLS.search(before)
    return (_count(counted[1]) or 1) if counted else 1


def _count(text: str) -> float:
    return _WORD_COUNTS.get(text) or parse_number(text) or 0


def _days(match: re.Match[str]) -> float:
    return _DAYS_IN[match[match.lastgroup or 0][0]]
