"""Check each starter file in content/studies/ against its paper's record. Exits 1 on a fault."""

import re
import sys
from collections.abc import Iterator
from itertools import combinations_with_replacement
from pathlib import Path

from benchmarks.common import parser, share
from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.base.phrases import words
from evidence_atlas.base.progress import SILENT
from evidence_atlas.content import Content
from evidence_atlas.content.curated import Starter
from evidence_atlas.content.study_facts import StudyFacts
from evidence_atlas.domain.records import Record
from evidence_atlas.literature.curated import record_of
from evidence_atlas.literature.normalise import citation_of
from evidence_atlas.reading.numbers import numbers_in
from evidence_atlas.sources.files import records_in

COPIED_RUN = 8
MOST_ARMS = 4
CITED = ("title", "authors", "journal", "year", "pmid", "doi", "preprint")

_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_THOUSANDS = re.compile(r"(?<=\d)[,\s](?=\d{3}\b)")


def records_of(data: Path, pmids: set[str | None]) -> dict[str | None, Record]:
    """PubMed's own record, where there is one."""
    found: dict[str | None, Record] = {}
    for folder in ("pubmed", "jsonl"):
        for path in sorted((data / "literature" / folder).glob("*.gz")):
            for record in records_in(path, SILENT):
                if record.pmid in pmids and record.abstract:
                    found.setdefault(record.pmid, record)
    return found


def faults_in(starter: Starter, record: Record | None) -> Iterator[str]:
    if record is None:
        yield "its record is not in the data"
        return
    ours, theirs = citation_of(record_of(starter)), citation_of(record)
    yield from (f"{name} differs" for name in CITED if getattr(ours, name) != getattr(theirs, name))
    if theirs.retracted:
        yield "the paper was retracted"
    source = " ".join((record.title, *(part.text for part in record.abstract)))
    if starter.registration and starter.registration not in record.quotable():
        yield f"{starter.registration} is not in the record"
    given = _numbers(source)
    if starter.size and starter.size not in given | _sums_of_arms(source):
        yield f"the size, {starter.size}, is neither in the abstract nor the sum of its groups"
    facts = set(StudyFacts.model_fields) - {"size", "registration", "participants", "topics"}
    for text in _texts(starter.model_dump(include=facts)):
        for number in sorted(_figures(text) - given):
            yield f"{number:g} is not in the abstract"
        for run in sorted(_runs(text) & _runs(source)):
            yield f"copied: {' '.join(run)}"


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, dict | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)
    elif value is not None:
        yield str(value)


def _figures(text: str) -> set[float]:
    """Not the 3 of "d3", nor the 19 of "COVID-19"."""
    unnamed = re.sub(r"[A-Za-z]-?\d+", "", _THOUSANDS.sub("", text))
    return set(map(float, _DIGITS.findall(unnamed)))


def _numbers(text: str) -> set[float]:
    in_digits = _DIGITS.findall(f"{text} {_THOUSANDS.sub('', text)}")
    return {*map(float, in_digits), *(number.value for number in numbers_in(text.lower()))}


def _sums_of_arms(text: str) -> set[float]:
    """A weak check: small numbers add up to many totals."""
    counts = sorted(number for number in _numbers(text) if number.is_integer() and number > 4)
    return {
        sum(arms)
        for many in range(2, MOST_ARMS + 1)
        for arms in combinations_with_replacement(counts, many)
    }


def _runs(text: str) -> set[tuple[str, ...]]:
    tokens = words(text)
    return {tuple(tokens[i : i + COPIED_RUN]) for i in range(len(tokens) - COPIED_RUN + 1)}


def main() -> int:
    data = parser(__doc__).parse_args().data
    starters = Content(BUNDLED).curated.starters
    records = records_of(data, {starter.pmid for starter in starters})
    faults = {one.file: list(faults_in(one, records.get(one.pmid))) for one in starters}
    for name, found in faults.items():
        for fault in found:
            print(f"{name}: {fault}")
    passed = sum(not found for found in faults.values())
    print(f"Starter files that agree with their records: {share(passed, len(starters))}")
    return int(passed < len(starters))


if __name__ == "__main__":
    sys.exit(main())
