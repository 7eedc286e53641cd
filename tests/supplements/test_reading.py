"""What was given, how much, how, against what and to whom. Every paper here is invented."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain.facts import spans_in, value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.reading.supplements import participants_of, supplements_of
from tests.supplements.invented import record


def uses(content, title="A trial of {name} supplementation", name="zinc", **words):
    paper = Paper.of(record(title=title.replace("{name}", name), **words))
    return {use.ingredient.value: use for use in supplements_of(paper, content.vocabulary, "rct")}


def dose(content, name, arm):
    found = next(iter(uses(content, name=name, arms=f"{arm} or placebo").values())).dose
    return (found.value.low, found.value.high) if found else None


@pytest.mark.parametrize(
    ("name", "arm", "low", "high"),
    [
        ("magnesium", "500 mg magnesium oxide daily", 301.5, 301.5),
        ("magnesium", "300 mg/day of elemental magnesium as magnesium citrate", 300, 300),
        ("magnesium", "magnesium (15 mmol/day)", 364.6, 364.6),
        ("magnesium", "magnesium 150 mg twice daily", 300, 300),
        ("magnesium", "two 200 mg tablets of magnesium a day", 400, 400),
        ("zinc", "220 mg zinc sulfate a day", 50, 80.2),
        ("zinc", "220 mg zinc sulfate (50 mg elemental zinc) daily", 50, 50),
        ("vitamin D", "50,000 IU of vitamin D3 weekly", 0.1786, 0.1786),
        ("vitamin D", "vitamin D 100 000 IU every 2 weeks", 0.1786, 0.1786),
        ("vitamin D", "monthly 60,000 IU vitamin D", 0.0493, 0.0493),
        ("vitamin D", "vitamin D (25 µg/d)", 0.025, 0.025),
        ("caffeine", "caffeine (3 or 6 mg·kg⁻¹)", 180, 480),
        ("caffeine", "3 mg of caffeine per kg of body mass", 180, 240),
        ("creatine", "creatine (20 g/day for 5 days, then 5 g/day)", 4396, 4396),
        ("creatine", "4 x 5 g creatine a day", 17584, 17584),
        ("creatine", "0.1 g creatine.kg(-1)", 5275, 7034),
        ("creatine", "5 g creatine per day, with exercise 3 times per week,", 4396, 4396),
        ("omega-3", "1.8 g EPA and 1.2 g DHA daily", 3000, 3000),
        ("probiotic", "a probiotic (2 × 10⁹ CFU/day)", 2, 2),
    ],
)
def test_dose_is_elemental_daily_and_after_loading(content, name, arm, low, high):
    assert dose(content, name, arm) == pytest.approx((low, high), rel=0.005)


@pytest.mark.parametrize(
    ("name", "arm"),
    [
        ("vitamin D", "a single bolus of 300,000 IU vitamin D"),
        ("magnesium", "magnesium, if it was under 1.8 mg/dL,"),
        ("zinc", "zinc or 500 mg of starch"),
    ],
)
def test_a_bolus_a_blood_level_and_the_dummy_are_no_daily_dose(content, name, arm):
    assert dose(content, name, arm) is None


PIECES = [
    "zinc", "zinc sulfate", "0", "5", "2,000", "0.5", "1,5", "10⁹", "mg", "g", "IU", "mmol", "/kg",
    "/day", "every 0 days", "0 times daily", "twice", "x", "or", "-", "then", "(", ")",
]  # fmt: skip


@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from([" ", ""]))
def test_any_wording_gives_a_sound_dose_or_none(content, pieces, gap):
    found = dose(content, "zinc", f"zinc {gap.join(pieces)}")
    assert found is None or 0 < found[0] <= found[1] < 1e5


@given(st.integers(20, 90), st.sampled_from([("mg", 1), ("µg", 1000), ("g", 0.001)]))
def test_the_unit_does_not_change_the_dose(content, mg, unit):
    assert dose(content, "zinc", f"{mg * unit[1]:g} {unit[0]} zinc daily") == (mg, mg)


def test_a_very_long_sentence_is_read_quickly(content):
    started = time.process_time()
    uses(content, arms="zinc 5 mg and iron 1, 2, 3 mg plus " * 2000)
    uses(content, arms=("They received " + "zinc 5 mg and iron 2 mg plus " * 45 + "water. ") * 100)
    assert time.process_time() - started < 2


def test_a_lookalike_or_a_blood_level_is_not_a_supplement(content):
    drills = {"arms": "drills or rest"}
    assert not uses(content, "Drills and creatine kinase in runners", **drills)
    assert not uses(content, "Effect of drills on serum zinc levels", **drills)
    assert "zinc" in uses(content, "Effect of zinc on runners", arms="zinc or placebo")


@pytest.mark.parametrize(
    ("arm", "route", "assumed"),
    [
        ("intravenous magnesium", "intravenous", False),
        ("nebulised magnesium", "inhaled", False),
        ("a magnesium cream", "topical", False),
        ("magnesium sulfate", "intravenous", True),
        ("oral magnesium sulfate", "oral", False),
        ("magnesium", "oral", True),
    ],
)
def test_route(content, arm, route, assumed):
    found = uses(content, name="magnesium", arms=f"{arm} or placebo")["magnesium"].route
    assert (found.value, found.assumed) == (route, assumed)


def test_form_is_read_or_marked_as_assumed(content):
    stated = uses(content, name="creatine", arms="creatine HCl or placebo")["creatine"].form
    unstated = uses(content, name="creatine")["creatine"].form
    assert (stated.value, stated.assumed) == ("hydrochloride", False)
    assert (unstated.value, unstated.assumed) == ("monohydrate", True)
    assert uses(content, arms="zinc or placebo")["zinc"].form is None


@pytest.mark.parametrize(
    ("title", "arms", "alone"),
    [
        ("Effect of zinc on sleep", "zinc or placebo", None),
        ("Can we sleep better? A trial of zinc", "zinc or placebo", None),
        ("Effect of elmol on sleep in adults taking zinc supplements", "elmol or placebo", False),
        ("Effect of zinc and elmroot on sleep", "zinc plus elmroot or placebo", False),
        ("A multi-ingredient supplement for sleep", "a drink with 10 mg zinc or placebo", False),
        (
            "Effect of zinc and iron on sleep",
            "four groups: zinc, iron, zinc + iron or placebo",
            True,
        ),
        ("Effect of zinc plus iron on sleep", "10 mg zinc plus 20 mg iron, or 20 mg iron", True),
    ],
)
def test_whether_the_arms_differ_by_it_alone(content, title, arms, alone):
    assert value_of(uses(content, title, arms=arms)["zinc"].alone) is alone


@pytest.mark.parametrize(
    ("who", "expected"),
    [
        ("healthy adults", {}),
        ("healthy men and women", {}),
        ("postmenopausal women", {"sex": "women"}),
        ("elderly men", {"age": "older-adults", "sex": "men"}),
        ("children aged 6-9 years", {"age": "children"}),
        ("judo athletes (15.1 ± 1.4 years)", {"age": "children"}),
        ("athletes (five females)", {}),
        ("pregnant women", {"pregnancy": True}),
        ("non-pregnant women", {"sex": "women"}),
        ("patients with Parkinson's disease", {"disease": "parkinsons-disease"}),
        ("HIV-infected adults", {"disease": "hiv"}),
        ("obese adults with type 2 diabetes", {"disease": "type-2-diabetes"}),
        ("adults without diabetes", {}),
        ("adults with Elmwood syndrome", {"disease": "unlisted"}),
        ("patients with quercism", {"disease": "unlisted"}),
        ("zinc-deficient adults", {"nutrient_status": "deficient"}),
    ],
)
def test_participants(content, who, expected):
    found = participants_of(Paper.of(record(who=who)), content.vocabulary)
    assert {axis: fact.value for axis, fact in found if fact and axis != "nutrient"} == expected


def test_a_disease_to_be_prevented_is_not_the_population(content):
    paper = Paper.of(record(title="Selenium for the prevention of cancer in {who}", who="men"))
    assert participants_of(paper, content.vocabulary).disease is None


def test_every_span_is_verbatim(content):
    paper = Paper.of(record(who="İzmir women with PCOS", arms="oral creatine (5 g/day) or placebo"))
    read = (
        supplements_of(paper, content.vocabulary, "rct"),
        participants_of(paper, content.vocabulary),
    )
    spans = list(spans_in(read))
    assert len(spans) >= 5
    assert all(paper.record_quoting(span.quote) == span.record for span in spans)
