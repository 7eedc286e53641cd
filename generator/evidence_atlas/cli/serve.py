"""`atlas serve`."""

import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from evidence_atlas.base.clock import today
from evidence_atlas.base.errors import AtlasError
from evidence_atlas.cli.console import TerminalProgress, say
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.runs.pipeline import run_atlas
from evidence_atlas.site.build import build_site
from evidence_atlas.site.server import SiteServer, serving
from evidence_atlas.site.watching import edits


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", show_default=True,
    help="The port on 127.0.0.1. With 0, any free one.",
)  # fmt: skip
@click.option("--no-search", is_flag=True, help="Leave out the search index, which is quicker.")
def command(port: int, no_search: bool) -> None:
    """Preview the site on this computer, following edits to content/.

    Each edit is run on a copy of the corpus, so a preview changes no file and pays for no model.
    """
    root = Content(Path()).root
    with Corpus.open(root):
        pass  # A missing corpus is not something that an edit would mend.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # So that the copy is cleared away.
    with (
        TemporaryDirectory(prefix="atlas-preview-") as folder,
        serving(Path(folder) / "site", port, live=True) as server,
    ):
        for number, _ in enumerate(edits(root)):
            try:
                _rebuild(root, server, search=not no_search)
            except (AtlasError, OSError) as error:
                server.announce(str(error))
                say(f"Error: {error}", err=True)
            else:
                server.announce(None)
                if number:
                    say("Rebuilt.", err=True)
            if not number:
                say(f"Serving at {server.url} (Ctrl+C stops it)", err=True)


def _rebuild(root: Path, server: SiteServer, search: bool) -> None:
    content, progress = Content(root), TerminalProgress()
    content.validate()
    with TemporaryDirectory(dir=server.folder.parent) as folder:
        copy = Path(folder)
        with Corpus.open(root) as corpus:
            corpus.copy_to(copy)
        with Corpus.open(copy, write=True) as corpus:
            run_atlas(content, corpus, today(), progress=progress, offline=True)
        build_site(
            content, server.folder, search, progress, site_url=server.url, corpus_folder=copy
        )
