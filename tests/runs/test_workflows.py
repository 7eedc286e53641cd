"""The workflows' commands against a bare git repository and loopback services. All is invented."""

import re
from pathlib import Path

import pytest
import yaml

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.base.errors import AtlasError
from evidence_atlas.runs.github import flows
from tests.fake_papers import Preprint
from tests.fake_services import FakeServices, status
from tests.runs.deployment import BRANCH, Deployment, survey, trial
from tests.runs.fake_github import SITE
from tests.runs.invented import edit, survey_text

SCORE = "scores/creatine--strength--adults.html"
ARTICLE = """\
# Creatine and strength

A new trial found that creatine increased muscle strength in healthy adults (doi:10.5555/paper.2).
"""


@pytest.fixture
def deployed(demo, tmp_path, monkeypatch):
    # Each ingredient costs requests on every fetch, and one is enough here.
    for path in Path("content/ingredients").glob("*.yml"):
        if path.stem != "creatine":
            path.unlink()
    Path("content/articles").mkdir(exist_ok=True)
    Path("content/articles/creatine.md").write_text(ARTICLE)
    with FakeServices() as services:
        services.point_atlas_at_this(Path())
        deployment = Deployment(demo, services, tmp_path, monkeypatch)
        yield deployment
        deployment.github.stop()


def raise_the_weight_of_abstracts():
    edit("content/scoring.md", r"abstract: 0?\.55", "abstract: 0.9")


def test_a_week_in_the_life_of_an_atlas(deployed):
    services, preprint = deployed.services, Preprint("10.5555/pre.12", *survey_text(12))
    preprint.authors = survey(12).authors

    # Monday: the first fetch gives a score its first band, so it waits for a person.
    assert "Evidence Atlas" in deployed.publish()("index.html")
    services.add(*map(trial, (1, 2, 3, 4)), survey(11), preprint)
    deployed.refresh()
    (pull,) = deployed.open_pulls
    assert pull["body"].startswith("## Needs a decision") and "PMID 11" in pull["body"]
    assert not deployed.github.dispatched
    deployed.merge(BRANCH)
    page = deployed.publish()
    assert "experimental" in page("studies/pmid-11.html").lower()
    assert SITE in (page.folder / "studies/pmid-11.html").read_text()
    assert "creatine increased muscle strength" in page("claims/report-creatine.html")
    (preprint_page,) = (f"studies/{one.name}" for one in page.folder.glob("studies/doi-*pre*"))
    assert "preprint" in page(preprint_page).lower()

    # Tuesday: nothing is new, and one service is down.
    deployed.next_day()
    monday = deployed.head()
    services.fail("crossref", status(503))
    services.fail("clinicaltrials", status(403))
    assert "ClinicalTrials.gov" in deployed.refresh()
    assert (deployed.head(), deployed.open_pulls) == (monday, [])
    services.recover()

    # Wednesday: a new trial moves the score within its band, so the refresh merges itself.
    deployed.next_day()
    services.add(trial(5))
    body = deployed.refresh()
    assert body.startswith("## Routine") and "(PMID 5) was added" in body
    assert deployed.head() != monday and not deployed.open_pulls and deployed.github.dispatched
    assert "(PMID 5) was added" in deployed.publish()(SCORE)

    # Thursday: the preprint is published, and its address still leads to it.
    deployed.next_day()
    services.publish(preprint.doi, survey(12))
    assert "merged into pmid-12" in deployed.refresh()
    page = deployed.publish()
    assert page("studies/pmid-12.html")
    assert "pmid-12.html" in (page.folder / preprint_page).read_text()

    # Friday: retractions reach the page, the score and the claim report in one diff.
    deployed.next_day()
    for pmid in "2345":
        services.retract(pmid)
    deployed.refresh()
    (pull,) = deployed.open_pulls
    for expected in ("(PMID 2) was retracted", "source retracted", "### Retractions"):
        assert expected in pull["body"]

    # Saturday: a policy edit is reviewed, and merged under the open refresh.
    deployed.next_day()
    deployed.propose(raise_the_weight_of_abstracts)
    _, clone = deployed.review()
    assert "abstract changed from 0.55 to 0.9" in deployed.github.comments[0]["body"]
    assert (clone / "site" / SCORE).exists()
    deployed.merge("proposal")
    services.requests.clear()
    assert "retracted" not in deployed.publish()("studies/pmid-2.html").lower()
    assert not services.requests
    assert deployed.open_pulls == [pull] and "(PMID 2) was retracted" in pull["body"]
    assert deployed.head(f"{BRANCH}^") == deployed.head()
    deployed.merge(BRANCH)
    page = deployed.publish()
    for path in ("studies/pmid-2.html", SCORE, "claims/report-creatine.html"):
        assert "retracted" in page(path).lower()

    # Sunday: that run is marked invalid. Its results move to the lab, and no run is added.
    deployed.next_day()
    runs = deployed.file("ledger/runs.txt")
    last = runs.splitlines()[-1].split()[0]
    deployed.propose(lambda: Path("content/runs.yml").write_text(f"runs:\n  {last}: invalid\n"))
    assert "1 question result is now withheld" in deployed.review()[0].out
    assert len(deployed.github.comments) == 1
    deployed.merge("proposal")
    page = deployed.publish()
    assert deployed.file("ledger/runs.txt") == runs
    assert "/100" not in page(SCORE) and page(f"lab/{SCORE.replace('/', '-')}")
    assert page("studies/pmid-11.html")


def test_the_policy_can_make_every_refresh_wait(deployed):
    deployed.propose(lambda: edit("content/policy.md", "refresh: true", "refresh: false"))
    deployed.merge("proposal")
    deployed.services.add(survey(11))
    deployed.refresh()
    deployed.next_day()
    deployed.services.add(survey(12))
    deployed.refresh()
    (pull,) = deployed.github.pulls
    assert "PMID 11" in pull["body"] and "PMID 12" in pull["body"]
    assert deployed.open_pulls and not deployed.github.dispatched


def test_a_refresh_is_rebuilt_when_main_moves_while_it_runs(deployed, monkeypatch):
    fetch = flows.fetch

    def fetch_while_main_moves(*arguments):
        deployed.merge("proposal")
        return fetch(*arguments)

    deployed.propose(raise_the_weight_of_abstracts)
    deployed.services.add(survey(11))
    monkeypatch.setattr(flows, "fetch", fetch_while_main_moves)
    deployed.refresh()
    assert deployed.head(f"{BRANCH}^") == deployed.head("proposal")
    assert "pmid-11" in deployed.file("ledger/studies.txt", BRANCH)


def test_a_failed_refresh_keeps_what_it_fetched_and_leaves_main_alone(deployed, monkeypatch):
    deployed.services.add(survey(11))
    before = deployed.head()
    with monkeypatch.context() as broken:
        broken.setattr(flows, "mismatches", lambda *_: ["a planted mismatch"])
        assert "planted mismatch" in deployed.workflow("refresh", succeeds=False)[0].err
    assert (deployed.head(), deployed.open_pulls) == (before, [])
    deployed.services.fail("pubmed", status(503))
    assert "PMID 11" in deployed.refresh()


def test_a_failed_fetch_keeps_its_records_and_warns_against_merging(deployed, monkeypatch):
    fetch = flows.fetch

    def fetch_and_fail(*arguments):
        fetch(*arguments)
        raise AtlasError("a planted failure")

    deployed.services.add(*map(trial, (1, 2, 3, 4)))
    deployed.refresh()
    deployed.next_day()
    deployed.services.add(survey(11))
    with monkeypatch.context() as broken:
        broken.setattr(flows, "fetch", fetch_and_fail)
        deployed.workflow("refresh", succeeds=False)
    (pull,) = deployed.open_pulls
    assert pull["body"].startswith("## Do not merge") and "planted failure" in pull["body"]
    deployed.services.fail("pubmed", status(503))
    deployed.refresh()
    assert pull["body"].startswith("## Needs a decision") and "PMID 11" in pull["body"]


def test_a_mistake_made_in_the_browser_is_explained_there(deployed, monkeypatch, tmp_path):
    deployed.propose(lambda: edit("content/scoring.md", r"abstract: 0?\.55", "abstract: high"))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    deployed.workflow("review", deployed.clone(depth=2, branch="proposal"), succeeds=False)
    for text in (deployed.github.comments[0]["body"], (tmp_path / "summary.md").read_text()):
        assert "content/scoring.md, line" in text


def test_a_forks_review_goes_to_the_job_summary(deployed, monkeypatch, tmp_path):
    deployed.publish()
    deployed.propose(raise_the_weight_of_abstracts)
    deployed.github.read_only = True
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    deployed.review()
    assert "0.55 to 0.9" in (tmp_path / "summary.md").read_text()
    assert not deployed.github.comments


def test_outside_github_the_commands_touch_nothing(demo):
    outcome = demo("github", "publish")
    assert outcome.code == 3 and "GITHUB_REPOSITORY is not set" in outcome.err


@pytest.mark.parametrize(
    "path", sorted((BUNDLED / ".github/workflows").iterdir()), ids=lambda p: p.name
)
def test_a_workflow_has_few_rights_and_no_outside_text_in_its_shell_lines(path):
    workflow = yaml.safe_load(path.read_text())
    assert "write" not in workflow["permissions"].values()
    assert workflow["concurrency"]["group"]
    steps = [step for job in workflow["jobs"].values() for step in job["steps"]]
    assert not any(re.search(r"\$\{\{", step.get("run", "")) for step in steps)
