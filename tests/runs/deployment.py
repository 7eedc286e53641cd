"""An atlas deployed to a bare git repository, with the workflows' own commands run in clones."""

import calendar
import re
import shlex
from contextlib import chdir
from datetime import timedelta
from pathlib import Path

import yaml

from tests.fake_papers import RCT, Paper
from tests.runs import fake_github
from tests.runs.invented import commit_all, git, survey_text, trial_text

BRANCH = "atlas/refresh"


def trial(pmid):
    return Paper(str(pmid), *trial_text(pmid), "creatine", RCT, (f"Elm{'m' * pmid}, Ada",))


def survey(pmid):
    return Paper(str(pmid), *survey_text(pmid), authors=(f"Oak{'k' * pmid}, Ben",))


class Deployment:
    def __init__(self, atlas, services, folder, monkeypatch):
        """Pushes the atlas in the current folder."""
        self.atlas, self.services, self._folder, self._env = atlas, services, folder, monkeypatch
        self.origin, self._clones = folder / "origin.git", 0
        git("init", "--quiet", "--bare", "--initial-branch=main", self.origin)
        git("init", "--quiet", "--initial-branch=main")
        commit_all("Start the atlas")
        git("push", "--quiet", self.origin, "main")
        self.github = fake_github.FakeGitHub(self.origin)
        for name, value in self.github.environment.items():
            monkeypatch.setenv(name, value)
        self.next_day()

    def next_day(self):
        self.services.today += timedelta(days=1)
        self._env.setenv("SOURCE_DATE_EPOCH", str(calendar.timegm(self.services.today.timetuple())))

    def clone(self, depth=1, branch="main"):
        """Shallow, as on a runner."""
        self._clones += 1
        clone = self._folder / f"clone-{self._clones}"
        git("clone", "--quiet", f"--depth={depth}", "--branch", branch, self.origin.as_uri(), clone)
        return clone

    def workflow(self, name, clone=None, succeeds=True):
        """Runs the `atlas` line of the workflow's file. Gives its output and its clone."""
        with chdir(clone := clone or self.clone()):
            jobs = yaml.safe_load(Path(f".github/workflows/{name}.yml").read_text())["jobs"]
            lines = [step.get("run", "") for job in jobs.values() for step in job["steps"]]
            (line,) = (line for line in lines if line.startswith("atlas "))
            outcome = self.atlas(*shlex.split(line.replace("$PULL_REQUEST", "7"))[1:])
        assert (outcome.code == 0) == succeeds, outcome.err
        return outcome, clone

    def refresh(self):
        return self.workflow("refresh")[0].out

    def publish(self):
        """Gives a function from a page's path to its text."""
        site = self.workflow("publish")[1] / "site"

        def text(page):
            html = (site / page).read_text() if (site / page).exists() else ""
            return " ".join(re.sub(r"<[^>]*>", " ", html).split())

        text.folder = site
        return text

    def propose(self, change):
        """A person's pull request, left as GitHub's merge commit on the branch `proposal`."""
        with chdir(self.clone(depth=99)):
            git("checkout", "--quiet", "-b", "edit")
            change()
            commit_all()
            git("checkout", "--quiet", "main")
            git("merge", "--quiet", "--no-ff", "-m", "Merge", "edit")
            git("push", "--quiet", "--force", "origin", "main:proposal")

    def review(self):
        return self.workflow("review", self.clone(depth=2, branch="proposal"))

    def merge(self, branch):
        with chdir(self.clone(depth=99)):
            git("fetch", "--quiet", "origin", branch)
            git("merge", "--quiet", "--ff-only", "FETCH_HEAD")
            git("push", "--quiet", "origin", "main")

    def head(self, branch="main"):
        return git("rev-parse", branch, cwd=self.origin)

    def file(self, path, branch="main"):
        return git("show", f"{branch}:{path}", cwd=self.origin)

    @property
    def open_pulls(self):
        return fake_github.open_pulls(self.github)
