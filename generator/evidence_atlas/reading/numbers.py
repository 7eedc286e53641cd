"""Numbers as papers write them, in digits or in words."""

import re
from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.base.patterns import regex

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = {"thousand": 1_000, "million": 1_000_000}
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {
    word: 10 * place for place, word in enumerate(_TENS, start=2)
}

NUMBER_WORDS = frozenset({*_VALUES, *_SCALES, "hundred"})

# The patterns below have no groups, and expect lower-cased text.
_THIN_SPACES = "\u2009\u202f\u00a0"
_GAP = r"[ \-‐‑–]"
_BELOW_100 = (
    rf"(?:(?:{'|'.join(_TENS)})(?:{_GAP}{{0,2}}(?:{'|'.join(_SMALL[1:10])})\b)?"
    rf"|{'|'.join(reversed(_SMALL))})"
)
_SCALED = rf"{_GAP}(?:hundred|thousand|million)(?:,?{_GAP}(?:and{_GAP})?{_BELOW_100}\b)?"

IN_DIGITS = (
    rf"(?:[1-9]\d{{0,2}}(?:[,{_THIN_SPACES}]\d{{3}}){{1,4}}(?!\d)|\d{{1,12}})(?:[.·]\d{{1,12}})?"
)
"""Unsigned: "12", "1,204.5", "0·75"."""
IN_WORDS = rf"\b(?:{_BELOW_100}|a(?= hundred| thousand))(?:{_SCALED}){{0,3}}\b"
"""Such as "twelve", "forty-two", "one hundred and six" and so on."""
NUMBER = rf"(?:{IN_DIGITS}|{IN_WORDS})"

_ANY_NUMBER = regex(rf"(?<!\w)(?:(?<![.·]){IN_DIGITS}|(?<!\.)\.\d{{1,12}}|{IN_WORDS})")
_DECIMAL_COMMA = regex(r"-?(?:0,\d+|\d+,\d{1,2})")
_PLAIN = regex(r"[-+]?(?:\d+\.?\d*|\.\d+)")
_TO_PLAIN = str.maketrans("·−–‐‑", ".----", f" {_THIN_SPACES}")


class Number(NamedTuple):
    value: float
    start: int
    end: int


@lru_cache(maxsize=1 << 12)
def parse_number(text: str) -> float | None:
    """The value of "1,204", "−0·75", "2,5" or "Forty-two"; None if it is not one number."""
    digits = text.strip().translate(_TO_PLAIN)
    digits = digits.replace(",", "." if _DECIMAL_COMMA.fullmatch(digits) else "")
    return float(digits) if _PLAIN.fullmatch(digits) else _parse_words(text.lower())


def numbers_in(lower: str) -> list[Number]:
    """Every unsigned number in lower-cased text. Digits inside a name ("b12") are not one."""
    parsed = ((parse_number(match[0]), match) for match in _ANY_NUMBER.finditer(lower))
    return [Number(value, *match.span()) for value, match in parsed if value is not None]


def _parse_words(lower: str) -> float | None:
    parts = [part for part in re.findall(r"[a-z]+?ty(?=[a-z])|\w+", lower) if part != "and"]
    if parts[:1] == ["a"] and len(parts) > 1:
        parts[0] = "one"
    if not parts or not NUMBER_WORDS.issuperset(parts):
        return None
    total = group = 0
    for part in parts:
        if part == "hundred":
            group = (group or 1) * 100
        elif part in _SCALES:
            total, group = total + (group or 1) * _SCALES[part], 0
        else:
            group += _VALUES[part]
    return float(total + group)
