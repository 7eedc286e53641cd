"""The results that a paper reports, one finding for each outcome."""

from collections.abc import Iterable

from evidence_atlas.base.phrases import lower_case
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Design
from evidence_atlas.reading.findings.context import Context, context_of
from evidence_atlas.reading.findings.drafts import drafts_of
from evidence_atlas.reading.findings.results import finding_of
from evidence_atlas.reading.sentences import Sentence, sentences_of

VERSION = "2"

MOST_ABSTRACT_SENTENCES = 60
MOST_BODY_SENTENCES = 80


def findings_of(paper: Paper, design: Design | None = None) -> tuple[Finding, ...]:
    """In the paper's order. Without a `design`, the words decide whether it is observational."""
    if design == "protocol":
        return ()
    sentences = sentences_of(paper)
    # The middle of a narrative review's abstract is background, however it is worded.
    roles = ("conclusion",) if design == "review" else ("results", "conclusion")
    abstract = [s for s in sentences if s.part == "abstract" and s.role in roles]
    body = [s for s in sentences if s.part == "body" and s.role == "results"]
    reporting = abstract[:MOST_ABSTRACT_SENTENCES] + body[:MOST_BODY_SENTENCES]
    if not reporting:
        return ()
    context = context_of(sentences, design)
    source = "\n".join(passage.text for passage in paper.passages)
    return tuple(_findings(reporting, context, source))


def findings_in_sentence(text: str) -> list[Finding]:
    """What a sentence says on its own, such as a title. Its spans name no record."""
    sentence = Sentence(text, lower_case(text), "results", "abstract", "", "")
    return _findings([sentence], Context(), text) if text.strip() else []


def _findings(sentences: Iterable[Sentence], context: Context, source: str) -> list[Finding]:
    found = (finding_of(draft, context) for draft in drafts_of(sentences, context, source))
    distinct = {
        (f.span and f.span.quote, f.outcome, f.direction, f.comparison, f.arm): f
        for f in found
        if f
    }
    return list(distinct.values())
