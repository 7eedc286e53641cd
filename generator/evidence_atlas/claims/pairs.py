"""A JSON Lines file of claims, each beside the title and abstract of its source."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evidence_atlas.base.errors import InputError
from evidence_atlas.claims.judge import judge
from evidence_atlas.content import Content
from evidence_atlas.domain.identifiers import clean_doi, clean_pmid
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record
from evidence_atlas.domain.reports import CheckedClaim, CitedSource
from evidence_atlas.reading.interface import Reader
from evidence_atlas.sources.markup import plain, sections_in
from evidence_atlas.sources.opening import lines_of, opened
from evidence_atlas.wording.strength import strength_of

MAX_LINE = 1_000_000
MAX_CLAIM = 5_000

Pair = dict[str, Any]


class CheckedPair(CheckedClaim):
    id: str | int  # type: ignore[assignment]
    """The line's own, so a number stays a number."""


def check_pairs(path: Path, content: Content, reader: Reader) -> Iterator[CheckedClaim]:
    """A verdict for each line. A bad line is found before any verdict is given."""
    pairs = [_parse(line, path, number) for number, line in _lines(path)]
    return (check_pair(pair, content, reader) for pair in pairs)


def check_pair(pair: Pair, content: Content, reader: Reader) -> CheckedClaim:
    record = Record(
        origin="file",
        title=plain(pair.get("source_title") or ""),
        abstract=sections_in(pair.get("source_abstract") or ""),
        doi=clean_doi(str(pair.get("doi") or "")),
        pmid=clean_pmid(str(pair.get("pmid") or "")),
    )
    claim, paper = pair["claim"], Paper.of(record)
    source = CitedSource(doi=record.doi, pmid=record.pmid, title=record.title)
    return CheckedPair(
        id=pair["id"] if type(pair["id"]) is int else str(pair["id"]),
        text=claim,
        strength=strength_of(claim),
        source=source if record.doi or record.pmid else None,
        attribution="given",
        verdict=judge(claim, paper, reader.read(paper), content, reader),
    )


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    with opened(path) as stream:
        for number, line in enumerate(lines_of(stream, path), 1):
            if len(line) > MAX_LINE:
                raise InputError(path, f"is longer than {MAX_LINE:,} characters", number)
            if line.strip():
                yield number, line


def _parse(line: str, path: Path, number: int) -> Pair:
    try:
        pair = json.loads(line)
    except (ValueError, RecursionError):
        raise InputError(path, "is not valid JSON; expected one object a line", number) from None
    if fault := _fault_in(pair):
        raise InputError(path, fault, number)
    return {**pair, "id": number if pair.get("id") is None else pair["id"]}


def _fault_in(pair: object) -> str | None:
    if not isinstance(pair, dict):
        return "expected an object with `id`, `claim`, `source_title` and `source_abstract`"
    if not isinstance(pair.get("claim"), str):
        return "`claim` is missing or is not text"
    if len(pair["claim"]) > MAX_CLAIM:
        return f"`claim` is longer than {MAX_CLAIM:,} characters; give one claim a line"
    for name in ("source_title", "source_abstract"):
        if not isinstance(pair.get(name), str | None):
            return f"`{name}` must be text or null"
    return None
