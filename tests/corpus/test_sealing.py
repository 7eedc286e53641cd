import random

import pytest

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.corpus import Corpus, sealing
from evidence_atlas.corpus.inputs import pack_record
from evidence_atlas.corpus.upkeep import damage_in
from evidence_atlas.domain.records import Record

LIMIT = 1_500_000


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr(sealing, "SEAL_ABOVE", LIMIT)
    monkeypatch.setattr(sealing, "BODIES_PER_SEAL", LIMIT // 2)
    Corpus.create(tmp_path)
    return tmp_path


def title(pmid):
    return random.Random(pmid).randbytes(10_000).hex()


def add(root, pmids):
    with Corpus.open(root, write=True) as corpus:
        corpus.records.add(
            pack_record(Record(origin="pubmed", pmid=str(pmid), title=title(pmid)))
            for pmid in pmids
        )


def sealed(root):
    return {path.name: path.read_bytes() for path in root.glob("corpus-*.sqlite")}


def test_a_small_corpus_stays_one_file(root):
    add(root, range(1, 20))
    assert not sealed(root)


def test_a_growing_corpus_seals_old_texts_into_files_that_never_change(root):
    add(root, range(1, 200))
    first = sealed(root)
    add(root, range(200, 400))
    assert first
    assert first.items() < sealed(root).items()
    assert all(path.stat().st_size <= LIMIT for path in root.glob("*.sqlite"))
    with Corpus.open(root) as corpus:
        assert all(corpus.records.get(f"pubmed:{n}").title == title(n) for n in range(1, 400))
        assert not list(damage_in(corpus))


def test_a_file_left_by_a_killed_seal_is_replaced(root):
    (root / "corpus-001.sqlite").write_bytes(b"half written")
    add(root, range(1, 200))
    with Corpus.open(root) as corpus:
        assert corpus.records.get("pubmed:1").title == title(1)


def test_a_missing_sealed_file_is_named(root):
    add(root, range(1, 200))
    (root / "corpus-001.sqlite").unlink()
    with pytest.raises(AtlasError, match=r"corpus-001\.sqlite.*missing"), Corpus.open(root):
        pass


def test_a_corpus_that_sealing_cannot_shrink_stops_with_advice(root, monkeypatch):
    monkeypatch.setattr(sealing, "STOP_ABOVE", 1000)
    add(root, range(1, 20))
    with pytest.raises(AtlasError, match=r"100 MiB.*Narrow the queries"):
        add(root, range(20, 200))
