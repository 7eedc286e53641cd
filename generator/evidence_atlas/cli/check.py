"""`atlas check`: a verdict for each claim."""

import re
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from evidence_atlas.claims.rows import claim_row, exit_status
from evidence_atlas.cli.check_output import ClaimPrinter
from evidence_atlas.cli.console import (
    TerminalProgress,
    backend_option,
    json_option,
    print_json,
    say,
)
from evidence_atlas.content import Content
from evidence_atlas.domain.articles import Article
from evidence_atlas.domain.reports import CheckedClaim
from evidence_atlas.models import reader_for
from evidence_atlas.reading.interface import Reader

if TYPE_CHECKING:
    from evidence_atlas.corpus import Corpus

_ADDRESS = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://")


@click.command("check")
@click.argument("article", required=False)
@click.option(
    "--source",
    metavar="ID_OR_FILE",
    help="The article's main study: a DOI, PMID, PMCID or a file of one record.",
)
@click.option("--network", is_flag=True, help="Fetch cited papers that are not stored here.")
@click.option(
    "--pairs",
    type=click.Path(path_type=Path),
    help="Instead of an article: JSON Lines with id, claim, source_title and source_abstract.",
)
@backend_option
@json_option
def command(
    article: str | None,
    source: str | None,
    network: bool,
    pairs: Path | None,
    backend: str | None,
    as_json: bool,
) -> int:
    """Compare an article's claims with the papers that it cites.

    ARTICLE is an HTML, Markdown or text file, or a public web address.

    Exit 0: all supported. 1: something is not supported. 2: something was not checked, or no
    claim was found. 3: an error.
    """
    if (article is None) == (pairs is None) or (pairs and source):
        raise click.UsageError("Give either an ARTICLE, with or without --source, or --pairs FILE.")
    content = Content.here_or_bundled()
    with ExitStack() as stack:
        corpus = _corpus_here(content, stack)
        reader = stack.enter_context(reader_for(backend, content, corpus))
        claims: Iterable[CheckedClaim]
        if pairs:
            from evidence_atlas.claims.pairs import check_pairs

            claims = check_pairs(pairs, content, reader)
        else:
            claims = _check_article(str(article), source, network, content, corpus, reader)
        printer, checked = ClaimPrinter(content, corpus), []
        for claim in claims:
            checked.append(claim)
            if as_json:
                print_json(claim_row(claim))
            else:
                printer.show(claim)
        if not checked:
            say(f"No health claim was found in {article or pairs}.", err=True)
        elif not as_json:
            printer.sum_up(checked, offer_network=not (network or pairs))
    return exit_status(checked)


def _check_article(
    name: str,
    source: str | None,
    network: bool,
    content: Content,
    corpus: "Corpus | None",
    reader: Reader,
) -> list[CheckedClaim]:
    from evidence_atlas.claims.check import check_article
    from evidence_atlas.runs.cited.anywhere import papers_anywhere
    from evidence_atlas.runs.cited.listed import source_given

    article = _article(name)
    with papers_anywhere(content, corpus, network) as papers:
        given = papers.supply(source, TerminalProgress()) if source else source_given(article, name)
        return check_article(article, papers, content, reader, given)


def _article(name: str) -> Article:
    from evidence_atlas.claims.text import parse_article, read_article

    if not _ADDRESS.match(name):
        return read_article(Path(name))
    from evidence_atlas.sources.pages import download

    page = download(name)
    return parse_article(page.body, name, page.suffix)


def _corpus_here(content: Content, stack: ExitStack) -> "Corpus | None":
    if content.root != Path():
        return None
    from evidence_atlas.corpus import Corpus

    return stack.enter_context(Corpus.open(content.root)) if Corpus.exists(content.root) else None
