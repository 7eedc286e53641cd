"""`content/studies/holds/`: a maintainer's decision on a held draft, one file for each."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Literal

import yaml

from evidence_atlas.base.errors import InputError
from evidence_atlas.base.model import Model
from evidence_atlas.base.saving import save_text
from evidence_atlas.content.files import files_in, load_yaml
from evidence_atlas.domain.studies import Check

FOLDER = Path("studies", "holds")

Ruling = Literal["approve", "reject"]


class HoldDecision(Model):
    study: str
    title: str = ""
    """For whoever reads the file."""
    decision: Ruling
    draft: str
    """Digest of the text that was judged."""
    checks: tuple[Check, ...] = ()
    """What the draft was held for. An approval covers only these."""
    reason: str = ""
    by: str = ""
    decided: date | None = None


class HoldDecisions(Model):
    decisions: tuple[HoldDecision, ...] = ()

    @cached_property
    def _by_study(self) -> dict[str, HoldDecision]:
        return {decision.study: decision for decision in self.decisions}

    def about(self, ids: Iterable[str]) -> list[HoldDecision]:
        """The decisions filed under a study's id or its former ids, in the order given."""
        return [self._by_study[one] for one in dict.fromkeys(ids) if one in self._by_study]


def load(folder: Path) -> HoldDecisions:
    decisions: dict[str, HoldDecision] = {}
    for path in files_in(folder / FOLDER, ".yml", ".yaml"):
        decision = load_yaml(path, HoldDecision)
        if decisions.setdefault(decision.study, decision) is not decision:
            raise InputError(path, f"another file already holds a decision on {decision.study}")
    return HoldDecisions(decisions=tuple(decisions.values()))


def save(folder: Path, decision: HoldDecision) -> Path:
    """Replaces any earlier decision on the study."""
    path = folder / FOLDER / f"{decision.study}.yml"
    fields = decision.model_dump(mode="json", exclude_defaults=True)
    save_text(path, yaml.safe_dump(fields, sort_keys=False, allow_unicode=True))
    return path
