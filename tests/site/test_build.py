"""The build as a whole: the same bytes each time, and no harm done when it fails."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.runs.scaffold import create_atlas
from evidence_atlas.site import paths
from evidence_atlas.site.output import discovery
from evidence_atlas.site.output.addresses import Addresses
from evidence_atlas.site.output.publisher import Listed
from evidence_atlas.site.output.staging import staged
from evidence_atlas.site.output.writer import Writer
from tests.runs.invented import edit, files_under
from tests.site.invented import REPOSITORY_URL, SITE_URL, parse, text_of


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def test_another_folder_clock_locale_and_hash_seed_give_the_same_bytes(site, root):
    other = {"PYTHONHASHSEED": "7", "LC_ALL": "C", "TZ": "Asia/Tokyo", "SOURCE_DATE_EPOCH": "86400"}
    options = ["--out", "elsewhere/out", "--site-url", SITE_URL, "--repository-url", REPOSITORY_URL]
    command = [sys.executable, "-m", "evidence_atlas", "build", *options]
    subprocess.run(command, env=os.environ | other, check=True)
    ours, theirs = files_under(site), files_under("elsewhere/out")
    assert [
        name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)
    ] == []
    assert any(name.startswith("pagefind/index/") for name in ours)


def test_own_pages_and_templates_are_used_and_a_mistake_keeps_the_last_site(atlas, root):
    hostile = "<script>x</script> {{ 7*7 }} [a](javascript:x) ![b](https://example.org/b.png)"
    write("content/pages/team.md", f"\ufeff# Our team\r\n\r\n{hostile}\r\n")
    write("site_templates/pages/downloads.html", "<h1>Take it all</h1>")
    atlas.ok("build", "--no-search")
    assert "Take it all" in text_of(Path("site", paths.DOWNLOADS))
    assert "Our team" in text_of(Path("site", paths.ABOUT))
    (article,) = parse(Path("site/about/team.html")).xpath("//article")
    assert "<script>x</script> {{ 7*7 }}" in article.text_content()
    assert article.xpath(".//@href | .//@src") == ["https://example.org/b.png"]
    assert not article.xpath(".//img")

    good = files_under("site")
    write("site_templates/pages/downloads.html", "<h1>\n{{ no_such_name }}</h1>")
    failed = atlas("build", "--no-search")
    assert failed.code == 3
    assert "downloads.html, line 2: 'no_such_name' is undefined" in failed.err
    assert "--max-megabytes" in atlas("build", "--no-search", "--max-megabytes", 1).err
    assert files_under("site") == good


def test_an_atlas_that_was_never_run_still_builds(atlas):
    create_atlas(Path(), empty=True)
    atlas.ok("build")
    assert "Nothing has been published yet" in text_of(Path("site", paths.HOME))


@pytest.mark.parametrize("out", [".", "..", "content", "corpus.sqlite"])
def test_out_never_replaces_what_is_not_ours(atlas, root, out):
    before = files_under(root)
    assert atlas("build", "--out", out).code == 3
    assert files_under(root) == before


def test_a_rebuild_drops_old_pages_but_refuses_to_drop_a_users_file(tmp_path):
    def build(name):
        with staged(tmp_path / "out") as stage:
            write(stage.site / name, "")

    build("old.html")
    build("new.html")
    assert [page.name for page in tmp_path.glob("out/*.html")] == ["new.html"]
    write(tmp_path / "out/CNAME", "example.org")
    with pytest.raises(AtlasError, match="CNAME"):
        build("newer.html")


def test_a_killed_builds_files_are_cleared_and_a_living_ones_are_not(tmp_path):
    write(tmp_path / ".atlas-build-killed/site/half.html", "")
    with staged(tmp_path / "out") as slow:
        with staged(tmp_path / "out") as quick:
            write(quick.site / "quick.html", "")
        write(slow.site / "slow.html", "")
    assert sorted(files_under(tmp_path)) == ["out/.atlas-site", "out/slow.html"]


def test_a_build_says_when_content_has_moved_on_from_the_corpus(atlas, root):
    assert "atlas run" not in atlas.ok("build", "--no-search").err
    edit("content/policy.md", "small_sample: 100", "small_sample: 50")
    assert "atlas run" in atlas.ok("build", "--no-search").err
    edit("content/collections/supplements.md", "scored: true", "scored: false")
    assert "no longer defines" in atlas("build", "--no-search").err


def test_the_writer_catches_collisions_and_warns_before_its_limit(tmp_path):
    writer = Writer(tmp_path, limit=100)
    writer.write("a/b.html", "x" * 50)
    assert writer.warning() is None
    with pytest.raises(AtlasError, match="Two pages"):
        writer.write("a/b.html", "")
    with pytest.raises(AtlasError, match="outside"):
        writer.write("../c.html", "")
    writer.under("inner").write("c.html", "x" * 30)
    assert "80%" in writer.warning()


def test_a_long_sitemap_is_split(tmp_path, monkeypatch):
    monkeypatch.setattr(discovery, "SITEMAP_LENGTH", 2)
    pages = [Listed(f"{number}.html", "") for number in range(3)]
    discovery.write_sitemap(Writer(tmp_path), pages, Addresses(SITE_URL, None))
    assert f"{SITE_URL}sitemap-2.xml" in (tmp_path / "sitemap.xml").read_text()
    assert f"{SITE_URL}2.html" in (tmp_path / "sitemap-2.xml").read_text()
