import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.base.errors import InputError
from evidence_atlas.base.model import digest
from evidence_atlas.base.parallel import parallel_map
from evidence_atlas.base.phrases import PhraseIndex, words

INDEX = PhraseIndex(
    [("creatine", "supplement"), ("creatine kinase", "enzyme"), ("ME/CFS", "illness")]
)


def test_the_longest_whole_phrase_wins():
    text = "Creatine-kinase rose in ME-CFS; phosphocreatine and creatine did not."
    found = [(hit.value, text[hit.start : hit.end]) for hit in INDEX.find(text)]
    assert found == [
        ("enzyme", "Creatine-kinase"),
        ("illness", "ME-CFS"),
        ("supplement", "creatine"),
    ]


@given(st.text())
def test_offsets_survive_any_text_before_the_phrase(before):
    text = f"{before} creatine."
    last = INDEX.find(text)[-1]
    assert words(text[last.start : last.end]) == ["creatine"]


def test_a_digest_keeps_its_parts_apart():
    assert digest("ab", "c") != digest("a", "bc")


def test_parallel_results_keep_their_order():
    offset = 3
    assert list(parallel_map(lambda n: n + offset, range(500), 7, workers=2)) == list(range(3, 503))


def test_a_workers_error_reaches_the_caller_whole():
    def work(n):
        raise InputError("a.csv", "bad cell", n + 1)

    with pytest.raises(InputError, match=r"a\.csv, line 1: bad cell"):
        list(parallel_map(work, range(50), 5, workers=2))
