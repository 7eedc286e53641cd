"""The guided example, made as `make site` makes it, shows everything that its tour says it does."""

import subprocess
import sys
from pathlib import Path

import pytest
from lxml import html

from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.site.build import build_site

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example") / "atlas"
    settings = [f"EXAMPLE={folder}", f"BIN={Path(sys.executable).parent}"]
    subprocess.run(
        ["make", "--old-file=.venv/installed", "example", *settings], cwd=REPOSITORY, check=True
    )
    return folder


@pytest.fixture(scope="module")
def corpus(root):
    with Corpus.open(root) as opened:
        yield opened


def study(corpus, name):
    (found,) = corpus.find(f"10.5555/{name}")
    return corpus.studies[found]


def test_nothing_in_it_could_be_real(root, corpus):
    assert Content(root).settings.invented
    for work in corpus.works.all():
        assert not work.pmids
        assert work.dois and all(doi.startswith("10.5555/") for doi in work.dois)


def test_papers_reach_each_state(corpus):
    assert (len(corpus.records), len(corpus.studies)) == (12, 10)
    assert len(study(corpus, "alder").work.records) == 2
    assert study(corpus, "birch").work.preprint_dois == ("10.5555/birch-preprint",)
    assert study(corpus, "juniper").work.retracted
    assert study(corpus, "teak").status == "held"
    assert study(corpus, "willow").status == "out_of_scope"
    assert len(corpus.studies.ids("status:published")) == 8


def test_the_score_pools_four_trials_and_leaves_two_out(corpus):
    question = corpus.questions["moonleaf--colds--adults"]
    results = sorted(one.trial.result for one in question.evidence.trials)
    assert results == ["benefit", "benefit", "benefit", "null"]
    assert question.as_studied.displayed > 50
    assert "brand" in {one.trial.funding for one in question.evidence.trials}
    left_out = {one.label: one.reason for one in corpus.screenings["moonleaf"].left_out}
    assert (left_out["Juniper 2020"], left_out["Larch 2023"]) == ("retracted", "route")


def test_articles_reach_each_verdict(corpus):
    verdicts = {r.id: {claim.verdict.status for claim in r.claims} for r in corpus.reports.all()}
    assert verdicts == {
        "fair-report": {"SUPPORTED"},
        "mice-as-people": {"NOT_SUPPORTED"},
        "missing-paper": {"NOT_CHECKED"},
    }


def test_the_tour_links_to_pages_that_show_what_it_says(root):
    site = root / "site"
    build_site(Content(root), site, search=False)
    links = html.parse(site / "about/tour.html").xpath("//article//a/@href")
    assert len(links) > 12
    assert [link for link in links if not (site / "about" / link.split("#")[0]).exists()] == []
    assert "forest" in (site / "scores/moonleaf--colds--adults.html").read_text()
    assert "An invented maintainer" in (site / "updates/corrections.html").read_text()
