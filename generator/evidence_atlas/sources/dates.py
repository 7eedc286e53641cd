"""A source's date as ISO, as far as its parts are given."""

import re

from evidence_atlas.base.dates import SHORT_MONTHS, YEAR

_MONTH_NUMBERS = {name: str(number) for number, name in enumerate(SHORT_MONTHS, 1)}
_YEAR_FIRST = re.compile(
    r"(\d{4})[-/ ](0?[1-9]|1[0-2]|[A-Za-z]{3,9})(?:[-/ ]([0-3]?\d))?(?:[/T ].*)?"
)


def iso_date(year: str, month: str = "", day: str = "") -> str:
    """As much of the ISO date as is known. The month may be a number or an English name."""
    month = _MONTH_NUMBERS.get(month.strip()[:3].lower(), month)
    parts = []
    for part in map(str.strip, (year, month, day)):
        if not part.isdecimal():
            break
        parts.append(part.zfill(2))
    return "-".join(parts)


def iso_date_in(text: str) -> str:
    """From a date that starts with its year, else just the year that the text holds."""
    if found := _YEAR_FIRST.fullmatch(text.strip()):
        return iso_date(*found.groups(""))
    found = YEAR.search(text)
    return found[0] if found else ""
