from collections import Counter
from pathlib import Path

import click

from evidence_atlas.base.clock import today
from evidence_atlas.cli.console import (
    TerminalProgress,
    backend_option,
    json_option,
    print_json,
    say,
)
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.runs import Run
from evidence_atlas.runs.pipeline import run_atlas

_UNMAPPED_SHOWN = 8


@click.command()
@backend_option
@json_option
def command(backend: str | None, as_json: bool) -> None:
    """Bring every stage up to date: pages, scores, claim reports and the ledger.

    Only results whose inputs or method changed are redone. With nothing new, no file changes.
    """
    content = Content(Path())
    with Corpus.open(content.root, write=True) as corpus:
        run = run_atlas(content, corpus, today(), backend, TerminalProgress())
        if as_json:
            print_json(run.model_dump(mode="json") if run else {"id": None})
        elif run:
            _report(run, corpus)
        else:
            say("Nothing changed.")


def _report(run: Run, corpus: Corpus) -> None:
    counts, changed = run.counts, run.changed
    say(f"Run {run.id} (experimental{', partial' if run.partial else ''})")
    say(
        f"  {counts.records:,} records: {counts.studies:,} studies, {counts.duplicates:,} "
        f"duplicates, {counts.notices:,} notices, {counts.deleted:,} deleted"
    )
    say(
        f"  {counts.published:,} published, {counts.held:,} held, {counts.rejected:,} rejected, "
        f"{counts.out_of_scope:,} out of scope"
    )
    say(f"  {counts.questions:,} scored questions, {counts.reports:,} claim reports")
    say(
        f"  Changed: {changed['study']:,} studies, {changed['question']:,} scores, "
        f"{changed['report']:,} reports"
    )
    unmapped: Counter[str] = Counter()
    for screening in corpus.screenings.all() if changed["study"] else ():
        unmapped.update(dict(screening.unmapped_outcomes))
    if unmapped:
        listed = ", ".join(f"{name} ({n})" for name, n in unmapped.most_common(_UNMAPPED_SHOWN))
        say(f"  Commonest outcomes that could not be mapped: {listed}")
    if counts.held:
        say("Decide on held drafts with `atlas hold list`.")
