"""Which question a trial enters, with what result, or why it is left out. All are invented."""

import re
from pathlib import Path

import pytest

from evidence_atlas import supplements
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.supplement_use import SupplementUse
from evidence_atlas.supplements.placement import place
from evidence_atlas.supplements.reasons import REASONS
from tests.supplements.invented import BENEFIT, NULL, candidate, placement, results, work


def than_placebo(outcome, direction):
    return f"{outcome} was significantly {direction} with creatine than with placebo (p = 0.01)."


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (BENEFIT, {"strength": "benefit"}),
        (NULL, {"strength": "null"}),
        (than_placebo("Muscle strength", "lower"), {"strength": "harm"}),
        (than_placebo("Time trial time", "lower"), {"endurance": "benefit"}),
        (than_placebo("Time to exhaustion", "higher"), {"endurance": "benefit"}),
        (than_placebo("The PSQI score", "lower"), {"sleep-quality": "benefit"}),
        (than_placebo("Sleep latency", "lower"), {"sleep-latency": "benefit"}),
        (than_placebo("Blood lactate during the sprint test", "higher"), {}),
        ("Muscle strength increased from baseline in both groups (p < 0.01).", {}),
        (than_placebo("Running time to exhaustion", "higher"), {"endurance": "benefit"}),
        (than_placebo("Sprint running time", "lower"), {"power": "benefit"}),
        ("Resistance training increased muscle strength (p < 0.01).", {}),
        (f"In the subgroup of vegetarians, {BENEFIT.lower()}", {}),
    ],
)
def test_only_a_comparison_with_the_control_is_a_result(content, sentence, expected):
    assert results(content, results=sentence) == expected


def test_benefit_needs_half_of_an_outcomes_measures(content):
    nulls = [f"{name} did not differ between groups." for name in ("Peak torque", "Grip strength")]
    assert results(content, results=f"{BENEFIT} {nulls[0]}") == {"strength": "benefit"}
    assert results(content, results=" ".join([BENEFIT, *nulls])) == {"strength": "trivial"}


def test_another_arms_result_is_not_credited(content):
    words = {
        "title": "Effects of creatine and caffeine on strength in {who}: a randomized trial",
        "arms": "one of three groups: creatine (5 g/day), caffeine (200 mg/day) or placebo",
        "results": "Muscle strength was higher with caffeine than with placebo (p = 0.01).",
    }
    by_name = {one.ingredient: one for one in placement(content, **words).candidates}
    assert by_name["caffeine"].results[0].result == "benefit"
    assert by_name["creatine"].reason == "not_reported"


@pytest.mark.parametrize(
    ("who", "population"),
    [
        ("healthy adults", "adults"),
        ("older women", "older-adults_women"),
        ("patients with Parkinson's disease", "parkinsons-disease"),
        ("HIV-infected men", "hiv_men"),
    ],
)
def test_population(content, who, population):
    assert candidate(content, who=who).population == population


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        (None, {}),
        ("retracted", {"retracted": True}),
        ("route", {"arms": "intravenous creatine or placebo"}),
        ("population_unlisted", {"who": "patients with Elmwood syndrome"}),
        ("outcome_unmapped", {"results": than_placebo("Toenail growth rate", "higher")}),
        ("mixture", {"title": "Creatine plus elmroot: a trial", "arms": "the mix or placebo"}),
        ("dose_comparison", {"arms": "high-dose or low-dose creatine", "results": NULL}),
        (
            "active_comparison",
            {"title": "Creatine versus elmol", "arms": "either", "results": NULL},
        ),
        ("protocol", {"title": "Creatine for strength: study protocol for a randomized trial"}),
        ("animal", {"title": "Creatine supplementation in {who}", "who": "mice"}),
    ],
)
def test_reason_for_leaving_out(content, reason, words):
    assert candidate(content, **words).reason == reason


def test_every_reason_that_is_given_has_a_definition():
    source = (Path(supplements.__file__).parent / "placement/__init__.py").read_text(
        encoding="utf-8"
    )
    given = set(re.findall(r'(?:return|else|or|reason":|lack =|dose":|active":) "(\w+)"', source))
    assert len(given) > 8
    assert given - {"rct", "undisclosed"} <= REASONS.keys()


def test_a_persons_facts_place_without_any_text(content):
    def entered(value):
        return Fact(value=value, entered_by="a curator")

    use = SupplementUse(
        ingredient=entered("zinc"), route=entered("oral"), control=entered("placebo")
    )
    finding = Finding(
        outcome="days ill",
        outcome_id="cold-duration",
        direction="decreased",
        entered_by="a curator",
    )
    facts = Reading(design=entered("rct"), supplements=(use,), findings=(finding,))
    (placed,) = place(work(), Paper.from_text("Lozenges"), facts, content).candidates
    assert [(one.outcome, one.result) for one in placed.results] == [("cold-duration", "benefit")]
