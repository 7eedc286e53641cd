"""`content/policy.md`: the editorial policy, whose YAML blocks are the rules that run."""

from pathlib import Path
from typing import Literal

from evidence_atlas.base.model import Model
from evidence_atlas.content.files import load_markdown


class Publishing(Model):
    experimental_scores: Literal["label", "withhold"]
    merge_routine_refresh: bool


class ClaimRules(Model):
    small_sample: int
    short_duration_days: int


class Policy(Model):
    version: str
    publishing: Publishing
    claims: ClaimRules


def load(folder: Path) -> Policy:
    return load_markdown(folder / "policy.md", Policy)
