"""Journal names and page ranges."""

import html
import re
from functools import lru_cache

from evidence_atlas.base.dates import SHORT_MONTHS
from evidence_atlas.base.patterns import regex
from evidence_atlas.literature.normalise.folding import FILLER_WORDS, folded_words

_CATALOGUE_NOTE = regex(r" ?(?:\(\d{7}[\dX]\)|\[(?:electronic resource|internet)\])", re.I)
_QUALIFIER = regex(r" ?[(\[=:]|\. ?conference| - |-the ", re.I)
_JOINING_WORDS = FILLER_WORDS | {"de", "la", "le", "et", "fur", "und", "der", "di", "y", "e", "i"}
_RANGE = regex(r"([A-Za-z]{0,3})(\d{1,9}) ?[-‐‑–—]+ ?\1?(\d{1,9})")
_PAGE_LABEL = regex(r"^pp?\.? (?=\w)")
_NO_PAGES = regex(
    r"no pagination|n/?a\b|n\.pag|\d+ ?p\.?$"
    # A spreadsheet turns "8-21" into "21-Aug".
    rf"|\d+-(?:{'|'.join(SHORT_MONTHS)})$|(?:{'|'.join(SHORT_MONTHS)})-\d+$",
    re.I,
)


@lru_cache(maxsize=10_000)
def clean_journal(journal: str) -> str:
    return _CATALOGUE_NOTE.sub("", " ".join(html.unescape(journal).split())).rstrip(". ")


def clean_pages(pages: str) -> str:
    """Ranges in full: "427-35" is 427-435, and "12-12" is 12."""
    pages = _PAGE_LABEL.sub("", pages.strip())
    if _NO_PAGES.match(pages):
        return ""
    span = _RANGE.fullmatch(pages)
    if not span:
        return pages
    prefix, first, last = span.groups()
    last = first[: -len(last)] + last
    return f"{prefix}{first}" if first == last else f"{prefix}{first}-{prefix}{last}"


@lru_cache(maxsize=10_000)
def same_journal(first: str, second: str) -> bool:
    """True also of a name and its abbreviation or acronym."""
    one, other = _name_words(first), _name_words(second)
    if len(one) == len(other):
        return all(map(_abbreviates, one, other))
    shorter, longer = sorted((one, other), key=len)
    initials = "".join(word[0] for word in longer)
    if "".join(shorter) in ("".join(longer), initials):
        return True
    # Long names are cut short, or followed by the society's name.
    return len(shorter) >= 3 and all(map(_abbreviates, shorter, longer))


def _name_words(journal: str) -> list[str]:
    name = _QUALIFIER.split(journal, 1)[0] or journal
    return [word for word in folded_words(name) if word not in _JOINING_WORDS]


def _abbreviates(first: str, second: str) -> bool:
    """By cutting ("med") or by leaving letters out ("natl")."""
    shorter, longer = sorted((first, second), key=len)
    letters = iter(longer)
    return shorter[:2] == longer[: len(shorter[:2])] and all(each in letters for each in shorter)
