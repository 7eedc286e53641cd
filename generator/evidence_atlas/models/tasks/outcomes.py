"""Which of the vocabulary's outcomes each of a trial's measures is."""

from typing import Literal

from evidence_atlas.content.outcomes import Outcome
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.readings import Reading
from evidence_atlas.models.tasks.source import Source, as_data
from evidence_atlas.models.tasks.task import Question, Schema, Task

_EXAMPLES = 4


class Match(Schema):
    measure: str
    outcome: str
    better: Literal["higher", "lower", "unclear"]


class OutcomesReply(Schema):
    matches: list[Match]


TASK = Task("outcomes", OutcomesReply, usual_tokens=200, most_tokens=1500)


def question(source: Source, reading: Reading, vocabulary: Vocabulary) -> Question[OutcomesReply]:
    measures = "\n".join(dict.fromkeys(finding.outcome for finding in reading.findings))
    listed = (
        f"- {key}: {one.name} ({', '.join(one.measures[:_EXAMPLES])})"
        for key, one in _offered(vocabulary).items()
    )
    reference = "\n".join(["## The atlas's outcomes", *listed])
    return Question(TASK, source.shown(body=False), as_data("measures", measures), reference)


def improved(draft: Reading, reply: OutcomesReply, vocabulary: Vocabulary) -> Reading:
    offered = _offered(vocabulary)
    matches = {
        match.measure: match
        for match in reply.matches
        if match.outcome in offered and match.better != "unclear"
    }
    findings = (_mapped(one, matches.get(one.outcome), offered) for one in draft.findings)
    return draft.model_copy(update={"findings": tuple(findings)})


def _offered(vocabulary: Vocabulary) -> dict[str, Outcome]:
    """Not those that hold only for one ingredient or population: code knows when they apply."""
    every = vocabulary.outcomes.items()
    return {key: one for key, one in every if not (one.level_of or one.only_in or one.not_in)}


def _mapped(finding: Finding, match: Match | None, offered: dict[str, Outcome]) -> Finding:
    if match is None:
        return finding
    update: dict[str, object] = {"outcome_id": match.outcome}
    # Pooled, the figures of a scale that runs against its outcome would have the wrong sign.
    if match.better != offered[match.outcome].better:
        update |= {"estimate": None, "numbers": None}
    if finding.improved is None and finding.direction != "no_difference":
        update["improved"] = (finding.direction == "increased") == (match.better == "higher")
    return finding.model_copy(update=update)
