"""All the figures here are invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain.findings import Estimate
from evidence_atlas.reading.statistics import (
    estimates_in,
    excludes_no_effect,
    intervals_in,
    p_values_in,
    stated_spread,
    values_in,
)


@pytest.mark.parametrize(
    ("text", "significant"),
    [
        ("(P<0.001)", True),
        ("p = .04", True),
        ("p=0·03", True),
        ("p ≤ 0.05", True),
        ("p-value: 0.02", True),
        ("p = 0,01", True),
        ("p less than 0.01", True),
        ("P = 3.2 × 10-5", True),
        ("( = 0.04)", True),
        ("p = 0.05", False),
        ("p\u2009>\u20090.05", False),
        ("p < 0.08", False),
        ("(12 vs 13; NS)", False),
        ("p > 0.001", None),
    ],
)
def test_p_values(text, significant):
    assert [p.significant for p in p_values_in(text)] == [significant]


@pytest.mark.parametrize("text", ["group = 0.4", "(d = 0.03)", "(0.02)", "pH = 7.4", "P = 17.0"])
def test_other_figures_are_not_p_values(text):
    assert p_values_in(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hazard ratio, 0.7; 95% confidence interval [CI], 0.6 to 0.9", ("HR", 0.7, 0.6, 0.9)),
        ("(aOR = 2·1, 95% CI 1·2–3·7)", ("OR", 2.1, 1.2, 3.7)),
        ("OR [95% CI]: 1.6 [1.2, 2.3]", ("OR", 1.6, 1.2, 2.3)),
        ("relative risk (RR) 0.5 (0.3-0.8)", ("RR", 0.5, 0.3, 0.8)),
        ("mean difference −3.1 mm Hg, 95% CI −5.0 to −1.2", ("MD", -3.1, -5.0, -1.2)),
        ("SMD: -0.4; 95%CI: -0.7--0.1", ("SMD", -0.4, -0.7, -0.1)),
        ("HR 0.8, 90% CI 0.7 to 0.9", ("HR", 0.8, None, None)),
        ("HR 0.8, 95% CI 1.1 to 1.9", ("HR", 0.8, None, None)),
    ],
)  # fmt: skip
def test_estimates(text, expected):
    assert [(e.measure, e.value, e.low, e.high) for e in estimates_in(text)] == [expected]


@pytest.mark.parametrize("text", ["HR was 142 bpm", "RR 16.2 ± 2.1", "one or 2", "HR, 12.5%"])
def test_vital_signs_are_not_ratios(text):
    assert estimates_in(text) == []


@pytest.mark.parametrize(
    ("measure", "low", "high", "excludes"),
    [
        ("RR", 0.5, 0.9, True),
        ("RR", 0.5, 1.1, False),
        ("MD", 0.5, 1.1, True),
        ("RR", 0.5, 1.0, None),
    ],
)
def test_an_interval_is_held_against_its_own_null(measure, low, high, excludes):
    assert excludes_no_effect(Estimate(measure=measure, value=0.7, low=low, high=high)) is excludes


def test_counts_keep_their_totals_and_percentages():
    values = values_in("12/40 (30%) vs 6 of 40 vs 9 (22.5%) vs 2.5% per year")
    assert [(v.amount, v.events, v.total, v.yearly) for v in values] == [
        (30, 12, 40, False),
        (15, 6, 40, False),
        (22.5, 9, None, False),
        (2.5, None, None, True),
    ]


def test_a_deviation_is_told_from_an_error():
    values = values_in("5.1 (SD 0.4) vs 4.2 (SEM 0.1) vs 3.0 ± 0.2")
    assert [(v.spread, v.spread_kind) for v in values] == [
        (0.4, "SD"),
        (0.1, "SE"),
        (0.2, "unstated"),
    ]
    assert stated_spread("Data are means ± SE.") == "SE"
    assert stated_spread("Age is mean ± SD; power is mean ± SEM.") == "unstated"


@given(
    bounds=st.lists(st.integers(-9999, 9999), min_size=3, max_size=3).map(sorted),
    point=st.sampled_from(".·"),
    minus=st.sampled_from("-−–"),
    label=st.sampled_from(["; 95% CI, ", ", 95%CI: ", " (95% confidence interval [CI] "]),
    joint=st.sampled_from([" to ", ", ", "–", "; "]),
)
def test_spelling_never_changes_an_estimate(bounds, point, minus, label, joint):
    low, value, high = (bound / 100 for bound in bounds)

    def spelled(number):
        return f"{number:.2f}".replace(".", point).replace("-", minus)

    text = f"MD {spelled(value)}{label}{spelled(low)}{joint}{spelled(high)})"
    assert estimates_in(text) == [Estimate(measure="MD", value=value, low=low, high=high)]


PIECES = [*"0159.,·−-()[];=<>%/± pP", "CI ", "95%", "OR ", "MD ", " to ", " of ", "SD ", "e-", "٣"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_whatever_is_read_is_coherent(text):
    assert all(0 <= p.value <= 1 for p in p_values_in(text))
    assert all(interval.low <= interval.high for interval in intervals_in(text))
    assert all(e.low is None or e.low <= e.value <= e.high for e in estimates_in(text))
    assert all(text[value.start : value.end] for value in values_in(text))
