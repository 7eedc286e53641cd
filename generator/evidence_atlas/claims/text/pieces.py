"""A run of text with its links, and the footnote markers taken out of it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.articles import Block, BlockKind, Pointer

# Stands in the raw text wherever a link starts, so that its place survives tidying.
LINK = "\ue000"

NUMBER_LIST = r"\d{1,3}(?: ?[,–-] ?\d{1,3}){0,9}"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = str.maketrans(_RAISED + "˒⁻", "0123456789,-")
_RAISED_LIST = rf"[{_RAISED}]{{1,3}}(?:[,˒⁻–-][{_RAISED}]{{1,3}}){{0,9}}"
_MARKER = regex(
    rf"{LINK}| ?\[(?P<numbers>{NUMBER_LIST})\]| ?\[\^(?P<name>[^\]\s]{{1,40}})\]"
    rf"| \((?P<bracketed>\d\d?(?:, ?\d\d?){{0,5}})\)(?=[.,;]|$)"
    # After a short word or a number, a raised digit is a power: m², 10⁵.
    rf"|(?:(?<=[a-z]{{3}})|(?<=[.,;)”\"%]))(?P<raised>{_RAISED_LIST})"
)
_LABEL = regex(
    rf"(?:\[\^?(?P<bracket>[^\]\s]{{1,40}})\](?::|(?<=\d\]))|\(?(?P<number>\d{{1,3}})[.)](?= )"
    rf"|(?P<raised>[{_RAISED}]{{1,3}})|[-*•](?= )) ?"
)
_INVISIBLE = regex(
    r"[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
)
_LONGEST_RANGE = 20


class Link(NamedTuple):
    target: str
    words: str = ""
    """Empty for a footnote marker."""


class Piece(NamedTuple):
    """A block, before its place in the article is known."""

    block: Block
    in_main_text: bool = True
    marked_up: bool = True
    """False where a heading is only a guess from the look of a line."""


def block_of(
    raw: str, kind: BlockKind = "paragraph", links: Sequence[Link] = (), labels: Sequence[str] = ()
) -> Block:
    """`raw` has one LINK for each of `links`."""
    text = " ".join(_INVISIBLE.sub("", raw).split())
    if label := _LABEL.match(text):
        text = text[label.end() :]
        labels = [*labels, *(name.translate(_LOWERED) for name in label.groups() if name)]
    waiting, pointers, kept, position = iter(links), [], "", 0
    for marker in _MARKER.finditer(text):
        kept = _joined(kept, text[position : marker.start()])
        position = marker.end()
        for link in [next(waiting)] if marker[0] == LINK else _footnotes(marker):
            at = len(kept) if link.words else max(0, len(kept.rstrip()) - 1)
            pointers.append(Pointer(at=at, target=link.target, words=link.words))
    text = _joined(kept, text[position:]).rstrip()
    return Block(kind=kind, text=text, pointers=tuple(pointers), labels=tuple(labels))


def _joined(before: str, after: str) -> str:
    """Without the space that a marker leaves behind."""
    if after[:1] in (".", ",", ";", " "):
        before = before.rstrip()
    return before + after if before else after.lstrip()


def _footnotes(marker: re.Match[str]) -> list[Link]:
    if marker["name"]:
        return [Link(f"#{marker['name']}")]
    links = []
    for part in next(filter(None, marker.groups())).translate(_LOWERED).split(","):
        numbers = [int(number) for number in re.findall(r"\d+", part)]
        links += [Link(f"#{n}") for n in range(numbers[0], numbers[-1] + 1)[:_LONGEST_RANGE]]
    return links
