"""The results that a paper reports, one finding for each outcome."""

from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import OBSERVATIONAL, Design
from evidence_atlas.reading.findings.context import Context, context_of
from evidence_atlas.reading.findings.sentence import findings_in
from evidence_atlas.reading.sentences import sentences_of

MOST_BODY_SENTENCES = 80


def findings_of(paper: Paper, design: Design | None = None) -> tuple[Finding, ...]:
    """In the paper's order. Without a `design`, the words decide whether it is observational."""
    sentences = sentences_of(paper)
    context = context_of(sentences, design in OBSERVATIONAL if design else None)
    abstract = [s for s in sentences if s.part == "abstract" and s.role in ("results", "conclusion")]
    body = [s for s in sentences if s.part == "body" and s.role == "results"]
    return tuple(
        finding
        for s in (*abstract, *body[:MOST_BODY_SENTENCES])
        for finding in findings_in(s.span, context, in_conclusion=s.role == "conclusion")
    )


def findings_in_sentence(text: str) -> list[Finding]:
    """What a sentence says on its own, such as a claim in an article."""
    return findings_in(Span(record="", quote=text), Context()) if text.strip() else []
