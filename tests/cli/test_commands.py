import subprocess
import sys

import pytest

from evidence_atlas import cli
from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.cli.reference import reference


def test_the_command_reference_is_current():
    assert (BUNDLED / "docs/commands.md").read_text("utf-8") == reference(), "run `make docs`"


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_every_command_has_help(atlas, name):
    assert len(atlas.ok(name, "--help").out.split("Options:")[0].split()) > 6


def test_help_loads_nothing_heavy():
    code = (
        "import sys; from evidence_atlas import cli; cli.execute(['--help']); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "evidence_atlas.cli" in loaded and "pydantic" not in loaded


@pytest.mark.parametrize("arguments", [["nonesuch"], ["run", "--nonesuch"], ["export"]])
def test_a_usage_error_exits_3_and_never_looks_like_a_verdict(atlas, arguments):
    outcome = atlas(*arguments)
    assert outcome.code == 3 and "Error" in outcome.err


@pytest.mark.parametrize("name", ["run", "build", "verify", "fetch"])
def test_outside_an_atlas_a_command_says_so_and_writes_nothing(atlas, tmp_path, name):
    outcome = atlas(name)
    assert outcome.code == 3 and "not an atlas" in outcome.err
    assert not list(tmp_path.iterdir())


def test_an_unexpected_failure_shows_no_traceback(atlas, monkeypatch):
    monkeypatch.delenv("ATLAS_DEBUG")
    monkeypatch.setattr("evidence_atlas.cli.init.create_atlas", lambda *_: 1 / 0)
    outcome = atlas("init", "new")
    assert outcome.code == 3 and "ZeroDivisionError" in outcome.err
    assert "Traceback" not in outcome.err
