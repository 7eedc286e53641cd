"""Plain text, whether it has a paragraph to a line or is wrapped to a width."""

import re
from collections.abc import Iterator

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.text.layout import is_section_title
from evidence_atlas.claims.text.pieces import LINK, Piece, block_of

_STARTS_ENTRY = regex(r"\[\^?\w{1,20}\]:? |\d{1,3}[.)] +[A-Zhd]|[-*•] |[¹²³⁴⁵⁶⁷⁸⁹]|#{1,6} ")
_ENDS_SENTENCE = regex(r"[.:;!?][\"”’')\]]{0,2}(?:\[[\d,]+\]|[¹²³⁴⁵⁶⁷⁸⁹]+)?$")
_OPEN_ENDED = regex(r"(?:,|\b(?:the|an?|of|in|by|and|at|to|from|with|for|that))$")
_WIDEST_WRAP = 110
_LONGEST_HEADING = 25


def pieces_of(text: str) -> list[Piece]:
    pieces = []
    for paragraph in paragraphs_of(text.replace(LINK, "")):
        bare = re.sub(r"^#{1,6} ", "", paragraph)
        is_heading = bare != paragraph or (
            len(bare.split()) <= _LONGEST_HEADING
            and not (bare.rstrip("\"”’')").endswith(".") or _STARTS_ENTRY.match(bare))
        )
        block = block_of(bare, "heading" if is_heading else "paragraph")
        pieces.append(Piece(block, marked_up=False))
    return pieces


def paragraphs_of(text: str) -> Iterator[str]:
    lines = [line.strip() for line in text.splitlines()]
    width = min(_WIDEST_WRAP, max(map(len, lines), default=0))
    paragraph: list[str] = []
    for line in [*lines, ""]:
        if paragraph and not _runs_on(paragraph[-1], line, width):
            yield " ".join(paragraph)
            paragraph = []
        if line:
            paragraph.append(line)


def _runs_on(previous: str, line: str, width: int) -> bool:
    if (
        not line
        or _STARTS_ENTRY.match(line)
        or is_section_title(previous)
        or is_section_title(line)
    ):
        return False
    if line[0].islower() or _OPEN_ENDED.search(previous[-10:]):
        return True
    # A wrapped line is one on which the next word would not have fitted.
    is_full = 0.75 * width <= len(previous) + len(line.split()[0]) and len(previous) <= width
    return is_full and (width < _WIDEST_WRAP or not _ENDS_SENTENCE.search(previous[-20:]))
