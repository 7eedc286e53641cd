"""The figures in a sentence, and whether a source holds them."""

import re
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import lower_case
from evidence_atlas.reading.numbers import Number, numbers_in, parse_number

_UNITS = r"%|per ?cent|(?:second|minute|min|hour|day|week|month|year|time|fold|point|[mk]?g|iu)s?\b"
# The first number of a range has the unit of the second.
_UNIT = regex(rf"(?:\s?(?:to|-|–|and)\s?\d[\d.,·]{{0,12}})?[\s-]?({_UNITS})")
_RANGE_OPENS = regex(r"(?<![\d.,])(\d[\d.,]{0,8})%?\s?(?:to|-|–)\s?$")
_RANGE_CLOSES = regex(r"%?\s?(?:to|-|–)\s?(\d(?:[\d.,]{0,8}\d)?)")
_CONFIDENCE = regex(r" ?% ?(?:ci|cri|confidence|credible)\b")
_SCALE = regex(r"\s(thousand|million|billion)")
_SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9}
_SAME_UNIT = {"%": "percent", "per cent": "percent", "min": "minute", "fold": "time"}
DAYS_IN = {
    "second": 1 / 86_400,
    "minute": 1 / 1440,
    "hour": 1 / 24,
    "day": 1,
    "week": 7,
    "fortnight": 14,
    "month": 30.44,
    "year": 365.25,
}
# Digits that belong to a name or a date.
_IN_A_NAME = regex(
    r"(?:[a-z][-‐‑]|\b(?:type|phase|stage|grade|covid|omega|chromosome|jan\w*|feb\w*|march|april|june"
    r"|july|august|sept\w*|oct\w*|nov\w*|december) )$"
)
_SOME_DAY = ("may ", "might ", "could ", "will ")
_LOOSE = regex(
    r"\b(?:about|around|roughly|approximately|nearly|almost|some|close to|estimated) $|~$"
)
_AT_LEAST = regex(r"\b(?:more than|over|at least|above|upwards of) $|[>≥] ?$")
_AT_MOST = regex(
    r"\b(?:less than|fewer than|under|below|up to|within|as (?:many|much) as) $|[<≤] ?$"
)


class Quantity(NamedTuple):
    words: str
    value: float
    unit: str
    """Singular, or empty for a bare count."""
    low: float
    high: float
    """Between these lies every value that the words could fairly stand for."""

    def stands_for(self, other: "Quantity") -> bool:
        if self.unit in DAYS_IN and other.unit in DAYS_IN and self.unit != other.unit:
            converted = other.value * DAYS_IN[other.unit] / DAYS_IN[self.unit]
            return self.low * 0.9 <= converted <= self.high * 1.1
        return self.unit in (other.unit, "") and self.low <= other.value <= self.high


def quantities_in(text: str) -> list[Quantity]:
    """Amounts, leaving out numbers that are part of a name or a date, and a lone "one"."""
    lower = lower_case(text)
    found = (_quantity(lower, number) for number in numbers_in(lower))
    return [quantity for quantity in found if quantity]


def numbers_not_in(sentence: str, source: str) -> list[str]:
    """The sentence's figures that the source does not give, in digits or words, exactly."""
    given = {number.value for number in numbers_in(lower_case(source))}
    given |= {quantity.value for quantity in quantities_in(source)}
    return [quantity.words for quantity in quantities_in(sentence) if quantity.value not in given]


def _quantity(lower: str, number: Number) -> Quantity | None:
    value, start, end = number
    written, before = lower[start:end], lower[max(0, start - 16) : start]
    scale = _SCALE.match(lower, end)
    factor = _SCALES[scale[1]] if scale else 1
    end = scale.end() if scale else end
    measured = _UNIT.match(lower, end)
    unit = measured[1].removesuffix("s") if measured else ""
    if _CONFIDENCE.match(lower, end):
        return None
    if lower.startswith("one day", start) and before.endswith(_SOME_DAY):
        return None
    if not unit and (written == "one" or _IN_A_NAME.search(before)):
        return None
    low, high = _bounds(value, written, before)
    # Either end of "10 to 20%" stands for the whole range.
    if opening := _RANGE_OPENS.search(before):
        low = min(low, parse_number(opening[1]) or low)
    if closing := _RANGE_CLOSES.match(lower, end):
        high = max(high, parse_number(closing[1]) or high)
    words = lower[start : measured.end() if measured else end]
    return Quantity(words, value * factor, _SAME_UNIT.get(unit, unit), low * factor, high * factor)


def _bounds(value: float, written: str, before: str) -> tuple[float, float]:
    decimals = len(re.split("[.·]", written + ".")[1])
    rounding = 0.5 * 10**-decimals
    if value % 5 == 0 and not 1900 <= value <= 2100:
        rounding = max(rounding, value * 0.05)
    if _LOOSE.search(before):
        rounding = max(rounding, value * 0.12)
    if _AT_LEAST.search(before):
        return value - rounding, value * 1.5
    if _AT_MOST.search(before):
        return value * 0.6, value + rounding
    return value - rounding, value + rounding
