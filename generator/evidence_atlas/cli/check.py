"""`atlas check`: a verdict for each claim."""

from pathlib import Path

import click

from evidence_atlas.claims.pairs import check_pairs
from evidence_atlas.claims.rows import claim_row, exit_status
from evidence_atlas.cli.console import backend_option, json_option, print_json, say
from evidence_atlas.content import Content
from evidence_atlas.domain.reports import CheckedClaim
from evidence_atlas.domain.verdicts import findings_in, quoted_by
from evidence_atlas.models import reader_for
from evidence_atlas.wording.absolute_risk import in_words


@click.command("check")
@click.option(
    "--pairs",
    type=click.Path(path_type=Path),
    required=True,
    help="JSON Lines with id, claim, source_title and source_abstract.",
)
@backend_option
@json_option
def command(pairs: Path, backend: str | None, as_json: bool) -> int:
    """Compare claims with the papers that they cite.

    Exit 0: all supported. 1: something is not supported. 2: something was not checked, or no
    claim was found. 3: an error.
    """
    content = Content.here_or_bundled()
    checked = []
    with reader_for(backend, content) as reader:
        for claim in check_pairs(pairs, content, reader):
            checked.append(claim)
            if as_json:
                print_json(claim_row(claim))
            else:
                _show(claim)
    if not checked:
        say(f"No claim was found in {pairs}.", err=True)
    return exit_status(checked)


def _show(claim: CheckedClaim) -> None:
    verdict = claim.verdict
    say(f"{verdict.status.replace('_', ' ')} ({verdict.reason}) [{claim.id}] {claim.text}")
    say(f"  {verdict.basis}")
    if quoted := quoted_by(verdict):
        say(f"  The paper: “{quoted.quote}”")
    for finding in findings_in(verdict):
        say(f"  {finding.code}: {finding.why}")
    if verdict.absolute_risk:
        say(f"  {in_words(verdict.absolute_risk)}")
    say()
