"""Every kind of page in Chromium, served under a sub-path, and each reader's task."""

import os
import re
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from evidence_atlas.site import paths
from evidence_atlas.site.server import serving
from tests.site import invented
from tests.site.invented import HOSTILE, STRENGTH

STUDY = paths.study_path(f"pmid-{invented.STUDY}")
HOSTILE_STUDY = paths.study_path(f"pmid-{invented.HOSTILE_STUDY}")
REPORT = paths.report_path("gym")
MAGNESIUM = paths.ingredient_path("magnesium")

KINDS = [
    *(paths.HOME, paths.NOT_FOUND, f"{paths.SEARCH}?q=sleep", paths.ABOUT, paths.POLICY),
    *(paths.METHOD, paths.PIPELINE, paths.GLOSSARY, paths.PROMPTS, paths.DOWNLOADS),
    *(paths.CHANGES, paths.RETRACTIONS, paths.CORRECTIONS, paths.RUNS, paths.LAB, "runs/*"),
    *(paths.collection_path("mecfs"), paths.collection_path("supplements"), "topics/sleep--year*"),
    *(HOSTILE_STUDY, paths.study_path(f"pmid-{invented.RETRACTED}"), paths.CLAIMS, REPORT),
    *(f"{MAGNESIUM}?form=oxide&dose=900", paths.evidence_map_path("magnesium")),
    "scores/vitamin-d--fracture*.html",
]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
UNFOLD = "document.querySelectorAll('details').forEach(details => details.open = true)"
BACKGROUND = "getComputedStyle(document.body).backgroundColor"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        on_path = shutil.which("chromium") or shutil.which("chromium-browser")
        if not (on_path or Path(playwright.chromium.executable_path).exists()):
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("NO BROWSER TEST RAN: install chromium, or run `playwright install chromium`.")
        yield playwright.chromium.launch(executable_path=on_path)


@pytest.fixture(scope="module")
def url(site):
    with serving(site, prefix="/atlas/") as server:
        yield server.url


@pytest.fixture
def phone(browser, url):
    """Opens a page at 390 px. Any console error or request to another host fails the test."""
    faults, contexts = [], []

    def refuse(route):
        faults.append(f"asked for {route.request.url}")
        route.abort()

    def visit(path, **options):
        contexts.append(browser.new_context(viewport={"width": 390, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.route(re.compile(f"^(?!{re.escape(url)})"), refuse)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", faults.append)
        page.goto(url + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


def serious_findings(page, rules):
    options = {"runOnly": rules, "resultTypes": ["violations"]}
    return [
        (violation["id"], violation["nodes"][0]["html"])
        for violation in page.evaluate("options => axe.run(options)", options)["violations"]
        if violation["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_a_page_is_accessible_in_both_themes_and_fits_a_phone(phone, site, kind):
    page = phone(min(site.glob(kind)).relative_to(site).as_posix() if "*" in kind else kind)
    if "?" in kind:
        page.wait_for_selector("#results li, #picker[data-ready]")
    page.evaluate(UNFOLD)
    page.evaluate(Axe().axe_script)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert serious_findings(page, WCAG) == []
    page.emulate_media(color_scheme="dark")
    assert serious_findings(page, ["color-contrast", "link-in-text-block"]) == []
    assert page.evaluate("window.hacked") is None


def test_the_theme_follows_the_system_until_it_is_switched_and_then_stays(phone, url):
    page = phone(paths.HOME, color_scheme="dark")
    dark = page.evaluate(BACKGROUND)
    page.get_by_role("button", name="Dark theme", pressed=True).press("Enter")
    light = page.evaluate(BACKGROUND)
    page.goto(url + STUDY)
    assert page.evaluate(BACKGROUND) == light != dark


def test_a_keyboard_skips_to_the_content_and_opens_a_term(phone):
    page = phone(STUDY)
    for key in ("Tab", "Enter", "Tab", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(".plain button").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("[popover]:visible")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("[popover]:visible")).to_have_count(0)


def test_other_peoples_markup_shows_as_text(phone):
    expect(phone(HOSTILE_STUDY).locator("h1")).to_contain_text("{{ 7*7 }} **bold** [a](b)")
    expect(phone(REPORT).locator("#claim-3 blockquote")).to_contain_text(HOSTILE)
    found = phone(f"{paths.SEARCH}?q=gym+news")
    expect(found.locator("#results a").first).to_contain_text(HOSTILE)
    assert found.evaluate("window.hacked") is None


def test_a_patient_browses_filters_and_prints_without_javascript(phone):
    page = phone(paths.HOME, java_script_enabled=False)
    page.locator(".tiles").get_by_text("ME/CFS and long COVID").click()
    page.get_by_role("link", name=re.compile(r"^Sleep \d")).click()
    page.get_by_text("Filter these studies").click()
    page.get_by_role("link", name=re.compile(r"^2020 \d")).click()
    page.locator(".entries a").first.click()
    expect(page.get_by_text("What this does not prove")).to_be_visible()
    expect(page.locator(".facts")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.get_by_role("navigation")).to_be_hidden()
    expect(page.locator("[popover]").first).to_be_visible()


def test_a_shopper_tells_an_untested_form_from_a_failed_one_and_can_share_it(phone):
    page = phone(MAGNESIUM)
    page.wait_for_selector("#picker[data-ready]")
    score = page.locator("[data-who]:visible .score")
    expect(score).to_contain_text("as studied")
    page.get_by_label("Form").select_option(label="Magnesium glycinate")
    page.get_by_label("Dose each day").fill("2,000 mg")
    expect(page.get_by_text("above the upper intake limit")).to_be_visible()
    page.get_by_label("That is the weight of").select_option("compound")
    expect(page.get_by_text("above the upper intake limit")).to_be_hidden()
    expect(page.locator("#reading")).to_contain_text("282 mg of magnesium")
    expect(score).to_contain_text("Your form is untested")
    page.get_by_label("Form").select_option("oxide")
    page.get_by_label("Who is it for?").select_option("children")
    page.reload()
    expect(score).to_contain_text("Your form was tested")
    expect(page.locator("[data-who]:visible")).to_contain_text("transferred")
    page.get_by_label("Dose each day").fill("lots")
    expect(page.locator("#reading")).to_contain_text("as a number")


def test_a_journalist_sees_each_status_as_a_word_and_a_border(phone):
    page = phone(f"{REPORT}#claim-2")
    claims = page.locator(".claim")
    expect(claims.locator("h2")).to_contain_text(["Supported", "Not supported", "Not checked"])
    borders = claims.evaluate_all("claims => claims.map(one => getComputedStyle(one).borderStyle)")
    assert len(set(borders)) == 3
    expect(page.locator(":target figcaption")).to_contain_text(["80 in", "62 in", "40 in"])


def test_a_reviewer_goes_from_a_score_to_a_quotation_in_two_clicks(phone):
    page = phone(paths.ingredient_path("creatine"))
    page.locator(f"a[href*='{STRENGTH}']:visible").click()
    page.get_by_role("region", name="Trials").get_by_role("link").first.click()
    expect(page.locator("blockquote:visible").first).to_contain_text("Muscle strength increased")


@pytest.mark.parametrize(
    ("query", "first", "count"),
    [
        ("q=magnesium", MAGNESIUM, None),
        (f"q=PMID: {invented.STUDY}", STUDY, 1),
        (f"q=https://doi.org/10.5555/invented.{invented.STUDY}", STUDY, 1),
        ("q=cholecalciferol&kind=study&order=newest", "studies/pmid-94", 2),
        ("design=Cross-sectional study&year=2020", "studies/pmid-91", 2),
        ("q=quillwort", None, 0),
    ],
)
def test_search_finds_pages_identifiers_and_synonyms(phone, url, query, first, count):
    page = phone(f"{paths.SEARCH}?{query}")
    expected = {None: r"\d+ result", 0: "Nothing found"}.get(count, f"{count} result")
    expect(page.locator("#status")).to_have_text(re.compile(f"^{expected}"))
    if first:
        assert (
            page.locator("#results a").first.evaluate("link => link.href").startswith(url + first)
        )
