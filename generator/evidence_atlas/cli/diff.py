from pathlib import Path

import click

from evidence_atlas.base.clock import today
from evidence_atlas.cli.console import TerminalProgress, json_option, print_json, say
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.runs.diff import difference_from
from evidence_atlas.runs.diff.markdown import as_markdown
from evidence_atlas.runs.git import Git
from evidence_atlas.runs.pipeline import run_atlas


@click.command()
@click.argument("base")
@json_option
def command(base: str, as_json: bool) -> None:
    """Say, as Markdown, what changed since the git revision BASE, and why.

    Edits to content/ count even before `atlas run`. No file changes and no model is called.
    """
    content = Content(Path())
    commit = Git(content.root).commit_of(base)
    with Corpus.scratch_copy(content.root) as corpus:
        run_atlas(content, corpus, today(), progress=TerminalProgress(), offline=True)
        difference = difference_from(commit, content, corpus)
    if as_json:
        print_json({"decisions": difference.decisions, **difference.model_dump(mode="json")})
    else:
        say(as_markdown(difference).rstrip())
