import os
from collections.abc import Callable
from pathlib import Path

import click

from evidence_atlas.base.clock import today
from evidence_atlas.base.errors import AtlasError
from evidence_atlas.cli.console import TerminalProgress, say
from evidence_atlas.content import Content
from evidence_atlas.runs.diff.markdown import failure_as_markdown
from evidence_atlas.runs.github.api import GitHub
from evidence_atlas.runs.github.checkout import Checkout
from evidence_atlas.runs.github.flows import Workflow
from evidence_atlas.site.build import build_site


@click.group()
def command() -> None:
    """Do the work of the Refresh, Review and Publish workflows. These run in GitHub Actions."""


@command.command()
def refresh() -> None:
    """Fetch, run, verify, and open or update the refresh pull request. Merge it if routine."""
    _report(_workflow().refresh)


@command.command()
@click.argument("pull_request", type=int)
def review(pull_request: int) -> None:
    """Recompute from a pull request's content, comment with the diff, and build the site."""
    workflow = _workflow()
    _report(lambda: workflow.review(pull_request))
    _build(workflow, site_url=None)


@command.command()
def publish() -> None:
    """Bring main's corpus and ledger up to date, build the site, and rebuild an open refresh."""
    workflow = _workflow()
    _report(workflow.publish)
    _build(workflow, Content(Path()).settings.site_url or workflow.github.site_url())
    try:
        workflow.rebuild_open_refresh()
    except AtlasError as error:
        # The site is built, and must not wait on a refresh that tomorrow's will rebuild anyway.
        workflow.progress.warn(f"The open refresh could not be rebuilt. {error}")


def _workflow() -> Workflow:
    github = GitHub(os.environ)
    return Workflow(Checkout(Path()), github, today(), TerminalProgress())


def _build(workflow: Workflow, site_url: str | None) -> None:
    content = Content(Path())
    build_site(
        content,
        Path("site"),
        progress=workflow.progress,
        site_url=site_url,
        repository_url=content.settings.repository_url or workflow.github.url,
    )


def _report(flow: Callable[[], str]) -> None:
    try:
        markdown = flow()
    except AtlasError as error:
        _add_to_summary(failure_as_markdown("Stopped", error))
        raise
    say(markdown)
    _add_to_summary(markdown)


def _add_to_summary(markdown: str) -> None:
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write(markdown)
