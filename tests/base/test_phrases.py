import re

from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.base.patterns import from_word_start, regex
from evidence_atlas.base.phrases import PhraseIndex, lower_case, words

INDEX = PhraseIndex((phrase, phrase) for phrase in ("a", "a b c", "b", "c a", "β b"))


@given(st.text() | st.text("aZ9_ -İβ±²\u0301\u00a0"))
def test_words_are_runs_of_letters_and_digits(text):
    assert words(text) == re.findall(r"[^\W_]+", text.lower())


def test_the_longest_phrase_wins_and_hides_those_inside_it():
    assert INDEX.values_in(words("A b c a, b")) == ["a b c", "a", "b"]
    assert INDEX.values_in(words("c ab")) == []


@given(st.text("abcβİ -–", max_size=30))
def test_hits_have_the_offsets_of_their_words(text):
    hits = INDEX.find(text)
    assert [hit.value for hit in hits] == INDEX.values_in(words(lower_case(text)))
    for value, start, end in hits:
        assert " ".join(words(text[start:end])) == value
        assert not (text[start - 1 : start] + text[end : end + 1]).strip(" -–")


def test_a_pattern_is_compiled_only_when_used():
    assert regex("(").pattern == "("
    assert regex("A+", re.I).findall("a aa") == ["a", "aa"]
    assert from_word_start("in|out").findall("within out inside") == ["out", "in"]
