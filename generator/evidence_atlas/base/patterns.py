"""Regular expressions that are cheap to import and quick to search with."""

import re
from collections.abc import Iterable
from typing import Any, cast


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        # Reached once for each name, since the attribute is then our own.
        if name.startswith("_"):
            raise AttributeError(name)
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)
        return found


def regex(source: str, flags: int = 0) -> re.Pattern[str]:
    """Compiled on first use: a short command needs few of the hundreds that it imports.

    Call its methods; the functions of `re` do not accept it.
    """
    return cast("re.Pattern[str]", _Lazy(source, flags))


def from_word_start(alternatives: str) -> re.Pattern[str]:
    r"""Like a `\b` before each alternative, but tested once, which is twice as quick."""
    return regex(rf"\b(?:{alternatives})")


def any_of(*alternatives: str) -> re.Pattern[str]:
    """Matches whole words only."""
    return regex(rf"\b(?:{'|'.join(alternatives)})\b")


def holds_any(text: str, pieces: Iterable[str]) -> bool:
    for piece in pieces:  # noqa: SIM110  (twice as quick as `any`, and called for every clause)
        if piece in text:
            return True
    return False
