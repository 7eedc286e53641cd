"""`atlas build`."""

import re
from pathlib import Path

import click

from evidence_atlas.cli.console import TerminalProgress, say
from evidence_atlas.content import Content
from evidence_atlas.content.settings import WEB_ADDRESS
from evidence_atlas.site.build import build_site
from evidence_atlas.site.output.writer import PAGES_LIMIT


def _web_address(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url and not re.fullmatch(WEB_ADDRESS, url):
        raise click.BadParameter("give a full address, such as https://example.org/atlas/")
    return url or None


@click.command("build")
@click.option(
    "--out", type=click.Path(path_type=Path), default="site", metavar="DIR", show_default=True,
    help="Where to write the site: a new folder, an empty one, or an earlier build.",
)  # fmt: skip
@click.option("--no-search", is_flag=True, help="Leave out the search index, which is quicker.")
@click.option(
    "--site-url", metavar="URL", callback=_web_address,
    help="The site's public address. Default: `site_url` in content/atlas.yml.",
)  # fmt: skip
@click.option(
    "--repository-url", metavar="URL", callback=_web_address,
    help="Where readers report problems. Default: `repository_url` in content/atlas.yml.",
)  # fmt: skip
@click.option(
    "--example", type=click.Path(path_type=Path), metavar="DIR",
    help="An atlas of invented papers, to build under example/.",
)  # fmt: skip
@click.option(
    "--max-megabytes", type=click.IntRange(min=1), default=PAGES_LIMIT // 10**6, metavar="N",
    show_default=True, help="Stop if the site would be larger. The default is GitHub Pages' limit.",
)  # fmt: skip
def command(
    out: Path,
    no_search: bool,
    site_url: str | None,
    repository_url: str | None,
    example: Path | None,
    max_megabytes: int,
) -> None:
    """Write the site from the corpus. A build that fails leaves the last good site."""
    content, progress = Content(Path()), TerminalProgress()
    report = build_site(
        content,
        out,
        not no_search,
        progress,
        site_url=site_url,
        repository_url=repository_url,
        example=example,
        max_bytes=max_megabytes * 10**6,
    )
    say(f"Wrote {out}: {report.in_words()}.", err=True)
    if _is_out_of_date(content):
        progress.warn(
            "Records or content changed since the last run. Run `atlas run`, then build again."
        )


def _is_out_of_date(content: Content) -> bool:
    from evidence_atlas.corpus import Corpus
    from evidence_atlas.corpus.freshness import is_out_of_date

    with Corpus.open(content.root) as corpus:
        return is_out_of_date(content, corpus)
