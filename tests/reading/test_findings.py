"""All the studies here are invented."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain.findings import ArmNumbers, Estimate
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record, Section
from evidence_atlas.reading.findings import findings_in_sentence, findings_of
from evidence_atlas.reading.findings.lexicon import TAGS

METHODS = (
    "Adults were randomized to zinc (ZN) or placebo (PLA). "
    "We measured time to exhaustion (TTE). The primary outcome was stroke or death."
)
SIGNS = {"increased": "+", "decreased": "-", "no_difference": "="}


def trial(results, design="rct"):
    sections = (Section(label="Methods", text=METHODS), Section(label="Results", text=results))
    record = Record(origin="file", title="Effects of zinc on health", abstract=sections)
    return findings_of(Paper.of(record), design)


def between_groups(results):
    found = [f for f in trial(results) if f.comparison == "between_groups"]
    return [f"{SIGNS[finding.direction]}{finding.outcome}" for finding in found]


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ("Zinc reduced pain and fatigue but not sleep.", ["-pain", "-fatigue", "=sleep"]),
        ("Zinc increased strength and lowered cortisol.", ["+strength", "-cortisol"]),
        ("Zinc did not improve sleep or reduce pain.", ["=sleep", "=pain"]),
        ("Pain, but not sleep, was lower with zinc.", ["-Pain", "=sleep"]),
        ("Pain was lower in ZN than in PLA, and grip was higher.", ["-Pain", "+grip"]),
        ("Zinc, when taken daily, increased strength.", ["+strength"]),
        ("There was no effect of zinc on mood or appetite.", ["=mood", "=appetite"]),
        ("Zinc raised peak and mean power.", ["+peak power", "+mean power"]),
        ("TTE was longer in ZN than PLA.", ["+time to exhaustion (TTE)"]),
        ("Fewer patients in the zinc group had colds.", ["-colds"]),
        ("Zinc was superior to placebo for pain.", ["-pain"]),
        ("No serious adverse events were reported.", ["=serious adverse events"]),
    ],
)
def test_each_outcome_of_a_list_or_clause_is_a_finding(results, expected):
    assert between_groups(results) == expected


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ("Pain was higher in the placebo group.", "-Pain"),
        ("Pain was higher in the zinc group.", "+Pain"),
        ("Pain was lower in the ZnO(2) group than it was in the placebo group.", "-Pain"),
        ("The placebo group had more colds than the zinc group.", "-colds"),
        ("The reduction in pain was greater with zinc than with placebo.", "-pain"),
        ("The zinc group had a smaller decline in strength than controls.", "+strength"),
        ("Zinc attenuated the age-related decline in strength.", "+strength"),
        ("Zinc was more effective than placebo in the reduction of cramps.", "-cramps"),
        ("Zinc slowed cognitive decline.", "-cognitive decline"),
        ("Weight fell less in the zinc group than in the placebo group.", "+Weight"),
        ("Colds occurred in 40% of the placebo group and 20% of the zinc group (p=.01).", "-Colds"),
    ],
)
def test_direction_is_of_the_treated_arm(results, expected):
    assert between_groups(results) == [expected]


def test_a_sentence_about_the_controls_swaps_the_arms():
    (finding,) = trial("Sleep was worse in the placebo group than in the zinc group.")
    assert (finding.arm, finding.comparator) == ("zinc group", "placebo group")
    assert finding.improved is True


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ("Zinc reduced pain (p = 0.04) and fatigue (p = 0.08).", ["-pain", "=fatigue"]),
        ("Pain tended to be lower with zinc.", ["=Pain"]),
        ("Pain fell with zinc and rose with placebo (p = 0.4).", ["=Pain"]),
        ("Zinc reduced colds (RR 0.8, 95% CI 0.6 to 1.1).", ["=colds"]),
        ("Zinc reduced colds (RR 0.8, 95% CI 0.6 to 0.9).", ["-colds"]),
        ("Pain was lower with zinc, but the difference was not significant.", ["=Pain"]),
        ("Both groups improved in strength, with no difference between them.", ["=strength"]),
        ("There was no group × time effect for grip (p = 0.4).", ["=grip"]),
        ("Grip rose in the zinc group and fell in the placebo group (p = 0.01).", ["+Grip"]),
        (
            "Pain was significantly lower with zinc than PLA, with no difference between doses.",
            ["-Pain"],
        ),
    ],
)  # fmt: skip
def test_significance_decides_between_a_difference_and_none(results, expected):
    assert between_groups(results) == expected


def test_the_next_sentence_can_make_a_null_and_is_then_quoted_too():
    results = "Strength increased in both groups. There was no difference between groups."
    (finding,) = trial(results)
    assert (finding.direction, finding.span.quote) == ("no_difference", results)


def test_no_difference_in_any_outcome_is_a_null_for_the_primary_one():
    assert between_groups("No differences were seen between groups in any outcome.") == [
        "=stroke",
        "=death",
    ]
    assert between_groups("No differences were seen between groups in any other outcome.") == []


def test_a_remark_on_the_controls_alone_makes_no_null():
    results = "Grip increased in the zinc group. In the placebo group, it was not significant."
    assert between_groups(results) == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ("Grip increased in the zinc group.", ["+Grip"]),
        ("Grip increased in the placebo group.", ["-Grip"]),
        ("Grip increased in both groups.", []),
        ("Grip did not change in the zinc group.", []),
    ],
)
def test_a_significant_difference_follows_the_one_arm_that_moved(changes, expected):
    assert between_groups(f"{changes} The difference between groups was significant.") == expected


def test_an_interaction_makes_one_arms_change_a_result():
    change = "Grip increased in the zinc group."
    assert between_groups(change) == []
    assert between_groups(f"There was a significant interaction for grip. {change}") == ["+Grip"]


@pytest.mark.parametrize(
    "results",
    [
        "Pain decreased in both groups (p < 0.01).",
        "Pain decreased from baseline with zinc (p < 0.01).",
        "Pain decreased in the zinc group (p < 0.01) but not in the placebo group.",
        "Pain was lower after zinc than at baseline.",
        "With zinc, pain fell from 6 to 3.",
    ],
)
def test_a_change_over_time_is_not_a_comparison(results):
    assert [finding.comparison for finding in trial(results)] == ["within_group"]


@pytest.mark.parametrize(
    "results",
    [
        "At baseline, pain was higher in the zinc group.",
        "Baseline characteristics were similar between groups.",
        "Pain decreased in the placebo group.",
        "Pain differed significantly between groups (p = 0.01).",
        "The change in pain was greater with zinc.",
        "Future trials should test whether zinc reduces pain.",
        "Clinics need programmes to reduce pain.",
    ],
)
def test_what_gives_no_direction_for_the_treatment_is_no_finding(results):
    assert trial(results) == ()


def test_only_results_and_conclusions_are_read():
    abstract = (
        "Background: Zinc reduces colds. Methods: Doses were increased weekly. "
        "Results: Zinc reduced pain. Conclusions: Zinc may improve sleep."
    )
    found = findings_of(Paper.from_text("A trial", abstract))
    assert [(f.outcome, f.in_conclusion, f.hedged) for f in found] == [
        ("pain", False, False),
        ("sleep", True, True),
    ]
    assert findings_of(Paper.from_text("A trial", abstract), "protocol") == ()


def test_results_sections_of_a_full_text_count_and_its_discussion_does_not():
    body = (
        Section(label="Results > Sleep", text="Zinc increased sleep time."),
        Section(label="Discussion", text="In another trial, zinc reduced pain."),
    )
    found = findings_of(Paper.of(Record(origin="jats", title="A trial", body=body)))
    assert [finding.outcome for finding in found] == ["sleep time"]


def test_an_observational_result_is_an_association():
    (finding,) = trial("Tea drinkers had a lower risk of stroke than others.", "cohort")
    assert (finding.comparison, finding.direction) == ("association", "decreased")


def test_primary_outcomes_and_subgroups_are_marked():
    found = trial("Zinc reduced stroke. In the subgroup with anaemia, zinc reduced pain.")
    assert [(f.primary, f.subgroup) for f in found] == [(True, False), (False, True)]


def test_hazard_ratios_and_yearly_rates_go_to_their_own_outcomes():
    first, second = trial(
        "The trial was stopped early after a median follow-up of 2.5 years owing to a significantly"
        " lower rate of the primary composite outcome in the intensive-treatment group than in the"
        " standard-treatment group (1.20% per year vs. 2.00% per year; hazard ratio with intensive"
        " treatment, 0.60; 95% confidence interval [CI], 0.45 to 0.80; P<0.001). All-cause"
        " mortality was also significantly lower in the intensive-treatment group (hazard ratio,"
        " 0.70; 95% CI, 0.55 to 0.90; P=0.004)."
    )
    assert first.outcome == "rate of the primary composite outcome (stroke or death)"
    assert first.estimate == Estimate(measure="HR", value=0.6, low=0.45, high=0.8)
    assert first.numbers == ArmNumbers(
        percent_treatment=1.2, percent_control=2.0, percent_period="year"
    )
    assert (second.estimate.value, second.numbers) == (0.7, None)


def test_labelled_values_go_to_their_arms_in_either_order():
    (finding,) = trial("Zinc did not alter grip (placebo: 30.1 (SD 4.0); zinc: 31.5 (SD 5.0)).")
    assert finding.numbers == ArmNumbers(
        mean_treatment=31.5, sd_treatment=5.0, mean_control=30.1, sd_control=4.0
    )


def test_a_spread_of_unknown_kind_is_not_taken_for_a_deviation():
    (finding,) = trial("Grip was higher with zinc than placebo (35 ± 1 vs 30 ± 2 kg).")
    assert finding.numbers == ArmNumbers(mean_treatment=35, mean_control=30)


@pytest.mark.parametrize(
    "results",
    [
        "Compared with placebo, zinc increased grip (30 vs 35 kg).",
        "Grip did not differ between groups (30 vs 31 kg).",
        "Grip did not differ between groups (XY: 30.5 ± 2; PLA: 31.5 ± 2).",
        "Grip and pinch were higher with zinc than placebo (35 vs 30 kg).",
        "Grip was higher with zinc than placebo (35 vs 32 vs 30 kg).",
        "The fall in pain was similar with zinc and placebo (3 vs 2).",
        "Colds were less frequent with zinc than placebo (OR 2.0, 95% CI 1.2 to 3.3).",
    ],
)
def test_figures_are_withheld_when_it_is_unclear_whose_they_are(results):
    found = trial(results)
    assert found
    assert all(finding.numbers is None and finding.estimate is None for finding in found)


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("Tea halves your risk of stroke.", ("Tea", "decreased", "risk of stroke")),
        ("Noise causes migraine.", ("Noise", "increased", "migraine")),
        ("Iron does not prevent colds", ("Iron", "no_difference", "colds")),
    ],
)
def test_a_claim_is_read_without_a_paper(claim, expected):
    assert [(f.arm, f.direction, f.outcome) for f in findings_in_sentence(claim)] == [expected]


WORDS = st.sampled_from(sorted(TAGS)) | st.sampled_from(
    ["pain", "zinc", "PLA", "and", "but", "not", ",", "(", ")", "(p = 0.2)", "(3 vs 4)", "5%", "."]
)


@given(st.lists(WORDS, max_size=30).map(" ".join))
def test_any_run_of_words_gives_only_named_outcomes_and_verbatim_quotes(results):
    for finding in trial(results):
        assert finding.outcome.strip()
        assert finding.span.quote in results


@pytest.mark.parametrize("piece", ["(", "1, ", "in zinc and ", "was lower, ", "x-", "no ", "a. "])
def test_repetitive_text_is_read_quickly(piece):
    started = time.process_time()
    trial(piece * (1400 // len(piece)))
    trial(piece * 20_000)
    assert time.process_time() - started < 2
