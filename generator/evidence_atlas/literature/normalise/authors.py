"""Names as "Family, Given", from the many ways that exports write them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from evidence_atlas.base.patterns import regex
from evidence_atlas.literature.normalise.folding import folded_words

_PARTICLES = frozenset(
    {"van", "von", "der", "den", "de", "del", "della", "di", "da", "dos", "du", "la", "le", "ter"}
    | {"ten", "el", "al", "bin", "st"}
)
_SUFFIXES = frozenset({"jr", "sr", "2nd", "3rd", "4th", "phd"})
_NOT_NAMES = frozenset(
    {"", "anonymous", "anon", "et al", "others", "[no authors listed]", "[anonymous]", "unknown"}
)
_GROUP = regex(
    r"\b(?:group|consortium|investigators?|collaborat\w+|committee|society|association|network|"
    r"team|study|trial|organi[sz]ation|institutes?|council|initiative|task force|panel|college)\b",
    re.I,
)
# "Adeli K.Lewis G. F.": an initial's full stop, then at once a word.
_RUN_TOGETHER = regex(r"(?<=[ .\-][^\W\d_]\.)(?=[^\W\d_](?:[^\W\d_]|['’]))")
_ET_AL = regex(r",? et\.? al\.?$")
_MOST_INITIALS = 4


def clean_authors(authors: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for written in authors for name in _names_in(written))


@lru_cache(maxsize=50_000)
def family_key(name: str) -> str:
    """The longest word of a cleaned name's family part: the one that exports keep."""
    parts = folded_words(name.partition(",")[0])
    return max([part for part in parts if part not in _PARTICLES] or parts, key=len, default="")


def is_group(name: str) -> bool:
    return _GROUP.search(name) is not None


def _names_in(written: str) -> list[str]:
    written = written.removesuffix(", null")
    if ", " in written and "." not in written and not written.isupper():
        return [written]
    written = _ET_AL.sub("", " ".join(written.split())).strip(",; ")
    names = _RUN_TOGETHER.split(written) if written.endswith(".") else [written]
    return [_family_first(name) for name in names if name.lower().strip(".") not in _NOT_NAMES]


def _family_first(name: str) -> str:
    if is_group(name):
        return name
    family, comma, given = name.partition(",")
    if not comma:
        family, given = _split_name(name.split())
    family = family.title() if family.isupper() else family
    return f"{family.strip()}, {given.strip()}".strip(", ")


def _split_name(parts: list[str]) -> tuple[str, str]:
    parts = [part for part in parts if part.lower().strip(".") not in _SUFFIXES] or parts
    end = len(parts)
    while end > 1 and _are_initials(parts[end - 1]):
        end -= 1
        if "." not in parts[end] and len(parts[end]) > 1:
            break
    if end < len(parts):
        return " ".join(parts[:end]), " ".join(parts[end:])
    start = len(parts) - 1
    while start > 0 and parts[start - 1].lower() in _PARTICLES:
        start -= 1
    return " ".join(parts[start:]), " ".join(parts[:start])


def _are_initials(part: str) -> bool:
    letters = part.replace(".", "").replace("-", "")
    return (letters.isupper() and len(letters) <= _MOST_INITIALS) or len(letters) == 1
