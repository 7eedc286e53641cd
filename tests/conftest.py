import os
import shutil

import pytest
from hypothesis import settings

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.content import Content
from evidence_atlas.runs.scaffold import create_atlas
from tests.runs.invented import write_xml
from tests.support import Atlas

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _clean_environment(monkeypatch):
    """No test sees a real key, proxy or workflow setting."""
    for name in list(os.environ):
        if name.upper().startswith(("ANTHROPIC_", "NCBI_", "GITHUB_", "GH_", "ATLAS_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("NO_PROXY", "*")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("ATLAS_DEBUG", "1")


@pytest.fixture(scope="session")
def content():
    """The bundled defaults."""
    return Content(BUNDLED)


@pytest.fixture
def atlas(tmp_path, monkeypatch, capsys):
    """Runs `atlas` commands in an empty folder: `atlas("read", path, "--json").rows`."""
    monkeypatch.chdir(tmp_path)
    return Atlas(capsys)


@pytest.fixture(scope="session")
def empty_atlas(tmp_path_factory):
    root = tmp_path_factory.mktemp("empty")
    create_atlas(root, empty=True)
    return root


@pytest.fixture
def demo(atlas, empty_atlas, tmp_path, monkeypatch):
    """Commands that run in a new, empty atlas. `demo.add(*articles)` imports and runs."""
    shutil.copytree(empty_atlas, tmp_path / "demo")
    monkeypatch.chdir(tmp_path / "demo")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")

    def add(*articles):
        atlas.ok("import", write_xml(tmp_path / "records.xml", *articles))
        return atlas.ok("run", "--json").rows[0]

    atlas.add = add
    return atlas
