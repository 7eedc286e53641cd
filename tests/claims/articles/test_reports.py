"""Claim reports in a run, and what `atlas fetch` and `--network` get for them."""

import json
from pathlib import Path

import pytest

from evidence_atlas.claims import check as checking
from evidence_atlas.corpus import Corpus
from evidence_atlas.sources import pages
from tests.fake_papers import RCT, Paper
from tests.fake_services import FakeServices, status

FIXTURES = Path(__file__).parent / "fixtures"
ARTICLES = Path("content/articles")
ABSTRACT = json.loads((FIXTURES / "papers.jsonl").read_text().splitlines()[0])["abstract"]
CLAIM = "Elmazine reduced the risk of stroke in a new trial (doi:10.5555/paper.7)."
ABSENT = "The researchers found that elmazine prevents cancer (doi:10.5555/paper.7)."


def report(name):
    with Corpus.open(Path()) as corpus:
        return corpus.reports.get(name)


def reasons(name):
    return [claim.verdict.reason for claim in report(name).claims]


def imported(atlas, **record):
    Path("more.jsonl").write_text(json.dumps(record))
    atlas.ok("import", "more.jsonl")
    atlas.ok("run")


@pytest.fixture
def services(atlas):
    atlas.ok("init", ".", "--empty")
    for ingredient in Path("content/ingredients").glob("*.yml"):
        if ingredient.stem != "creatine":
            ingredient.unlink()
    with FakeServices() as services:
        services.point_atlas_at_this(Path())
        services.add(Paper("7", "Elmazine and stroke", ABSTRACT, topic="no query", types=RCT))
        yield services


def test_a_dropped_in_file_becomes_a_report_that_verifies(stocked):
    text = (FIXTURES / "no_citation.md").read_text()
    front = "---\ntitle: Big news\ndate: 2024-03-05\nsource: 90000001\nlayout: post\n---\n"
    (ARTICLES / "Big News.MD").write_text(front + text)
    stocked.ok("run")
    assert (report("big-news").title, report("big-news").date) == ("Big news", "2024-03-05")
    assert "big-news | c-" in Path("ledger/claims.txt").read_text()
    assert reasons("big-news") == ["RISK_MAGNITUDE_OVERSTATED"]
    stocked.ok("verify")
    (ARTICLES / "Big News.MD").unlink()
    stocked.ok("run")
    assert report("big-news") is None


def test_a_report_is_redone_only_when_what_it_consulted_changes(stocked, monkeypatch):
    (ARTICLES / "a.md").write_text(CLAIM)
    stocked.ok("run")
    assert reasons("a") == ["FETCH_FAILED"]
    with monkeypatch.context() as patch:
        patch.setattr(checking, "check_article", None)
        imported(stocked, title="An unrelated paper on oaks")
    imported(stocked, doi="10.5555/paper.7", title="Elmazine and stroke", abstract=ABSTRACT)
    assert reasons("a") == ["BACKED_BY_SOURCE"]


def test_a_report_never_reprints_most_of_the_article(stocked):
    padding = " ".join(f"Tea number {n} improves sleep in many older adults." for n in range(40))
    (ARTICLES / "a.md").write_text(f"{padding}\n\n{(FIXTURES / 'not_in_source.md').read_text()}")
    stocked.ok("run")
    assert reasons("a")[-1] == "NOT_IN_SOURCE"
    assert report("a").claims_left_out >= 19


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yml", "title: No address", "url"),
        ("a.yml", "url: ftp://x", "url"),
        ("a.pdf", "", "save"),
    ],
)
def test_a_bad_listing_stops_the_run(stocked, name, text, cause):
    (ARTICLES / name).write_text(text)
    outcome = stocked("run")
    assert outcome.code == 3
    assert name in outcome.err
    assert cause in outcome.err


def test_a_listed_address_is_fetched_with_its_paper_and_follows_a_retraction(
    atlas, services, monkeypatch
):
    asked = []
    page = pages.Page(CLAIM.encode(), ".txt")
    monkeypatch.setattr(pages, "download", lambda url: asked.append(url) or page)
    (ARTICLES / "a.yml").write_text("url: https://news.example/a\noutlet: Example News")
    assert "atlas fetch" in atlas.ok("run").err
    atlas.ok("fetch")
    atlas.ok("run")
    assert (reasons("a"), report("a").outlet) == (["BACKED_BY_SOURCE"], "Example News")
    assert not report("a").claims[0].source.retracted
    services.retract("7", at=("crossref",))
    atlas.ok("fetch")
    atlas.ok("run")
    assert report("a").claims[0].source.retracted
    assert asked == ["https://news.example/a"]


def test_fetch_keeps_not_found_apart_from_failed(atlas, services):
    (ARTICLES / "a.md").write_text(CLAIM.replace("paper.7", "nowhere"))
    services.fail("crossref", status(503))
    assert atlas("fetch").code == 3
    atlas.ok("run")
    assert reasons("a") == ["FETCH_FAILED"]
    services.recover()
    atlas.ok("fetch")
    atlas.ok("run")
    assert reasons("a") == ["SOURCE_NOT_FOUND"]


def test_the_network_is_used_only_when_asked_and_then_cached(services, check):
    assert check(CLAIM).rows[0]["reason"] == "FETCH_FAILED"
    assert not services.asked("europepmc")
    assert check(CLAIM, "--network").code == 0
    requests = len(services.asked("europepmc"))
    assert check(CLAIM).code == check(CLAIM, "--network").code == 0
    assert len(services.asked("europepmc")) == requests


def test_an_outage_is_not_a_missing_paper(services, check):
    text = CLAIM.replace("paper.7", "nowhere")
    assert check(text, "--network").rows[0]["reason"] == "SOURCE_NOT_FOUND"
    services.fail("europepmc", status(503))
    assert check(text, "--network").rows[0]["reason"] == "FETCH_FAILED"


def test_a_described_paper_is_searched_for(services, check):
    text = "A 2026 study by Ada Elm found that elmazine reduced the risk of stroke."
    (row,) = check(text, "--network").rows
    assert (row["status"], row["source"]["pmid"]) == ("SUPPORTED", "7")


@pytest.mark.parametrize(
    ("methods", "is_down", "accused"),
    [
        ("We counted strokes.", False, True),
        ("We also counted cases of cancer.", False, False),
        ("We counted strokes.", True, False),
    ],
)
def test_open_full_text_is_read_before_not_in_source(services, check, methods, is_down, accused):
    services.revise("7", pmcid="PMC7000", methods=methods)
    if is_down:
        services.fail("europepmc", status(503), path="fullTextXML")
    assert (check(ABSENT, "--network").rows[0]["reason"] == "NOT_IN_SOURCE") == accused
