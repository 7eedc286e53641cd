import sqlite3
from pathlib import Path

import pytest

from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.derived import Row
from evidence_atlas.domain.facts import Span
from tests.runs.invented import edit, files_under, survey, trial, write_xml


@pytest.fixture
def ready(demo):
    demo.add(trial(1), trial(2), survey(11))
    return demo


def failure(atlas):
    outcome = atlas("verify")
    assert outcome.code == 1
    return outcome.out


def test_a_sound_atlas_verifies_and_no_file_changes(ready):
    before = files_under(".")
    assert "agree" in ready.ok("verify").out
    assert files_under(".") == before


def test_an_edited_ledger_fails(ready):
    edit("ledger/studies.txt", "published", "held")
    assert "studies.txt: does not match" in failure(ready)


def test_content_edited_since_the_run_fails(ready):
    edit("content/scoring.md", r"abstract: 0?\.55", "abstract: 0.9")
    assert "questions creatine--" in failure(ready)


def test_a_record_that_was_never_run_fails(ready, tmp_path):
    ready.ok("import", write_xml(tmp_path / "more.xml", trial(3)))
    assert "`atlas run` brings it up to date" in failure(ready)


def test_an_altered_source_text_fails(ready):
    with sqlite3.connect("corpus.sqlite") as db:
        db.execute(
            "update texts set body = (select body from texts where rowid = 2) where rowid = 1"
        )
    assert "`texts` has been altered" in failure(ready)


def test_a_quote_that_is_not_in_its_source_fails(ready):
    with Corpus.open(Path(), write=True) as corpus, corpus.atomic():
        forged = Span(record="pubmed:1", quote="Creatine cures everything.")
        reading = corpus.readings["pmid-1"].model_copy(update={"conclusion": forged})
        corpus.readings.put([Row.of("pmid-1", corpus.readings.heads()["pmid-1"].basis, reading)])
    assert "“Creatine cures everything.” is not in pubmed:1" in failure(ready)
