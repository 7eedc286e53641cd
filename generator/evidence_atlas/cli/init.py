import shlex
from pathlib import Path

import click

from evidence_atlas.cli.console import say
from evidence_atlas.content import Content
from evidence_atlas.runs.scaffold import create_atlas, install_generator


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--empty", is_flag=True, help="Leave out the starter studies and articles.")
@click.option("--upgrade", is_flag=True, help="Move an atlas's workflows to this version of atlas.")
def command(folder: Path, empty: bool, upgrade: bool) -> None:
    """Make a new atlas in DIR, with its content, prompts, workflows and an empty corpus."""
    if upgrade:
        install_generator(Content(folder).root)
        say("Updated .github/ and requirements.txt. Commit them to upgrade the deployed atlas.")
        return
    create_atlas(folder, empty)
    say(f"Made an atlas in {folder}. Next:\n  cd {shlex.quote(str(folder))}")
    say("  atlas fetch    (or: atlas import FILE...)\n  atlas run\n  atlas serve")
