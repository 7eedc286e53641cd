"""`atlas hold`: the drafts that wait for a maintainer."""

from pathlib import Path

import click

from evidence_atlas.base.clock import today
from evidence_atlas.cli.console import json_option, print_json, say
from evidence_atlas.content import Content
from evidence_atlas.content.holds import Ruling
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.identifiers import doi_url
from evidence_atlas.literature.queue import Waiting, decide, waiting


@click.group("hold")
def command() -> None:
    """List, approve or reject held drafts."""


@command.command("list")
@json_option
def list_held(as_json: bool) -> None:
    """Show each held draft, and why it is held."""
    content = Content(Path())
    with Corpus.open(content.root) as corpus:
        queue = waiting(corpus, content)
    for item in queue:
        if as_json:
            print_json(item.row())
        else:
            _show(item)
    if queue:
        say(f"{len(queue):,} held. Decide with `atlas hold approve|reject ID`.", err=True)
    else:
        say("No draft is held.", err=as_json)


def _show(item: Waiting) -> None:
    citation = item.study.work.citation
    say(f"{item.study.id}  {citation.title}")
    if citation.doi:
        say(f"  Paper: {doi_url(citation.doi)}")
    for flag in item.study.held_for:
        say(f"  Held ({flag.check}): {flag.why}")
    if item.decision:
        say(f"  Decided: {item.decision}. `atlas run` will apply it.")
    for field, text in item.draft().items():
        say(f"  {field.replace('_', ' ').capitalize()}: {text}")
    say()


def _add_ruling(ruling: Ruling, description: str) -> None:
    @command.command(ruling, help=f"{description} Name each by its id, PMID or DOI.")
    @click.argument("studies", nargs=-1, required=True)
    @click.option("--reason", default="", help="Why. It is saved with the decision.")
    @click.option("--by", default="", help="Who decided.")
    def run(studies: tuple[str, ...], reason: str, by: str) -> None:
        content = Content(Path())
        with Corpus.open(content.root) as corpus:
            paths = decide(corpus, content, studies, ruling, reason, by, today())
        for path in paths:
            say(f"Wrote {path}")
        say("Apply with `atlas run`. A decision lapses if the draft's text changes.")


_add_ruling("approve", "Publish held drafts as they stand.")
_add_ruling("reject", "Keep drafts off the site, held or not.")
