"""What a claim may be held against. A fact that only a model read can never accuse."""

from typing import Any

from evidence_atlas.content import Content
from evidence_atlas.domain.facts import Grounded, value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import OBSERVATIONAL, Reading
from evidence_atlas.reading.rules import RulesReader


def grounds_for_claims(paper: Paper, reading: Reading, content: Content) -> Reading:
    """The rules' reading and people's corrections, less any design or subjects in dispute."""
    if reading.provenance.model is None:
        return reading
    ruled, update = RulesReader(content).read(paper), dict[str, Any]()
    design = value_of(reading.design)
    # Two kinds of observational study are no dispute over what the study can show.
    if value_of(ruled.design) != design and not {value_of(ruled.design), design} <= OBSERVATIONAL:
        traits = (t for t in ruled.traits if t.value != "observational" or design in OBSERVATIONAL)
        update |= {"design": None, "review": None, "traits": tuple(traits)}
    if value_of(ruled.subjects) != value_of(reading.subjects):
        update["subjects"] = None
    corrected = {name: value for name, value in reading if _is_entered(value)}
    if entered := [finding for finding in reading.findings if finding.entered_by]:
        corrected["findings"] = tuple(entered)
    return ruled.model_copy(update=update | corrected)


def _is_entered(value: object) -> bool:
    return isinstance(value, Grounded) and value.entered_by is not None
