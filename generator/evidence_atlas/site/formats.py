"""Values as a reader would write them. None of this depends on the machine's locale."""

from collections.abc import Callable, Sequence
from typing import Any

from evidence_atlas.base.dates import MONTHS
from evidence_atlas.base.phrases import words
from evidence_atlas.base.plurals import counted
from evidence_atlas.domain.identifiers import doi_url, pubmed_url
from evidence_atlas.scoring.bands import rounded


def day(iso: str) -> str:
    """As much of 2024-03-05 as is known: "5 March 2024". Other text is left alone."""
    year, *rest = iso.split("-")
    if not (rest and all(part.isdecimal() for part in rest) and 1 <= int(rest[0]) <= len(MONTHS)):
        return iso
    return " ".join(
        [*(part.lstrip("0") for part in rest[1:2]), MONTHS[int(rest[0]) - 1].title(), year]
    )


def whole(points: float | None) -> int | None:
    return None if points is None else rounded(points)


def thousands(number: int) -> str:
    return f"{number:,}"


def sentence(text: str) -> str:
    """A capital first letter, leaving "ME/CFS" alone."""
    return text[:1].upper() + text[1:]


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1].rsplit(' ', 1)[0]} …"


def slug(text: str) -> str:
    return "-".join(words(text.encode("ascii", "ignore").decode()))[:60]


def family(author: str) -> str:
    return author.partition(",")[0]


def byline(authors: Sequence[str]) -> str:
    if len(authors) > 2:
        return f"{family(authors[0])} and others"
    return " and ".join(map(family, authors))


def duration(days: float) -> str:
    for unit, length, from_days in (("year", 365.25, 700), ("month", 30.44, 175), ("week", 7, 14)):
        if days >= from_days:
            return f"about {counted(round(days / length), unit)}"
    return counted(round(days), "day") if days >= 1 else "less than a day"


def web_address(url: str | None) -> str | None:
    """Only an address that is safe to link."""
    return url if url and url.lower().startswith(("http://", "https://")) else None


FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (day, thousands, sentence, shorten, web_address, doi_url, pubmed_url)
} | {"counted": counted, "whole": whole}
