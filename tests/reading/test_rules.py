"""What holds for every reading."""

import time
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain import designs, readings
from evidence_atlas.domain.facts import spans_in
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import BiasItems, Reading
from evidence_atlas.reading.rules import RulesReader

PIECES = (
    "We", "randomly assigned", "40", "0", "twelve", "patients", "with", "mice", "(n = 5)", "(", ")",
    "to", "or", "and", "of", "placebo", "for 8 weeks", "were", "included", "trials", "İ", ".", ",",
    "systematic review", "completed the study", "funded by Barko Ltd", "RESULTS:", "Effect of",
    "cohort study", "withdrew", "1.2.3%", "controls", "versus",
)  # fmt: skip
texts = st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join)


@given(title=texts, abstract=texts)
def test_every_quote_is_verbatim(content, title, abstract):
    paper = Paper.from_text(title, abstract)
    reading = RulesReader(content).read(paper)
    assert all(paper.record_quoting(span.quote) == span.record for span in spans_in(reading))
    assert Reading.model_validate_json(reading.canonical()) == reading


def test_aim_and_conclusion(content):
    abstract = (
        "OBJECTIVE: Sleep is precious to most people. We aimed to test elm bark for sleep. "
        "RESULTS: Sleep was longer. CONCLUSION: Elm bark lengthened sleep a little."
    )
    reading = RulesReader(content).read(Paper.from_text("Elm bark", abstract))
    assert reading.aim.quote == "We aimed to test elm bark for sleep."
    assert reading.conclusion.quote == "Elm bark lengthened sleep a little."


@pytest.mark.parametrize("piece", ["12 patients and ", "(n = 5) ", "for 2 weeks ", "in healthy "])
def test_a_very_long_sentence_is_read_quickly(content, piece):
    paper = Paper.from_text("A randomised trial", "We randomised men " + piece * 3000)
    began = time.process_time()
    assert RulesReader(content).read(paper).design.value == "rct"
    assert time.process_time() - began < 2


@pytest.mark.parametrize(
    ("terms", "codes"),
    [
        (designs.DESIGNS, get_args(readings.Design)),
        (designs.TRAITS, get_args(readings.Trait)),
        (designs.SUBJECTS, get_args(readings.Subjects)),
        (designs.REVIEWED, get_args(readings.Reviewed)),
        (designs.REVIEW_QUALITIES, get_args(readings.ReviewQuality)),
        (designs.FUNDINGS, get_args(readings.Funding)),
        (designs.ACCESSES, get_args(readings.Access)),
        (designs.BIAS_ITEMS, tuple(BiasItems.model_fields)),
    ],
)
def test_every_code_is_defined_in_plain_words(terms, codes):
    assert set(terms) == set(codes)
