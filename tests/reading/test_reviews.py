"""Systematic reviews and their tables. Every review and trial here is invented."""

import pytest

from evidence_atlas.domain.facts import spans_in, value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record, Reference, Section, Table
from evidence_atlas.reading.rules import RulesReader

TITLE = "Creatine supplementation and strength: a systematic review"
REFERENCES = (
    Reference(label="1.", first_author="Oak", year=2001, doi="10.5555/oak"),
    Reference(label="2.", first_author="Elm", year=2002, doi="10.5555/elm"),
)
HEADER = ("Study", "Design", "Participants", "Sample size", "Dose", "Duration (weeks)", "Results")
OAK = ("Oak et al. 2001 [1]", "R, DB, PC", "Older men", "10/12", "5 g/d", "8", "↑ strength ↔ fat")


@pytest.fixture
def read(content):
    def read(abstract="We searched widely.", methods="", tables=()):
        record = Record(
            origin="file",
            title=TITLE,
            abstract=(Section(text=abstract),),
            body=(Section(label="Methods", text=methods),) if methods else (),
            tables=tables,
            references=REFERENCES,
        )
        reading = RulesReader(content).read(Paper.of(record))
        assert all(span.quote in record.quotable() for span in spans_in(reading))
        return reading

    return read


def table(*rows, caption="Characteristics of included studies", header=HEADER):
    return Table(caption=caption, header=header, rows=rows)


def row(label, size="20"):
    return (label, "RCT", "Adults", size, "", "", "")


@pytest.mark.parametrize(
    ("studies", "people", "abstract"),
    [
        (12, 480, "Twelve trials with 480 participants were included."),
        (7, None, "Of 900 articles, 7 studies met the criteria."),
        (9, None, "We screened 900 records, of which nine were included."),
        (8, None, "We included five trials and three cohort studies."),
        (None, None, "The search retrieved a total of 900 articles."),
        (None, None, "Two reviewers independently selected studies."),
    ],
)
def test_what_was_included(read, studies, people, abstract):
    reading = read(abstract)
    assert value_of(reading.review.studies_included) == studies
    assert value_of(reading.sample_size) == people


@pytest.mark.parametrize(
    ("reviewed", "kinds"),
    [("trials", "RCTs"), ("observational", "cohort studies"), ("mixed", "RCTs and cohort studies")],
)
def test_the_designs_reviewed(read, reviewed, kinds):
    assert read(f"We included {kinds}.").review.reviewed.value == reviewed


def test_quality_is_low_only_when_the_methods_could_be_read(read):
    careful = (
        "It is in PROSPERO. We searched PubMed and Embase. Two reviewers worked independently. "
        "We rated risk of bias and heterogeneity."
    )
    assert read(methods=careful).review.quality == "high"
    assert read(methods="We did not assess risk of bias.").review.methods == ()
    assert read(methods="We read some papers.").review.quality == "low"
    assert read().review.quality is None


def test_a_row_is_read_as_a_trial(read):
    (study,) = read(tables=(table(OAK),)).review.included
    trial = study.reading
    assert (study.first_author, study.year, study.doi) == ("Oak", 2001, "10.5555/oak")
    assert (trial.design.value, trial.sample_size.value, trial.duration_days.value) == (
        "rct",
        22,
        56,
    )
    assert (trial.population.value, trial.access, trial.bias.met) == (
        "Older men",
        "review_table",
        1,
    )
    assert [(f.outcome, f.direction) for f in trial.findings] == [
        ("strength", "increased"),
        ("fat", "no_difference"),
    ]
    (use,) = trial.supplements
    assert (use.ingredient.value, use.control.value) == ("creatine", "placebo")
    assert 4000 < use.dose.value.low <= 5000


def test_a_crossover_counts_its_people_once(read):
    (study,) = read(tables=(table(row("Oak 2001", "12/12 (cross-over)")),)).review.included
    assert study.reading.sample_size.value == 12


def test_rows_of_one_trial_are_one_study_and_subheadings_are_none(read):
    rows = (("Trials of 2001",) * 7, row("Oak 2001"), row("", "30"), row("[2]"), row("[2]"))
    included = read(tables=(table(*rows),)).review.included
    assert [(s.first_author, value_of(s.reading.sample_size)) for s in included] == [
        ("Oak", None),
        ("Elm", 20),
    ]


def test_a_misnumbered_citation_does_not_name_the_wrong_paper(read):
    included = read(tables=(table(row("Elm 2002 [1]"), row("Ash 2003 [1]")),)).review.included
    assert [study.doi for study in included] == ["10.5555/elm", None]


@pytest.mark.parametrize("caption", ["Characteristics of excluded studies", "Risk of bias"])
def test_other_tables_list_no_included_study(read, caption):
    assert read(tables=(table(OAK, caption=caption),)).review.included == ()
