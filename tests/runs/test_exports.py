import csv
import io
from pathlib import Path

import rispy

from tests.runs.invented import edit, survey, trial

FORMULA = '=HYPERLINK("x") in ME/CFS'


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_a_title_never_runs_as_a_formula_and_json_keeps_it_as_it_is(demo):
    demo.add(survey(11, FORMULA), survey(12))
    titles = [row["title"] for row in table(demo.ok("export", "studies").out)]
    assert titles[0] == f"'{FORMULA}" and titles[1].startswith("Sleep")
    assert demo.ok("export", "studies", "--json").rows[0]["title"] == FORMULA


def test_a_score_in_csv_has_its_four_arcs(demo):
    demo.add(trial(1), trial(2))
    row = table(demo.ok("export", "scores").out)[0]
    assert float(row["internal"]) > 0 and float(row["effect_verdict"]) == 1
    assert {"form_coverage", "dose_coverage", "evidence_coverage"} < row.keys()


def test_ris_opens_in_a_reference_library(demo):
    demo.add(trial(1), survey(11))
    entries = rispy.loads(demo.ok("export", "studies", "--ris").out)
    assert [entry["doi"] for entry in entries] == ["10.5555/invented.1", "10.5555/invented.11"]


def test_export_before_any_run_says_what_to_do(demo):
    outcome = demo("export", "studies")
    assert outcome.code == 3 and "atlas run" in outcome.err


def test_scores_are_not_passed_off_as_the_runs_after_an_edit(demo):
    demo.add(trial(1))
    assert not demo.ok("export", "scores").err
    edit("content/scoring.md", "far_below: 0.10", "far_below: 0.2")
    assert "may be out of date" in demo.ok("export", "scores").err
    Path("content/ingredients/creatine.yml").unlink()
    Path("content/anchors.yml").write_text("anchors: []")
    outcome = demo("export", "scores")
    assert (outcome.code, outcome.out) == (3, "") and "`atlas run` first" in outcome.err
