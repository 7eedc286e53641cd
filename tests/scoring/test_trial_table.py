"""`atlas score --trials`, on invented tables."""

from pathlib import Path

import pytest

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.base.errors import InputError
from evidence_atlas.content import scoring

WORDS = "study,outcome,n,result\n"
ARMS = "study,outcome,better,n_treatment,n_control,"
MEANS = ARMS + "mean_treatment,sd_treatment,mean_control,sd_control\n"
EVENTS = ARMS + "events_treatment,events_control\n"
TABLE = MEANS + "Oak,sleep,lower,1200,1200,1.5,2,2.5,2\n"


@pytest.fixture
def score(atlas):
    def run(text, *options):
        Path("trials.csv").write_text(text)
        return atlas("score", "--trials", "trials.csv", *options)

    return run


def test_json_has_the_pool_the_arcs_and_the_defaults(score):
    (row,) = score(TABLE, "--json").rows
    assert (row["pooled"]["measure"], round(row["pooled"]["estimate"], 2)) == ("SMD", -0.5)
    assert list(row["arcs"]) == ["effect", "form", "dose", "evidence"]
    assert "access defaults to abstract in 1 of 1 rows." in row["defaults"]


def test_the_terminal_shows_arcs_plot_and_leave_one_out(score):
    out = score(TABLE + "Elm,sleep,lower,50,50,2,2,2.5,2\n", "--dose", "0.3 g").out
    for part in ("not assessable", "never the internal", "no effect", "Leaving out", "defaults to"):
        assert part in out


@pytest.mark.parametrize(
    "text",
    [
        MEANS.replace(",", ";") + "Oak;sleep;LOWER;1.200;1 200;1,5;2;2,5;2\n",
        "Trials\n\n" + MEANS.upper() + '\nOak,sleep,lower,"1,200",1200.0,1.5,2,2.5,2\n',
    ],
)
def test_other_ways_of_saving_give_the_same_score(score, text):
    assert score(text, "--json").rows == score(TABLE, "--json").rows != []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WORDS + "Oak,sleep,50,benfit\n", "row 2, column result: unknown value 'benfit'. Did you"),
        (WORDS + "Oak,sleep,,null\n", "row 2, column n"),
        (WORDS + "Oak,sleep,-4,null\n", "row 2, column n"),
        (WORDS + "Oak,sleep,inf,null\n", "row 2, column n"),
        (EVENTS + "Oak,falls,lower,10,10,11,2\n", "column events_treatment"),
        (EVENTS + "Oak,falls,,10,10,1,2\n", "column better"),
        (EVENTS + "Oak,falls,lower,10,10,1,\n", "column events_control"),
        (MEANS + 'Oak,sleep,lower,9,9,"1,250",2,2,2\n', "could be 1.25 or 1250"),
        ("study,n,result\nOak,5,null\n", "no column named outcome"),
        (WORDS, "no trials"),
    ],
)
def test_a_bad_table_is_explained(score, text, message):
    outcome = score(text)
    assert (outcome.code, outcome.out) == (3, "")
    assert "trials.csv" in outcome.err and message in outcome.err


def test_a_constant_out_of_bounds_names_its_line(tmp_path):
    page = (BUNDLED / "content" / "scoring.md").read_text().replace("brand: 0.6", "brand: 6")
    (tmp_path / "scoring.md").write_text(page)
    with pytest.raises(InputError) as raised:
        scoring.load(tmp_path)
    assert "brand: 6" in page.splitlines()[raised.value.line - 1]
