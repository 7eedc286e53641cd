"""docs/commands.md, from the commands' own help. `make docs` writes it."""

from collections.abc import Iterator

import click

from evidence_atlas.cli import atlas

_OPENING = """\
# Commands

Generated from the code by `make docs`.

Commands work on the atlas in the current folder. `read`, `dedupe`, `check` and `score --trials`
also work anywhere, on the bundled defaults. `--json` prints one JSON object a line on standard
output; progress and warnings go to standard error. Exit status 3 is a usage, input or tool error.
Status 130 is Ctrl-C, and 141 a closed pipe. Output to a file or a pipe is UTF-8 in any locale.
"""


def _sections(group: click.Group, parent: click.Context) -> Iterator[str]:
    for name in group.list_commands(parent):
        if command := group.get_command(parent, name):
            context = click.Context(command, parent, name)
            if isinstance(command, click.Group):
                yield from _sections(command, context)
            else:
                yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"


def reference() -> str:
    root = click.Context(atlas, info_name="atlas", terminal_width=96, **atlas.context_settings)
    return "\n".join([_OPENING, *_sections(atlas, root)])


if __name__ == "__main__":
    click.echo(reference(), nl=False)
