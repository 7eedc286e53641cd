"""`atlas read`: what the reader finds in each record of a file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from evidence_atlas.base.parallel import CORES, parallel_map
from evidence_atlas.cli.console import (
    TerminalProgress,
    backend_option,
    json_option,
    print_json,
    say,
)
from evidence_atlas.content import Content
from evidence_atlas.domain.designs import BIAS_ITEMS, DESIGNS, TRAITS
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record
from evidence_atlas.models import backend_named, reader_for
from evidence_atlas.reading.rows import reading_row
from evidence_atlas.sources.files import records_in

_ALWAYS_SHOWN = ("design", "subjects", "sample size")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
@backend_option
def command(file: Path, as_json: bool, backend: str | None) -> None:
    """Show what the reader finds in each record of FILE.

    FILE is PubMed XML, JATS, MEDLINE, RIS, BibTeX, CSV or JSON Lines, plain or .gz. Nothing is
    stored. With --json, every fact comes with the words that it was read from.
    """
    content = Content.here_or_bundled()
    # A model's reader keeps one budget and one connection, which forked workers could not share.
    workers = CORES if backend_named(backend, content) in (None, "rules") else 1
    with reader_for(backend, content) as reader:

        def row_for(record: Record) -> dict[str, Any]:
            paper = Paper.of(record)
            return reading_row(
                paper.id if record.given_id is None else record.given_id,
                paper.title,
                reader.read(paper),
            )

        for row in parallel_map(row_for, records_in(file, TerminalProgress()), workers=workers):
            if as_json:
                print_json(row)
            else:
                say("\n".join(_lines(row)) + "\n")


def _lines(row: dict[str, Any]) -> Iterator[str]:
    yield f"{row['id']}  {row['title']}"
    for label, value in _facts(row):
        if value or label in _ALWAYS_SHOWN:
            yield f"  {label:<13}{value or 'unavailable'}"
    for use in row["supplement_trials"]:
        parts = (use["ingredient"], use["form"], use["dose_as_written"], use["route"])
        assumed = f" ({' and '.join(use['assumed'])} assumed)" if use["assumed"] else ""
        yield f"  {'supplement':<13}{', '.join(filter(None, parts))}{assumed}"
    quote = None
    for finding in row["findings"]:
        if finding["quote"] != quote:
            quote = finding["quote"]
            yield f"  {'result':<13}“{quote}”"
        yield f"  {'':<15}{finding['outcome']}: {finding['direction'].replace('_', ' ')}"
    for study in row["review"]["included"] if row["review"] else ():
        size = f", n = {study['sample_size']}" if study["sample_size"] else ""
        yield f"  {'includes':<13}{study['id']}{size}"


def _facts(row: dict[str, Any]) -> Iterator[tuple[str, object]]:
    kinds = [DESIGNS[row["design"]].name] if row["design"] else []
    kinds += ["cross-over"] if row["crossover"] else []
    yield "design", ", ".join(kinds + [TRAITS[trait].name for trait in row["traits"]])
    subjects = filter(None, (row["subjects"], *row["also_studied"]))
    species = f" ({row['species']})" if row["species"] else ""
    yield "subjects", ", ".join(subjects).replace("_", " ") + species
    yield "sample size", row["sample_size"]
    for name in ("population", "intervention", "comparator", "funding"):
        yield name, row[name]
    yield "duration", row["duration_days"] and f"{row['duration_days']:g} days"
    yield "registered", ", ".join(row["registrations"])
    for label, met in (("methods met", True), ("not met", False)):
        items = [BIAS_ITEMS[item].name for item, value in row["bias"].items() if value is met]
        yield label, ", ".join(items)
    if review := row["review"]:
        yield "studies", review["studies_included"]
        yield "quality", review["quality"]
    yield "read by", row["fallback"] and f"rules ({row['fallback']})"
