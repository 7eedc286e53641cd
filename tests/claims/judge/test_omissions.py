import pytest

from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.readings import Reading
from tests.claims.judge.papers import COFFEE, COLDS, MICE, PRESSURE, codes, read, trial, verdict

SIZE, DURATION, RISK = "UNDISCLOSED_SAMPLE_SIZE", "UNDISCLOSED_DURATION", "MISSING_ABSOLUTE_RISK"
CLAIM = "Zinc shortens colds."


def colds_with(size, days):
    span = read(COLDS).sample_size.span
    facts = {
        "sample_size": Fact(value=size, span=span),
        "duration_days": Fact(value=days, span=span),
    }
    return read(COLDS).model_copy(update=facts)


def test_omissions_never_make_a_claim_unsupported():
    found = verdict(CLAIM, COLDS)
    assert found.status == "SUPPORTED"
    assert [omission.why for omission in found.omissions] == [
        "The study had only 60 people.",
        "The study lasted only 14 days.",
    ]


@pytest.mark.parametrize(
    ("article", "left"),
    [
        ("Sixty adults took part.", [DURATION]),
        ("About 55 adults took part.", [DURATION]),
        ("It ran for two weeks.", [SIZE]),
        ("It ran for a fortnight.", [SIZE]),
        ("The 14-day trial had 60 volunteers.", []),
        ("Some 60% of 900 readers catch a cold within 3 weeks.", [SIZE, DURATION]),
        ("One patient took 14 mg.", [SIZE, DURATION]),
    ],
)
def test_disclosure_anywhere_in_the_article_counts(article, left):
    assert codes(CLAIM, COLDS, article=article) == left


@pytest.mark.parametrize(("size", "days", "left"), [(100, 90, [SIZE, DURATION]), (101, 91, [])])
def test_the_policys_thresholds_are_inclusive(size, days, left):
    assert codes(CLAIM, COLDS, reading=colds_with(size, days)) == left


def test_one_person_for_one_day():
    reading = colds_with(1, 1)
    whys = [omission.why for omission in verdict(CLAIM, COLDS, reading=reading).omissions]
    assert whys == ["The study had only one person.", "The study lasted a day or less."]
    assert codes(CLAIM, COLDS, reading=reading, article="One patient tried it for a day.") == []


def test_a_fact_that_the_paper_does_not_state_is_no_omission():
    entered = Reading(sample_size=Fact(value=12, entered_by="a maintainer"))
    assert codes(CLAIM, COLDS, reading=entered) == []


def test_animals_are_not_a_small_sample_of_people():
    assert codes("Vitrelin improves memory in mice.", MICE) == []


@pytest.mark.parametrize(
    ("article", "left"),
    [("", [RISK]), ("The rate fell from 2.2% to 1.7%.", []), ("That is 5 in 1,000 people.", [])],
)
def test_a_relative_risk_needs_the_absolute_one(article, left):
    assert codes("Tensolol cuts heart attacks by 25%.", PRESSURE, article=article) == left


def test_absolute_risk_is_asked_only_of_relative_claims_about_risk():
    assert codes("Coffee drinkers are 20% less likely to get diabetes.", COFFEE) == [RISK]
    assert codes("Tensolol prevents heart attacks.", PRESSURE) == []
    assert codes("Tensolol raises speed by 20%.", trial("Tensolol increased speed by 20%.")) == []
