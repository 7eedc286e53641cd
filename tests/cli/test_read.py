"""`atlas read`, outside any atlas. The trial is invented."""

import json
from pathlib import Path

ABSTRACT = (
    "METHODS: Forty men were randomised to creatine (5 g/day) or placebo for 8 weeks. "
    "RESULTS: Strength was significantly higher with creatine than with placebo."
)


def write(*records):
    Path("papers.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    return "papers.jsonl"


def test_json_has_the_fixed_fields_and_their_quotes(atlas):
    path = write({"id": "a", "title": "Creatine and strength", "abstract": ABSTRACT})
    (row,) = atlas.ok("read", path, "--json").rows
    assert [row[name] for name in ("id", "design", "subjects", "sample_size")] == [
        "a",
        "rct",
        "human",
        40,
    ]
    assert row["quotes"]["sample_size"] in ABSTRACT
    assert row["findings"][0]["direction"] == "increased"
    assert row["findings"][0]["quote"] in ABSTRACT
    (use,) = row["supplement_trials"]
    assert (use["ingredient"], use["route"]) == ("creatine", "oral")


def test_a_title_is_enough_and_what_is_unread_is_null(atlas):
    (row,) = atlas.ok("read", write({"pmid": "7", "title": "On elms"}), "--json").rows
    assert (row["id"], row["design"], row["sample_size"], row["findings"]) == ("7", None, None, [])


def test_a_big_file_keeps_its_order_and_its_ids(atlas):
    path = write(*({"id": number, "title": "On elms"} for number in range(250)))
    assert [row["id"] for row in atlas.ok("read", path, "--json").rows] == list(range(250))


def test_the_terminal_gets_plain_words(atlas):
    path = write({"title": "Creatine", "abstract": ABSTRACT}, {"title": "On \x1b[2Jelms"})
    out = atlas.ok("read", path).out
    assert "randomised trial" in out and "56 days" in out and "unavailable" in out
    assert "\x1b" not in out


def test_a_missing_file_is_named(atlas):
    outcome = atlas("read", "absent.ris")
    assert outcome.code == 3 and "absent.ris" in outcome.err


def test_a_dose_that_may_be_the_salts_weight_is_a_range_and_no_single_figure(atlas, tmp_path):
    trial = "We randomized 120 adults to {} or placebo for 8 weeks."
    doses = ("magnesium citrate 300 mg/day", "300 mg/day of elemental magnesium")
    lines = [f"Magnesium and sleep: an invented trial,{trial.format(dose)}" for dose in doses]
    (tmp_path / "trials.csv").write_text("\n".join(["title,abstract", *lines]))
    rows = atlas.ok("read", "trials.csv", "--json").rows
    unclear, clear = (row["supplement_trials"][0] for row in rows)
    assert unclear["dose"] is None and unclear["dose_range"][1] == 300
    assert clear["dose"] == 300
