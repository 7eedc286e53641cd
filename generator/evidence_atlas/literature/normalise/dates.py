"""Publication dates, which are often partial, as ISO."""

from datetime import date

from evidence_atlas.base.dates import SHORT_MONTHS, YEAR
from evidence_atlas.base.patterns import regex

_YEAR_FIRST = regex(r"\d{4}[-/.](\d\d?)(?!\d)(?:[-/.](\d\d?))?")
_COMPACT = regex(r"(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = regex(r"(\d\d?)[-/.](\d\d?)[-/.]\d{4}")
_MONTH_NAME = regex(rf"(?<![a-z])(?:{'|'.join(SHORT_MONTHS)})")
_DAY = regex(r"(?<![\d:])\d\d?(?![\d:])")


def iso_date(written: str) -> str:
    """As much as is certain: 2024, 2024-03 or 2024-03-05. A range gives its start."""
    text = written.strip().lower()
    if compact := _COMPACT.fullmatch(text):
        text = "-".join(compact.groups())
    year = YEAR.search(text)
    if not year:
        return ""
    month, day = _month_and_day(text)
    if not 1 <= month <= len(SHORT_MONTHS):
        return year[0]
    try:
        return date(int(year[0]), month, day).isoformat()
    except ValueError:
        return f"{year[0]}-{month:02}"


def _month_and_day(text: str) -> tuple[int, int]:
    """Zero stands for a part that is not known."""
    if numeric := _YEAR_FIRST.match(text):
        return int(numeric[1]), int(numeric[2] or 0)
    if numeric := _YEAR_LAST.match(text):
        low, high = sorted(map(int, numeric.groups()))
        # 03/04/2020 is March in one country and April in another.
        return (low, high) if high > len(SHORT_MONTHS) or low == high else (0, 0)
    if name := _MONTH_NAME.search(text):
        day = _DAY.search(text)
        return SHORT_MONTHS.index(name[0]) + 1, int(day[0]) if day else 0
    return 0, 0
