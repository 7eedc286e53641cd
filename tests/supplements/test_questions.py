"""Gathering invented trials into questions: reviews' tables, the registry, views and anchors."""

from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.content.anchors import Expected
from evidence_atlas.domain.facts import Fact, Span
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import IncludedStudy, Reading, ReviewFacts
from evidence_atlas.domain.records import RegistryEntry
from evidence_atlas.supplements import anchors
from evidence_atlas.supplements.placement import place
from evidence_atlas.supplements.populations import Population
from evidence_atlas.supplements.products import ecus_of
from evidence_atlas.supplements.questions import questions_of
from evidence_atlas.supplements.views import questions_for
from tests.supplements.invented import NULL, placement, reading, work


def ask(content, placements, registry=()):
    questions, screening = questions_of("creatine", placements, registry, content, partial=False)
    return {question.population: question for question in questions}, screening


def review(content, number, *rows):
    """Each row is a first author and a year."""
    span = Span(record="r", quote="a row")
    told = reading(content).model_copy(update={"access": "review_table"})
    included = tuple(
        IncludedStudy(label=author, first_author=author, year=year, span=span, reading=told)
        for author, year in rows
    )
    facts = Reading(
        design=Fact(value="systematic_review", span=span),
        review=ReviewFacts(quality="high", included=included),
    )
    return place(work(number, "Reviewer"), Paper.from_text("A review"), facts, content)


@pytest.fixture(scope="module")
def trials(content):
    return [
        placement(content, 1, "Elm"),
        placement(content, 2, "Oak", who="healthy men"),
        placement(content, 3, "Ash", who="older women", results=NULL),
        placement(content, 4, "Fir", who="patients with Parkinson's disease", results=NULL),
        placement(content, 5, "Yew", arms="intravenous creatine or placebo"),
        placement(content, 6, "Box", retracted=True),
    ]


def test_patients_other_routes_and_retractions_stay_out_of_healthy_adults(content, trials):
    questions, screening = ask(content, trials)
    assert questions["adults"].as_studied.trials == 3
    assert questions["parkinsons-disease"].as_studied.trials == 1
    assert [one.reason for one in questions["adults"].left_out] == ["route", "retracted"]
    assert (screening.found, screening.included) == (6, 4)


@given(data=st.data())
def test_order_changes_nothing(content, trials, data):
    assert ask(content, data.draw(st.permutations(trials))) == ask(content, trials)


def test_a_tabled_trial_counts_once_and_never_revives_one_that_was_left_out(content, trials):
    rows = [("Elm", 2021), ("Yew", 2020), ("Box", 2020), ("Müller", 2015)]
    first, second = review(content, 7, *rows), review(content, 8, ("Muller", 2015), ("Elm", 2020))
    once, twice = (
        ask(content, [*trials, *more])[0]["adults"] for more in ([first], [first, second])
    )
    assert once.as_studied.trials == twice.as_studied.trials == 4
    assert once.as_studied.internal == twice.as_studied.internal
    assert once.evidence.review_factor > 1
    assert [one.via_review for one in once.grounds if one.label == "Müller 2015"] == ["study-7"]


def test_the_registry_settles_two_items_and_shows_silent_trials(content):
    def entry(number, **more):
        dates = {"started": "2015-03", "completed": "2016-01", "processed": "2026-01-01"}
        facts = {"status": "COMPLETED", "interventions": ("Creatine",), **dates}
        return RegistryEntry(registration=f"NCT0000000{number}", **(facts | more))

    def bias(**more):
        questions, screening = ask(content, [trial], [entry(1, **more), *others])
        assert [one.registration for one in screening.never_published] == ["NCT00000002"]
        return questions["adults"].grounds[0].bias

    trial = placement(content, registrations=("NCT00000001",))
    others = [entry(2), entry(3, has_results=True), entry(4, completed="2025-06")]
    early = bias(first_submitted="2015-03-20", primary_outcomes=("Leg press 1RM",))
    assert early.registered_in_advance.value and early.outcome_as_registered.value
    assert bias(first_submitted="2015-09-01").registered_in_advance.value is False


def test_a_view_uses_its_own_trials_or_is_labelled_as_transferred(content, trials):
    stored = list(ask(content, trials)[0].values())
    (men,) = questions_for(Population(sex="men"), stored, content)
    (children,) = questions_for(Population(age="children"), stored, content)
    assert (men.as_studied.trials, men.transferred_from) == (1, None)
    assert children.transferred_from == "Generally healthy adults"
    assert children.evidence.confidence < stored[0].evidence.confidence / 2


@pytest.mark.parametrize("apart", [{"disease": "hiv"}, {"pregnant": True}, {"deficient": True}])
def test_nothing_transfers_across_disease_pregnancy_or_deficiency(content, trials, apart):
    assert questions_for(Population(**apart), ask(content, trials)[0].values(), content) == []


def test_ecus_share_one_internal_score(content, trials):
    rows = list(ecus_of(ask(content, trials)[0]["adults"], content))
    assert [(row["form"], row["dose_band"]) for row in rows] == [
        (None, None),
        ("monohydrate", "1.5 to under 7 g"),
    ]
    assert rows[0]["internal"] == rows[1]["internal"]


@pytest.mark.parametrize(
    ("count", "words", "agreement"),
    [(9, {}, "agrees"), (9, {"results": NULL}, "wrong_sign"), (4, {}, "too_few_trials")],
)
def test_calibration_reports_misses(content, count, words, agreement):
    placements = [placement(content, number, n=400, **words) for number in range(count)]
    rows = anchors.calibrate(ask(content, placements)[0].values(), content)
    assert len(rows) == len(content.vocabulary.anchors)
    assert (rows[0].agreement, rows[0].trials) == (agreement, count)


def test_every_calibration_code_has_words():
    assert set(anchors.AGREEMENTS) == set(get_args(anchors.Agreement))
    assert set(anchors.EXPECTATIONS) == set(get_args(Expected))
