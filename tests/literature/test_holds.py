import json
from pathlib import Path

import pytest

from evidence_atlas.content.holds import HoldDecision, HoldDecisions
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.studies import Flag
from evidence_atlas.literature.holds import settle
from tests.literature.drafts import CASES, TRIAL, changed
from tests.literature.invented import works

HELD = changed(
    CASES, conclusions="The illness is a psychosomatic disorder in most of these patients."
)
WORK = works(CASES)[0].model_copy(update={"id": "pmid-1", "aliases": ("doi-old",)})


def status(flagged, draft="a", **decision):
    flags = tuple(Flag(check=check, action="hold", why="") for check in flagged)
    made = {
        "study": "pmid-1",
        "decision": "approve",
        "draft": "a",
        "checks": ("advice",),
    } | decision
    return settle(WORK, draft, flags, HoldDecisions(decisions=(HoldDecision(**made),)))[0]


def test_an_approval_lapses_when_the_text_changes():
    assert (status(["advice"]), status(["advice"], draft="b")) == ("published", "held")


def test_an_approval_covers_only_what_was_seen():
    assert status(["advice", "suspected_duplicate"]) == "held"


def test_a_lapsed_rejection_is_held_and_not_published():
    assert (status([], decision="reject"), status([], "b", decision="reject")) == (
        "rejected",
        "held",
    )


def test_a_decision_follows_a_merge():
    assert (status(["advice"], study="doi-old"), status(["advice"], study="other")) == (
        "published",
        "held",
    )


def test_rejecting_a_duplicate_does_not_reject_what_it_merges_into():
    assert (
        status([], study="doi-old", decision="reject", checks=("suspected_duplicate",))
        == "published"
    )


@pytest.fixture
def queue(atlas):
    rows = (
        {
            "pmid": pmid,
            "doi": one.doi,
            "title": one.title,
            "abstract": " ".join(f"{s.label}: {s.text}" for s in one.abstract),
        }
        for pmid, one in (("90000001", HELD), ("90000002", TRIAL))
    )
    atlas.ok("init", ".", "--empty")
    Path("papers.jsonl").write_text("\n".join(map(json.dumps, rows)))
    atlas.ok("import", "papers.jsonl")
    atlas.ok("run")
    return atlas


def statuses(atlas):
    return [row["status"] for row in atlas.ok("export", "studies", "--json").rows]


def bases():
    with Corpus.open(Path()) as corpus:
        return {study: head.basis for study, head in corpus.studies.heads().items()}


def test_list_approve_and_reject(queue):
    shown = queue.ok("hold", "list").out
    assert "Paper: https://doi.org/10.5555/" in shown
    assert "pmid-90000001" in shown
    assert "Held (psychosomatic)" in shown
    assert "Plain: This study" in shown
    before = bases()
    queue.ok("hold", "approve", HELD.doi, "--reason", "Read it: fair", "--by", "A. Maintainer")
    assert queue.ok("hold", "list", "--json").rows[0]["decision"] == "approve"
    queue.ok("run")
    assert statuses(queue) == ["published", "published"]
    assert [study for study, basis in bases().items() if basis != before[study]] == [
        "pmid-90000001"
    ]
    assert "No draft is held" in queue.ok("hold", "list").out
    queue.ok("hold", "reject", "90000001")
    queue.ok("run")
    assert statuses(queue) == ["rejected", "published"]
    queue.ok("hold", "approve", "pmid-90000001")
    queue.ok("run")
    assert statuses(queue) == ["published", "published"]


def test_a_wrong_name_decides_nothing(queue):
    for name, cause in (("../nothing", "No study has"), ("90000002", "already published")):
        outcome = queue("hold", "approve", "90000001", name)
        assert outcome.code == 3
        assert cause in outcome.err
    assert not list(Path("content/studies").glob("holds/*.yml"))
