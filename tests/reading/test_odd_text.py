"""No text makes reading, summarising, placing or judging fail or take quadratic time."""

import time
from itertools import cycle, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain.facts import spans_in
from evidence_atlas.domain.readings import Reading
from evidence_atlas.reading.sentences import split_sentences
from tests.reading.odd_text import PAPERS, PLACES, take_through

REPEATED = (
    "a", "1", " ", "\n ", ".", "(", "a-", "Aa ", "1, ", "(AB) ", "12 patients and ", "(n = 5) ",
    "for 2 weeks ", "creatine and zinc ", "5 g/day ", "reduced pain and ", "4% vs 5%, ",
    "funded by Aa ", "Results: ", "Pain fell with creatine. ", "12 trials were included. ",
    "Registered in May 2020. ", "The Fukuda criteria were met. ", "Ten men withdrew. ",
)  # fmt: skip
SHORT, GROWTH = 2000, 8

HUGE = "9" * 400
PIECES = (
    *"İß²½٣①\u0301\u200b\u00a0\x00\n()[]{}\"“.-−%±=<,;:/\\_0",
    HUGE, f"(n = {HUGE})", "(n = 0)", "0/0", "0%", "1.2.3", "p = .", "zero", "a million", "40",
    "patients", "were randomised", "withdrew", "trials", "creatine", "mg/kg", "g", "for", "weeks",
    "than placebo", "vs", "reduced", "pain", "RR", "95% CI", "not", "and", "RESULTS:",
)  # fmt: skip
odd_texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map(" ".join)


def seconds_for(record, content):
    began = time.process_time()
    take_through(record, content)
    return time.process_time() - began


@pytest.mark.parametrize(("unit", "place"), list(zip(REPEATED, cycle(PLACES))))
def test_time_grows_in_step_with_length(content, unit, place):
    text, paper = unit * (SHORT // len(unit)), PAPERS["review" if "trials" in unit else "trial"]
    take_through(place(paper, unit), content)  # loads what is loaded on first use
    short = seconds_for(place(paper, text), content)
    long = seconds_for(place(paper, text * GROWTH), content)
    assert long < 3 * GROWTH * short + 0.1


@given(odd_texts, st.sampled_from(list(product(PAPERS, PLACES))), odd_texts)
def test_odd_text_is_read_and_quoted_verbatim(content, text, where, claim):
    kind, place = where
    paper, reading = take_through(place(PAPERS[kind], text), content, claim)
    assert all(paper.record_quoting(span.quote) for span in spans_in(reading))
    assert Reading.model_validate_json(reading.canonical()) == reading


def test_an_impossible_count_is_not_a_size(content):
    text = f"Adults (n = 40) were enrolled. Men (n = {HUGE}) were randomised."
    _, reading = take_through(PLACES[1](PAPERS["cases"], text), content)
    assert reading.sample_size.value == 40


def test_only_an_endless_sentence_is_cut():
    long, endless = "word " * 600 + "end.", "word " * 6000 + "end."
    assert split_sentences(f"{long} Next.") == [long, "Next."]
    pieces = split_sentences(endless)
    assert " ".join(pieces) == endless
    assert max(map(len, pieces)) < len(endless) / 8
