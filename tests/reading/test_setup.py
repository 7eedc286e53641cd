"""Size, population, arms and duration. Every abstract here is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.reading.cues import Cues
from evidence_atlas.reading.design import kind_of
from evidence_atlas.reading.sentences import sentences_of
from evidence_atlas.reading.setup import setup_of

TRIAL = "A randomised trial"


def setup(abstract, title=TRIAL):
    paper = Paper.from_text(title, abstract)
    cues = Cues(paper, sentences_of(paper))
    return setup_of(cues, kind_of(cues))


@pytest.mark.parametrize(
    ("size", "abstract"),
    [
        (142, "One hundred and forty-two women were enrolled."),
        (13388, "A total of 13 388 women were randomised."),
        (120, "We screened 400 patients. Then 120 patients were randomised and 99 completed."),
        (120, "Of 300 eligible patients, 120 were randomised (60 to bark and 60 to placebo)."),
        (31, "In all, 31 of 322 eligible women participated."),
        (41, "Patients were assigned to bark (n = 20) or placebo (n = 21)."),
        (41, "Patients (n = 41) were randomised to bark (n = 20) or placebo (n = 21)."),
        (58, "In this study, 30 patients received bark and 28 received placebo."),
        (50, "We enrolled 50 patients (30 men and 20 women)."),
        (55, "We enrolled 30 patients with asthma and 25 healthy controls."),
        (18, "Ten male and eight female athletes were enrolled."),
        (30, "Men were assigned to three groups (n = 10 per group)."),
        (None, "Patients with type 2 diabetes were enrolled in 2019."),
        (None, "We enrolled 20 patients in the placebo group."),
        (None, "Nausea was more frequent, and 12 patients (8%) had headache."),
    ],
)
def test_sample_size(size, abstract):
    assert value_of(setup(abstract).size) == size


@given(st.lists(st.integers(5, 900), min_size=2, max_size=2))
def test_two_arms_add_up(arms):
    abstract = "Adults were assigned to bark (n = {}) or placebo (n = {}).".format(*arms)
    assert setup(abstract).size.value == sum(arms)


@pytest.mark.parametrize(
    ("population", "title", "abstract"),
    [
        (
            "women with long COVID",
            TRIAL,
            "We enrolled 45 consecutive women with long COVID who slept badly.",
        ),
        (
            "older adults with insomnia",
            "Bark in Older Adults With Insomnia: A Trial",
            "We enrolled 45 patients.",
        ),
        (
            "patients with knee pain",
            TRIAL,
            "Knee pain (KP) is common. We enrolled 45 patients with KP.",
        ),
        (
            "patients with asthma and healthy controls",
            "Bark",
            "We enrolled 30 patients with asthma and 25 healthy controls.",
        ),
        (
            None,
            "Bark in patients with asthma: a case-control study",
            "We enrolled 55 participants.",
        ),
    ],
)
def test_population_stays_true_after_the_size(population, title, abstract):
    assert value_of(setup(abstract, title).population) == population


@pytest.mark.parametrize(
    ("arms", "title", "abstract"),
    [
        (
            ("elm bark", "placebo"),
            "Effect of Elm Bark on Sleep",
            "Forty men were randomised; half had placebo.",
        ),
        (
            ("elm bark", "oak leaf"),
            "Elm bark versus oak leaf for sleep",
            "Forty men were randomised.",
        ),
        (
            ("elm bark", "usual care"),
            TRIAL,
            "Forty men were randomised to usual care or elm bark (5 g).",
        ),
        ((None, None), TRIAL, "Forty men were randomised to one of three groups."),
    ],
)
def test_arms(arms, title, abstract):
    assert tuple(map(value_of, setup(abstract, title).arms)) == arms


@pytest.mark.parametrize(
    ("days", "abstract"),
    [
        (56, "Men aged 40 years were randomised to bark for eight weeks."),
        (84, "After a 2-week washout, men were randomised in a 12-week trial."),
        (35, "Men received 20 g for 7 days followed by 5 g for 4 weeks."),
        (None, "Men with pain for at least 3 months were randomised."),
        (None, "Men were randomised and followed up for 2 years."),
    ],
)
def test_duration_of_treatment(days, abstract):
    assert value_of(setup(abstract).duration_days) == days


def test_a_cohort_lasts_as_long_as_its_follow_up():
    assert (
        setup("We followed up 900 women for 2 years.", "A cohort study").duration_days.value == 730
    )
