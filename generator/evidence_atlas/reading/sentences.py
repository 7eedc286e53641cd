"""A paper's sentences, each with the job that it does."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.papers import Paper, Part

Role = Literal["title", "background", "aim", "methods", "results", "conclusion", "other", "unknown"]

_BOUNDARY = re.compile(r"(?<=[.?!])(?<!\bvs\.)(?<!\bal\.)(?<!\b[a-z]\.[a-z]\.)\s+(?=[A-Z(“\"])")
_ROLE_OF_LABEL: tuple[tuple[str, Role], ...] = (
    ("conclu", "conclusion"),
    ("result", "results"),
    ("finding", "results"),
    ("method", "methods"),
    ("objective", "aim"),
    ("background", "background"),
)


class Sentence(NamedTuple):
    text: str
    """Verbatim."""
    lower: str
    role: Role
    part: Part
    label: str
    record: str

    @property
    def span(self) -> Span:
        return Span(record=self.record, quote=self.text)


def split_sentences(text: str) -> list[str]:
    """Verbatim pieces of `text`."""
    return [piece for piece in _BOUNDARY.split(text.strip()) if piece]


@lru_cache(maxsize=16)
def sentences_of(paper: Paper) -> tuple[Sentence, ...]:
    """Title first, then the abstract, then the body."""
    found = []
    for record, part, label, text in paper.passages:
        role: Role = next((r for cue, r in _ROLE_OF_LABEL if cue in label.lower()), "unknown")
        for piece in split_sentences(text):
            found.append(
                Sentence(
                    piece, piece.lower(), "title" if part == "title" else role, part, label, record
                )
            )
    return tuple(found)
