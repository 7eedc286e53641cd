"""Invented trials whose scores can be worked out by hand from the method page."""

from typing import get_args

import pytest

from evidence_atlas.domain.findings import ArmNumbers, Estimate
from evidence_atlas.domain.scores import (
    Band,
    LowConfidenceCause,
    OutcomeScale,
    Product,
    ReviewCover,
    SetAsideReason,
    Trial,
)
from evidence_atlas.domain.supplement_use import Dose
from evidence_atlas.scoring import words
from evidence_atlas.scoring.evidence import weigh
from evidence_atlas.scoring.product import score_for

CLEAN = {"n": 1000, "rob_items": 6, "funding": "independent", "access": "full_text"}
UNREAD = {"rob_items": 0, "funding": "undisclosed", "access": "abstract"}


def trials(count, result=None, name="", **changes):
    return [
        Trial(study=f"{name}{result}{i}", result=result, **CLEAN | changes) for i in range(count)
    ]


def events(treatment, control, arm):
    numbers = ArmNumbers(
        n_treatment=arm, n_control=arm, events_treatment=treatment, events_control=control
    )
    return {"n": 2 * arm, "numbers": numbers}


def smd(value, margin):
    return Estimate(measure="SMD", value=value, low=value - margin, high=value + margin)


@pytest.fixture
def score(content):
    def scored(papers, form=None, dose=None, reviews=(), transfer=1.0, **scale):
        scale = OutcomeScale(**{"better": "lower"} | scale)
        evidence = weigh(papers, scale, content.scoring, reviews, transfer)
        product = Product(form=form, dose=dose and Dose(low=dose, high=dose))
        return score_for(evidence, product, scale, content.scoring)

    return scored


@pytest.mark.parametrize(
    ("papers", "internal", "band"),
    [
        (trials(9, "benefit"), 95, "strong"),
        (trials(12, "null"), -69, "does_not_work"),
        (trials(12, "null", n=20), -7, "barely_studied"),
        (trials(4, "benefit", n=24) + trials(16, "null", n=24), 39, "could_be_chance"),
        (trials(1, "benefit", n=30, **UNREAD), 3, "barely_studied"),
        (trials(3, "harm"), -63, "harmful"),
        (trials(2, "benefit", n=100), 49, "weak"),
    ],
)
def test_internal_score_and_band(score, papers, internal, band):
    assert (round(score(papers).internal), score(papers).band) == (internal, band)


@pytest.mark.parametrize(
    ("papers", "band", "withheld"),
    [
        (trials(1, **events(500, 500, 10000), **UNREAD), "no_meaningful_effect", True),
        (trials(3, **events(4, 5, 50)), "too_small_to_tell", True),
        (trials(8, "benefit", n=200) + trials(1, "null", n=50000), "trials_disagree", True),
        (trials(5, estimate=smd(-0.23, 0.55)), "no_meaningful_effect", True),
        (trials(5, estimate=smd(-0.1, 0.1)), "small_effect", False),
        (
            trials(4, estimate=smd(0.1, 0.05)) + trials(1, name="b", estimate=smd(-0.3, 0.05)),
            "does_not_work",
            False,
        ),
        (trials(3, **events(150, 100, 1000)), "harmful", False),
        (trials(500, "benefit", design="animal"), "unavailable", True),
    ],
)
def test_bands_that_look_past_the_number(score, papers, band, withheld):
    assert (score(papers).band, score(papers).displayed is None) == (band, withheld)


def test_laboratory_work_gives_no_number(score):
    assert (
        score(trials(9, "benefit", design="animal") + trials(9, "null", design="in_vitro")).internal
        is None
    )


def test_nulls_count_in_full_without_an_adequate_size(score):
    assert round(score(trials(12, "null", n=20), adequate_n=0).internal) == -65


def test_twenty_nulls_fill_the_evidence_arc(score):
    result = score(trials(20, "null"))
    assert (round(result.displayed), round(result.arcs.evidence.coverage, 2)) == (15, 1)


def test_papers_with_one_registration_are_one_trial(score):
    assert score(trials(3, "benefit", registrations=("NCT1",)) + trials(2, "null")).trials == 3


def test_one_paper_can_report_two_registered_trials(score):
    papers = [trials(1, "benefit", doi="10.5555/a", registrations=(r,))[0] for r in "AB"]
    assert score(papers).trials == 2


def test_only_the_widest_review_counts(content, score):
    papers = trials(10, "benefit")
    covered = tuple(paper.study for paper in papers[:8])
    reviews = [ReviewCover(review=str(i), quality="high", studies=covered) for i in range(30)]
    assert score(papers, reviews=reviews) == score(papers, reviews=reviews[:1]) != score(papers)
    assert weigh(papers, OutcomeScale(), content.scoring, reviews).review_factor == pytest.approx(
        1.24
    )


def test_a_failed_form_and_an_untested_one_differ(score):
    papers = trials(6, "benefit", form="citrate") + trials(3, "null", form="oxide")
    failed, untested = score(papers, "oxide"), score(papers, "malate")
    assert (round(failed.arcs.effect.verdict, 2), failed.displayed) == (0.43, 50)
    assert failed.arcs.form.verdict == pytest.approx(-0.7)
    assert (untested.arcs.form.verdict, untested.arcs.form.coverage) == (None, 0)


def test_another_form_earns_less_credit(score):
    papers = trials(9, "benefit", form="citrate")
    assert 50 < score(papers, "oxide").displayed < score(papers, "citrate").displayed


@pytest.mark.parametrize(("dose", "fit"), [(99, 0.1), (100, 0.45), (200, 1), (400, 1), (401, 0.6)])
def test_dose_closeness(score, dose, fit):
    assert score(trials(9, "benefit", dose=Dose(low=200, high=200)), dose=dose).applicability == fit


def test_a_review_table_weighs_less_than_the_paper(content):
    evidence = weigh(trials(1, "benefit", access="review_table"), OutcomeScale(), content.scoring)
    assert evidence.trials[0].weight.total == 0.72


def test_borrowed_evidence_counts_less(score):
    assert score(trials(10, "benefit"), transfer=0.7).internal == pytest.approx(
        score(trials(7, "benefit")).internal
    )


@pytest.mark.parametrize(
    ("papers", "band"),
    [
        (trials(5, "null"), "no_excess_reported"),
        (trials(5, "harm"), "excess_reported"),
        (trials(5, "null", n=10), "adverse_unclear"),
    ],
)
def test_adverse_events_have_their_own_bands(score, papers, band):
    assert score(papers, adverse_event=True).band == band


def test_arms_count_their_shared_control_once(score):
    arms = trials(1, **events(10, 30, 100)) + trials(1, **events(20, 30, 100))
    pooled = score(arms).pooled
    assert (pooled.participants, pooled.estimate) == (300, pytest.approx(0.5))


@pytest.mark.parametrize(("risk", "pooled"), [(2, True), (40, False), (None, False)])
def test_an_odds_ratio_is_pooled_only_for_rare_events(score, risk, pooled):
    odds = Estimate(measure="OR", value=0.5, low=0.3, high=0.8)
    result = score(trials(3, estimate=odds, numbers=ArmNumbers(percent_control=risk)))
    assert (bool(result.pooled), result.internal > 0) == (pooled, True)


def test_a_crossover_is_pooled_only_with_paired_errors(score):
    assert not score(trials(1, "benefit", crossover=True, **events(10, 30, 100))).pooled
    assert score(trials(1, "benefit", crossover=True, estimate=smd(-0.5, 0.2))).pooled


def test_equal_variances_pool_to_the_textbook_answer(score):
    """Then REML has a closed form, and the interval is that of the effects' own mean."""
    papers = [trials(1, name=str(g), estimate=smd(g, 0.2))[0] for g in (0, 0.5, 1)]
    pooled = score(papers).pooled
    assert (pooled.estimate, pooled.high) == pytest.approx((0.5, 0.5 + 1.959964 * 0.5 / 3**0.5))


def test_unread_trials_are_not_called_barely_studied(score):
    assert words.band_words(score(trials(7, "benefit", **UNREAD))).label == "Not read in full"
    assert words.band_words(score(trials(1, "benefit", **UNREAD))).label == "Barely studied"


def test_leaving_one_out_matches_scoring_the_rest(content, score):
    papers = trials(3, "benefit") + trials(1, "null")
    for one in weigh(papers, OutcomeScale(), content.scoring).trials:
        rest = score([paper for paper in papers if paper != one.trial])
        assert (one.internal_without, one.band_without) == (rest.internal, rest.band)


def test_every_code_has_plain_words():
    assert set(words.BANDS) == set(get_args(Band))
    assert set(words.LOW_CONFIDENCE_CAUSES) == set(get_args(LowConfidenceCause))
    assert set(words.SET_ASIDE_REASONS) == set(get_args(SetAsideReason))
    assert "safe" not in str(words.BANDS).lower()
