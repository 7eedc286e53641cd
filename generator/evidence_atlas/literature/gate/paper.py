"""Checks on the paper itself, as opposed to our wording of it."""

from collections.abc import Iterator
from functools import lru_cache

from evidence_atlas.domain.studies import CHECKS, CaseDefinition, Classification
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate import cues
from evidence_atlas.literature.gate.lint import Draft, Fault


def cautions_about(draft: Draft, study: Dossier, kind: Classification) -> Iterator[Fault]:
    work = study.work
    if work.retracted:
        yield "retracted", CHECKS["retracted"].definition
    if any(notice.kind == "concern" for notice in work.notices):
        yield "concern", CHECKS["concern"].definition
    if kind.peer_review == "preprint":
        yield "preprint", CHECKS["preprint"].definition
    if kind.case_definition:
        yield from _case_definition(kind.case_definition, study)
    if others := work.suspected_duplicate_of:
        yield "suspected_duplicate", f"It may be the same paper as {', '.join(others)}."
    if kind.evidence_level != "E0" and any(one.conditions for one in study.literature):
        yield from _psychosomatic(draft, study)


def _case_definition(definition: CaseDefinition, study: Dossier) -> Iterator[Fault]:
    every = [criteria for one in study.literature for criteria in one.case_definitions.values()]
    loose = {criteria.name for criteria in every if criteria.loose}
    used = [fact.value for fact in definition.criteria]
    if not used and study.abstract:
        read = "text that we read" if study.paper.with_body else "abstract"
        yield (
            "missing_case_definition",
            f"The {read} does not name the criteria used to decide who had the illness.",
        )
    elif used and loose.issuperset(used) and definition.pem != "required":
        why = (
            f"It used the {' and the '.join(used)}, which can take in people with other illnesses."
        )
        yield "loose_case_definition", why


def _psychosomatic(draft: Draft, study: Dossier) -> Iterator[Fault]:
    concluded = (one.text for one in study.with_role("conclusion"))
    theirs = dict.fromkeys((study.paper.title, *concluded, *draft.quotations))
    found = {text: cues.psychologising_in(text.lower()) for text in theirs}
    found |= {text: _in_our_voice(text) for text, said in draft.sentences.items() if said.asserts}
    for text, cue in found.items():
        if cue:
            yield "psychosomatic", f"“{cue}” puts the illness down to the mind. In: “{text}”"


@lru_cache(maxsize=4096)
def _in_our_voice(sentence: str) -> str | None:
    lower = sentence.lower()
    return cues.psychologising_in(lower) or cues.leans_on_the_mind(lower)
