"""`atlas score INGREDIENT` on an atlas of invented trials."""

import json
import shutil

import pytest

from evidence_atlas import cli
from evidence_atlas.runs.scaffold import create_atlas
from evidence_atlas.supplements.products import product_for
from tests.supplements.invented import BENEFIT, NULL, record

SIDE_EFFECTS = "Adverse events did not differ between the groups."


@pytest.fixture(scope="module")
def scored(tmp_path_factory):
    root = tmp_path_factory.mktemp("scored")
    create_atlas(root, empty=True)
    papers = [
        record(1, who="healthy students", results=f"{BENEFIT} {SIDE_EFFECTS}", n=200),
        record(2, who="trained male rowers", n=120),
        record(3, who="patients with Parkinson's disease", results=NULL),
    ]
    lines = (
        {"doi": p.doi, "title": p.title, "abstract": " ".join(s.text for s in p.abstract)}
        for p in papers
    )
    (root / "trials.jsonl").write_text("\n".join(map(json.dumps, lines)))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        assert cli.execute(["import", "trials.jsonl", "--collection", "supplements"]) == 0
        assert cli.execute(["run"]) == 0
    return root


@pytest.fixture
def score(atlas, scored, monkeypatch):
    monkeypatch.chdir(scored)
    return lambda *arguments: atlas("score", *arguments)


def test_harms_come_first_and_patients_are_apart(score):
    rows = score("Creatine", "--json").rows
    assert [(row["outcome"], row["trials"]) for row in rows] == [
        ("adverse-events", 1),
        ("strength", 2),
    ]
    (row,) = score("creatine", "--population", "Parkinson's disease", "--json").rows
    assert row["arcs"]["effect"]["verdict"] < 0
    assert len(score("creatine", "--population", "all", "--json").rows) == 3


def test_form_and_dose_move_the_display_and_never_the_internal_score(score):
    tested = score("creatine", "monohydrate", "--dose", "5g", "--json").rows[1]
    untested = score("creatine", "--form", "HCl", "--dose", "500 mg", "--json").rows[1]
    assert tested["internal"] == untested["internal"]
    assert tested["displayed"] > untested["displayed"]
    assert untested["arcs"]["form"] == {"verdict": None, "coverage": 0}


def test_one_outcome_shows_its_quotes(score):
    assert BENEFIT in score("creatine", "--outcome", "1RM").out


def test_the_limit_is_judged_on_the_elemental_weight(score):
    bottle = ("magnesium glycinate", "--dose", "2,000 mg")
    elemental, compound = score(*bottle), score(*bottle, "--weight", "compound")
    assert "above the upper intake limit" in elemental.out
    assert "282 mg" in compound.out and "above the upper" not in compound.out
    assert "unavailable, not zero" in compound.out


def test_an_invalid_runs_scores_are_withheld(atlas, scored, score, tmp_path, monkeypatch):
    run = score("creatine", "--json").rows[0]["run"]
    monkeypatch.chdir(shutil.copytree(scored, tmp_path / "copy"))
    (tmp_path / "copy/content/runs.yml").write_text(f"runs:\n  {run}: invalid\n")
    withheld = atlas.ok("score", "creatine", "--json")
    assert withheld.rows == [] and "invalid" in withheld.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["creatin3"], "Did you mean creatin"),
        (["magnesium", "--form", "glycinat"], "Did you mean glycinate"),
        (["magnesium", "--dose", "5 furlongs"], "Units for Magnesium: mg, g, µg, mmol"),
        (["magnesium", "--dose", "400 IU"], "not measured in IU"),
        (["magnesium", "--dose", "-5 mg"], "above zero"),
        (["magnesium", "--dose", "0"], "above zero"),
        (["magnesium", "--dose", "2 g", "--weight", "compound"], "add --form"),
        (["creatine", "--population", "diabetis"], "type-2-diabetes"),
        (["creatine", "--population", "men with quercism"], "Unknown population"),
        ([], "Give an ingredient"),
    ],
)
def test_a_mistake_gets_a_useful_message(score, arguments, message):
    outcome = score(*arguments)
    assert outcome.code == 3 and message in outcome.err


@pytest.mark.parametrize(
    ("ingredient", "typed", "mg"),
    [
        ("magnesium", "2,000 mg", 2000),
        ("magnesium", "300", 300),
        ("magnesium", "0,3 G", 300),
        ("magnesium", "150mg twice daily", 300),
        ("magnesium", "2 x 150 mg", 300),
        ("magnesium", "300 mg/day", 300),
        ("vitamin-d", "4000 IU", 0.1),
        ("vitamin-d", "25 mcg", 0.025),
        ("vitamin-d", "7,000 IU per week", 0.025),
        ("probiotics", "10 billion CFU", 10),
    ],
)
def test_doses_as_people_type_them(content, ingredient, typed, mg):
    dose = product_for(content.vocabulary.ingredients[ingredient], dose=typed).dose
    assert (dose.low, dose.high) == (mg, mg)
