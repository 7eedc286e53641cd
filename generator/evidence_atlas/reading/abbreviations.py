"""The abbreviations that a paper defines, as in "C-reactive protein (CRP)"."""

import re

from evidence_atlas.base.patterns import regex

BRACKETED_SHORT_FORM = regex(r"[(\[]([A-Za-z\d][\w+/-]{0,9})(?:[)\]]|[;,:] )")
_UP_TO_A_BREAK = regex(r"\A.*(?:[,;:()\[\]]|\. )", re.DOTALL)
_BETTER_KNOWN_SHORT = ("COVID", "SARS", "HIV", "DNA")


def abbreviations_in(text: str) -> dict[str, str]:
    """The long form of each short form, from its first definition."""
    found: dict[str, str] = {}
    for match in BRACKETED_SHORT_FORM.finditer(text):
        short = match[1]
        if not (short in found or short.islower() or short.startswith(_BETTER_KNOWN_SHORT)):
            before = text[max(match.start() - 90, 0) : match.start()]
            if long := _long_form(short, before):
                found[short] = long
    return found


def _long_form(short: str, before: str) -> str | None:
    """The fewest words before the bracket that hold the short form's letters in order.

    After Schwartz and Hearst (2003): the first letter must begin a word.
    """
    candidate = _UP_TO_A_BREAK.sub("", before, 1).strip()
    lower, at = candidate.lower(), len(candidate)
    letters = list(filter(str.isalpha, short.lower()))
    if not letters:
        return None
    for letter in reversed(letters[1:]):
        at = lower.rfind(letter, 0, at)
        if at < 0:
            return None
    at = lower.rfind(letters[0], 0, at)
    while at > 0 and lower[at - 1].isalnum():
        at = lower.rfind(letters[0], 0, at)
    long = candidate[candidate.rfind(" ", 0, at + 1) + 1 :] if at >= 0 else ""
    return long if len(short) < len(long) and long.count(" ") <= len(letters) + 1 else None
