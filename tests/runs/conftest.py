import shutil

import pytest

from evidence_atlas.runs.scaffold import create_atlas
from tests.runs.invented import write_xml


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
