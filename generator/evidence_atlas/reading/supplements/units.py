"""Amounts of a supplement, as papers and labels write them, and their weight in milligrams."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.content.ingredients import Ingredient
from evidence_atlas.reading.numbers import IN_DIGITS, parse_number

CFU = "billion CFU"
SPELLINGS = {
    "mg": ("mg", "mgs", "milligram", "milligrams"),
    "g": ("g", "gm", "gr", "gram", "grams", "gramme", "grammes"),
    "µg": ("µg", "μg", "ug", "mcg", "microg", "microgram", "micrograms"),
    "IU": ("iu", "i.u.", "ui", "ie", "international units", "units", "u"),
    "mmol": ("mmol", "millimoles"),
    CFU: ("cfu", "cfus", "colony-forming units", "colony forming units"),
}
UNIT_OF = {spelling: unit for unit, spellings in SPELLINGS.items() for spelling in spellings}
WEIGHTS = {"mg": 1.0, "g": 1000.0, "µg": 0.001}

# A dose per kilogram is turned into a range for adults of ordinary weight.
ADULT_KG = (60, 80)

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_NUMBER = rf"(?:[1-9]\d{{0,2}} 000(?: 000)?|\d{{1,3}},\d{{1,2}}(?!\d)|{IN_DIGITS}|\.\d{{1,6}})"
_POWER = r"10(?:[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2}|\(\d{1,2}\)|\^\d{1,2})"
_JOIN = r"(?:\s?[-–]\s?|,? (?:to|or|and|vs\.?) |, )"
_UNIT = "|".join(map(re.escape, sorted(UNIT_OF, key=len, reverse=True)))
_PER = r"(?:\s?[/·•∙⋅・.×*x]\s?|\sper\s|\s)"
_INVERSE = r"(?:\s?\([-−–]1\)|\s?[-−–⁻]\s?[1¹](?!\d))?"
_BODY = r"(?:body ?(?:weight|mass|wt)|bw|bm|(?:fat[- ]free|lean(?: body)?) mass|ffm)"
_OF_BODY = rf"(?:[\s.·/](?:of )?{_BODY})?"
_AMOUNT = (
    rf"(?<![\w.,·])(?P<numbers>(?:{_NUMBER}{_JOIN}){{0,4}}(?:{_POWER}|{_NUMBER}))"
    rf"(?:\s?[x×*]\s?(?P<power>{_POWER})|\s?(?P<billion>billion))?"
    rf"[\s-]?(?P<unit>{_UNIT})(?![a-z])"
    rf"(?P<per_kg>{_PER}(?:kg|kilogram){_OF_BODY}{_INVERSE}{_OF_BODY})?"
)
_CONCENTRATION = regex(
    r"\s?(?:[/·.]|per )\s?(?:100 ?)?(?:[dm]?l|lit|m?g|c?m|mol|min|24)(?![a-z])|%"
)
# "3 mg of caffeine per kg"
_LATER_PER_KG = regex(r"[a-z /-]{1,30}?(?:per |/ ?|[·∙.] ?)(?:kg|kilo)")


class Amount(NamedTuple):
    low: float
    high: float
    unit: str
    per_kg: bool
    start: int
    end: int


def amounts_in(lower: str) -> Iterator[Amount]:
    """ "3 or 6 mg/kg" is one amount. A concentration, such as "30 mg/dl", is none."""
    for match in _amount_pattern().finditer(lower):
        if _CONCENTRATION.match(lower, match.end()):
            continue
        unit = UNIT_OF[match["unit"]]
        scale = _value(match["power"]) if match["power"] else 1e9 if match["billion"] else 1
        scale /= 1e9 if unit == CFU else 1
        values = [_value(part) * scale for part in re.split(_JOIN, match["numbers"])]
        # In "aged 40, 500 mg" or "day 1 and 20 g", the first number is not a dose.
        if values != sorted(values) or values[-1] > 20 * values[0]:
            values = values[-1:]
        per_kg = bool(match["per_kg"] or _LATER_PER_KG.match(lower, match.end()))
        if values[0] > 0:
            yield Amount(values[0], values[-1], unit, per_kg, *match.span())


def mg_per_unit(
    ingredient: Ingredient, form: str | None, unit: str, compound: bool = False
) -> tuple[float, float] | None:
    """The least and most elemental mg in one `unit`; None if it cannot measure the ingredient."""
    if CFU in (unit, ingredient.unit):
        return (1, 1) if unit == ingredient.unit else None
    if unit in WEIGHTS:
        low, high = ingredient.share_of(form) if compound else (1, 1)
        return low * WEIGHTS[unit], high * WEIGHTS[unit]
    own = ingredient.forms[form].mg_per_iu if form in ingredient.forms else None
    factor = (own or ingredient.mg_per_iu) if unit == "IU" else ingredient.molar_mass
    return (factor, factor) if factor else None


def daily_range(
    amount: Amount, factor: tuple[float, float], times: float | None
) -> tuple[float, float]:
    light, heavy = ADULT_KG if amount.per_kg else (1, 1)
    a_day = times or 1
    return amount.low * factor[0] * light * a_day, amount.high * factor[1] * heavy * a_day


def band_edges(ingredient: Ingredient) -> list[float]:
    """Where its dose bands meet, in elemental mg a day."""
    return [tidy(edge * mg_per_shown_unit(ingredient)) for edge in ingredient.dose_bands]


def mg_per_shown_unit(ingredient: Ingredient) -> float:
    return (mg_per_unit(ingredient, None, ingredient.unit) or (1, 1))[0]


def tidy(mg: float) -> float:
    """Without the floating-point dust that would put 1,000 IU just under 0.025 mg."""
    return float(f"{mg:.6g}")


def _value(text: str) -> float:
    if re.fullmatch(_POWER, text):
        return float(10 ** int(text[2:].strip("()^").translate(_SUPERSCRIPTS)))
    return parse_number(text) or 0


@cache
def _amount_pattern() -> re.Pattern[str]:
    return regex(_AMOUNT)
