from pathlib import Path

import click

from evidence_atlas.cli.console import TerminalProgress, json_option, print_json, say
from evidence_atlas.content import Content
from evidence_atlas.runs.verify import mismatches, summary_of


@click.command()
@json_option
def command(as_json: bool) -> int:
    """Recompute every result from the stored inputs, and compare.

    Also checks the ledger, the prompts' versions and that every quote is in its source.
    Exits 1 on any mismatch. No file changes.
    """
    found = mismatches(Content(Path()), TerminalProgress())
    if as_json:
        for mismatch in found:
            print_json({"mismatch": mismatch})
    else:
        say(summary_of(found) if found else "The corpus, the ledger and the content agree.")
    return 1 if found else 0
