"""Designs and subjects. Every abstract here is invented."""

import pytest

from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record, Section
from evidence_atlas.reading.cues import Cues
from evidence_atlas.reading.design import kind_of
from evidence_atlas.reading.sentences import sentences_of


def kind(abstract, title="Elm bark and sleep", **indexing):
    record = Record(origin="file", title=title, abstract=(Section(text=abstract),), **indexing)
    paper = Paper.of(record)
    return kind_of(Cues(paper, sentences_of(paper)))


def traits(found):
    return {trait.value for trait in found.traits}


@pytest.mark.parametrize(
    ("design", "abstract"),
    [
        ("rct", "Sixty adults were randomly assigned to elm bark or placebo."),
        ("rct", "Nine men completed three randomized trials, a week apart."),
        ("rct", "In a randomized study of 20 men, muscle cross-sectional area was measured."),
        ("rct", "Nine men drank elm tea or water in a random, counterbalanced order."),
        ("rct", "Forty patients were randomly selected to receive elm bark or rest."),
        ("rct", "Males were randomized to elm bark. Protein rose. Signalling rose. Kinase fell."),
        ("nonrandomised_trial", "In this non-randomised study, 40 patients received elm bark."),
        ("nonrandomised_trial", "In an open-label study, 12 patients took elm bark."),
        ("cohort", "In a prospective cohort study, 900 women were followed for ten years."),
        (
            "cohort",
            "Randomized trials are lacking. Records of 80 patients were reviewed retrospectively.",
        ),
        ("case_control", "We compared 30 patients with 30 healthy controls. Sleep was shorter."),
        ("cross_sectional", "A survey was sent to 500 randomly selected adults."),
        ("case_series", "We describe three patients who slept for days."),
        ("case_report", "A 44-year-old woman presented with drowsiness."),
        ("systematic_review", "We searched PubMed and Embase. Nine trials were included."),
        ("review", "This review describes what is known of elm bark."),
        ("protocol", "Sixty adults will be randomised to elm bark. Sleep will be measured."),
        ("animal", "Forty rats were randomly assigned to elm bark or saline."),
        ("in_vitro", "We exposed cultured rat neurons to elm bark in vitro."),
        ("other", "We built a mathematical model of sleep."),
        (None, "Elm bark has long been prized."),
    ],
)
def test_design_from_the_text(design, abstract):
    assert value_of(kind(abstract).design) == design


@pytest.mark.parametrize(
    "abstract",
    [
        "We randomly divided 400 patients into training and validation sets.",
        "We randomly selected 400 patients from a register.",
        "We enrolled 40 patients to inform a future randomised trial.",
        "In this secondary analysis of a randomised trial, 40 patients were interviewed.",
    ],
)
def test_a_mention_of_chance_is_not_a_randomised_trial(abstract):
    assert value_of(kind(abstract).design) != "rct"


def test_indexing_fills_what_the_text_leaves_out():
    abstract = "Sixty adults took part."
    assert kind(abstract).design is None
    found = kind(abstract, publication_types=("Randomized Controlled Trial",)).design
    assert (found.value, found.span.quote) == ("rct", "Randomized Controlled Trial")


@pytest.mark.parametrize(
    ("design", "title", "abstract"),
    [
        ("animal", "Elm bark in piglets", "Forty piglets were fed elm bark."),
        ("protocol", "Elm bark: study protocol", "Sixty adults are to take part."),
        (
            "cross_sectional",
            "Predictors of sleep",
            "We made a cross-sectional study of 90 patients.",
        ),
    ],
)
def test_the_text_outranks_a_wrong_publication_type(design, title, abstract):
    found = kind(abstract, title, publication_types=("Randomized Controlled Trial",))
    assert found.design.value == design


def test_a_study_of_mice_and_patients_has_both():
    found = kind("We fed mice elm bark. Mice slept longer. We also took biopsies from patients.")
    assert (found.studied.main.value, found.studied.species.value) == ("animal", "mice")
    assert "human" in [other.value for other in found.studied.others]


def test_patients_in_the_background_or_the_outlook_were_not_studied():
    found = kind(
        "Many patients sleep badly. We fed mice elm bark. Mice slept longer. "
        "These results suggest that it may help patients."
    )
    assert (found.studied.main.value, found.studied.others) == ("animal", ())


@pytest.mark.parametrize(
    "abstract",
    [
        "Elm bark has been shown to sedate rats. We enrolled 40 patients.",
        "We enrolled 40 patients and imputed missing values with MICE.",
        "We enrolled 40 patients in dog-assisted therapy with two dogs.",
    ],
)
def test_a_passing_animal_is_not_a_subject(abstract):
    studied = kind(abstract).studied
    assert (studied.main.value, studied.others) == ("human", ())


def test_mendelian_randomisation_is_no_trial():
    found = kind("We used Mendelian randomization in 300,000 participants.")
    assert found.design.value == "other"
    assert traits(found) == {"mendelian_randomisation"}


def test_an_unnamed_design_is_observational_only_if_nothing_was_given():
    links = "In 200 adults, bark use was associated with sleep. It was correlated with mood."
    assert (kind(links).design, traits(kind(links))) == (None, {"observational"})
    assert not traits(kind(f"All received elm bark. {links}"))


def test_a_placebo_without_the_word_random_is_marked_as_unstated():
    assert traits(kind("Twelve men ingested elm bark or placebo.")) == {"allocation_unstated"}
    assert not traits(kind("In a non-randomised study, 12 men ingested elm bark or placebo."))


@pytest.mark.parametrize(
    ("trait", "title"),
    [("guideline", "Clinical practice guideline on sleep"), ("editorial", "Editorial: on sleep")],
)
def test_statements_of_opinion(trait, title):
    found = kind("Sleep matters.", title)
    assert (found.design.value, traits(found)) == ("other", {trait})


def test_late_registration_does_not_make_a_study_retrospective():
    assert kind("We enrolled 40 patients. It was retrospectively registered.").prospective is None
    assert kind("We retrospectively studied 40 patients.").prospective.value is False


def test_crossover():
    assert kind("Ten men were randomised in a cross-over study.").crossover.value
    assert kind("Ten men were randomised in a parallel study.").crossover is None
