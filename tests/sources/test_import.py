"""`atlas import`. Every record is invented."""

import gzip
import json
from datetime import date
from pathlib import Path

import pytest

from evidence_atlas.corpus import Corpus
from tests.fake_papers import Paper, pubmed_xml


def article_set(*papers, more=""):
    return f"<PubmedArticleSet>{''.join(map(pubmed_xml, papers))}{more}</PubmedArticleSet>"


@pytest.fixture
def atlas(atlas):
    atlas.ok("init", ".", "--empty")
    Path("good.xml").write_text(article_set(Paper("1"), Paper("2")))
    return atlas


def look(at):
    with Corpus.open(Path()) as corpus:
        return at(corpus.records)


def corpus_bytes():
    return Path("corpus.sqlite").read_bytes()


def test_records_go_in_and_importing_again_changes_nothing(atlas):
    rows = [{"title": "Elm", "abstract": text} for text in ("", "The fuller copy.", "")]
    Path("copies.jsonl").write_text("\n".join(map(json.dumps, rows)))
    Path("gone.xml").write_text(article_set(more="<DeleteCitation><PMID>2</PMID></DeleteCitation>"))
    files = ("good.xml", "copies.jsonl", "gone.xml")
    assert atlas.ok("import", *files, "--json").rows == [
        {"read": 5, "new": 3, "revised": 0, "unchanged": 2, "deleted": 1, "skipped": 0}
    ]
    assert look(lambda records: records.names("pubmed")) == ["1"]
    assert look(lambda records: records.get(f"file:{records.names('file')[0]}")).abstract
    before = corpus_bytes()
    assert "Nothing new" in atlas.ok("import", *reversed(files)).out
    assert corpus_bytes() == before


def test_a_later_revision_wins_in_either_order(atlas):
    Path("new.xml").write_text(article_set(Paper("1", "New", revised=date(2026, 6, 1))))
    atlas.ok("import", "new.xml", "good.xml")
    atlas.ok("import", "good.xml")
    assert look(lambda records: records.get("pubmed:1")).title == "New"


@pytest.mark.parametrize("step", [1, -1])
def test_a_copy_that_says_less_loses_nothing_in_either_order(atlas, step):
    Path("full.jsonl").write_text(json.dumps({"title": "Elm", "abstract": "All of it."}))
    Path("bare.jsonl").write_text(json.dumps({"title": "Elm", "keywords": "trees"}))
    Path("full.xml").write_text(article_set(Paper("7", abstract="One revision, in full. " * 3)))
    Path("bare.xml").write_text(article_set(Paper("7", abstract="")))
    for name in ["full.jsonl", "full.xml", "bare.jsonl", "bare.xml"][::step]:
        atlas.ok("import", name)
    of_file, of_pubmed = look(lambda records: list(map(records.get, records.digests())))
    assert of_file.abstract and of_pubmed.abstract


def test_an_edited_row_replaces_the_earlier_one(atlas):
    for abstract in ("It had 4,000 people in all.", "It had 40."):
        Path("mine.jsonl").write_text(json.dumps({"title": "Elm", "abstract": abstract}))
        atlas.ok("import", "mine.jsonl")
    (record,) = look(lambda records: list(map(records.get, records.digests())))
    assert record.abstract[0].text == "It had 40."


def test_a_collection_is_stored_only_when_named(atlas):
    atlas.ok("import", "good.xml")
    assert look(lambda records: records.assignments()) == {}
    refused = atlas("import", "good.xml", "--collection", "vitamins")
    assert (refused.code, "mecfs, supplements" in refused.err) == (3, True)
    atlas.ok("import", "good.xml", "--collection", "MECFS")
    assert look(lambda records: records.assignments())["pubmed:1"] == ["mecfs"]


def test_one_bad_record_among_thousands_is_named(atlas):
    papers = [Paper("x" * (number == 1500) + str(number)) for number in range(1, 2501)]
    Path("many.xml.gz").write_bytes(gzip.compress(article_set(*papers).encode()))
    assert (
        "many.xml.gz: skipped x1500: it has no valid PMID" in atlas.ok("import", "many.xml.gz").err
    )
    assert look(len) == 2499


WHOLE = article_set(*(Paper(str(number)) for number in range(3, 30))).encode()
ENTITY = '<!DOCTYPE PubmedArticleSet [<!ENTITY x SYSTEM "good.xml">]>'
BAD_FILES = {
    "empty.xml": (b"", "is empty"),
    "empty.xml.gz": (gzip.compress(b" \n"), "is empty"),
    "none.xml": (b"<PubmedArticleSet/>", "no readable record"),
    "cut.xml": (WHOLE[:-900], "cut short"),
    "cut-between.xml": (WHOLE.removesuffix(b"</PubmedArticleSet>"), "cut short"),
    "cut.xml.gz": (gzip.compress(WHOLE)[:-20], "cut short"),
    "damaged.xml.gz": (gzip.compress(WHOLE)[:-8] + bytes(8), "damaged gzip"),
    "cut.ris": (b"TY  - JOUR\nTI  - A\nER  - \nTY  - JOUR\nTI  - B", "line 4: is cut short"),
    "cut.nbib": (b"PMID- 1\nSTAT- MEDLINE\nTI  - Half a ti", "cut short"),
    "cut.bib": (b"@article{a, title={A}}\n@article{b, title={B", "line 2: is cut short"),
    "cut.jsonl": (b'{"title": "A"}\n{"title": "B', "line 2: is cut short"),
    "cut.csv": (b"title,year,doi\nA,2020,\nB,20", "line 3: is cut short"),
    "page.xml": (b"<!DOCTYPE html><html><body><br>Sorry</body></html>", "<html>, not PubMed"),
    "notes.txt": (b"Title\n\nA few notes.\n", "not a file of records"),
    "numbers.csv": (b"year,n\n2020,3\n", "column named title"),
    "other.jsonl": (b'{"claim": "A"}\n', "no readable record"),
    "list.json": (b'[{"title": "A"}]', "one object a line"),
    "book.xlsx": (b"PK\x03\x04...", "save it as CSV"),
    "latin.csv": ("title\nÉlm\n".encode("latin-1"), "save it as UTF-8"),
    "entity.xml": (ENTITY.encode() + WHOLE.replace(b"Invented", b"&x;"), "declares XML entities"),
    "deep.xml": (b"<PubmedArticleSet>" + b"<a>" * 10**5, "nested deeper"),
    "deep.jsonl": (b'{"title": ' + b"[" * 10**5 + b"\n", "nested too deeply"),
    "bomb.jsonl.gz": (gzip.compress(b'{"title": "A"}\n' * 10**6), "compressed more than"),
    "long.jsonl": (b'{"title": "' + b"a" * 11 * 10**6, "longer than the limit"),
    "long.xml": (b"<PubmedArticleSet>" + b"<a/>" * 3 * 10**6, "longer than the limit"),
    "gaps.jsonl": (b'{"title": "A"}' + b"\n" * 10**6, "gap over the limit"),
    "junk.jsonl": (b'{"title": "A"}\n' + b"x\n" * 10**6, "mostly unreadable"),
    "missing.ris": (None, "No such file"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_one_message_and_nothing_goes_in(atlas, name):
    data, cause = BAD_FILES[name]
    if data is not None:
        Path(name).write_bytes(data)
    before = corpus_bytes()
    outcome = atlas("import", "good.xml", name)
    (message,) = outcome.err.splitlines()
    assert (outcome.code, corpus_bytes()) == (3, before)
    assert message.startswith(f"Error: {name}")
    assert cause in message
