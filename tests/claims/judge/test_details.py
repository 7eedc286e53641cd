"""One detail turns a faithful claim into one that is not. The papers are invented."""

import pytest

from evidence_atlas.domain.papers import Paper
from tests.claims.judge.papers import MICE, PRESSURE, codes, trial, verdict

AT_RISK = trial(
    "Among patients at high risk for stroke, tensolol at a dose below 120 mg resulted in lower "
    "rates of stroke."
)
KNEES = trial("Tensolol reduced knee pain.")
WALKING = Paper.from_text(
    "Walking in older women: a randomised trial",
    "METHODS: We randomly assigned 240 older women to walking or usual care. RESULTS: Walking "
    "reduced depression in older women without increasing falls. Fractures were less frequent with "
    "walking, although the difference was not significant. Fat mass decreased in both groups. "
    "Walking slowed the decline in grip strength. Walking reduced sleep latency. Walking reduced "
    "fainting in patients with gout.",
)
FIBRE = Paper.from_text(
    "Fibre, bowel cancer and death: a cohort study",
    "METHODS: We followed 9,000 adults from March. RESULTS: Low intake of fibre was associated "
    "with an increased risk of colorectal cancer. Oats were associated with lower mortality. "
    "There was a positive association of beer with gout.",
)
HOPEFUL = Paper.from_text(
    "Vitrelin in a mouse model of gout",
    "METHODS: We fed vitrelin to 40 mice. RESULTS: Swelling fell in the mice. CONCLUSIONS: "
    "Vitrelin may ease gout in patients.",
)


@pytest.mark.parametrize(
    ("paper", "faithful", "changed"),
    [
        (AT_RISK, "Tensolol lowered the risk of stroke.", "Tensolol causes strokes."),
        (AT_RISK, "Strokes can be prevented by tensolol.", "Strokes can be prevented by kale."),
        (KNEES, "The drug eases knee pain.", "The drug worsens knee pain."),
        (WALKING, "Walking does not increase falls.", "Walking increases falls."),
        (WALKING, "Walking reduces depression.", "Walking reduces fractures."),
        (WALKING, "Fat mass fell in both groups.", "Walking reduces fat mass."),
        (WALKING, "Walking improves grip strength.", "Walking reduces grip strength."),
        (WALKING, "Walking reduces fainting.", "Walking reduces gout."),
        (WALKING, "Walking eases depression in women.", "Walking eases depression in men."),
        (WALKING, "Walking helps older women beat depression.", "Walking helps older women sing."),
        (MICE, "Vitrelin improved memory in mice.", "Vitrelin improved memory in monkeys."),
        (FIBRE, "Oats are linked to a longer life.", "Oats are linked to death."),
        (FIBRE, "Beer is linked to more gout.", "Beer is linked to less gout."),
        (
            FIBRE,
            "Eating little fibre is linked to a higher risk of bowel cancer.",
            "Eating little fibre is linked to a higher risk of breast cancer.",
        ),
        (
            FIBRE,
            "Eating more fibre is linked to a lower risk of bowel cancer.",
            "Eating more fibre is linked to a higher risk of bowel cancer.",
        ),
    ],
)
def test_only_the_faithful_wording_is_supported(paper, faithful, changed):
    assert verdict(faithful, paper).status == "SUPPORTED"
    assert verdict(changed, paper).status != "SUPPORTED"


def test_less_of_a_bad_measure_does_not_contradict_better():
    assert codes("Walking improves sleep.", WALKING) == []
    assert codes("Walking increases sleep latency.", WALKING) == ["DIRECTION_CONTRADICTED"]


def test_a_claim_about_some_is_not_contradicted_by_the_whole():
    assert codes("Tensolol increases some knee pain.", KNEES) == []
    assert codes("Tensolol increases knee pain.", KNEES) == ["DIRECTION_CONTRADICTED"]


def test_a_comparison_group_that_lacks_something_denies_nothing():
    paper = trial("Deaths were higher among smokers than among others.")
    claim = "Smokers were more likely to die compared with those who did not smoke."
    assert codes(claim, paper) == []
    assert codes("Smokers were not more likely to die.", paper) == ["DIRECTION_CONTRADICTED"]


def test_a_hope_or_an_aside_need_not_be_in_the_paper():
    assert codes("Tensolol could lead to new treatments for dementia.", PRESSURE) == []
    assert codes("Tensolol prevents clumsiness, which is linked to dementia.", PRESSURE) == []
    assert codes("Tensolol could prevent dementia.", PRESSURE) == ["NOT_IN_SOURCE"]


def test_a_papers_hope_for_people_may_be_passed_on_only_as_a_hope():
    assert verdict("Vitrelin may one day ease gout in patients.", HOPEFUL).status == "SUPPORTED"
    assert codes("Vitrelin eases gout in patients.", HOPEFUL) == ["SPECIES_MISMATCH"]


def test_in_an_article_the_drug_names_a_subject():
    claim, paper = "The drug reduced fainting.", trial("Tensolol reduced fainting.")
    assert verdict(claim, paper, article=f"Tensolol was tested. {claim}").status == "SUPPORTED"
    assert verdict(claim, paper).reason == "CLAIM_TOO_VAGUE"


def test_the_quote_is_the_sentence_that_gives_the_claimed_size():
    paper = trial(
        "Tensolol lowered the rate of stroke or death (hazard ratio 0.85, 95% CI 0.7-0.9). "
        "Mortality was also lower (hazard ratio 0.73, 95% CI 0.6-0.9)."
    )
    assert "0.73" in verdict("Tensolol reduced deaths by 27%.", paper).span.quote
    assert "0.85" in verdict("Tensolol reduced strokes by 15%.", paper).span.quote


def test_a_percentage_gain_is_not_a_risk():
    gains = trial("Fibre area increases were greater with tensolol than placebo (35% vs 6%).")
    events = trial("Fainting was more common with tensolol than placebo (35% vs 6%).")
    assert verdict("Tensolol increases fibre area.", gains).absolute_risk is None
    assert verdict("Tensolol increases fainting.", events).absolute_risk.baseline == 6
