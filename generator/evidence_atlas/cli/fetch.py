from pathlib import Path

import click

from evidence_atlas.cli import EXIT_ERROR
from evidence_atlas.cli.console import TerminalProgress, json_option, print_json, say

_COUNTS = {
    "new": "new",
    "revised": "revised",
    "deleted": "deleted",
    "full_texts": "full texts",
    "notices": "changes to retractions and warnings",
    "trials": "registry entries",
    "articles": "articles",
}


@click.command("fetch")
@json_option
def command(as_json: bool) -> int:
    """Get new and revised records from the services.

    Asks PubMed, Europe PMC, Crossref, Retraction Watch and ClinicalTrials.gov. If one fails, what
    the others gave is kept and the exit status is 3. Set NCBI_API_KEY for a faster PubMed.
    """
    from evidence_atlas.base.clock import today
    from evidence_atlas.content import Content
    from evidence_atlas.corpus import Corpus
    from evidence_atlas.runs.fetching import fetch

    content = Content(Path())
    with Corpus.open(content.root, write=True) as corpus:
        report = fetch(content, corpus, TerminalProgress(), today())
    fields = report._asdict()
    if as_json:
        print_json(fields)
    else:
        counts = [f"{fields[name]:,} {words}" for name, words in _COUNTS.items() if fields[name]]
        nothing = "Nothing was fetched." if report.problems else "Nothing new."
        say(f"Fetched: {', '.join(counts)}." if counts else nothing)
        if report.more_to_fetch:
            say("The limits under `fetch:` in content/atlas.yml left older papers for later runs.")
    for problem in report.problems:
        say(f"Error: {problem}. Nothing is lost; the next fetch tries again.", err=True)
    return EXIT_ERROR if report.problems else 0
