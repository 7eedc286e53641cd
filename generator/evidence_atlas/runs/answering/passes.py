"""The passes of the stages that a run with a model makes."""

import json
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from dataclasses import dataclass

from evidence_atlas.base.progress import Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.costs import Cost
from evidence_atlas.models.asking.accounts import Budget, spend_on, total_of
from evidence_atlas.models.asking.batches import Batches
from evidence_atlas.models.asking.session import Session, goes_as_batch
from evidence_atlas.models.asking.shelves import copies_for
from evidence_atlas.models.backends import KEY, service_for
from evidence_atlas.models.reader import ModelReader
from evidence_atlas.models.stored import StoredAnswers
from evidence_atlas.runs.answering.choice import Choice
from evidence_atlas.runs.answering.scope import CollectedPapers
from evidence_atlas.runs.stages.job import Job

_UNANSWERED = "derived:unanswered"


class _RollBackError(Exception):
    pass


@dataclass(frozen=True)
class ModelPasses:
    content: Content
    corpus: Corpus
    choice: Choice
    stages: Callable[[Job], None]
    progress: Progress

    def ask(self, dollars: float | None, batch: bool | None) -> set[str] | None:
        """Get all the answers that can be had. Gives the subjects still open, if it looked."""
        content, corpus, may_ask = self.content, self.corpus, self.choice.may_ask
        if not (may_ask or Batches(corpus, content.prices).questions):
            return None
        if (service := service_for(self.choice.backend, content.settings.models)) is None:
            self.progress.warn(f"{KEY} is not set. Claude's stored answers are used, and no more.")
            return None
        with closing(service):
            session = Session(
                content, corpus, service, Budget(content, dollars), batch, self.progress
            )
            session.collect()
            while True:
                answered, rehearsed = len(corpus.answers), self._rehearse()
                if not self._copy_answers(rehearsed) and may_ask:
                    session.ask(rehearsed.due)
                if len(corpus.answers) == answered:
                    break
        for warning in session.warnings():
            self.progress.warn(warning)
        return rehearsed.unanswered

    def perform(self, still_open: set[str] | None) -> list[str]:
        """Run the stages for good, in the caller's transaction. Gives what to warn of."""
        reader, answers = self._pass()
        while self._copy_answers(answers):
            reader, answers = self._pass()
        earlier = self._unanswered() if still_open is None else still_open
        unanswered = sorted(earlier | answers.unanswered)
        self.corpus.state.set(_UNANSWERED, json.dumps(unanswered))
        waiting = (
            f"Questions are still open for {len(unanswered):,} studies or claim reports. "
            f"`atlas run --backend {self.choice.backend}` carries on from here."
        )
        return [*reader.warnings(), *([waiting] if unanswered else [])]

    def estimate(self, batch: bool | None) -> Cost:
        """What the open questions would cost. It leaves copied answers in the corpus."""
        while self._copy_answers(rehearsed := self._rehearse()):
            pass
        prices = self.content.prices
        on_their_way = Batches(self.corpus, prices).questions
        distinct = {one.ticket.question: one for one in (*rehearsed.due, *rehearsed.later)}
        in_batch = goes_as_batch(len(rehearsed.due), batch, self.content.settings.models)
        calls = [
            (one.ticket.task, spend_on(one.ticket, one.usual_tokens, prices, in_batch))
            for question, one in distinct.items()
            if question not in on_their_way
        ]
        return total_of(calls, prices)

    def _rehearse(self) -> StoredAnswers:
        with suppress(_RollBackError), self.corpus.atomic():
            _, answers = self._pass(redo=self._unanswered())
            raise _RollBackError
        return answers

    def _pass(self, redo: Collection[str] = ()) -> tuple[ModelReader, StoredAnswers]:
        content, corpus = self.content, self.corpus
        scope = CollectedPapers(content, corpus)
        answers = StoredAnswers(content, corpus, self.choice.backend, scope, redo)
        reader = ModelReader(content, answers)
        # The reader needs the corpus, which a worker could not share.
        self.stages(Job(content, corpus, reader, self.progress, workers=1))
        return reader, answers

    def _copy_answers(self, answers: StoredAnswers) -> bool:
        """Whether any open question had been answered for another study with the same text."""
        shelf, requests = self.corpus.answers, (*answers.due, *answers.later)
        copies = [copy for request in requests for copy in copies_for(shelf, request.ticket)]
        for copy in copies:
            shelf.add(copy)
        return bool(copies)

    def _unanswered(self) -> set[str]:
        return set(json.loads(self.corpus.state.get(_UNANSWERED) or "[]"))
