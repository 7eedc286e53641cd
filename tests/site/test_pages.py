"""What the built pages say, read without a browser."""

import csv
import json
from typing import get_args
from urllib.parse import unquote, urljoin, urlsplit

import pytest
import rispy
from lxml import etree

from evidence_atlas.domain.runs import RunStatus
from evidence_atlas.domain.scores import Result
from evidence_atlas.domain.studies import SUMMARY_FIELDS, PeerReview, Pem
from evidence_atlas.domain.works import LinkKind
from evidence_atlas.site import paths
from evidence_atlas.site.names import RUN_STATUSES
from evidence_atlas.site.pages.facets import PEER_REVIEW, PEM
from evidence_atlas.site.pages.studies import LINK_HEADINGS
from evidence_atlas.site.pages.summary_text import FIELDS
from evidence_atlas.site.supplements.questions import RESULTS
from tests.runs.invented import survey_text
from tests.site import invented
from tests.site.invented import SITE_URL, STRENGTH, files_holding, parse, text_of

STUDY_PAGE = paths.study_path(f"pmid-{invented.STUDY}")
ATOM = {"a": "http://www.w3.org/2005/Atom"}


@pytest.fixture(scope="module")
def pages(site):
    every = {file.relative_to(site).as_posix(): parse(file) for file in site.rglob("*.html")}
    return {path: page for path, page in every.items() if not page.xpath("//meta[@http-equiv]")}


def test_every_internal_link_and_anchor_exists(site, pages):
    ids = {path: set(page.xpath("//@id")) for path, page in pages.items()}
    checked = 0
    for path, page in pages.items():
        for link in page.xpath("//@href | //@src | //@action | //@data-results"):
            target = urljoin(SITE_URL + path, link)
            if urlsplit(link).netloc and not target.startswith(SITE_URL):
                continue
            assert target.startswith(SITE_URL), f"{path} leaves the site by {link}"
            name, anchor = urlsplit(target.removeprefix(SITE_URL))[2::2]
            assert (site / unquote(name)).is_file(), f"{path} links to {link}"
            assert not anchor or anchor in ids[name], f"{path} links to {link}"
            checked += 1
    assert checked > 1000


def test_every_page_says_where_it_came_from(pages):
    for path, page in pages.items():
        footer = " ".join(page.find(".//footer").text_content().split())
        for words in (
            "Not medical advice",
            "experimental, partial",
            "Versions: atlas",
            "Cite this",
        ):
            assert words in footer, (path, words)
        assert "Editorial policy, version" in footer
        assert page.xpath("//a[.='Report a problem']/@href")[-1].startswith(invented.REPOSITORY_URL)
        assert page.xpath("//link[@rel='canonical']/@href") == [SITE_URL + path]
        assert json.loads(page.xpath("//script[@type='application/ld+json']")[0].text)["name"]
        assert len(page.xpath("//h1")) == 1, path


def test_a_number_never_appears_without_four_arcs(pages):
    scores = [score for page in pages.values() for score in page.find_class("score")]
    numbered = [score for score in scores if "/100" in score.text_content()]
    assert len(numbered) > 10
    for score in numbered:
        assert [arc.text for arc in score.xpath(".//div[@class='arcs']//b")] == [
            *("Effect", "Form", "Dose", "Evidence")
        ]


def test_held_and_out_of_scope_studies_appear_nowhere(site):
    assert files_holding(site, str(invented.STUDY))
    for words in ("Quillwort", str(invented.HELD), str(invented.OUT_OF_SCOPE)):
        assert files_holding(site, words) == []


def test_a_study_leads_with_plain_words_and_never_gives_its_whole_abstract(site):
    text = text_of(site / STUDY_PAGE)
    assert text.index("In plain words") < text.index("does not prove") < text.index("The facts")
    sentences = [part.partition(": ")[2] for part in survey_text(invented.STUDY)[1].split(". ")]
    assert 0 < sum(sentence in text for sentence in sentences) < len(sentences)
    assert "/100" not in text


def test_a_retraction_is_on_the_page_in_lists_and_in_the_log(site):
    retracted = paths.study_path(f"pmid-{invented.RETRACTED}")
    assert "Retracted." in text_of(site / retracted)
    assert "Retracted" not in text_of(site / STUDY_PAGE)
    (entry,) = parse(site / paths.RETRACTIONS).xpath("//ol/li")
    assert entry.xpath("a/@href") == [f"../{retracted}"]
    assert "Retracted" in entry.text_content()


def test_a_study_keeps_its_other_addresses(site):
    moved = [parse(site / name) for name in files_holding(site, "http-equiv")]
    assert f"0; url=../{STUDY_PAGE}" in [
        page.xpath("//meta[@http-equiv]/@content")[0] for page in moved
    ]


def test_lists_are_paged_newest_first_and_filter_by_plain_links(pages):
    first = paths.collection_path("mecfs")
    both = pages[first].xpath("//ol/li") + pages[paths.variant_path(first, 2)].xpath("//ol/li")
    years = [entry.find("p").text_content().removeprefix("Retracted ")[:4] for entry in both]
    assert len(both) == 46
    assert years == sorted(years, reverse=True)
    (link,) = pages[first].xpath("//details//a[starts-with(., '2020 ')]/@href")
    filtered = pages[link.removeprefix("../")].xpath("//ol/li")
    assert len(filtered) == years.count("2020") > 0


def test_studies_scores_and_claims_link_both_ways(pages):
    study, score = paths.study_path("pmid-9200001"), paths.question_path(STRENGTH)
    report = paths.report_path("gym")
    for one, other in (
        (study, score),
        (score, study),
        (study, report),
        (report, study),
        (report, score),
    ):
        assert f"../{other}" in pages[one].xpath("//@href"), (one, other)
    assert not [link for link in pages[report].xpath("//@href") if "javascript" in link]


def test_a_question_shows_its_trials_weights_search_and_forest_plot(site):
    text = text_of(site / paths.question_path(STRENGTH))
    for words in (
        "6 trials",
        "uncalibrated",
        "was partial",
        "× risk of bias",
        "randomized controlled trial[pt]",
    ):
        assert words in text
    assert "increased significantly more with creatine" in text
    (fractures,) = site.glob("scores/vitamin-d--fracture*.html")
    rows = parse(fractures).xpath("//div[@aria-label='Forest plot']//tbody/tr[th]")
    assert len(rows) == 3
    assert "Pooled" in rows[-1].text_content()


def test_experimental_scores_stay_out_of_feeds_and_search_engines(site, pages):
    sitemap = set(etree.parse(site / "sitemap.xml").xpath("//*[local-name()='loc']/text()"))
    assert SITE_URL + STUDY_PAGE in sitemap
    for path, page in pages.items():
        is_closed = bool(page.xpath("//meta[@name='robots']"))
        assert is_closed == (SITE_URL + path not in sitemap), path
        assert is_closed or "/100" not in page.text_content(), path
    assert files_holding(site / "feeds", "/100") == []


def test_feeds_are_atom_with_absolute_links(site):
    for page in (
        paths.collection_path("mecfs"),
        paths.topic_path("sleep"),
        paths.ingredient_path("creatine"),
    ):
        links = etree.parse(site / paths.feed_path(page)).xpath(
            "//a:entry/a:link/@href", namespaces=ATOM
        )
        assert links
        assert all(link.startswith(f"{SITE_URL}studies/") for link in links)


def test_downloads_open_and_agree(site):
    def rows(name):
        with (site / paths.download_path(name, "csv")).open(encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))

    for name in ("studies", "scores", "claims", "creatine-trials"):
        assert (
            len(json.loads((site / paths.download_path(name, "json")).read_text()))
            == len(rows(name))
            > 0
        )
    assert len(rispy.load(site / paths.download_path("studies", "ris"))) == len(rows("studies"))
    assert all((site / row["page"]).is_file() for row in rows("studies"))
    assert {row["run_status"] for row in rows("scores")} == {"experimental"}


def test_the_policy_is_shown_with_the_settings_that_run(site):
    assert "experimental_scores: label" in text_of(site / paths.POLICY)
    assert "Known answer" in text_of(site / paths.METHOD)


@pytest.mark.parametrize(
    ("codes", "worded"),
    [
        (get_args(LinkKind), LINK_HEADINGS),
        (get_args(PeerReview), PEER_REVIEW),
        (get_args(Pem), PEM),
        (get_args(Result), RESULTS),
        (get_args(RunStatus), RUN_STATUSES),
        (SUMMARY_FIELDS, FIELDS),
    ],
)
def test_every_code_has_words(codes, worded):
    assert set(codes) <= set(worded)
