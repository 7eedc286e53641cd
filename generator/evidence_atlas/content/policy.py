"""`content/policy.md`: the editorial policy, whose YAML blocks are the rules that run."""

from pathlib import Path
from typing import Literal

from pydantic import Field, PositiveInt

from evidence_atlas.base.model import Model
from evidence_atlas.content.files import load_markdown

Action = Literal["label", "hold", "report", "ignore"]


class Publishing(Model):
    experimental_scores: Literal["label", "withhold"]
    merge_routine_refresh: bool


class ClaimRules(Model):
    small_sample: int
    short_duration_days: int


class LevelRules(Model):
    sizeable_trial: PositiveInt
    sizeable_observational_study: PositiveInt


class Quoting(Model):
    usual_share: float = Field(ge=0, le=1)
    most_share: float = Field(gt=0, lt=1)


class PaperChecks(Model):
    retracted: Action
    concern: Action
    preprint: Action
    loose_case_definition: Action
    missing_case_definition: Action
    suspected_duplicate: Action
    psychosomatic: Action


class Gate(Model):
    mode: Literal["enforce", "report"]
    beyond_design: Action
    wrong_population: Action
    preprint_as_settled: Action
    advice: Action
    number_not_in_source: Action
    ranking: Action
    copied_text: Action


class Policy(Model):
    version: str
    evidence_levels: LevelRules
    quoting: Quoting
    moderation: PaperChecks
    gate: Gate
    publishing: Publishing
    claims: ClaimRules


def load(folder: Path) -> Policy:
    return load_markdown(folder / "policy.md", Policy)
