"""Find many known phrases in a text in one pass, with nothing to compile at start-up."""

import re
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

Value = TypeVar("Value")

_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """The runs of letters and digits, in lower case."""
    return _WORD.findall(text.lower())


class Hit(NamedTuple, Generic[Value]):
    value: Value
    start: int
    end: int


class PhraseIndex(Generic[Value]):
    """Whole-word phrases. Case and punctuation are ignored, and the longest phrase wins."""

    def __init__(self, phrases: Iterable[tuple[str, Value]]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], Value]]] = {}
        for phrase, value in phrases:
            if parts := words(phrase):
                self._by_first_word.setdefault(parts[0], []).append((parts, value))
        for candidates in self._by_first_word.values():
            candidates.sort(key=lambda candidate: -len(candidate[0]))

    def values_in(self, tokens: list[str]) -> list[Value]:
        """The values of the phrases among `words(text)`. Quicker than `find`."""
        return [hit.value for hit in self._token_hits(tokens)]

    def find(self, text: str) -> list[Hit[Value]]:
        """Each phrase found, with its character offsets in `text`."""
        # "İ" is the one letter whose lower case is longer, which would shift the offsets.
        lowered = text.replace("İ", "I").lower()
        hits = self._token_hits(_WORD.findall(lowered))
        if not hits:
            return []
        places = list(_WORD.finditer(lowered))
        return [Hit(value, places[i].start(), places[j - 1].end()) for value, i, j in hits]

    def _token_hits(self, tokens: list[str]) -> list[Hit[Value]]:
        hits: list[Hit[Value]] = []
        index, free_from = self._by_first_word, 0
        for start in [i for i, token in enumerate(tokens) if token in index]:
            if start < free_from:
                continue
            for parts, value in index[tokens[start]]:
                if tokens[start : start + len(parts)] == parts:
                    free_from = start + len(parts)
                    hits.append(Hit(value, start, free_from))
                    break
        return hits
