"""Risk of bias, funding and registration. Every paper, funder and number here is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record, Section
from evidence_atlas.reading.cues import Cues
from evidence_atlas.reading.methods import methods_of
from evidence_atlas.reading.sentences import sentences_of


def methods(text="", design="rct", size=100, title="Elm bark", **fields):
    body = (Section(label="Methods", text=text),)
    paper = Paper.of(Record(origin="file", title=title, body=body, **fields))
    return methods_of(Cues(paper, sentences_of(paper)), design, size)


@pytest.mark.parametrize(
    ("item", "met", "text"),
    [
        ("randomisation_method", True, "Allocation followed a computer-generated list."),
        ("randomisation_method", False, "Patients were allocated by date of birth."),
        ("randomisation_method", None, "Patients were randomised."),
        ("randomisation_method", None, "Homes were randomly selected by computer-generated lots."),
        ("double_blind_placebo", True, "It was double-blind. Controls took placebo."),
        ("double_blind_placebo", True, "Patients and staff were masked. Controls took placebo."),
        ("double_blind_placebo", False, "This was an open-label trial."),
        ("double_blind_placebo", None, "It was a double-blind comparison of two drugs."),
        ("registered_in_advance", True, "The trial was prospectively registered."),
        ("registered_in_advance", False, "The trial was not prospectively registered."),
        ("registered_in_advance", None, "It is registered as NCT00000001."),
        (
            "registered_in_advance",
            True,
            "We recruited from June 2020. It was registered on 2 May 2020.",
        ),
        (
            "registered_in_advance",
            False,
            "We recruited from June 2020. It was registered in May 2021.",
        ),
        (
            "registered_in_advance",
            True,
            "It was conducted here (May–July 2020). It was registered in April 2020.",
        ),
        (
            "registered_in_advance",
            False,
            "We recruited between November and March 2020. It was registered in January 2020.",
        ),
        ("outcome_as_registered", True, "The preregistered primary outcome was sleep."),
        ("outcome_as_registered", False, "The primary outcome was changed to sleep."),
        ("outcome_as_registered", None, "The primary outcome was sleep."),
        ("low_attrition", True, "There were no dropouts."),
        ("low_attrition", True, "Four patients withdrew."),
        ("low_attrition", True, "All 100 subjects successfully completed the study."),
        ("low_attrition", True, "Outcomes were available for 90 (90%) patients."),
        ("low_attrition", None, "Scans were available for 50 (50%) patients."),
        ("low_attrition", False, "Sixty-two percent of patients completed the trial."),
        ("low_attrition", False, "The dropout rate was 31%."),
        ("low_attrition", None, "We assumed a dropout rate of 10%."),
        ("low_attrition", None, "In the placebo group, 45 patients completed the study."),
        ("intention_to_treat", True, "Analysis was by intention to treat."),
        ("intention_to_treat", True, "All randomised adults were included in the analysis."),
        ("intention_to_treat", None, "All eligible adults were included in the analysis."),
        ("intention_to_treat", False, "We did not use an intention-to-treat analysis."),
        ("intention_to_treat", False, "We made a per-protocol analysis."),
    ],
)
def test_bias_items(item, met, text):
    assert value_of(getattr(methods(text).bias, item)) is met


@given(st.integers(35, 99))
def test_attrition_is_low_under_a_fifth(stayed):
    found = methods(f"In all, {stayed} patients completed the study.").bias.low_attrition
    assert found.value == (stayed > 80)


def test_only_a_trial_has_bias_items():
    assert methods("Analysis was by intention to treat.", design="cohort").bias.met == 0


def test_a_randomised_trial_in_animals_has_bias_items():
    text = "Analysis was by intention to treat."
    assert methods(text, "animal", title="Elm bark for dogs: a randomised trial").bias.met == 1
    assert methods(text, "animal", title="Elm bark in mice").bias.met == 0


@pytest.mark.parametrize(
    ("funding", "text"),
    [
        ("independent", "This study was funded by Elmshire University."),
        ("independent", "This research received no external funding."),
        (
            "independent",
            "It was funded by Elmshire University; capsules were donated by Barko Ltd.",
        ),
        ("industry", "This study was funded by Elmshire University and Barko Ltd."),
        (
            "brand",
            "Capsules (Barko, Elmshire) were taken daily. This study was funded by Barko Ltd.",
        ),
        (None, "Dr Oak has received grants from Barko Ltd."),
        (None, "The idea is supported by national data."),
        (None, "This study was funded by Friends of Sleep."),
    ],
)
def test_funding(funding, text):
    assert value_of(methods(text).funding) == funding


def test_a_listed_public_grant_proves_nothing_beside_unnamed_support():
    grant = ("Elmshire Research Council",)
    assert methods(funders=grant).funding.value == "independent"
    other = ("Research Support, Non-U.S. Gov't",)
    assert methods(funders=grant, publication_types=other).funding is None


def test_authors_employed_by_a_company():
    assert methods(conflicts="A. Oak is an employee of Barko Inc.").funding.value == "industry"
    assert methods(conflicts="A. Oak is an employee of Elmshire University.").funding is None


def test_registrations_in_any_registry_each_once():
    text = "See NCT 0000001, ISRCTN00000002 and EudraCT 2000-000003-00. It is NCT00000001."
    numbers = [found.value for found in methods(text).registrations]
    assert numbers == ["NCT00000001", "ISRCTN00000002", "2000-000003-00"]


def test_a_number_needs_no_word_about_registration():
    assert [found.value for found in methods("A trial (NTR0001).").registrations] == ["NTR0001"]


def test_others_registrations_are_not_the_papers_own():
    assert not methods("An ongoing trial (NCT00000001) may tell.").registrations
    review = methods("We include NCT00000001. See CRD42000000001.", design="systematic_review")
    assert [found.value for found in review.registrations] == ["CRD42000000001"]
