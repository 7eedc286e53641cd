"""`atlas score`."""

from pathlib import Path

import click

from evidence_atlas.cli.console import json_option, print_json, say
from evidence_atlas.cli.score_output import print_score
from evidence_atlas.content import Content


@click.command()
@click.argument("ingredient", nargs=-1, metavar="[INGREDIENT]")
@click.option("--form", help="The form in your product, such as citrate.")
@click.option("--dose", help="Your dose, such as '2,000 mg', '5g' or '50000 IU weekly'.")
@click.option(
    "--weight",
    type=click.Choice(["elemental", "compound"], case_sensitive=False),
    help="What the dose weighs: the ingredient itself (the default), or the whole compound.",
)
@click.option(
    "--population",
    help="Who it is for, such as 'older women' or 'type 2 diabetes'; or 'all' for every scored "
    "population. Default: generally healthy adults.",
)
@click.option("--outcome", help="Show one outcome, with its trials and quotes.")
@click.option(
    "--trials",
    type=click.Path(path_type=Path),
    help="Score a CSV table of your own, with a row for each paper and outcome.",
)
@json_option
def command(
    ingredient: tuple[str, ...],
    form: str | None,
    dose: str | None,
    weight: str | None,
    population: str | None,
    outcome: str | None,
    trials: Path | None,
    as_json: bool,
) -> None:
    """Score each outcome of an ingredient in this atlas, or of a table of trials."""
    if bool(ingredient) == bool(trials):
        raise click.UsageError("Give an ingredient, or --trials FILE.csv, but not both.")
    if trials:
        if weight or population or outcome:
            raise click.UsageError("--trials takes only --form, --dose and --json.")
        _score_table(trials, form, dose, as_json)
    elif weight and dose is None:
        raise click.UsageError("--weight describes a dose, so it needs --dose.")
    else:
        from evidence_atlas.cli.score_ingredient import Request, score_ingredient

        request = Request(" ".join(ingredient), form, dose, weight, population, outcome)
        score_ingredient(request, as_json)


def _score_table(path: Path, form: str | None, dose: str | None, as_json: bool) -> None:
    from evidence_atlas.supplements.trial_table import score_table

    table = score_table(path, form, dose, Content.here_or_bundled())
    for one in table.outcomes:
        if as_json:
            print_json(one.row)
        else:
            print_score(one.outcome, one.score, one.evidence)
    for note in table.notes:
        say(f"Note: {note}", err=as_json)
