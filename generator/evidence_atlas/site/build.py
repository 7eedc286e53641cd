"""`atlas build`: the site, from the corpus and `content/`. It never uses the network."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from evidence_atlas.base.errors import InputError
from evidence_atlas.base.progress import SILENT, Progress
from evidence_atlas.content import Content
from evidence_atlas.site import paths
from evidence_atlas.site.output.addresses import Addresses
from evidence_atlas.site.output.shell import MkDocs
from evidence_atlas.site.output.staging import staged
from evidence_atlas.site.output.writer import PAGES_LIMIT, Writer


class BuildReport(NamedTuple):
    studies: int
    scores: int
    reports: int
    size: int

    def in_words(self) -> str:
        return (
            f"studies {self.studies:,}, scores {self.scores:,}, claim reports {self.reports:,}, "
            f"{self.size / 10**6:,.1f} MB"
        )


def build_site(
    content: Content,
    out: Path,
    search: bool = True,
    progress: Progress = SILENT,
    *,
    site_url: str | None = None,
    repository_url: str | None = None,
    example: Path | None = None,
    corpus_folder: Path | None = None,
    max_bytes: int = PAGES_LIMIT,
) -> BuildReport:
    """Replace `out` with the whole site, or leave it as it was.

    `example` is a second atlas, of invented papers, that goes under example/. `corpus_folder`
    holds a corpus to use in place of the atlas's own.
    """
    settings = content.settings
    addresses = Addresses(site_url or settings.site_url, repository_url or settings.repository_url)
    invented = _invented_atlas(example) if example else None
    with (
        _without_collecting_garbage(),
        staged(out) as stage,
        MkDocs.started(content, stage.scratch / "own") as mkdocs,
    ):
        # Imported only now, so that the imports overlap with MkDocs.
        from evidence_atlas.site.assembly import Plan, write_atlas

        writer = Writer(stage.site, max_bytes)
        plan = Plan(addresses, search, progress, _entrance(invented) if invented else None)
        counts = write_atlas(content, corpus_folder or content.root, mkdocs, writer, plan)
        if invented:
            plan = Plan(addresses.under(paths.EXAMPLE), search, progress, inside_another=True)
            with MkDocs.started(invented, stage.scratch / paths.EXAMPLE) as its_mkdocs:
                write_atlas(invented, invented.root, its_mkdocs, writer.under(paths.EXAMPLE), plan)
    if warning := writer.warning():
        progress.warn(warning)
    return BuildReport(counts["study"], counts["question"], counts["report"], writer.size)


@contextmanager
def _without_collecting_garbage() -> Iterator[None]:
    """Pages make millions of objects and almost no cycles, so looking for cycles is time lost."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _entrance(example: Content) -> str:
    has_tour = (example.folder / "pages/tour.md").is_file()
    return paths.EXAMPLE + (paths.TOUR if has_tour else paths.HOME)


def _invented_atlas(root: Path) -> Content:
    content = Content(root)
    if not content.settings.invented:
        cause = "an example must say `invented: true`, so that its pages are labelled as invented"
        raise InputError(content.folder / "atlas.yml", cause)
    return content
