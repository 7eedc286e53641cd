import difflib
import shutil
import sqlite3
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.runs import Counts
from evidence_atlas.reading.rules import RulesReader
from evidence_atlas.runs.stages.identify import groups_sharing_keys
from tests.runs.invented import article, edit, files_under, retraction, survey, trial, write_xml

PAPERS = [trial(1), trial(2), trial(3), survey(11), article(21, "Lichens of walls", "We looked.")]


def ledger():
    return {name: data.decode() for name, data in files_under("ledger").items()}


def strength(demo):
    rows = demo.ok("export", "scores", "--json").rows
    return next((row for row in rows if row["form"] is None and row["dose_band"] is None), None)


def standings(kind):
    with Corpus.open(Path()) as corpus:
        found = corpus.history.standings(kind, Content(Path()).run_statuses)
    return {name: standing.status for name, standing in found.items()}


def mark(run, status):
    Path("content/runs.yml").write_text(f"runs:\n  {run['id']}: {status}\n")


def test_every_record_is_accounted_for(demo):
    run = demo.add(*PAPERS, retraction(31, of=3))
    assert (
        run["counts"] | {"records": 6, "notices": 1, "published": 4, "out_of_scope": 1}
        == run["counts"]
    )
    studies = {row["pmids"][0]: row for row in demo.ok("export", "studies", "--json").rows}
    assert [pmid for pmid, row in studies.items() if row["retracted"]] == ["3"]
    assert (studies["1"]["page"], studies["21"]["page"]) == ("studies/pmid-1.html", None)
    assert strength(demo)["trials"] == 2


def test_a_run_with_nothing_new_changes_no_file(demo, monkeypatch):
    demo.add(*PAPERS)
    before = files_under(".")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1900000000")
    assert demo.add(*PAPERS) == {"id": None}
    assert files_under(".") == before


def test_only_the_new_paper_is_read_and_few_ledger_lines_change(demo, monkeypatch):
    demo.add(*PAPERS)
    before, read, original = ledger(), [], RulesReader.read
    monkeypatch.setattr(RulesReader, "read", lambda self, p: read.append(p.id) or original(self, p))
    demo.add(trial(4))
    assert read == ["pmid-4"]
    changed = [
        line
        for name, text in ledger().items()
        for line in difflib.ndiff(before[name].splitlines(), text.splitlines())
        if line.startswith("+")
    ]
    assert len(changed) == 3  # the study, its score and the run


def test_results_do_not_depend_on_the_order_of_arrival(demo, empty_atlas, tmp_path, monkeypatch):
    papers = [*PAPERS, retraction(31, of=3)]
    demo.add(*papers)
    at_once = ledger()
    monkeypatch.chdir(shutil.copytree(empty_atlas, tmp_path / "other"))
    for paper in reversed(papers):
        demo.add(paper)
    assert ledger() | {"runs.txt": ""} == at_once | {"runs.txt": ""}
    demo.ok("verify")


def test_a_literature_collection_is_never_scored(demo):
    demo.add(*PAPERS)
    assert strength(demo)
    edit("content/collections/supplements.md", "^scored: true", "scored: false")
    demo.ok("run")
    assert strength(demo) is None


def test_a_broken_policy_stops_the_run_and_changes_nothing(demo):
    demo.add(*PAPERS)
    edit("content/policy.md", "small_sample: 100", "small_sample: lots")
    before = files_under(".")
    outcome = demo("run")
    assert outcome.code == 3
    assert "policy.md, line" in outcome.err and "small_sample" in outcome.err
    assert files_under(".") == before


def test_marking_a_run_makes_no_new_run(demo):
    run = demo.add(*PAPERS)
    assert set(standings("study").values()) == {"experimental"}
    mark(run, "Validated")
    assert demo.ok("run", "--json").rows == [{"id": None}]
    assert set(standings("study").values()) == {"validated"}


def test_validating_a_run_vouches_for_what_was_current_and_not_for_what_came_later(demo):
    demo.add(survey(11))
    mark(demo.add(survey(12)), "validated")
    demo.add(survey(13))
    assert list(standings("study").values()) == ["validated", "validated", "experimental"]


def test_an_invalid_runs_results_stay_withheld_until_their_inputs_change(demo):
    mark(demo.add(trial(1), trial(2)), "invalid")
    demo.add(survey(11))
    assert strength(demo) is None
    demo.add(trial(3))
    assert strength(demo)["trials"] == 3
    assert standings("study")["pmid-1"] == "invalid"


def test_a_mistyped_run_id_is_refused(demo):
    run = demo.add(trial(1))
    mark({"id": run["id"] + "0"}, "invalid")
    for command in (["run"], ["export", "scores"]):
        outcome = demo(*command)
        assert outcome.code == 3
        assert "runs.yml" in outcome.err and f"Did you mean {run['id']}?" in outcome.err


def test_a_scores_history_says_why_it_moved(demo):
    demo.add(trial(1), trial(2))
    demo.add(retraction(31, of=2))
    with Corpus.open(Path()) as corpus:
        added, changed = corpus.history.changes("question")
    assert (added.event, len(added.why)) == ("added", 2)
    assert "(PMID 2) was retracted" in changed.why[0]


def test_a_runs_record_cannot_be_changed(demo):
    demo.add(trial(1))
    with pytest.raises(sqlite3.IntegrityError, match="never changes"):
        sqlite3.connect("corpus.sqlite").execute("delete from runs")


def test_totals_that_do_not_add_up_are_rejected():
    counts = dict.fromkeys(Counts.model_fields, 0) | {"records": 1, "studies": 1, "published": 1}
    assert Counts(**counts).studies == 1
    for wrong in ({"records": 2}, {"held": 1}):
        with pytest.raises(ValidationError, match="are not"):
            Counts(**counts | wrong)


@given(st.dictionaries(st.text("abcdefgh", min_size=1), st.lists(st.sampled_from("stuvwxyz"))))
def test_groups_hold_every_record_once_and_share_no_key(keys):
    groups = groups_sharing_keys(keys, [])
    assert sorted(record for group in groups for record in group) == sorted(keys)
    held = [{key for record in group for key in keys[record]} for group in groups]
    assert sum(map(len, held)) == len(set().union(*held))
    assert all(len(group) == 1 for group, own in zip(groups, held, strict=True) if not own)


@pytest.mark.parametrize(("step", "status"), [("read", "published"), ("summarise", "held")])
def test_a_paper_that_trips_a_stage_is_named_and_the_rest_go_on(demo, monkeypatch, step, status):
    original = getattr(RulesReader, step)

    def trip(self, paper, *rest):
        return [][0] if paper.id == "pmid-2" else original(self, paper, *rest)

    monkeypatch.delenv("ATLAS_DEBUG")
    monkeypatch.setattr(RulesReader, step, trip)
    demo.ok("import", write_xml("records.xml", trial(1), trial(2)))
    assert "failed on pmid-2" in demo.ok("run").err
    statuses = [row["status"] for row in demo.ok("export", "studies", "--json").rows]
    assert statuses == ["published", status]
    assert strength(demo)["trials"] == 1
    demo.ok("hold", "list")


def test_a_fault_that_touches_many_papers_stops_the_run(demo, monkeypatch):
    monkeypatch.delenv("ATLAS_DEBUG")
    monkeypatch.setattr(RulesReader, "read", lambda *_: [][0])
    demo.ok("import", write_xml("records.xml", *map(trial, range(1, 8))))
    before, outcome = files_under("."), demo("run")
    assert outcome.code == 3 and "7 failures" in outcome.err
    assert files_under(".") == before


def test_a_cited_paper_that_is_out_of_scope_is_still_read_in_full(demo):
    abstract = "We gave elm tea to 40 mice for 6 weeks. Elm tea reduced tumour growth in mice."
    claim = "A study found that elm tea reduces tumour growth in people (doi:10.5555/invented.21)."
    Path("content/articles/tea.md").write_text(f"# Tea\n\n{claim}\n")
    assert demo.add(article(21, "Elm tea in mice", abstract))["counts"]["out_of_scope"] == 1
    assert demo.ok("export", "claims", "--json").rows[0]["reason"] == "SPECIES_MISMATCH"


def test_a_build_says_when_a_run_is_due(demo):
    demo.add(survey(11))
    assert "atlas run" not in demo.ok("build", "--no-search").err
    demo.ok("hold", "reject", "11")
    assert "atlas run" in demo.ok("build", "--no-search").err
