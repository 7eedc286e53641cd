"""`atlas score`."""

from pathlib import Path

import click

from evidence_atlas.cli.console import json_option, print_json, say
from evidence_atlas.cli.score_output import print_score
from evidence_atlas.content import Content
from evidence_atlas.supplements.trial_table import score_table


@click.command()
@click.option(
    "--trials",
    type=click.Path(path_type=Path),
    required=True,
    help="A CSV table with a row for each paper and outcome.",
)
@click.option("--form", help="The form in your product, such as citrate.")
@click.option("--dose", help="Your elemental dose a day, such as '300 mg'.")
@json_option
def command(trials: Path, form: str | None, dose: str | None, as_json: bool) -> None:
    """Score each outcome in a table of trials."""
    table = score_table(trials, form, dose, Content.here_or_bundled())
    for one in table.outcomes:
        if as_json:
            print_json(one.row)
        else:
            print_score(one.outcome, one.score, one.evidence)
    for note in table.notes:
        say(f"Note: {note}", err=as_json)
