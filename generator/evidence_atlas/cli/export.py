import sys
from pathlib import Path

import click

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.cli.console import TerminalProgress, json_option
from evidence_atlas.content import Content
from evidence_atlas.content.constants import constants_of
from evidence_atlas.corpus import Corpus
from evidence_atlas.site import exports

_COLUMNS = {
    "studies": exports.STUDY_COLUMNS,
    "scores": (*exports.SCORE_COLUMNS, "run", "run_status"),
    "claims": (*exports.CLAIM_COLUMNS, "run", "run_status"),
}


@click.command()
@click.argument("kind", type=click.Choice(list(_COLUMNS)))
@json_option
@click.option("--ris", is_flag=True, help="Write studies as RIS, for a reference manager.")
def command(kind: str, as_json: bool, ris: bool) -> None:
    """Write every study, score or claim to standard output, as CSV unless told otherwise."""
    if ris and (as_json or kind != "studies"):
        raise click.UsageError("--ris goes only with `studies`, and not with --json.")
    content = Content(Path())
    with Corpus.open(content.root) as corpus:
        corpus.require_a_run()
        if kind == "scores":
            _check_rules_are_the_runs(content, corpus)
        rows = exports.stored_rows(kind, content, corpus)
        if ris:
            sys.stdout.writelines(map(exports.ris_entry, corpus.studies.all()))
        elif as_json:
            sys.stdout.writelines(map(exports.json_line, rows))
        else:
            sys.stdout.write(exports.csv_header(_COLUMNS[kind]))
            sys.stdout.writelines(exports.csv_lines([row], _COLUMNS[kind]) for row in rows)


def _check_rules_are_the_runs(content: Content, corpus: Corpus) -> None:
    """Each form and dose is scored afresh from the stored trials, by today's content/."""
    run, vocabulary = corpus.history.latest(), content.vocabulary
    if run and run.constants != constants_of(content):
        changed = "content/ has changed since the last run"
        for question in corpus.questions.all():
            ingredient, outcome = question.ingredient, question.outcome
            if ingredient not in vocabulary.ingredients or outcome not in vocabulary.outcomes:
                raise AtlasError(f"{changed}, which scored {question.id}. Run `atlas run` first.")
        TerminalProgress().warn(f"{changed}, so scores may be out of date. Run `atlas run`.")
