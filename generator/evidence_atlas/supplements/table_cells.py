"""The cells of a user's table as numbers and choices. A fault names its line and column."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NoReturn, TypeVar
from unicodedata import normalize

from evidence_atlas.base.errors import InputError, did_you_mean
from evidence_atlas.base.patterns import regex
from evidence_atlas.sources.spreadsheet import Row, column_name

Choice = TypeVar("Choice")

LARGEST_NUMBER = 1e10

_BLANKS = frozenset({"", "-", "–", "na", "n/a", "#n/a", "nr", "nan"})
_SPACED_THOUSANDS = regex(r"(?<=\d)[\s'’](?=\d{3}(?!\d))")
_NUMBER_WITH = {
    point: re.compile(
        rf"[+-]?(?:[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+|\d*)(?:[{point}]\d*)?(?<=\d)(?:e[+-]?\d+)?"
    )
    for point, group in (".,", ",.")
}


def readings_of(text: str) -> dict[str, float]:
    """What the text means under each decimal mark that fits it. "1,250" has two meanings."""
    text = _SPACED_THOUSANDS.sub("", text.lower().replace("−", "-"))
    return {
        point: float(text.replace(group, "").replace(point, "."))
        for point, group in (".,", ",.")
        if _NUMBER_WITH[point].fullmatch(text)
    }


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The mark that a table's unambiguous numbers agree on."""
    marks = {next(iter(readings)) for text in texts if len(readings := readings_of(text)) == 1}
    return marks.pop() if len(marks) == 1 else None


class Cells:
    def __init__(self, path: Path, row: Row, mark: str | None) -> None:
        self._path, self._row, self._mark = path, row, mark

    def fail(self, column: str, cause: str) -> NoReturn:
        line = self._row.line
        raise InputError(self._path, f"row {line}, column {column}: {cause}")

    def text(self, column: str) -> str:
        text = " ".join(normalize("NFKC", self._row.cells.get(column, "")).split())
        return "" if text.casefold() in _BLANKS else text

    def required(self, column: str) -> str:
        return self.text(column) or self.fail(column, "a value is required.")

    def choice(self, column: str, known: Mapping[str, Choice]) -> Choice | None:
        if not (text := self.text(column)):
            return None
        if (name := column_name(text)) not in known:
            self.fail(column, f"unknown value '{text[:60]}'. {did_you_mean(name, list(known))}")
        return known[name]

    def identifier(self, column: str, clean: Callable[[str], str | None]) -> str | None:
        """One that is not in the usual form still tells its rows from others."""
        text = self.text(column)
        return (clean(text) or text) if any(map(str.isdigit, text)) else None

    def number(self, column: str, least: float = -LARGEST_NUMBER, unit: str = "") -> float | None:
        if not (text := self.text(column)):
            return None
        readings = readings_of(text.lower().removesuffix(unit).strip())
        if not readings:
            self.fail(column, f"'{text[:60]}' is not a number{f' of {unit}' * bool(unit)}.")
        value = self._meaning(column, readings, often_thousands=least >= 0 and "sd_" not in column)
        if not least <= value <= LARGEST_NUMBER:
            self.fail(column, f"{text[:60]} is not between {least:,.0f} and {LARGEST_NUMBER:,.0f}.")
        return value

    def count(self, column: str, least: int = 0, most: int | None = None) -> int | None:
        value = self.number(column, least)
        if value is None:
            return None
        if not value.is_integer():
            self.fail(column, f"{self.text(column)} is not a whole number.")
        if most is not None and value > most:
            self.fail(column, f"{self.text(column)} is more than the {most:,} possible.")
        return int(value)

    def _meaning(self, column: str, readings: dict[str, float], often_thousands: bool) -> float:
        if len(set(readings.values())) == 1:
            return next(iter(readings.values()))
        if self._mark:
            return readings[self._mark]
        # Semicolons are how spreadsheets save where the comma is the decimal mark.
        text = self.text(column)
        if self._row.separator != ";" and ("," not in text or often_thousands):
            return readings["."]
        return self.fail(
            column,
            f"'{text}' could be {min(readings.values()):g} or {max(readings.values()):g}. "
            "Leave out the thousands separator, or add a decimal place.",
        )
