"""A read paper as the atlas presents it: sorted, classified, summarised and moderated."""

from collections.abc import Sequence
from functools import lru_cache

from evidence_atlas.base.phrases import PhraseIndex, words
from evidence_atlas.content import Content
from evidence_atlas.content.glossary import Glossary
from evidence_atlas.domain.entries import Entered
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.studies import Classification, Study, Summary
from evidence_atlas.domain.works import Work
from evidence_atlas.literature import classify, curated, gate, holds, summarise
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.scope import collections_of
from evidence_atlas.reading.interface import Reader

VERSION = f"2.{classify.VERSION}.{summarise.VERSION}.{gate.VERSION}"


def describe(
    work: Work,
    paper: Paper,
    reading: Reading,
    assigned: Sequence[str],
    content: Content,
    reader: Reader,
) -> Study:
    """`assigned` names the collections that a person or a query chose. They win over its words."""
    entered = reading.entered or Entered()
    chosen = tuple(name for name in entered.collections or assigned if name in content.collections)
    collections, design = chosen or collections_of(paper, content), value_of(reading.design)
    if not collections:
        return Study(work=work, status="out_of_scope", design=design)
    study = Dossier(work, paper, reading, collections, content)
    # A starter has no text for a model to work from.
    kind, summary = _drafted(study, None if entered.starter_by else reader)
    draft = holds.draft_digest(summary)
    status, flags = holds.settle(work, draft, gate.moderate(summary, study, kind), content.holds)
    provenances = (reading.provenance, kind.provenance, summary.provenance)
    prompts = (prompt.partition("@") for one in provenances for prompt in one.prompts)
    return Study(
        work=work,
        status=status,
        collections=collections,
        design=design,
        classification=kind,
        summary=summary,
        flags=flags,
        glossary=_terms_in(summary, content.glossary),
        draft=draft,
        starter=entered.starter_by is not None,
        versions={
            "classifier": classify.VERSION,
            "summary": summarise.VERSION,
            "scanner": gate.VERSION,
            "policy": content.policy.version,
            **{f"{task} prompt": version for task, _, version in prompts},
        },
    )


def _drafted(study: Dossier, reader: Reader | None) -> tuple[Classification, Summary]:
    """The rules draft, a reader may improve on that, and what was entered has the last word."""
    paper, reading, kind = study.paper, study.reading, classify.classify(study)
    if reader:
        kind = classify.fenced(reader.classify(paper, reading, kind), kind, study)
    kind = curated.classified(kind, reading.entered)
    summary = summarise.summarise(study, kind)
    if reader:
        answer = reader.summarise(paper, reading, kind, summary)
        summary = summarise.fenced(answer, summary, study, kind)
    return kind, curated.summarised(summary, study, kind)


def _terms_in(summary: Summary, glossary: Glossary) -> tuple[str, ...]:
    texts = dict.fromkeys(str(one) for _, one in summary.statements())
    return tuple(dict.fromkeys(term for text in texts for term in _found(text, glossary.index)))


@lru_cache(maxsize=1024)
def _found(text: str, index: PhraseIndex[str]) -> list[str]:
    return index.values_in(words(text))
