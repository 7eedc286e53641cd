"""A page for each checked article, and the list of them."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from evidence_atlas.base.plurals import counted
from evidence_atlas.domain.questions import Question
from evidence_atlas.domain.reports import CheckedClaim, Report
from evidence_atlas.domain.verdicts import NotSupported, findings_in, quoted_by
from evidence_atlas.site import exports, paths
from evidence_atlas.site.context import Site
from evidence_atlas.site.formats import day
from evidence_atlas.site.output.page import Card, Page
from evidence_atlas.site.pages import downloads
from evidence_atlas.site.pages.lists import paged
from evidence_atlas.site.quotes import Quoter, abstract_of
from evidence_atlas.wording.absolute_risk import arithmetic

STATUSES = {
    "NOT_SUPPORTED": "Not supported",
    "SUPPORTED": "Supported",
    "NOT_CHECKED": "Not checked",
}


class Summary(NamedTuple):
    date: str
    path: str
    title: str
    detail: str
    tally: str
    studies: list[str]


def publish_reports(site: Site) -> list[Summary]:
    """Gives the public reports, newest first."""
    summaries = []
    with downloads.writing(site.writer, "claims") as add:
        for name in site.shelf.with_pages("report"):
            report = site.corpus.reports[name]
            summary = _publish(site, report)
            if standing := site.shelf.public["report"].get(name):
                summaries.append(summary)
                add(downloads.of_result("claims", exports.claim_rows(report), standing))
    summaries.sort(reverse=True)
    description = "Does the cited paper say that? Health articles, checked claim by claim."
    for place, some in paged(paths.CLAIMS, summaries):
        body = site.render("reports", reports=some, pages=place)
        card = Card("page") if place.number == 1 else None
        site.publish(Page(place.path, place.titled("Claim checks"), body, description, card=card))
    return summaries


def _publish(site: Site, report: Report) -> Summary:
    path, standing = site.shelf.place("report", report.id)
    counts = Counter(claim.verdict.status for claim in report.claims)
    tally = ", ".join(
        f"{counts[key]} {word.lower()}" for key, word in STATUSES.items() if counts[key]
    )
    tally = f"{counted(len(report.claims), 'claim')}: {tally}." if counts else "No claim was found."
    questions: Mapping[str, Question] = {
        name: site.corpus.questions[name]
        for claim in report.claims
        for name in claim.questions
        if site.shelf.link("question", name)
    }
    twin = paths.twin_path(path)
    body = site.render(
        "report",
        report=report,
        statuses=STATUSES,
        counts=counts,
        quotes=_quotes(site, report),
        questions=questions,
        risk_figures=arithmetic,
        path=path,
        twin=twin,
    )
    detail = " · ".join(filter(None, ("Claim check", report.outlet, day(report.date))))
    sources = {name for c in report.claims if c.source for name in (c.source.doi, c.source.pmid)}
    keywords = [claim.text for claim in report.claims] + sorted(filter(None, sources))
    page = Page(
        path=path,
        title=f"Claim check: {report.title}",
        body=body,
        description=tally,
        standing=standing,
        versions=report.versions,
        indexable=all(site.shelf.public["question"][q].status == "validated" for q in questions),
        card=Card("claim", detail, " ".join(keywords), date=report.date),
        schema={"@type": "AnalysisNewsArticle", "headline": report.title},
        twin=twin,
    )
    site.publish(page)
    site.writer.write(twin, json.dumps(list(exports.claim_rows(report))))
    return Summary(report.date, path, report.title, detail, tally, _studies(report))


def _studies(report: Report) -> list[str]:
    return sorted({c.source.study for c in report.claims if c.source and c.source.study})


def _quotes(site: Site, report: Report) -> set[str]:
    """The quotations that may be shown. An accusation's proof always is."""
    corpus = site.corpus
    quoters = {s: Quoter(abstract_of(corpus, corpus.works.get(s))) for s in _studies(report)}
    shown = set()
    for claim in sorted(report.claims, key=_importance):
        verdict = claim.verdict
        quoter = quoters.get(claim.source.study or "") if claim.source else None
        proofs = verdict.misrepresentations if isinstance(verdict, NotSupported) else ()
        shown |= {proof.span.quote for proof in proofs}
        risk = [verdict.absolute_risk.span] if verdict.absolute_risk else []
        for span in filter(
            None, (quoted_by(verdict), *(f.span for f in findings_in(verdict)), *risk)
        ):
            if quoter is None or quoter.whole(span):
                shown.add(span.quote)
    return shown


def _importance(claim: CheckedClaim) -> int:
    return list(STATUSES).index(claim.verdict.status)
