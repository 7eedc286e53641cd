"""Which findings compare this ingredient's arm with the control."""

import re
from typing import Literal

from evidence_atlas.base.phrases import words
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.findings import Direction, Finding
from evidence_atlas.domain.supplement_use import SupplementUse

Side = Literal["ours", "control", "other", "unknown"]

_CONTROL_WORDS = frozenset({
    "placebo", "placebos", "pla", "pl", "plac", "plc", "plb", "pbo", "control", "controls", "con",
    "ctrl", "ctl", "cg", "pg", "sham", "maltodextrin", "unsupplemented", "untreated", "usual",
    "decaffeinated",
})  # fmt: skip
_COMBINED = re.compile(r"\+|\bplus\b|combin|co-?(?:supplement|ingest|administ)")
_OPPOSITE: dict[Direction, Direction] = {
    "increased": "decreased",
    "decreased": "increased",
    "no_difference": "no_difference",
}


def against_control(finding: Finding, use: SupplementUse, vocabulary: Vocabulary) -> Finding | None:
    """The finding as this ingredient against the control, or None if it is something else."""
    if finding.subgroup or finding.comparison in ("within_group", "association"):
        return None
    arm, comparator = (_side(name, use, vocabulary) for name in (finding.arm, finding.comparator))
    if "other" in (arm, comparator) or arm == comparator == "ours":
        return None
    if arm == "control" or comparator == "ours":
        return _turned_round(finding) if comparator == "ours" or not use.other_arms else None
    if not use.other_arms or finding.entered_by:
        return finding
    if finding.direction == "no_difference" and not finding.arm:
        return finding
    named_control = comparator == "control" or not finding.comparator
    return finding if arm == "ours" and named_control else None


def _side(name: str | None, use: SupplementUse, vocabulary: Vocabulary) -> Side:
    if not name:
        return "unknown"
    tokens = words(name)
    named = {one.ingredient for one in vocabulary.ingredient_index.values_in(tokens)} - {None}
    is_ours = use.ingredient.value in named or any(label in tokens for label in use.labels)
    if use.other_arms and (named - {use.ingredient.value} or _COMBINED.search(name.lower())):
        return "other"
    if is_ours:
        return "ours"
    return "unknown" if _CONTROL_WORDS.isdisjoint(tokens) else "control"


def _turned_round(finding: Finding) -> Finding:
    """Its numbers are dropped: papers that name the control first order them either way."""
    return finding.model_copy(
        update={
            "direction": _OPPOSITE[finding.direction],
            "improved": None if finding.improved is None else not finding.improved,
            "arm": finding.comparator,
            "comparator": finding.arm,
            "estimate": None,
            "numbers": None,
        }
    )
