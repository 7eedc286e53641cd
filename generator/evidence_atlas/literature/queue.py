"""The HOLD queue of a corpus, and a maintainer's decisions on it."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.content import Content, holds
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.identifiers import clean_doi, clean_pmid
from evidence_atlas.domain.studies import Study, Summary
from evidence_atlas.literature.holds import decisions_on


class Waiting(NamedTuple):
    study: Study
    decision: holds.Ruling | None
    """Made since the last run."""

    def draft(self) -> dict[str, str]:
        fields: dict[str, list[str]] = {}
        for field, statement in (self.study.summary or Summary()).statements():
            fields.setdefault(field, []).append(str(statement))
        return {field: " ".join(texts) for field, texts in fields.items()}

    def row(self) -> dict[str, object]:
        return {
            "id": self.study.id,
            "title": self.study.work.citation.title,
            "reasons": [{"check": flag.check, "why": flag.why} for flag in self.study.held_for],
            "draft": self.draft(),
            "decision": self.decision,
        }


def waiting(corpus: Corpus, content: Content) -> list[Waiting]:
    return [Waiting(one, _decided(one, content)) for one in corpus.studies.all("status:held")]


def decide(
    corpus: Corpus,
    content: Content,
    names: Sequence[str],
    ruling: holds.Ruling,
    reason: str,
    by: str,
    day: date,
) -> list[Path]:
    """Nothing is written unless every name is of a draft that can be so decided."""
    studies = [_to_decide(corpus, content, name, ruling) for name in names]
    decisions = (
        holds.HoldDecision(
            study=study.id,
            title=study.work.citation.title,
            decision=ruling,
            draft=study.draft,
            checks=tuple(flag.check for flag in study.held_for),
            reason=reason,
            by=by,
            decided=day,
        )
        for study in studies
    )
    return [holds.save(content.folder, decision) for decision in decisions]


def _decided(study: Study, content: Content) -> holds.Ruling | None:
    held_for = {flag.check for flag in study.held_for}
    for one in decisions_on(study.id, study.work.aliases, content.holds):
        if one.draft == study.draft and (one.decision == "reject" or held_for <= set(one.checks)):
            return one.decision
    return None


def _to_decide(corpus: Corpus, content: Content, name: str, ruling: holds.Ruling) -> Study:
    study = _named(corpus, name.strip())
    if study.status == "out_of_scope":
        raise AtlasError(f"{study.id} is in no collection, so it has no draft.")
    is_rejected = _decided(study, content) == "reject"
    if ruling == "approve" and study.status == "published" and not is_rejected:
        raise AtlasError(f"{study.id} is already published. `atlas hold list` shows what is held.")
    return study


def _named(corpus: Corpus, name: str) -> Study:
    if study := corpus.studies.get(name):
        return study
    identifier = clean_pmid(name) or clean_doi(name)
    ids = corpus.find(identifier) if identifier else corpus.works.ids(f"alias:{name}")
    if len(ids) > 1:
        raise AtlasError(f"{name} names several studies. Choose from: {', '.join(ids)}.")
    if not ids or not (study := corpus.studies.get(ids[0])):
        raise AtlasError(f"No study has the id, PMID or DOI {name}. See `atlas hold list`.")
    return study
