import gzip
import json
from pathlib import Path

import pytest

from tests.claims.judge.papers import COLDS

SUPPORTED, ACCUSED, UNCLEAR = "Zinc shortens colds.", "Zinc lengthens colds.", "Kale cures colds."


def line(claim=SUPPORTED, **more):
    pair = {
        "id": "a",
        "claim": claim,
        "source_title": COLDS.title,
        "source_abstract": COLDS.abstract,
    }
    return json.dumps(pair | more) + "\n"


def check(atlas, data, name="pairs.jsonl"):
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    return atlas("check", "--pairs", name, "--json")


@pytest.mark.parametrize(
    ("claims", "code"),
    [([SUPPORTED], 0), ([SUPPORTED, UNCLEAR, ACCUSED], 1), ([SUPPORTED, UNCLEAR], 2), ([], 2)],
)
def test_exit_status(atlas, claims, code):
    assert check(atlas, "".join(map(line, claims))).code == code


def test_a_row_has_the_documented_fields(atlas):
    (row,) = check(atlas, line(ACCUSED, id=7, doi="https://doi.org/10.5555/ABC", pmid=123)).rows
    assert (row["id"], row["claim"], row["strength"]) == (7, ACCUSED, "direct_causal")
    assert (row["status"], row["reason"]) == ("NOT_SUPPORTED", "DIRECTION_CONTRADICTED")
    assert (row["source"]["doi"], row["source"]["pmid"]) == ("10.5555/abc", "123")
    assert row["absolute_risk"] is None
    assert row["quote"] == row["findings"][0]["quote"]
    assert all(finding["why"] and finding["quote"] in COLDS.abstract for finding in row["findings"])


@pytest.mark.parametrize("abstract", [None, "", "  "])
def test_no_abstract_is_not_checked(atlas, abstract):
    (row,) = check(atlas, line(source_abstract=abstract)).rows
    assert (row["status"], row["reason"], row["confidence"]) == ("NOT_CHECKED", "NO_ABSTRACT", 0)
    assert (row["findings"], row["source"]) == ([], None)


def test_files_as_people_save_them(atlas):
    plain = check(atlas, line()).rows
    saved = ("\ufeff" + line() + "\n").replace("\n", "\r\n").encode()
    assert check(atlas, saved).rows == plain
    assert check(atlas, gzip.compress(saved), "PAIRS.JSONL.GZ").rows == plain


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("{oops\n", "not valid JSON"),
        ("[1]\n", "expected an object"),
        (line(None), "`claim` is missing"),
        (line("x" * 6000), "longer than 5,000"),
        (line(source_abstract=["a"]), "`source_abstract` must be text"),
        ("x" * 1_000_001, "longer than 1,000,000"),
    ],
    ids=range(6),
)
def test_a_bad_line_is_named_before_any_verdict(atlas, bad, cause):
    outcome = check(atlas, line() + bad)
    assert (outcome.code, outcome.out) == (3, "")
    assert "pairs.jsonl, line 2" in outcome.err
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("p.jsonl", line().encode("utf-16"), "UTF-8"), ("p.gz", gzip.compress(b"{}")[:-9], "gzip")],
    ids=["utf-16", "cut short"],
)
def test_an_unreadable_file_is_named(atlas, name, data, cause):
    outcome = check(atlas, data, name)
    assert outcome.code == 3
    assert name in outcome.err
    assert cause in outcome.err
