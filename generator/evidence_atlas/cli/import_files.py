from pathlib import Path

import click

from evidence_atlas.cli.console import TerminalProgress, json_option, print_json, say


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--collection",
    metavar="NAME",
    help="Put the records in this collection. Default: sort them by their content.",
)
@json_option
def command(files: tuple[Path, ...], collection: str | None, as_json: bool) -> None:
    """Add records from FILES to the corpus.

    A file is PubMed XML, JATS, MEDLINE/nbib, RIS, BibTeX, CSV or JSON Lines, plain or gzipped.
    If any file cannot be read, nothing is added. A single bad record is reported and skipped.
    """
    from evidence_atlas.content import Content
    from evidence_atlas.corpus import Corpus
    from evidence_atlas.runs.importing import import_files

    content = Content(Path())
    with Corpus.open(content.root, write=True) as corpus:
        report = import_files(files, content, corpus, collection, TerminalProgress())
    if as_json:
        print_json(report._asdict())
        return
    counts = [f"{count:,} {name}" for name, count in report._asdict().items() if count]
    then = "Next: atlas run" if report.new or report.revised or report.deleted else "Nothing new."
    say(f"Records: {', '.join(counts) or 'none'}. {then}")
