"""`atlas check ARTICLE`. Every paper and article is invented."""

import gzip
import json
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from threading import Thread

import pytest

from evidence_atlas.domain.reports import ATTRIBUTIONS
from evidence_atlas.sources import pages

FIXTURES = Path(__file__).parent / "fixtures"
TRIAL = json.loads((FIXTURES / "papers.jsonl").read_text().splitlines()[0])
HALVES = "The researchers found that elmazine halves the risk of stroke."


def fixture(code):
    return next(FIXTURES.glob(f"{code.lower()}.*"))


def test_a_faithful_article_is_supported_throughout(stocked):
    outcome = stocked("check", fixture("faithful"), "--json")
    assert outcome.code == 0
    assert [row["attribution"] for row in outcome.rows] == ["headline", "cited", "names_study"]
    assert all(row["attribution"] in ATTRIBUTIONS and not row["findings"] for row in outcome.rows)
    assert all(row["quote"] in TRIAL["abstract"] for row in outcome.rows)


@pytest.mark.parametrize(
    ("code", "exit_status"),
    [
        ("SPECIES_MISMATCH", 1),
        ("IN_VITRO_AS_HUMAN", 1),
        ("CAUSAL_FROM_OBSERVATIONAL", 1),
        ("RISK_MAGNITUDE_OVERSTATED", 1),
        ("DIRECTION_CONTRADICTED", 1),
        ("NOT_IN_SOURCE", 1),
        ("NO_CITATION", 2),
        ("FETCH_FAILED", 2),
        ("NO_ABSTRACT", 2),
    ],
)
def test_each_failure_has_its_reason(stocked, code, exit_status):
    outcome = stocked("check", fixture(code), "--json")
    assert ([row["reason"] for row in outcome.rows], outcome.code) == ([code], exit_status)


@pytest.mark.parametrize(
    "code", ["MISSING_ABSOLUTE_RISK", "UNDISCLOSED_SAMPLE_SIZE", "UNDISCLOSED_DURATION"]
)
def test_an_omission_is_reported_but_accuses_no_one(stocked, code):
    outcome = stocked("check", fixture(code), "--json")
    assert [finding["code"] for finding in outcome.rows[0]["findings"]] == [code]
    assert outcome.code == 0


def test_an_unread_source_is_given_as_cited_even_outside_an_atlas(atlas):
    (row,) = atlas("check", fixture("FETCH_FAILED"), "--json").rows
    assert (row["reason"], row["source"]["doi"]) == ("FETCH_FAILED", "10.5555/elsewhere")


def test_a_record_is_found_before_any_run(atlas):
    atlas.ok("init", ".", "--empty")
    atlas.ok("import", FIXTURES / "papers.jsonl")
    assert atlas("check", fixture("faithful")).code == 0


def test_a_draft_is_checked_against_a_file_of_one_record(check, tmp_path):
    (tmp_path / "paper.jsonl").write_text(json.dumps(TRIAL))
    outcome = check("Elmazine halves your risk of stroke.", "--source", "paper.jsonl")
    assert [row["reason"] for row in outcome.rows] == ["RISK_MAGNITUDE_OVERSTATED"]
    assert outcome.rows[0]["absolute_risk"]["claimed"]["per_1000"] == 20


@pytest.mark.parametrize(
    "name", ["90000001", "PMID: 90000001", "https://doi.org/10.5555/ELM.trial"]
)
def test_a_given_source_replaces_the_main_study(stocked, check, name):
    rows = check(
        f"A [new study](https://doi.org/10.5555/typo) is out.\n\n{HALVES}", "--source", name
    )
    assert [row["reason"] for row in rows.rows] == ["RISK_MAGNITUDE_OVERSTATED"]


@pytest.mark.parametrize(
    ("source", "cause"), [("nonsense", "neither a file"), (FIXTURES / "papers.jsonl", "more than")]
)
def test_a_bad_source_is_an_error(check, source, cause):
    outcome = check(HALVES, "--source", source)
    assert outcome.code == 3
    assert cause in outcome.err


def test_flags_a_retracted_paper_and_a_preprint(check, tmp_path):
    for change, flag in [
        ({"title": "RETRACTED: Elmazine"}, "retracted"),
        ({"journal": "medRxiv"}, "preprint"),
    ]:
        (tmp_path / "paper.jsonl").write_text(json.dumps(TRIAL | change))
        source = check(HALVES, "--source", "paper.jsonl").rows[0]["source"]
        assert [name for name in ("retracted", "preprint") if source[name]] == [flag]


def test_a_weak_tie_never_grounds_not_in_source(stocked, check):
    text = "# Elmazine prevents cancer\n\nA new trial is out (doi:10.5555/elm.trial)."
    (row,) = check(text).rows
    assert (row["attribution"], row["status"]) == ("headline", "NOT_CHECKED")


def test_background_is_not_held_against_the_study(stocked, check):
    text = (
        "A new study in mice is out (doi:10.5555/elm.mice). It ran for 12 weeks. It used a maze. "
        "It was small.\n\nRegular exercise improves memory in older people."
    )
    assert [(row["reason"], row["source"]) for row in check(text).rows] == [("NO_CITATION", None)]


def test_one_faithful_source_among_several_is_enough(stocked, check):
    text = "Elmazine reduced the risk of stroke (doi:10.5555/elm.mice; doi:10.5555/elm.trial)."
    (row,) = check(text).rows
    assert (row["status"], row["source"]["doi"]) == ("SUPPORTED", "10.5555/elm.trial")


@pytest.mark.parametrize(
    ("description", "reason"),
    [
        ("A study by Ada Oak in the Invented Journal of Medicine", "RISK_MAGNITUDE_OVERSTATED"),
        (
            "A 2024 study of 4,217 adults in the Invented Journal of Medicine",
            "RISK_MAGNITUDE_OVERSTATED",
        ),
        ("A 2024 study in the Invented Journal of Medicine", "SUPPORT_UNCLEAR"),
        ("A 2019 study in the Invented Journal of Medicine", "NO_CITATION"),
        ("A study by Ida Holly in the Invented Journal of Medicine", "NO_CITATION"),
        ("A study in the Invented Journal of Medicine", "NO_CITATION"),
    ],
)
def test_a_described_paper_is_used_as_far_as_it_is_sure(stocked, check, description, reason):
    (row,) = check(f"{description} is out.\n\n{HALVES}").rows
    assert row["reason"] == reason
    assert row["source"] is None if reason == "NO_CITATION" else row["source"]["inferred"]


def test_a_description_that_fits_two_papers_names_neither(stocked, check, tmp_path):
    twin = TRIAL | {
        "doi": "10.5555/twin",
        "pmid": "90000009",
        "title": "Stroke recovery on elmazine",
    }
    (tmp_path / "twin.jsonl").write_text(json.dumps(twin))
    stocked.ok("import", "twin.jsonl")
    stocked.ok("run")
    text = f"A study by Ada Oak in the Invented Journal of Medicine is out.\n\n{HALVES}"
    assert [row["reason"] for row in check(text).rows] == ["NO_CITATION"]


def test_a_reference_line_is_found_by_its_title(stocked, check):
    text = f"{HALVES}[1]\n\n## References\n\n1. Oak A, Birch B. {TRIAL['title']}. Inv J Med. 2024."
    assert check(text).rows[0]["source"]["doi"] == TRIAL["doi"]


def test_claim_ids_outlast_edits_elsewhere(check):
    first = check(HALVES).rows[0]["id"]
    assert [row["id"] for row in check(f"Tea lowers stress.\n\n{HALVES}\n\n{HALVES}").rows][1:] == [
        first
    ]


def test_the_terminal_shows_quote_arithmetic_and_gaps(stocked):
    out = stocked("check", fixture("RISK_MAGNITUDE_OVERSTATED")).out
    for part in ("NOT SUPPORTED", "hazard ratio 0.75", "one in", "only the abstract", "1 claim:"):
        assert part in out


def test_a_scored_supplement_is_linked_with_its_four_arcs(stocked):
    path = fixture("UNDISCLOSED_DURATION")
    (question,) = stocked("check", path, "--json").rows[0]["questions"]
    assert question.startswith("creatine--")
    line = next(line for line in stocked("check", path).out.splitlines() if "All trials" in line)
    assert all(arc in line for arc in ("effect", "form", "dose", "evidence"))
    assert stocked("check", fixture("faithful"), "--json").rows[0]["questions"] == []


def test_no_health_claim_exits_2(check):
    outcome = check("# Council raises parking fees\n\nThe change will increase revenue by 20%.")
    assert (outcome.code, outcome.rows) == (2, [])


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", "Tea lowers stress".encode("utf-16"), "not UTF-8"),
        ("a.pdf", b"%PDF-1.7", "a PDF"),
        ("a.md", b"word " * 100_000, "limit"),
        ("a.html", b"<div>" * 5_000 + b"text", "nested too deeply"),
        ("a.html.gz", gzip.compress(b" " * 20_000_000), "compressed more"),
        ("a.md", b"---\ndate: last week\n---\nText", "line 2: date"),
        ("a.md", b"---\nsource: a friend\n---\nText", "not a DOI"),
    ],
    ids=range(7),
)
def test_an_unreadable_article_exits_3_with_its_cause(atlas, tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    outcome = atlas("check", name)
    assert outcome.code == 3
    assert name in outcome.err
    assert cause in outcome.err


@pytest.mark.parametrize("arguments", [(), ("missing.md",), ("a.md", "--pairs", "b.jsonl")])
def test_usage_errors_exit_3(atlas, arguments):
    assert atlas("check", *arguments).code == 3


@pytest.mark.parametrize(
    ("figures", "status"), [(("3%", "4%"), "SUPPORTED"), (("4%", "3%"), "NOT_CHECKED")]
)
def test_each_groups_figure_must_be_its_own(stocked, check, figures, status):
    claim = "Stroke occurred in {} of the elmazine group, compared with {} of the placebo group."
    text = f"A new trial is out (doi:10.5555/elm.trial).\n\n{claim.format(*figures)}"
    assert [row["status"] for row in check(text).rows] == [status]


def test_authors_summing_up_their_own_paper_are_not_accused_of_its_wording(stocked, check):
    claim = "e found that alder tea prevents diabetes"
    assert check(f"W{claim} (doi:10.5555/elm.cohort).").code == 2
    assert check(f"“W{claim},” said Eve Pine (doi:10.5555/elm.cohort).").code == 1


def test_a_lone_source_line_is_the_source_of_a_text_that_names_no_study(check):
    text = "Tea lowers pain.\n\nIt is cheap. It is hot. It is brown. Tea improves sleep."
    rows = check(f"{text}\n\nSource: doi:10.5555/elsewhere").rows
    assert [row["source"]["doi"] for row in rows] == ["10.5555/elsewhere"] * 2


def test_an_address_is_read_like_a_file(stocked, monkeypatch):
    """The page is served on loopback, which the guard is told to let through."""
    monkeypatch.setattr(pages, "is_public", lambda address: address == "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=FIXTURES)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.handle_request, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/species_mismatch.html"
        assert [row["reason"] for row in stocked("check", url, "--json").rows] == [
            "SPECIES_MISMATCH"
        ]
