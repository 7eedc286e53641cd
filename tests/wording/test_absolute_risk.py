import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.recount import exact, recount
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.findings import Estimate
from evidence_atlas.domain.verdicts import AbsoluteRisk
from evidence_atlas.wording import absolute_risk as arithmetic

percents = st.integers(1, 9999).map(lambda hundredths: hundredths / 100)


@given(percents, percents)
def test_agrees_with_counting_people(baseline, other):
    counted = recount(exact(baseline), exact(other))
    points, per_10000, one_in = arithmetic.difference(baseline, other)
    assert (exact(points), per_10000, one_in, arithmetic.per_1000(other)) == tuple(
        counted[name] for name in ("points", "per_10000", "one_in", "per_1000")
    )


@given(percents, percents)
def test_an_odds_ratio_converts_back_to_the_risks_it_came_from(baseline, other):
    odds_ratio = (other / (100 - other)) / (baseline / (100 - baseline))
    assert arithmetic.risk_ratio_of_odds(odds_ratio, baseline) == pytest.approx(other / baseline)


@pytest.mark.parametrize(
    ("measure", "value", "baseline", "ratio"),
    [("HR", 0.75, 40, 0.75), ("OR", 2.25, 40, 1.5), ("OR", 2.25, None, 2.25), ("MD", 2, 40, None),
     ("RR", 0, 40, None)],
)  # fmt: skip
def test_risk_ratio(measure, value, baseline, ratio):
    found = arithmetic.risk_ratio(Estimate(measure=measure, value=value), baseline)
    assert found == pytest.approx(ratio)


def test_a_risk_stops_at_certainty():
    assert (arithmetic.risk_at(2.19, 0.5), arithmetic.risk_at(40, 3)) == (1.095, 100)


def test_in_words():
    span = Span(record="r", quote="q")
    risk = AbsoluteRisk(baseline=2.19, treated=1.65, claimed=1.095, period="year", span=span)
    assert arithmetic.in_words(risk) == (
        "The study found 1.65% against 2.19% a year: a difference of 0.54 points, or 54 in 10,000, "
        "or one in 185. The claim implies a difference of 1.095 points, or 110 in 10,000, or one "
        "in 91."
    )
    same = AbsoluteRisk(outcome="falls", baseline=5, treated=5, span=span)
    assert arithmetic.in_words(same) == "For “falls”, the study found 5% against 5%: no difference."
