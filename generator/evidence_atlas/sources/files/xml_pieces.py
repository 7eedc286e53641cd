"""A long XML file cut into small, whole documents, which workers can parse independently."""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from evidence_atlas.base.errors import InputError
from evidence_atlas.domain.records import Entry
from evidence_atlas.sources import jats, pubmed_xml, xml
from evidence_atlas.sources.opening import MAX_RECORD_BYTES, refuse_long_record

PIECE_BYTES = 1 << 19
# Room for whatever comes before the outermost element.
_FIRST_BYTES = 1 << 19

_SETS = {
    "PubmedArticleSet": pubmed_xml.ARTICLE_TAGS,
    "PubmedBookArticleSet": pubmed_xml.ARTICLE_TAGS,
    "pmc-articleset": ("article",),
}
_ROOTS = (*_SETS, *pubmed_xml.ARTICLE_TAGS, *jats.ROOT_TAGS)

_PROLOG = rb"(?:[^<]++|<!--.*?-->|<\?.*?\?>|<!DOCTYPE[^>\[]*+(?:\[.*?\]\s*)?>)*+"
_START_TAG = rb"""<[\w-]++(?:[^>"']++|"[^"]*+"|'[^']*+')*+>"""
_OPENING = re.compile(_PROLOG + _START_TAG, re.S)
_TAG_END = re.compile(rb"\s*>")
# Between these, what looks like a tag is only text.
_HIDING = {b"<!--": b"-->", b"<![CDATA[": b"]]>", b"<?": b"?>"}


@dataclass(frozen=True)
class Piece:
    path: Path
    document: bytes
    lines_before: int
    """What to add to one of the piece's line numbers to get the file's."""

    def __iter__(self) -> Iterator[Entry]:
        try:
            root = xml.parse(self.document)
        except xml.BadXmlError as error:
            line = self.lines_before + error.line if error.line else None
            raise InputError(self.path, error.cause, line) from None
        return jats.entries_in(root) if root.tag in jats.ROOT_TAGS else pubmed_xml.entries_in(root)


def pieces_of(stream: io.BufferedReader, path: Path) -> Iterator[Piece]:
    first = stream.read(_FIRST_BYTES).removeprefix(codecs.BOM_UTF8)
    pending = first.lstrip()
    lines_before = first.count(b"\n", 0, len(first) - len(pending))
    root = _root_tag(pending, path)
    opening = _OPENING.match(pending)
    if root not in _SETS or not opening:
        pending += stream.read(MAX_RECORD_BYTES)
        refuse_long_record(len(pending), path)
        yield Piece(path, pending, lines_before)
        return
    head, foot, pending = opening[0], f"</{root}>".encode(), pending[opening.end() :]
    while more := stream.read(PIECE_BYTES):
        if cut := _after_last_record(pending, _SETS[root]):
            yield Piece(path, b"".join((head, memoryview(pending)[:cut], foot)), lines_before)
            lines_before += pending.count(b"\n", 0, cut)
        refuse_long_record(len(pending) - cut, path)
        pending = pending[cut:] + more
    yield Piece(path, head + pending, lines_before)


def _root_tag(beginning: bytes, path: Path) -> str:
    try:
        tag = str(xml.root_of(beginning).tag)
    except xml.BadXmlError as error:
        raise InputError(path, error.cause, error.line) from None
    if tag not in _ROOTS:
        name = tag.rpartition("}")[2][:40]
        raise InputError(path, f"is a document of <{name}>, not PubMed XML or JATS")
    return tag


def _after_last_record(data: bytes, tags: tuple[str, ...]) -> int:
    """Where the last whole record ends, or 0."""
    for start, end in reversed(_markup_ranges(data)):
        for end_tag in (f"</{tag}".encode() for tag in tags):
            at = end
            while (at := data.rfind(end_tag, start, at)) >= 0:
                if closed := _TAG_END.match(data, at + len(end_tag)):
                    return closed.end()
    return 0


def _markup_ranges(data: bytes) -> list[tuple[int, int]]:
    """The stretches outside comments, CDATA sections and processing instructions."""
    ranges, start = [], 0
    for at in sorted((*_tags_marked(data, b"!"), *_tags_marked(data, b"?"))):
        opener = next((one for one in _HIDING if data.startswith(one, at)), None)
        if at >= start and opener:
            ranges.append((start, at))
            start = data.find(_HIDING[opener], at + len(opener))
            if start < 0:
                return ranges
    return [*ranges, (start, len(data))]


def _tags_marked(data: bytes, mark: bytes) -> Iterator[int]:
    # Looking for the rare second byte is many times quicker than looking for "<!".
    at = 0
    while (at := data.find(mark, at + 1)) > 0:
        if data.startswith(b"<", at - 1):
            yield at - 1
