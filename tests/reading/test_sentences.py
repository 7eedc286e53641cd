"""All the abstracts here are invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record, Section
from evidence_atlas.reading.sentences import sentences_of, split_sentences


def roles(abstract):
    return [(s.role, s.text) for s in sentences_of(Paper.from_text("Title", abstract))[1:]]


@pytest.mark.parametrize(
    "text",
    [
        "Pain fell with zinc vs. Placebo.",
        "It was 3.1 vs . 4.2 cm.",
        "As Roe et al. (2020) found, E. coli grew.",
        "Doses differed (see Note. Both were oral) by arm.",
    ],
)
def test_a_full_stop_inside_a_sentence_does_not_end_it(text):
    assert split_sentences(f"{text} It ended.") == [text, "It ended."]


@pytest.mark.parametrize(
    "pieces",
    [
        ["We gave vitamin D.", "It helped."],
        ["All were treated.", "40 adults improved."],
        ["Levels were measured.", "mRNA rose."],
        ["One bracket (was left open.", "It ended."],
    ],
)
def test_sentences_can_end_and_start_unusually(pieces):
    assert split_sentences(" ".join(pieces)) == pieces


@pytest.mark.parametrize("heading", ["RESULTS: ", "Results: ", "Results. ", "Results ", "RESULTS"])
def test_an_inline_heading_gives_the_role_and_is_not_quoted(heading):
    assert roles(f"Methods: We used zinc. {heading}Sleep was long. Conclusion: Zinc is cheap.") == [
        ("methods", "We used zinc."),
        ("results", "Sleep was long."),
        ("conclusion", "Zinc is cheap."),
    ]


def test_a_sentence_that_starts_like_a_heading_is_kept_whole():
    assert roles("Patients 65 years or older took part.")[0][1].startswith("Patients 65")


def test_an_abstract_without_headings_is_read_by_its_words():
    abstract = (
        "Zinc has been shown to reduce colds. We aimed to test it in rowers. "
        "Forty rowers were randomized to zinc or placebo. Colds were shorter with zinc (p = 0.01). "
        "Sleep was unchanged. These results suggest a use. Trial registration number 12."
    )
    assert [role for role, _ in roles(abstract)] == [
        "background", "aim", "methods", "results", "results", "conclusion", "other",
    ]  # fmt: skip


def test_a_subsection_of_a_full_text_does_the_job_of_its_section():
    labels = ["Methods > Outcomes", "Results > Participants", "Sleep", "Discussion"]
    body = tuple(Section(label=label, text="Words.") for label in labels)
    found = sentences_of(Paper.of(Record(origin="jats", title="Title", body=body)))
    assert [s.role for s in found] == ["title", "methods", "results", "results", "other"]


@given(st.lists(st.sampled_from([*".?( )\nİa1", "Results: ", "vs. ", "The "])).map("".join))
def test_splitting_loses_nothing_and_every_sentence_is_verbatim(text):
    assert "".join("".join(split_sentences(text)).split()) == "".join(text.split())
    for sentence in sentences_of(Paper.from_text("", text)):
        assert sentence.text in text
        assert len(sentence.lower) == len(sentence.text)


@pytest.mark.parametrize("heading", ["CONCLUSIONS AND RELEVANCE", "Conclusions and Relevance"])
def test_a_compound_heading_needs_no_colon(heading):
    assert roles(f"{heading} Among adults, zinc helped.") == [
        ("conclusion", "Among adults, zinc helped.")
    ]
