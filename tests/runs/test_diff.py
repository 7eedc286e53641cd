import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from evidence_atlas.runs.diff.difference import Difference, PageMove
from evidence_atlas.runs.diff.markdown import as_markdown, as_text
from tests.runs.invented import (
    article,
    commit_all,
    edit,
    files_under,
    git,
    retraction,
    survey,
    survey_text,
    trial,
)


@pytest.fixture
def committed(demo):
    demo.add(trial(1), trial(2), trial(3), trial(4), survey(11))
    git("init", "--quiet")
    commit_all()
    return demo


def test_no_change_is_said_plainly(committed):
    assert committed.ok("diff", "HEAD").out == "Nothing changed.\n"


def test_a_new_page_alone_is_routine(committed):
    committed.add(survey(12))
    out = committed.ok("diff", "HEAD").out
    assert out.startswith("## Routine")
    assert "PMID 12: Sleep and fatigue" in out and "PMID 11" not in out


def test_a_new_trial_is_named_as_the_reason_with_arcs_before_and_after(committed):
    committed.add(trial(5))
    out = committed.ok("diff", "HEAD").out
    assert re.search(r"Why: .*\(PMID 5\) was added", out)
    for state in ("Before", "After"):
        assert re.search(f"{state}: .*/100.*effect .*form .*dose .*evidence ", out)


def test_a_changed_band_comes_first_and_needs_a_decision(committed):
    committed.add(*(retraction(30 + pmid, of=pmid) for pmid in (1, 2, 3)))
    out = committed.ok("diff", "HEAD").out
    assert out.startswith("## Needs a decision\n\n1 changed band")
    assert out.index("(PMID 2) was retracted") < out.index("### Retractions")


def test_an_edited_constant_shows_its_effect_without_a_run_and_changes_no_file(committed):
    edit("content/scoring.md", r"abstract: 0?\.55", "abstract: 0.9")
    before = files_under(".")
    assert re.search(
        r"Why: scoring\S*abstract changed from 0.55 to 0.9", committed.ok("diff", "HEAD").out
    )
    assert files_under(".") == before


@pytest.mark.parametrize("base", ["nonesuch", "--output=x"])
def test_an_unknown_revision_is_named(committed, base):
    outcome = committed("diff", "--", base)
    assert outcome.code == 3
    assert f"no revision called '{base}'" in outcome.err


PIECES = ["@user", "#12", "GH-3", "<b>", "[a](b)", "![", "`", "*", "_", "\\", "\n# ", "&#64;", "~~"]


@given(st.lists(st.sampled_from([*PIECES, "https://a.example", "www.a.example", " ", "x"])))
def test_others_text_renders_as_itself_and_mentions_no_one(pieces):
    title = "A " + "".join(pieces[:15]) + " z"
    escaped = as_text(title)
    _, inline, _ = MarkdownIt("commonmark").enable("strikethrough").parse(escaped)
    assert {token.type for token in inline.children} == {"text"}
    shown = "".join(token.content for token in inline.children)
    assert shown.replace("\u200b", "") == " ".join(title.split())
    assert not re.search(r"@\w|#\d|GH-\d|://|www\.", shown)


def test_a_huge_difference_fits_and_keeps_every_section():
    pages = tuple(PageMove(study="s", title="é" * 300, identifier=f"PMID {n}") for n in range(3000))
    empty = dict.fromkeys(Difference.model_fields, ())
    body = as_markdown(Difference(**empty | {"held": pages, "retracted": pages, "added": pages}))
    assert 30_000 < len(body.encode()) < 65_536
    assert body.count("PMID 0:") == body.count("more; see") == 3


def test_a_hold_can_be_approved_with_what_the_diff_says(committed):
    edit("content/policy.md", "missing_case_definition: label", "missing_case_definition: hold")
    title, abstract = survey_text(12)
    committed.add(
        article(12, title, abstract.replace("met the Canadian Consensus Criteria", "came"))
    )
    out = committed.ok("diff", "HEAD").out
    assert "The draft begins: " in out
    ((path, decision),) = re.findall("create `(.*)` with `(.*)`", out)
    Path(path).parent.mkdir()
    Path(path).write_text(decision)
    out = committed.ok("diff", "HEAD").out
    assert "New holds" not in out and "### New pages\n\n- PMID 12" in out


def test_a_constant_that_moves_only_a_forms_score_is_shown_and_ends_validation(committed):
    (run,) = (line.split()[0] for line in Path("ledger/runs.txt").read_text().splitlines())
    Path("content/runs.yml").write_text(f"runs:\n  {run}: validated\n")
    edit("content/scoring.md", "^  same: 1$", "  same: 0.6")
    assert re.search(
        r"monohydrate, .* went from .*/100.* to .*/100.*\n.*Why: scoring.form.same changed",
        committed.ok("diff", "HEAD").out,
    )
    committed.ok("run")
    statuses = {row["run_status"] for row in committed.ok("export", "scores", "--json").rows}
    assert statuses == {"experimental"}


def test_the_edit_that_mends_a_broken_base_can_be_reviewed(committed):
    Path("content/runs.yml").write_text("runs: [")
    commit_all()
    Path("content/runs.yml").write_text("runs:")
    assert committed.ok("diff", "HEAD").out == "Nothing changed.\n"
