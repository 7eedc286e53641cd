"""Checks on the paper itself, as opposed to our wording of it."""

from collections.abc import Iterator

from evidence_atlas.domain.studies import CHECKS, CaseDefinition, Classification, Summary
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate import cues
from evidence_atlas.literature.gate.lint import Fault, own_sentences, quotations


def cautions_about(summary: Summary, study: Dossier, kind: Classification) -> Iterator[Fault]:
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
        yield from _psychosomatic(summary, study)


def _case_definition(definition: CaseDefinition, study: Dossier) -> Iterator[Fault]:
    every = [criteria for one in study.literature for criteria in one.case_definitions.values()]
    loose = {criteria.name for criteria in every if criteria.loose}
    used = [fact.value for fact in definition.criteria]
    if not used and study.abstract:
        read = "text that we read" if study.paper.with_body else "abstract"
        yield "missing_case_definition", f"The {read} names no standard case definition."
    elif used and loose.issuperset(used) and definition.pem != "required":
        why = (
            f"It used the {' and the '.join(used)}, which can take in people with other illnesses."
        )
        yield "loose_case_definition", why


def _psychosomatic(summary: Summary, study: Dossier) -> Iterator[Fault]:
    said = (
        study.paper.title,
        *(one.text for one in study.with_role("conclusion")),
        *quotations(summary),
        *(sentence for sentence, is_claim in own_sentences(summary) if is_claim),
    )
    for sentence in dict.fromkeys(said):
        if cue := cues.psychologising_in(sentence.lower()):
            yield "psychosomatic", f"“{cue}” puts the illness down to the mind. In: “{sentence}”"
