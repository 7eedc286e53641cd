"""What a run's status, the policy and `invented` do to the site."""

import shutil
from pathlib import Path

from evidence_atlas.site import paths
from tests.runs.invented import edit, trial
from tests.site import invented
from tests.site.invented import STRENGTH, files_holding, mark_runs, parse, text_of

SITE = Path("site")
SCORE = paths.question_path(STRENGTH)


def withhold_experimental_scores():
    edit("content/policy.md", "experimental_scores: label", "experimental_scores: withhold")


def test_validated_scores_are_public_even_when_experimental_ones_are_withheld(atlas, root):
    withhold_experimental_scores()
    mark_runs(root, "validated")
    atlas.ok("build", "--no-search")
    assert "uncalibrated" not in text_of(SITE / SCORE)
    assert SCORE in (SITE / "sitemap.xml").read_text()
    feed = (SITE / paths.feed_path(paths.ingredient_path("creatine"))).read_text()
    assert all(arc in feed for arc in ("/100", "effect +", "form ", "dose ", "evidence "))


def test_withheld_scores_are_nowhere(atlas, root):
    withhold_experimental_scores()
    atlas.ok("build", "--no-search")
    assert files_holding(SITE, SCORE) == files_holding(SITE, "/100") == []
    assert (SITE / paths.download_path("scores", "json")).read_text() == "[]\n"
    assert (SITE / paths.study_path("pmid-9200001")).is_file()


def test_an_invalid_runs_results_are_only_in_the_lab_archive(atlas, root):
    mark_runs(root, "invalid")
    atlas.ok("build", "--no-search")
    for words in (STRENGTH, str(invented.STUDY), "/100", "Gym news"):
        holding = files_holding(SITE, words)
        assert holding
        assert all(name.startswith("lab/") for name in holding), words
    assert "Do not rely on it" in text_of(SITE / paths.lab_path(SCORE))


def test_a_new_trial_is_news_and_history(atlas, root):
    invented.add_papers(root, 3, trial(9200007))
    atlas.ok("build", "--no-search")
    changes = text_of(SITE / paths.CHANGES)
    assert changes.index("Creatine") < changes.index("Before:") < changes.index("After:")
    history = text_of(SITE / SCORE).partition("History of this score")[2]
    assert history.index("3 January 2030: changed") < history.index("1 January 2030: added")


def test_an_example_is_labelled_on_every_page_and_closed_to_search_engines(atlas, root, tmp_path):
    example = shutil.copytree(root, tmp_path / "example")
    assert "invented: true" in atlas("build", "--example", example).err
    edit(example / "content/atlas.yml", "^title", "invented: true\ntitle")
    atlas.ok("build", "--no-search", "--example", example, "--site-url", invented.SITE_URL)
    pages = [
        page for page in SITE.glob("example/**/*.html") if b"http-equiv" not in page.read_bytes()
    ]
    assert len(pages) > 50
    assert all(
        b"Invented example" in page.read_bytes() and b"noindex" in page.read_bytes()
        for page in pages
    )
    assert "Invented example" not in text_of(SITE / paths.HOME)
    assert "example/index.html" in parse(SITE / paths.HOME).xpath("//@href")
    assert "../index.html" in parse(SITE / "example" / paths.HOME).xpath("//@href")
    assert "Disallow: /atlas/example/" in (SITE / "robots.txt").read_text()
    assert "/example/" not in (SITE / "sitemap.xml").read_text()
