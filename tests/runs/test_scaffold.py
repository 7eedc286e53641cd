import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from evidence_atlas.base.bundled import BUNDLED, BUNDLED_PATHS
from tests.runs.invented import commit_all, files_under, git, survey, trial, write_xml


def test_init_never_writes_into_someones_folder(atlas):
    Path("mine").mkdir()
    Path("mine/thesis.txt").write_text("years of work")
    outcome = atlas("init", "mine")
    assert outcome.code == 3 and "thesis.txt" in outcome.err
    assert list(files_under("mine")) == ["thesis.txt"]


def test_empty_leaves_out_the_starters_and_nothing_else(atlas):
    atlas.ok("init", "full")
    atlas.ok("init", "empty", "--empty")
    left_out = files_under("full").keys() - files_under("empty").keys()
    assert len(left_out) >= 80
    assert all(name.startswith(("content/studies/", "content/articles/")) for name in left_out)


def test_a_lost_corpus_is_reported_and_can_be_started_again(demo):
    Path("corpus.sqlite").unlink()
    outcome = demo("run")
    assert outcome.code == 3 and "corpus.sqlite: is missing" in outcome.err
    demo.ok("init", ".")
    demo.ok("run")


def test_upgrading_replaces_the_generator_and_leaves_the_content(demo):
    before = files_under(".")
    Path(".github/generator/evidence_atlas-0.0.1-py3-none-any.whl").touch()
    Path(".github/workflows/refresh.yml").write_text("old")
    demo.ok("init", ".", "--upgrade")
    assert files_under(".") == before


def test_the_wheel_and_its_repacking_carry_the_same_folders():
    project = tomllib.loads((BUNDLED / "pyproject.toml").read_text())
    included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert tuple(included) == BUNDLED_PATHS


def as_git_url(folder):
    """The working tree as a repository of its own, so that uncommitted work is what is tested."""
    for name in git(
        "ls-files", "--cached", "--others", "--exclude-standard", cwd=BUNDLED
    ).splitlines():
        if (BUNDLED / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes((BUNDLED / name).read_bytes())
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        git("init", "--quiet")
        commit_all()
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", ["git URL", "an atlas's own wheel"])
def test_installed_outside_the_checkout_it_makes_a_site(empty_atlas, tmp_path, source):
    def run(*command, cwd=tmp_path):
        done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    # The new environment borrows our dependencies, and not our editable install.
    venv.create(tmp_path / "env", symlinks=True)
    python, atlas = tmp_path / "env/bin/python", tmp_path / "env/bin/atlas"
    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    wheel = next(empty_atlas.glob(".github/generator/*.whl"))
    target = as_git_url(tmp_path / "clone") if source == "git URL" else wheel
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(sys.executable, "-m", "pip", "--python", python, "install", *offline, target)

    where = run(python, "-c", "from evidence_atlas.base.bundled import BUNDLED; print(BUNDLED)")
    assert where.startswith(str(packages))
    run(atlas, "init", "demo", "--empty")
    records = write_xml(tmp_path / "records.xml", trial(1), survey(11))
    for command in (["import", records], ["run"], ["build", "--no-search"]):
        run(atlas, *command, cwd=tmp_path / "demo")
    assert "ME/CFS" in (tmp_path / "demo/site/studies/pmid-11.html").read_text()
    assert (tmp_path / "demo/.github/workflows/publish.yml").exists()
