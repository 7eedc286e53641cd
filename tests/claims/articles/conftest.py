import shutil
from pathlib import Path

import pytest

from evidence_atlas import cli

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture(scope="session")
def _stocked(tmp_path_factory):
    root = tmp_path_factory.mktemp("stocked")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        assert cli.execute(["init", ".", "--empty"]) == 0
        assert cli.execute(["import", str(FIXTURES / "papers.jsonl")]) == 0
        assert cli.execute(["run"]) == 0
    return root


@pytest.fixture
def stocked(atlas, _stocked, tmp_path):
    """Runs commands in an atlas that holds the invented papers."""
    shutil.copytree(_stocked, tmp_path, dirs_exist_ok=True)
    return atlas


@pytest.fixture
def check(atlas, tmp_path):
    def run(text, *options):
        (tmp_path / "draft.md").write_text(text)
        return atlas("check", "draft.md", "--json", *options)

    return run
