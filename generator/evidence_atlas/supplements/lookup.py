"""One ingredient's stored scores, for the people that a reader asks about."""

from typing import NamedTuple

from evidence_atlas.base.errors import AtlasError, did_you_mean
from evidence_atlas.base.phrases import words
from evidence_atlas.content import Content
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.questions import Question, Screening
from evidence_atlas.domain.runs import Standing
from evidence_atlas.scoring.bands import HARM
from evidence_atlas.supplements.populations import Population
from evidence_atlas.supplements.views import questions_for


class Answer(NamedTuple):
    question: Question
    standing: Standing
    is_harm: bool
    """It is about side effects, or its trials found harm."""


class Lookup(NamedTuple):
    answers: list[Answer]
    """Harms first, then the best studied."""
    withheld: list[str]
    """The outcomes whose scores come from a run that was declared invalid."""
    other_populations: list[str]
    screening: Screening | None


def look_up(
    corpus: Corpus,
    content: Content,
    ingredient: str,
    population: Population | None,
    outcome: str | None = None,
) -> Lookup:
    """With no population, every stored question of the ingredient."""
    corpus.require_a_run()
    outcomes = content.vocabulary.outcomes
    parts = {key: key.split("--") for key in corpus.questions.ids(f"ingredient:{ingredient}")}
    pools = {key: pool for key, (_, measured, pool) in parts.items() if outcome in (None, measured)}
    if population:
        wanted = {population.pool.id, population.pool._replace(age=None).id}
    else:
        wanted = set(pools.values())
    stored = [corpus.questions[key] for key, pool in pools.items() if pool in wanted]
    if any(question.outcome not in outcomes for question in stored):
        raise AtlasError("content/outcomes.yml has changed since the last run. Run `atlas run`.")
    standings = corpus.history.standings("question", content.run_statuses)
    answers = [
        Answer(
            question,
            standings[question.view_of or question.id],
            outcomes[question.outcome].adverse_event or question.evidence.band in HARM,
        )
        for question in (questions_for(population, stored, content) if population else stored)
    ]
    answers.sort(
        key=lambda one: (not one.is_harm, -one.question.evidence.confidence, one.question.id)
    )
    return Lookup(
        answers=[one for one in answers if one.standing.status != "invalid"],
        withheld=[one.question.outcome for one in answers if one.standing.status == "invalid"],
        other_populations=sorted(set(pools.values()) - wanted),
        screening=corpus.screenings.get(ingredient),
    )


def find_outcome(text: str, vocabulary: Vocabulary) -> str:
    """From its id, its name or one of its measures."""
    asked = words(text)
    for key, outcome in vocabulary.outcomes.items():
        if asked in (words(key), words(outcome.name)):
            return key
    named = {one.outcome for one in vocabulary.measure_index.values_in(asked) if one.outcome}
    if len(named) != 1:
        hint = did_you_mean(text, list(vocabulary.outcomes))
        raise AtlasError(f"Unknown outcome '{text}'. {hint}")
    return named.pop()
