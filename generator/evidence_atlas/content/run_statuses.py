"""`content/runs.yml`: the runs that a maintainer has validated or declared invalid."""

from pathlib import Path
from typing import Any

from pydantic import field_validator

from evidence_atlas.base.errors import InputError, did_you_mean
from evidence_atlas.base.model import Model
from evidence_atlas.content.files import load_yaml
from evidence_atlas.domain.runs import RunStatus

FILE = "runs.yml"


class RunDecision(Model):
    status: RunStatus
    reason: str = ""


class RunStatuses(Model):
    runs: dict[str, RunDecision] = {}

    @field_validator("runs", mode="before")
    @classmethod
    def _accept_a_bare_status(cls, runs: Any) -> Any:
        if not isinstance(runs, dict):
            return runs or {}
        return {run: {"status": v} if isinstance(v, str) else v for run, v in runs.items()}

    def check_against(self, known: list[str]) -> None:
        """A mistyped id would leave an invalid run's results on the site."""
        for run_id in self.runs:
            if run_id not in known:
                hint = did_you_mean(run_id, known[-20:]) if known else "There are no runs yet."
                raise InputError(f"content/{FILE}", f"no run is called {run_id}. {hint}")

    def of(self, run_id: str) -> RunStatus:
        return self.runs[run_id].status if run_id in self.runs else "experimental"


def load(folder: Path) -> RunStatuses:
    path = folder / FILE
    return load_yaml(path, RunStatuses) if path.exists() else RunStatuses()
