"""The sentence of a paper that backs a claim. There is no answer by which a model can accuse."""

from typing import Literal

from evidence_atlas.domain.verdicts import SupportOpinion
from evidence_atlas.models.tasks.source import Source, as_data
from evidence_atlas.models.tasks.task import Question, Schema, Task

_FEWEST_WORDS = 4


class SupportReply(Schema):
    quote: str
    verdict: Literal["backed", "not_backed"]


TASK = Task("support", SupportReply, usual_tokens=100, most_tokens=600)


def question(claim: str, source: Source) -> Question[SupportReply]:
    return Question(TASK, f"{source.shown()}\n\n{as_data('claim', claim)}")


def opinion(reply: SupportReply, source: Source) -> SupportOpinion | None:
    """None if the sentence offered is not in the paper."""
    if reply.verdict == "not_backed":
        return SupportOpinion()
    span = source.span(reply.quote) if len(reply.quote.split()) >= _FEWEST_WORDS else None
    return SupportOpinion(span=span) if span else None
