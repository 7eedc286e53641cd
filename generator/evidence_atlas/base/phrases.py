"""Find many known phrases in a text in one pass, with nothing to compile at start-up."""

import re
from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar

Value = TypeVar("Value")

_SIGN_BEYOND_ASCII = re.compile(r"[^\x00-\x7f\w]")
_BLANKS = bytes(byte if byte > 127 or chr(byte).isalnum() else ord(" ") for byte in range(256))
_COMPLETE = ""
"""The key under which a phrase's last word keeps its value. No word is empty."""


def lower_case(text: str) -> str:
    """Lower case with every offset kept: "İ" is the one letter that would grow."""
    return text.replace("İ", "I").lower()


def words(text: str) -> list[str]:
    """The runs of letters and digits, in lower case."""
    return _only_words(text.lower()).split()


def word_set(text: str) -> frozenset[str]:
    """A list written as plain text: spaces part its entries, and "_" joins a phrase's words."""
    return frozenset(entry.replace("_", " ") for entry in text.split())


def _only_words(text: str) -> str:
    """With a space for all but letters and digits. Several times quicker than a pattern."""
    if not text.isascii():
        text = _SIGN_BEYOND_ASCII.sub(" ", text)
    return text.encode().translate(_BLANKS).decode()


class Hit(NamedTuple, Generic[Value]):
    value: Value
    start: int
    end: int


class PhraseIndex(Generic[Value]):
    """Whole-word phrases. Case and punctuation are ignored, and the longest phrase wins."""

    def __init__(self, phrases: Iterable[tuple[str, Value]]) -> None:
        # A tree in which each word leads to the words that can follow it.
        self._tree: dict[str, Any] = {}
        for phrase, value in phrases:
            branch = self._tree
            for word in words(phrase):
                branch = branch.setdefault(word, {})
            branch.setdefault(_COMPLETE, value)

    def values_in(self, tokens: list[str]) -> list[Value]:
        """The values of the phrases among `words(text)`. Quicker than `find`."""
        return [value for value, _, _ in self._token_hits(tokens)]

    def find(self, text: str) -> list[Hit[Value]]:
        """Each phrase found, with its character offsets in `text`."""
        spaced = _only_words(lower_case(text))
        tokens = spaced.split()
        hits, passed, at = [], 0, 0
        for value, first, end in self._token_hits(tokens):
            start = _end_of(tokens[passed : first + 1], spaced, at) - len(tokens[first])
            passed, at = end, _end_of(tokens[first:end], spaced, start)
            hits.append(Hit(value, start, at))
        return hits

    def _token_hits(self, tokens: list[str]) -> list[tuple[Value, int, int]]:
        hits: list[tuple[Value, int, int]] = []
        tree, count, free_from = self._tree, len(tokens), 0
        for start, token in enumerate(tokens):
            if token in tree and start >= free_from:
                branch, end = tree[token], start + 1
                while branch:
                    if _COMPLETE in branch:
                        longest, free_from = branch[_COMPLETE], end
                    branch = end < count and branch.get(tokens[end])
                    end += 1
                if free_from > start:
                    hits.append((longest, start, free_from))
        return hits


def _end_of(tokens: list[str], text: str, at: int) -> int:
    """The offset after these tokens, which come next in `text`."""
    for token in tokens:
        at = text.index(token, at) + len(token)
    return at
