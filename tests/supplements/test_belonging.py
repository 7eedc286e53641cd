"""Rules that keep a trial out of the wrong question, each with a control. All are invented."""

import pytest

from tests.supplements.invented import BENEFIT, NULL, candidate, placement, results
from tests.supplements.test_placement import than_placebo

STATED = "Creatine improves muscle strength in {who}: a randomized controlled trial"
ROSE = "Muscle strength increased (p < 0.01), with "
UNREAD = "Everyone finished the study."


@pytest.mark.parametrize(
    ("measure", "outcomes"),
    [
        ("Muscle strength scores", {"strength"}),
        ("Muscle strength asymmetry", set()),
        ("Heart rate variability", {"heart-rate-variability"}),
        ("Blood pressure variability", set()),
        ("Resting blood pressure", {"blood-pressure"}),
        ("Blood pressure during exercise", set()),
        ("Bench press repetitions (BP)", {"muscular-endurance"}),
    ],
)
def test_a_phrase_measures_its_last_noun(content, measure, outcomes):
    assert results(content, results=than_placebo(measure, "higher")).keys() == outcomes


@pytest.mark.parametrize(
    ("test", "measure", "outcomes"),
    [
        ("a cycling time trial", "Mean power output", {"endurance"}),
        ("a cycling time trial", "Driving performance", set()),
        ("match play", "Performance", set()),
        ("cycling", "Endurance capacity", {"endurance"}),
        ("isometric holds", "Endurance capacity", {"muscular-endurance"}),
    ],
)
def test_loose_words_follow_the_test_or_go_nowhere(content, test, measure, outcomes):
    title = f"Effect of creatine on {test} in {{who}}: a randomized trial"
    assert results(content, title=title, results=than_placebo(measure, "higher")).keys() == outcomes


@pytest.mark.parametrize(
    ("who", "mesh", "population"),
    [
        ("trained men", ("Male",), "men"),
        ("trained men", ("Male", "Female"), "adults"),
        ("volunteers", ("Aged",), "older-adults"),
        ("volunteers", ("Aged", "Adult"), "adults"),
        ("volunteers", ("Child",), "children"),
        ("volunteers", ("Arthritis, Rheumatoid",), "rheumatoid-arthritis"),
        ("healthy volunteers", ("Arthritis, Rheumatoid",), "adults"),
        ("volunteers", ("Neoplasms", "Stroke"), "adults"),
        ("adults with Child-Pugh B cirrhosis", (), "cirrhosis"),
        ("trained men (training age 3 ± 1 y)", (), "men"),
        ("trained men (age 13 ± 1 y)", (), "children_men"),
    ],
)
def test_headings_check_the_population(content, who, mesh, population):
    title = "Effect of creatine on strength: a randomized controlled trial"
    assert candidate(content, title=title, who=who, mesh=mesh).population == population


@pytest.mark.parametrize(
    ("title", "who", "population"),
    [
        ("Creatine for depression in dialysis patients", "adults", "dialysis"),
        ("Creatine for depression", "adults", "depression"),
        ("Creatine and the incidence of pneumonia", "adults, and those with pneumonia", "adults"),
        ("Effect of creatine on strength", "adults with pneumonia", "pneumonia"),
    ],
)
def test_the_condition_is_the_one_that_people_had(content, title, who, population):
    assert candidate(content, title=title, who=who).population == population


@pytest.mark.parametrize(
    ("mesh", "reason"),
    [
        (("Infusions, Intravenous",), "route"),
        (("Infusions, Intravenous", "Administration, Oral"), None),
    ],
)
def test_headings_check_an_assumed_route(content, mesh, reason):
    assert candidate(content, mesh=mesh).reason == reason


@pytest.mark.parametrize(
    ("title", "arms", "reason"),
    [
        ("Elmicin with creatine supplementation", "the regimen or placebo", "mixture"),
        ("Treatment with creatine supplementation", "the regimen or placebo", None),
        ("Effect of creatine and elmroot on strength", "creatine-ELM or placebo", "mixture"),
        ("Effect of creatine and elmroot on strength", "creatine, both or placebo", None),
        ("Creatine plus elmicin versus elmicin alone", "either regimen", None),
        ("Creatine plus elmicin versus oakicin alone", "either regimen", "active_comparison"),
        ("Creatine for strength: an N-of-1 trial", "creatine or placebo", "no_control"),
        ("Effect of creatine on strength", "low-dose creatine or no supplement", None),
    ],
)
def test_arms(content, title, arms, reason):
    sentence = "Muscle strength was higher with creatine than in the control group (p = 0.01)."
    assert candidate(content, title=title, arms=arms, results=sentence).reason == reason


def entered(content, **words):
    return {one.ingredient for one in placement(content, **words).candidates if not one.reason}


def test_what_the_placebo_arm_also_got_is_not_on_trial(content):
    arms = "creatine (5 g/day) or placebo (vitamin C, 100 mg)"
    assert "vitamin-c" not in entered(content, arms=arms, results=NULL)


@pytest.mark.parametrize(
    ("arms", "expected"),
    [
        ("calcium (1 g/day) plus vitamin D (800 IU/day) or placebo", {"calcium-with-vitamin-d"}),
        (
            "three groups: calcium (1 g/day), vitamin D (800 IU/day) or placebo",
            {"calcium", "vitamin-d"},
        ),
    ],
)
def test_a_fixed_combination_is_a_product_of_its_own(content, arms, expected):
    title = "Effect of calcium and vitamin D supplementation on strength: a randomized trial"
    assert entered(content, title=title, arms=arms, results=NULL) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ({"title": STATED, "results": UNREAD}, "benefit"),
        ({"title": STATED, "results": NULL}, "null"),
        ({"title": STATED, "results": "Creatine did not change peak torque."}, None),
        ({"results": "Creatine did not change peak torque."}, "null"),
        ({"title": STATED, "results": UNREAD, "arms": "creatine, caffeine (1 g) or placebo"}, None),
        ({"results": UNREAD}, None),
        ({"results": ROSE + "no difference between groups."}, "null"),
        ({"results": ROSE + "no difference between the sexes."}, None),
        ({"results": "Muscle strength did not change from baseline in either group."}, "null"),
        ({"results": "Side effects such as low muscle strength did not differ by group."}, None),
        ({"results": "Race, age and muscle strength were similar in both groups."}, None),
        ({"results": f"Among adults who ate no meat, {BENEFIT.lower()}"}, None),
        ({"results": "Muscle strength did not differ between the doses of creatine."}, None),
        (
            {"results": "Muscle strength was higher with ELMX than that with the placebo."},
            "benefit",
        ),
        ({"results": "RT increased muscle strength compared to control (p = 0.01)."}, None),
        ({"results": than_placebo("Muscle strength", "lower")}, "harm"),
        ({"results": than_placebo("Before treatment, muscle strength", "lower")}, None),
        ({"results": "Creatine significantly decreased muscle strength (p = 0.01)."}, None),
    ],
)
def test_result(content, words, expected):
    assert results(content, **words).get("strength") == expected
