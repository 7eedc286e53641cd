"""`atlas dedupe`: which records of a file are the same paper."""

from collections import defaultdict
from pathlib import Path

import click

from evidence_atlas.cli.console import TerminalProgress, json_option, print_json, say
from evidence_atlas.content import Content
from evidence_atlas.domain.works import Citation, Work
from evidence_atlas.literature.dedupe import clusters_of
from evidence_atlas.literature.dedupe.works import ref_of
from evidence_atlas.literature.normalise import citation_of
from evidence_atlas.sources.files import records_in

Row = tuple[str | int, Citation]


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def command(file: Path, as_json: bool) -> None:
    """Show which records of FILE are the same paper.

    A preprint and its journal version count as one. An erratum, comment or retraction notice is
    never the same as its paper. With --json, every record gets a line and a cluster.
    """
    decisions = Content.here_or_bundled().identity
    rows = [
        (record.given_id or record.pmid or record.doi or str(number), citation_of(record))
        for number, record in enumerate(records_in(file, TerminalProgress()), start=1)
    ]
    works = clusters_of((citation for _, citation in rows), decisions)
    if as_json:
        for name, citation in rows:
            print_json(_json_row(name, citation, works[citation.record]))
    else:
        _report(rows, works)


def _json_row(name: str | int, citation: Citation, work: Work) -> dict[str, object]:
    return {
        "id": name,
        "cluster": work.id,
        "ref": ref_of(citation),
        "notice": citation.notice,
        "retracted": work.retracted,
        "suspected_duplicate_of": work.suspected_duplicate_of,
    }


def _report(rows: list[Row], works: dict[str, Work]) -> None:
    clusters: dict[str, list[Row]] = defaultdict(list)
    for name, citation in rows:
        clusters[works[citation.record].id].append((name, citation))
    for members in clusters.values():
        if len(members) > 1:
            _show("The same paper:", members)
        for other in works[members[0][1].record].suspected_duplicate_of:
            _show("Alike, but not merged:", [members[0], clusters[other][0]])
    duplicates = len(rows) - len(clusters)
    say(f"Records: {len(rows):,}. Distinct: {len(clusters):,}. Duplicates: {duplicates:,}.")


def _show(heading: str, rows: list[Row]) -> None:
    say(heading)
    for name, citation in rows:
        source = ", ".join(str(part) for part in (citation.journal, citation.year) if part)
        say(f"  {name}  {citation.title}" + (f" ({source})" if source else ""))
    say()
