from collections import Counter
from math import inf
from pathlib import Path

import click

from evidence_atlas.base.clock import today
from evidence_atlas.base.progress import Progress
from evidence_atlas.cli.console import (
    TerminalProgress,
    backend_option,
    json_option,
    print_json,
    say,
)
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.costs import Cost, in_dollars
from evidence_atlas.domain.runs import Run
from evidence_atlas.runs.pipeline import estimate_run, run_atlas

_UNMAPPED_SHOWN = 8
_DISPUTES_SHOWN = 20


def _an_amount(_: click.Context, __: click.Parameter, dollars: float | None) -> float | None:
    if dollars is not None and not 0 <= dollars < inf:
        raise click.BadParameter("give a number of US dollars, such as 0.50")
    return dollars


@click.command()
@backend_option
@click.option("--dry-run", is_flag=True, help="Estimate a model's cost. Ask and change nothing.")
@click.option(
    "--budget",
    type=float,
    callback=_an_amount,
    metavar="USD",
    help="The most that this run may spend. Default: `models.budget_usd` in content/atlas.yml.",
)
@click.option(
    "--batch/--no-batch",
    default=None,
    help="Send Claude's questions as a half-price batch, which a later run collects. "
    "Default: only for a backfill.",
)
@json_option
def command(
    backend: str | None, dry_run: bool, budget: float | None, batch: bool | None, as_json: bool
) -> None:
    """Bring every stage up to date: pages, scores, claim reports and the ledger.

    Only results whose inputs or method changed are redone. With nothing new, no file changes.
    """
    content, progress = Content(Path()), TerminalProgress()
    if dry_run:
        estimate = estimate_run(content, backend, batch, progress)
        if as_json:
            print_json({"id": None, "estimate": estimate and estimate.model_dump(mode="json")})
        else:
            _report_estimate(
                estimate, content.settings.models.budget_usd if budget is None else budget
            )
        return
    with Corpus.open(content.root, write=True) as corpus:
        disputed = _disputes(corpus)
        run = run_atlas(content, corpus, today(), backend, progress, budget=budget, batch=batch)
        if as_json:
            print_json(run.model_dump(mode="json") if run else {"id": None})
        elif run:
            _report(run, corpus)
        else:
            say("Nothing changed.")
        _report_disputes(sorted(_disputes(corpus) - disputed), progress)


def _report_estimate(estimate: Cost | None, budget: float) -> None:
    if estimate is None or not estimate.calls:
        say("This run would ask a model nothing, so it would cost nothing.")
        return
    say(f"Estimate: {estimate.in_words()} (prices of {estimate.prices_date or 'no stated date'})")
    for task, spend in estimate.by_task.items():
        say(f"  {task:<11}{spend.calls:>7,} calls  {in_dollars(spend.marginal_usd)}")
    if (estimate.marginal_usd or 0) > budget:
        say(f"A run stops at its budget of ${budget:g}, and the next carries on. See --budget.")


def _disputes(corpus: Corpus) -> set[tuple[str, str]]:
    studies = corpus.readings.ids("disputed:yes")
    return {(study, one) for study in studies for one in corpus.readings[study].disagreements}


def _report_disputes(disputes: list[tuple[str, str]], progress: Progress) -> None:
    for study, dispute in disputes[:_DISPUTES_SHOWN]:
        progress.warn(f"The model and the rules disagree on {study}, {dispute}")
    if len(disputes) > _DISPUTES_SHOWN:
        progress.warn(f"{len(disputes) - _DISPUTES_SHOWN:,} more disagreements are in `atlas diff`")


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
    say(f"  Scored questions: {counts.questions:,}. Claim reports: {counts.reports:,}.")
    say(
        f"  Changed: {changed['study']:,} studies, {changed['question']:,} scores, "
        f"{changed['report']:,} reports"
    )
    if run.cost:
        say(f"  {run.cost.in_words()}")
    unmapped: Counter[str] = Counter()
    for screening in corpus.screenings.all() if changed["study"] else ():
        unmapped.update(dict(screening.unmapped_outcomes))
    if unmapped:
        listed = ", ".join(f"{name} ({n})" for name, n in unmapped.most_common(_UNMAPPED_SHOWN))
        say(f"  Commonest outcomes that could not be mapped: {listed}")
    if counts.held:
        say("Decide on held drafts with `atlas hold list`.")
