"""A read paper as the atlas presents it: sorted, classified, summarised and moderated."""

from collections.abc import Sequence

from evidence_atlas.base.phrases import words
from evidence_atlas.content import Content
from evidence_atlas.content.glossary import Glossary
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.studies import Study, Summary
from evidence_atlas.domain.works import Work
from evidence_atlas.literature import classify, gate, holds, summarise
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
    chosen = tuple(name for name in assigned if name in content.collections)
    collections, design = chosen or collections_of(paper, content), value_of(reading.design)
    if not collections:
        return Study(work=work, status="out_of_scope", design=design)
    study = Dossier(work, paper, reading, collections, content)
    kind = classify.classify(study)
    kind = classify.fenced(reader.classify(paper, reading, kind), kind, study)
    summary = summarise.summarise(study, kind)
    summary = summarise.fenced(
        reader.summarise(paper, reading, kind, summary), summary, study, kind
    )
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
        starter=all(record.origin == "curated" for record in paper.records),
        versions={
            "classifier": classify.VERSION,
            "summary": summarise.VERSION,
            "scanner": gate.VERSION,
            "policy": content.policy.version,
            **{f"{task} prompt": version for task, _, version in prompts},
        },
    )


def _terms_in(summary: Summary, glossary: Glossary) -> tuple[str, ...]:
    texts = (str(one) for _, one in summary.statements())
    return tuple(dict.fromkeys(glossary.index.values_in(words(" ".join(texts)))))
