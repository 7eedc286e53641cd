"""What the commands share: options, JSON lines on standard output, progress on standard error."""

import json
import re
import sys
from collections.abc import Iterable, Mapping

import click

from evidence_atlas.base.progress import Item, Progress

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
backend_option = click.option(
    "--backend",
    type=click.Choice(["rules", "claude", "ollama"], case_sensitive=False),
    help="Who reads the papers. Default: `backend` in content/atlas.yml.",
)

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str = "", err: bool = False) -> None:
    """Print a line. Control characters go, so that a title cannot drive the terminal."""
    click.echo(_CONTROL.sub("", text), err=err)


def print_json(row: Mapping[str, object]) -> None:
    sys.stdout.write(json.dumps(row, allow_nan=False) + "\n")


class TerminalProgress(Progress):
    def track(self, items: Iterable[Item], label: str, total: int | None = None) -> Iterable[Item]:
        if total is not None and total < 200:
            return items
        if not sys.stderr.isatty():
            say(label if total is None else f"{label}: {total:,}", err=True)
            return items
        from rich.console import Console
        from rich.progress import track

        return track(items, label, total, console=Console(stderr=True), transient=True)

    def warn(self, message: str) -> None:
        say(f"Warning: {message}", err=True)
