"""Whole processes with a closed pipe, a full disk or an old locale."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from evidence_atlas.base.errors import InputError
from evidence_atlas.base.saving import save_text
from tests.runs.invented import files_under, survey, write_xml


def process(*arguments, most_bytes=None, stdout=subprocess.PIPE, **environment):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))

    return subprocess.run(
        [sys.executable, "-Bc", "from evidence_atlas.cli import main; main()", *arguments],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
        preexec_fn=limit if most_bytes else None,
    )


def test_an_export_is_utf_8_in_any_locale(demo):
    demo.add(survey(11, "β-blockers in ME/CFS: a cross-sectional study"))
    done = process("export", "studies", PYTHONIOENCODING="cp1252")
    assert done.returncode == 0 and "β-blockers" in done.stdout.decode()


def test_a_closed_pipe_is_quiet_and_is_no_verdict(demo):
    demo.add(survey(11))
    reader, writer = os.pipe()
    os.close(reader)
    done = process("export", "studies", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_output_that_does_not_fit_on_the_disk_is_an_error(demo, tmp_path):
    demo.add(survey(11))
    with (tmp_path / "studies.csv").open("wb") as file:
        done = process("export", "studies", stdout=file, most_bytes=50)
    assert done.returncode == 3 and done.stderr.count(b"\n") == 1


def test_init_on_a_full_disk_leaves_nothing_and_can_be_repeated(atlas):
    done = process("init", "new", "--empty", most_bytes=100_000)
    assert done.returncode == 3 and b"new: the atlas could not be written" in done.stderr
    assert not list(Path("new").iterdir())
    atlas.ok("init", "new", "--empty")
    assert Path("new/requirements.txt").exists()


@pytest.mark.parametrize("command", [["import", "../more.xml"], ["run"]])
def test_a_full_disk_changes_nothing(demo, command):
    demo.ok("import", write_xml("../first.xml", survey(11)))
    write_xml("../more.xml", survey(12))
    before = files_under(".")
    done = process(*command, most_bytes=10_000)
    assert done.returncode == 3 and b"disk may be full" in done.stderr
    demo("export", "studies")  # opening the corpus rolls back what was half written
    assert files_under(".") == before


def test_a_text_that_cannot_be_saved_leaves_the_earlier_one(tmp_path):
    save_text(tmp_path / "scores.txt", "earlier")
    (tmp_path / ".scores.txt.new").mkdir()
    with pytest.raises(InputError, match=r"scores\.txt: could not be saved"):
        save_text(tmp_path / "scores.txt", "later")
    assert (tmp_path / "scores.txt").read_text() == "earlier"


def test_a_fixed_date_that_is_no_date_is_named(demo, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "yesterday")
    outcome = demo("run")
    assert outcome.code == 3 and "SOURCE_DATE_EPOCH" in outcome.err
