"""An article's public report, which quotes its claims but never most of its text."""

from collections.abc import Sequence

from evidence_atlas.domain.articles import Article
from evidence_atlas.domain.reports import CheckedClaim, Report
from evidence_atlas.domain.verdicts import NotChecked, NotSupported

LARGEST_SHARE = 0.5
# A few sentences may be quoted from a text of any length.
ALWAYS_ALLOWED_WORDS = 120


def report_of(
    name: str, article: Article, claims: Sequence[CheckedClaim], versions: dict[str, str]
) -> Report:
    room = max(ALWAYS_ALLOWED_WORDS, LARGEST_SHARE * len(article.text.split()))
    shown = set()
    for claim in sorted(claims, key=_least_telling):
        if (length := len(claim.text.split())) <= room:
            room -= length
            shown.add(claim.id)
    return Report(
        id=name,
        title=article.title or name.replace("-", " ").capitalize(),
        url=article.url,
        outlet=article.outlet,
        date=article.date,
        claims=tuple(claim for claim in claims if claim.id in shown),
        claims_left_out=len(claims) - len(shown),
        versions=versions,
    )


def _least_telling(claim: CheckedClaim) -> tuple[bool, ...]:
    verdict = claim.verdict
    return not isinstance(verdict, NotSupported), isinstance(verdict, NotChecked), not claim.source
