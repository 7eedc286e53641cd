import sqlite3
import subprocess
import sys

import pytest

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.base.model import digest
from evidence_atlas.corpus import Corpus, connection, inputs, schema
from evidence_atlas.corpus.inputs import pack_record
from evidence_atlas.corpus.packing import COMMON_PHRASES
from evidence_atlas.corpus.upkeep import carry_over
from evidence_atlas.domain.records import Record, RegistryEntry


def record(pmid="1", title="Elm trial", revised="2020-01-01"):
    return pack_record(Record(origin="pubmed", pmid=pmid, title=title, revised=revised))


@pytest.fixture
def root(tmp_path):
    Corpus.create(tmp_path)
    return tmp_path


def add(root, *records):
    with Corpus.open(root, write=True) as corpus:
        return corpus.records.add(records)


def titles(root):
    with Corpus.open(root) as corpus:
        return [corpus.records.get(key).title for key in corpus.records.digests()]


@pytest.mark.parametrize("order", [1, -1])
def test_the_newer_revision_wins_whichever_arrives_first(root, order):
    for one in [record(title="Old"), record(title="New", revised="2021-01-01")][::order]:
        add(root, one)
    assert titles(root) == ["New"]


def test_adding_what_is_there_changes_no_byte(root):
    add(root, record())
    before = (root / "corpus.sqlite").read_bytes()
    assert add(root, record()) == {"unchanged": 1}
    assert (root / "corpus.sqlite").read_bytes() == before


def test_two_new_corpora_are_the_same_bytes(root, tmp_path_factory):
    other = tmp_path_factory.mktemp("other")
    Corpus.create(other)
    assert (other / "corpus.sqlite").read_bytes() == (root / "corpus.sqlite").read_bytes()


def test_a_deletion_holds_for_a_record_that_arrives_later(root):
    with Corpus.open(root, write=True) as corpus:
        corpus.records.mark_deleted(["1"])
    add(root, record("1", "Deleted"), record("2", "Kept"))
    assert titles(root) == ["Kept"]


def test_records_past_the_limit_are_refused_together(root, monkeypatch):
    monkeypatch.setattr(inputs, "MAX_RECORDS", 2)
    add(root, record("1"))
    with pytest.raises(AtlasError, match=r"100 MiB.*Narrow the queries"):
        add(root, record("2"), record("3"))
    assert len(titles(root)) == 1
    add(root, record("2"))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "is missing"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(b"version https://git-lfs\n" * 50), "not an atlas corpus"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "corrupt"),
        (lambda path: sqlite3.connect(path).execute("pragma user_version = 99"), "newer version"),
    ],
)
def test_an_unusable_corpus_is_named_and_left_alone(root, spoil, cause):
    path = root / "corpus.sqlite"
    spoil(path)
    before = path.exists() and path.read_bytes()
    with pytest.raises(AtlasError, match=f"corpus.sqlite: .*{cause}"):
        add(root, record())
    assert (path.exists() and path.read_bytes()) == before


def test_a_second_command_is_told_that_the_corpus_is_in_use(root, monkeypatch):
    monkeypatch.setattr(connection, "WAIT_FOR_LOCK_SECONDS", 0.05)
    with Corpus.open(root, write=True) as first:
        first.records.add([record("1")])
        with pytest.raises(AtlasError, match="in use by another atlas command"):
            add(root, record("2"))
    assert len(titles(root)) == 1


def test_a_full_disk_loses_nothing_that_was_saved(root):
    add(root, record("1"))
    with pytest.raises(AtlasError, match="disk is full"), Corpus.open(root, write=True) as corpus:
        corpus.db.execute("pragma max_page_count = 1")
        corpus.records.add(record(str(pmid)) for pmid in range(2, 2000))
    assert len(titles(root)) == 1


def test_a_reader_recovers_from_a_writer_killed_in_mid_write(root):
    add(root, record("1"))
    writer = """
import os, pathlib, sys
from evidence_atlas.base.model import digest
from evidence_atlas.corpus import Corpus
with Corpus.open(pathlib.Path(sys.argv[1]), write=True) as corpus, corpus.atomic():
    corpus.db.execute("pragma cache_size = 1")
    corpus.db.execute("delete from records")
    corpus.db.execute("insert into texts values ('x', zeroblob(1000000))")
    os._exit(9)
"""
    subprocess.run([sys.executable, "-c", writer, root], check=False)
    assert (root / "corpus.sqlite-journal").stat().st_size > 0
    assert titles(root) == ["Elm trial"]


def test_an_older_format_is_migrated_whole(root, monkeypatch):
    add(root, record())
    monkeypatch.setattr(connection, "FORMAT", connection.FORMAT + 1)
    monkeypatch.setattr(schema.migrations, "_migrations", list(schema.migrations._migrations))

    @schema.migrations()
    def next_format(db):
        db.execute("create table novelty (id text)")
        db.execute(f"pragma user_version = {connection.FORMAT}")

    assert titles(root) == ["Elm trial"]
    with Corpus.open(root) as corpus:
        assert corpus.db.utils.table("novelty").exists()


def test_carrying_over_brings_inputs_and_keeps_what_was_there(root, tmp_path_factory):
    other = tmp_path_factory.mktemp("refresh")
    Corpus.create(other)
    add(root, record("1", "On main"), record("3", "Since deleted"))
    entry = RegistryEntry(registration="NCT00000001")
    with Corpus.open(other, write=True) as source, Corpus.open(root, write=True) as target:
        source.records.add([record("2", "Fetched")], collection="mecfs")
        source.records.mark_deleted(["3"])
        source.documents.put("registry", entry.registration, entry)
        source.state.set("cursor", "2027-01-02")
        source.state.set("derived:links", "stale")
        carry_over(source, target)
        assert target.records.assignments() == {"pubmed:2": ["mecfs"]}
        assert list(target.documents.all("registry", RegistryEntry)) == [entry]
        assert (target.state.get("cursor"), target.state.get("derived:links")) == (
            "2027-01-02",
            None,
        )
    assert titles(root) == ["On main", "Fetched"]


def test_carrying_over_keeps_a_lifted_retraction_lifted(root, tmp_path_factory):
    other = tmp_path_factory.mktemp("refresh")
    Corpus.create(other)
    lifted, standing = (pack_record(Record(origin="crossref", doi=f"10.5555/{n}")) for n in "ab")
    with Corpus.open(other, write=True) as source, Corpus.open(root, write=True) as target:
        source.records.add([standing])
        target.records.add([lifted, standing])
        carry_over(source, target)
        assert target.records.names("crossref") == ["10.5555/b"]


def test_the_phrases_that_stored_bodies_depend_on_never_change():
    assert digest(COMMON_PHRASES) == "f1b4f62bbe3c5c6b161d"
