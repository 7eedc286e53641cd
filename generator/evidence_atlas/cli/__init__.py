"""The `atlas` command. A subcommand's module is imported only when it runs."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from evidence_atlas import __version__
from evidence_atlas.base.errors import AtlasError, is_debugging
from evidence_atlas.cli.console import say

EXIT_ERROR = 3
EXIT_INTERRUPTED = 130
EXIT_PIPE_CLOSED = 141

# Command name: (module in this package, one-line help).
COMMANDS = {
    "init": ("init", "Make a new atlas, workflows included."),
    "fetch": ("fetch", "Get new and revised records from the services."),
    "import": ("import_files", "Add records from files."),
    "run": ("run", "Bring every stage up to date."),
    "build": ("build", "Write the site."),
    "refresh": ("refresh", "Fetch, run and build."),
    "serve": ("serve", "Preview the site, following edits to content/."),
    "read": ("read", "Show what the reader finds in each record of a file."),
    "dedupe": ("dedupe", "Show which records of a file are the same paper."),
    "score": ("score", "Score an ingredient, or a table of trials."),
    "check": ("check", "Compare an article's claims with the papers it cites."),
    "hold": ("hold", "List, approve or reject held drafts."),
    "diff": ("diff", "Say what changed since a git revision, and why."),
    "verify": ("verify", "Recompute everything and compare it with what is stored."),
    "github": ("github", "Do the work of the Refresh, Review and Publish workflows."),
    "export": ("export", "Write studies, scores or claims as CSV, JSON or RIS."),
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{COMMANDS[cmd_name][0]}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            status = super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            # Click would exit 1, which is a verdict.
            return EXIT_PIPE_CLOSED
        return status

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items()])


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="atlas")
def atlas() -> None:
    """Publish a versioned atlas of health evidence."""


def execute(arguments: list[str]) -> int:
    """Run a command and give its exit status. Exits 1 and 2 are kept for verdicts."""
    try:
        return atlas.main(arguments, "atlas", standalone_mode=False) or 0
    except click.ClickException as error:
        error.show()
    except click.Abort:
        return EXIT_INTERRUPTED
    except AtlasError as error:
        say(f"Error: {error}", err=True)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        say(f"Error: {place}{error.strerror or error}", err=True)
    except Exception as error:
        if is_debugging():
            raise
        say(
            f"Error: atlas itself failed ({type(error).__name__}: {error}). "
            "Set ATLAS_DEBUG=1 for a traceback to report.",
            err=True,
        )
    return EXIT_ERROR


def main() -> None:
    # The work makes millions of small objects and few cycles; looking for them often is waste.
    gc.set_threshold(200_000)
    if isinstance(out := sys.stdout, io.TextIOWrapper):
        # A file is UTF-8 in any locale; a terminal is given what it can show.
        out.reconfigure(encoding=out.encoding if out.isatty() else "utf-8", errors="replace")
    status = execute(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError:
        # It has been reported. Python would try again on its way out, and exit 120.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # Or Python spends 50 ms on its way out, looking for cycles among the modules.
    sys.exit(status)
