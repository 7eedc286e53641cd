"""The five values of a classification, and topics. The literature stage fences them further."""

from typing import Literal

from evidence_atlas.base.phrases import words
from evidence_atlas.content import Content
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.studies import (
    CaseDefinition,
    Classification,
    PeerReview,
    PublicationType,
)
from evidence_atlas.models.tasks.source import Source
from evidence_atlas.models.tasks.study import Phrase
from evidence_atlas.models.tasks.task import Question, Schema, Task

_MOST_TOPICS = 3
_IN_ANY_NAME = frozenset({"criteria", "definition", "case", "consensus", "the", "of", "for"})


class StatedType(Schema):
    quote: str
    value: Literal[PublicationType, "unclear"]


class StatedLevel(Schema):
    quote: str
    value: Literal["e0", "e1", "e2", "e3", "unclear"]


class ClassifyReply(Schema):
    publication_type: StatedType
    peer_review: PeerReview
    evidence_level: StatedLevel
    case_definitions: list[Phrase]
    condition: Phrase
    topics: list[str]


TASK = Task("classify", ClassifyReply, usual_tokens=250, most_tokens=1200)


def question(source: Source, content: Content) -> Question[ClassifyReply]:
    collections, levels = content.collections.values(), content.policy.evidence_levels
    lines = [
        f"## Sizeable\nAt least {levels.sizeable_trial} people in a trial, or "
        f"{levels.sizeable_observational_study} in an observational study.",
        "## Conditions",
        *(f"- {one.name}" for each in collections for one in each.conditions.values()),
        "## Case definitions",
        *(f"- {one.name}" for each in collections for one in each.case_definitions.values()),
        "## Topics",
        *(f"- {key}: {topic.description}" for key, topic in content.topics.by_id.items()),
    ]
    return Question(TASK, source.shown(), reference="\n".join(lines))


def improved(
    draft: Classification, reply: ClassifyReply, source: Source, content: Content
) -> Classification:
    kind, level, condition = reply.publication_type, reply.evidence_level, reply.condition
    criteria = tuple(filter(None, (_criteria(one, source) for one in reply.case_definitions)))
    topics = [topic for topic in dict.fromkeys(reply.topics) if topic in content.topics.by_id]
    values = {
        "publication_type": kind.value != "unclear" and source.span(kind.quote) and kind.value,
        "peer_review": reply.peer_review != "unknown" and reply.peer_review,
        "evidence_level": level.value != "unclear"
        and source.span(level.quote)
        and level.value.upper(),
        "case_definition": criteria and CaseDefinition(criteria=criteria),
        "disease_context": condition.value and source.fact(condition.value, condition.quote),
        "topics": tuple(topics[:_MOST_TOPICS]),
    }
    return draft.model_copy(update={name: value for name, value in values.items() if value})


def _criteria(stated: Phrase, source: Source) -> Fact[str] | None:
    """The quote must name them, and not merely say that people were diagnosed."""
    span, own_words = source.span(stated.quote), set(words(stated.value)) - _IN_ANY_NAME
    is_named = span and not own_words.isdisjoint(words(span.quote))
    return Fact(value=stated.value, span=span) if is_named else None
