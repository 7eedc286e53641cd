"""A reader whose draft is the rules' answer, improved by whatever of a model's can be verified."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from evidence_atlas.content import Content
from evidence_atlas.domain.answers import Ticket
from evidence_atlas.domain.facts import Provenance, value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import TRIALS, Reading
from evidence_atlas.domain.studies import Classification, Summary
from evidence_atlas.domain.verdicts import DEFINITIONS, ModelFailure, SupportOpinion
from evidence_atlas.models import tasks
from evidence_atlas.models.tasks import (
    classify,
    methods,
    outcomes,
    review,
    study,
    summarise,
    support,
)
from evidence_atlas.models.tasks.source import Source
from evidence_atlas.models.tasks.task import Question, Reply, Task
from evidence_atlas.reading.rules import RulesReader

TASKS: dict[str, Task[Any]] = {
    module.TASK.name: module.TASK
    for module in (support, summarise, outcomes, methods, review, classify, study)
}
"""In order of urgency: a tight budget finishes the papers that it has begun."""

_MOST_NAMED = 5

Drafted = TypeVar("Drafted", Reading, Classification, Summary, SupportOpinion)


class Heard(NamedTuple, Generic[Reply]):
    reply: Reply
    ticket: Ticket


class Fallback(NamedTuple):
    reason: ModelFailure
    task: str
    paper: str


class Oracle(Protocol):
    """Where answers come from: the corpus, or a model that is asked at once."""

    def stamp(self, subject: str) -> str: ...

    def covers(self, paper: Paper) -> bool:
        """Whether the paper is worth a question."""

    def consult(self, paper: Paper, question: Question[Reply]) -> Heard[Reply] | ModelFailure: ...


class ModelReader:
    def __init__(self, content: Content, oracle: Oracle) -> None:
        self._content, self._oracle, self._rules = content, oracle, RulesReader(content)
        self.fallbacks: list[Fallback] = []

    def stamp(self, subject: str) -> str:
        return f"{self._rules.stamp(subject)} {tasks.VERSION} {self._oracle.stamp(subject)}"

    def read(self, paper: Paper) -> Reading:
        reading, vocabulary = self._rules.read(paper), self._content.vocabulary
        if not self._reads(paper):
            return reading
        shown = Source(paper)
        reading = self._improve(
            reading, paper, study.question(shown), partial(study.improved, vocabulary=vocabulary)
        )
        design = value_of(reading.design)
        if design in TRIALS:
            reading = self._improve(reading, paper, methods.question(shown), methods.improved)
        if design in TRIALS and reading.supplements and reading.findings:
            reading = self._improve(
                reading,
                paper,
                outcomes.question(shown, reading, vocabulary),
                lambda draft, reply, _: outcomes.improved(draft, reply, vocabulary),
            )
        if design == "systematic_review":
            fence = partial(review.improved, vocabulary=vocabulary)
            reading = self._improve(reading, paper, review.question(shown), fence)
        return reading

    def classify(self, paper: Paper, reading: Reading, draft: Classification) -> Classification:
        if not self._reads(paper):
            return draft
        question = classify.question(Source(paper), self._content)
        fence = partial(classify.improved, content=self._content)
        return self._improve(draft, paper, question, fence)

    def summarise(
        self, paper: Paper, reading: Reading, classification: Classification, draft: Summary
    ) -> Summary:
        # A model would write from the paper's text, and so undo what a person has corrected.
        if reading.entered or not self._reads(paper):
            return draft
        question = summarise.question(Source(paper), reading, classification)
        return self._improve(draft, paper, question, summarise.improved)

    def find_support(self, claim: str, paper: Paper, draft: SupportOpinion) -> SupportOpinion:
        question = support.question(claim, Source(paper))
        opinion = self._improve(
            draft, paper, question, lambda _, reply, source: support.opinion(reply, source)
        )
        if failure := opinion.provenance.fallback:
            # The rules' sentence does not stand in: a claim is not passed on a check that failed.
            return SupportOpinion.model_validate({"failure": failure})
        return opinion

    def _reads(self, paper: Paper) -> bool:
        return paper.with_abstract is not None and self._oracle.covers(paper)

    def _improve(
        self,
        draft: Drafted,
        paper: Paper,
        question: Question[Reply],
        fence: Callable[[Drafted, Reply, Source], Drafted | None],
    ) -> Drafted:
        """The draft with the verified part of the answer, or else with the reason for none."""
        heard, source = self._oracle.consult(paper, question), Source(paper)
        so_far: Provenance = draft.provenance
        if not isinstance(heard, str):
            better, ticket = fence(draft, heard.reply, source), heard.ticket
            if better is not None and not source.nothing_was_found:
                prompts = (*so_far.prompts, f"{ticket.task}@{ticket.version}")
                author = {"backend": ticket.backend, "model": ticket.model, "prompts": prompts}
                return better.model_copy(update={"provenance": so_far.model_copy(update=author)})
        reason: ModelFailure = heard if isinstance(heard, str) else "MODEL_UNVERIFIED"
        self.fallbacks.append(Fallback(reason, question.task.name, paper.id))
        provenance = so_far.model_copy(update={"fallback": so_far.fallback or reason})
        return draft.model_copy(update={"provenance": provenance})

    def warnings(self) -> Iterator[str]:
        """A line for each reason why an answer could not be used."""
        for reason in sorted({one.reason for one in self.fallbacks}):
            named = [f"{one.paper} ({one.task})" for one in self.fallbacks if one.reason == reason]
            more = f" and {len(named) - _MOST_NAMED:,} more" if len(named) > _MOST_NAMED else ""
            yield (
                f"{reason} for {', '.join(named[:_MOST_NAMED])}{more}. {DEFINITIONS[reason]} "
                "The rules stand in for papers, and claims are left unchecked."
            )
