"""One string of authors as separate names, each left as written."""

import re

from evidence_atlas.sources.markup import plain

_AND = re.compile(r",? (?:and|AND|&) ")
_INITIALS = r"(?:[A-Z]\.?[ -]?){1,4}"
_NOT_A_NAME = re.compile(rf"{_INITIALS}|Jr\.?|Sr\.?|2nd|3rd")
_HAS_INITIALS = re.compile(rf"[ ,]{_INITIALS}$|^[A-Z]\.? ")
# Some databases drop the separator: "Oak J.Elm E. M.van Ash S."
_RUN_TOGETHER = re.compile(r"(?<=[ .-][A-Z]\.)(?=[^\W\d_][\w'’ ][^.])")
_OTHERS = re.compile(r",? ?\bet al\.?$")


def split_authors(text: str) -> list[str]:
    text = _OTHERS.sub("", plain(text.strip().replace("\n", ";")))
    if ";" in text or "|" in text:
        names = [name.strip().removeprefix("and ") for name in re.split("[;|]", text)]
    else:
        parts = _AND.split(text)
        # In "Ada Elm, Ben Oak and Cy Ash" the comma is not the one after a family name.
        given_first = len(parts) > 1 and "," not in parts[-1] and " " in parts[0].partition(",")[0]
        names = [name for part in parts for name in _split_list(part, given_first)]
    return [name for name in names if name and name != "others"]


def _split_list(text: str, given_first: bool) -> list[str]:
    if "," not in text:
        return _RUN_TOGETHER.split(text) if text.endswith(".") else [text]
    names: list[str] = []
    for part in filter(None, map(str.strip, text.split(","))):
        if names and _NOT_A_NAME.fullmatch(part) and names[-1].count(",") < 2:
            names[-1] += f", {part}"
        else:
            names.append(part)
    is_family_then_given = len(names) == 2 and not _HAS_INITIALS.search(names[0])
    return [text] if is_family_then_given and not given_first else names
