"""Starter facts and corrections, through `atlas run`. Every paper here is invented."""

import json
from pathlib import Path

import pytest

from evidence_atlas.corpus import Corpus

DOI = "10.5555/lift"
QUESTION = "creatine--strength--adults"
TITLE = "Creatine and muscle strength in adults: a randomised trial"
STARTER = f"""\
title: "{TITLE}"
authors: ["Oak, Jo"]
year: 2020
doi: {DOI}
entered_by: Noor
design: rct
size: 33
supplements:
  - {{ingredient: creatine, dose: 5 g, control: placebo}}
results:
  - {{measure: squat strength, outcome: strength, result: no_difference}}
"""
ABSTRACT = (
    "Methods: In this randomised, double-blind trial, 120 healthy adults took 5 g of creatine "
    "daily or placebo for 8 weeks. Results: Muscle strength was higher with creatine than with "
    "placebo (P = 0.01). Conclusions: Creatine increased muscle strength."
)


@pytest.fixture(autouse=True)
def _empty_atlas(atlas):
    atlas.ok("init", ".", "--empty")


def enter(name, text):
    Path("content/studies", f"{name}.yml").write_text(text)


def correct(facts, name="fix", study=DOI, date="2025-01-02"):
    enter(name, f"corrects: {study}\nby: Kim\ndate: {date}\nreason: Misread.\n{facts}\n")


def bring_in(atlas, **fields):
    record = {"doi": DOI, "title": TITLE, "abstract": ABSTRACT, "year": 2020} | fields
    Path("paper.jsonl").write_text(json.dumps(record))
    atlas.ok("import", "paper.jsonl")


def after_a_run(atlas):
    """The one study, its reading, and its trial in the question if it is there."""
    atlas.ok("run")
    with Corpus.open(Path()) as corpus:
        (study,) = corpus.studies.all()
        question = corpus.questions.get(QUESTION)
        trial = next((one.trial for one in question.evidence.trials), None) if question else None
        return study, corpus.readings[study.id], trial


def test_a_starter_is_scored_and_says_who_entered_it(atlas):
    enter("lift", STARTER)
    study, reading, trial = after_a_run(atlas)
    assert (study.starter, study.status) == (True, "published")
    assert (reading.sample_size.entered_by, reading.sample_size.span) == ("Noor", None)
    assert reading.supplements[0].route.assumed
    assert (trial.n, trial.result, trial.dose.low) == (33, "null", 5000)
    assert "Nothing changed" in atlas.ok("run").out
    atlas.ok("verify")


def test_a_starter_gives_way_to_the_text_but_not_to_a_title(atlas):
    enter("lift", STARTER + "funding: brand\nsummary: A small trial.\n")
    bring_in(atlas, abstract="")
    assert after_a_run(atlas)[0].starter
    bring_in(atlas)
    study, reading, trial = after_a_run(atlas)
    assert not study.starter
    assert "Noor" not in reading.model_dump_json() + study.model_dump_json()
    assert (trial.n, trial.result, trial.funding) == (120, "benefit", "undisclosed")


def test_a_retraction_reaches_a_starter(atlas):
    enter("lift", STARTER)
    bring_in(atlas, abstract="", publication_types=["Retracted Publication"])
    study, _, trial = after_a_run(atlas)
    assert study.starter and study.work.retracted
    assert trial is None


def test_an_edit_redoes_only_its_study_and_a_deletion_removes_it(atlas):
    def bases():
        atlas.ok("run")
        with Corpus.open(Path()) as corpus:
            return set(corpus.readings.heads().items()), set(corpus.studies.heads().items())

    enter("lift", STARTER)
    enter("other", STARTER.replace(DOI, "10.5555/other"))
    before = bases()
    enter("lift", STARTER.replace("33", "34"))
    assert [len(new - old) for new, old in zip(bases(), before, strict=True)] == [1, 1]
    Path("content/studies/other.yml").unlink()
    assert after_a_run(atlas)[0].work.dois == (DOI,)


def test_an_entered_summary_must_pass_the_gate(atlas):
    enter("lift", STARTER + "summary: In this trial, 33 adults took creatine or a placebo.\n")
    study = after_a_run(atlas)[0]
    assert (study.status, str(study.summary.plain[0])[:13]) == ("published", "In this trial")
    enter("lift", STARTER + "summary: You should take creatine.\n")
    assert after_a_run(atlas)[0].status == "held"


def test_a_correction_changes_only_what_it_names_and_outlasts_imports_and_merges(atlas):
    enter("lift", STARTER)
    correct("size: 90\nsupplements: [{ingredient: creatine, form: citrate}]")
    assert after_a_run(atlas)[2].n == 90
    bring_in(atlas, pmid="7")
    study, reading, trial = after_a_run(atlas)
    assert (study.id, trial.n, trial.form) == ("pmid-7", 90, "citrate")
    assert reading.supplements[0].dose.span
    assert reading.sample_size.entered_by == "Kim" and reading.design.span
    assert [one.reason for one in reading.entered.amendments] == ["Misread."]


def test_a_correction_follows_the_address_of_a_page_that_moved(atlas):
    bring_in(atlas)
    correct("size: 90", study=f"https://atlas.example/studies/{after_a_run(atlas)[0].id}.html")
    bring_in(atlas, pmid="7")
    study, _, trial = after_a_run(atlas)
    assert (study.id, trial.n) == ("pmid-7", 90)


def test_the_latest_correction_of_a_result_wins(atlas):
    bring_in(atlas)
    for name, date, result in (("a", "2025-03-01", "no_difference"), ("b", "2025-02-01", "worse")):
        correct(
            f"results: [{{measure: squat, outcome: strength, result: {result}}}]", name, DOI, date
        )
    _, reading, trial = after_a_run(atlas)
    assert (trial.result, len(reading.findings)) == ("null", 1)


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ("does_not_count: creatine", "ruled_out"),
        ("retracted: yes", "retracted"),
        ("design: cohort", "observational"),
        ("supplements: [{ingredient: creatine, route: Intravenous}]", "route"),
    ],
)
def test_a_correction_takes_a_trial_out_until_it_is_removed(atlas, facts, reason):
    bring_in(atlas)
    correct(facts)
    atlas.ok("run")
    with Corpus.open(Path()) as corpus:
        assert [one.reason for one in corpus.screenings["creatine"].left_out] == [reason]
    Path("content/studies/fix.yml").unlink()
    assert after_a_run(atlas)[2].result == "benefit"


def test_a_corrected_population_moves_the_trial(atlas):
    bring_in(atlas)
    correct("participants: hiv")
    atlas.ok("run")
    with Corpus.open(Path()) as corpus:
        assert corpus.questions.ids() == ["creatine--strength--hiv"]


def test_a_correction_of_an_absent_paper_is_warned_about(atlas):
    correct("size: 90")
    assert "fix.yml, line 1: no paper in the corpus is 10.5555/lift" in atlas.ok("run").err
    bring_in(atlas)
    assert "fix.yml" not in atlas.ok("run").err


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            "ingredient: creatine",
            "ingredient: creatin",
            "line 9: unknown ingredient 'creatin'. Did",
        ),
        ("dose: 5 g", "form: monohydrat", "line 9: unknown form 'monohydrat' of creatine. Did"),
        ("dose: 5 g", "dose: a scoop", "line 9: Cannot read the dose"),
        ("outcome: strength", "outcome: strenght", "line 11: unknown outcome 'strenght'. Did"),
        ("size: 33", "sise: 33", "line 7: sise: unknown setting"),
        ("size: 33", "duration: 8", "line 7: duration: expected a number of days"),
        ("size: 33", "participants: [men, women]", "at most one age, sex"),
        (f"doi: {DOI}", "", "give a pmid or a doi"),
    ],
)
def test_a_mistake_names_its_file_and_line(atlas, right, wrong, message):
    enter("lift", STARTER.replace(right, wrong))
    outcome = atlas("run")
    assert outcome.code == 3
    assert "lift.yml" in outcome.err and message in " ".join(outcome.err.split())


def test_two_starters_of_one_paper_and_an_empty_correction_are_refused(atlas):
    correct("")
    assert "it changes nothing" in atlas("run").err
    enter("fix", STARTER)
    enter("lift", STARTER)
    assert "fix.yml is already about" in atlas("run").err
