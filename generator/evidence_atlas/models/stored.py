"""Answers from the corpus alone, with a note of the questions that it cannot answer yet."""

from collections.abc import Collection
from typing import Protocol

from evidence_atlas.base.model import digest
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.facts import Backend
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.verdicts import ModelFailure
from evidence_atlas.models.asking.requests import Request
from evidence_atlas.models.asking.shelves import best_of, own_answers
from evidence_atlas.models.reader import Heard
from evidence_atlas.models.tasks.task import Question, Reply

CLAIMS = "claims"
"""The subject of every answer that is not about one of the atlas's studies."""

# Whether a task is asked, or what it is told, depends on the answers to these.
_WAITS_FOR = {
    "methods": {"study"},
    "outcomes": {"study"},
    "review": {"study"},
    "summarise": {"study", "classify"},
}


class Scope(Protocol):
    """Which papers are the atlas's own."""

    def includes(self, paper: Paper) -> bool: ...

    def stamp(self, subject: str) -> str | None:
        """Changes when `includes` could. None for a subject that is not a study."""


class StoredAnswers:
    """Serves one pass of the stages."""

    def __init__(
        self,
        content: Content,
        corpus: Corpus,
        backend: Backend,
        scope: Scope,
        redo: Collection[str] = (),
    ) -> None:
        """The rows of the subjects in `redo` are made stale, to hear their questions again."""
        self._content, self._answers, self._backend = content, corpus.answers, backend
        self._scope, self._redo = scope, redo
        self._open_tasks: dict[str, set[str]] = {}
        self._stamps: dict[str, str] = {}
        self.due: list[Request] = []
        self.later: list[Request] = []
        """Not worth paying for until those that are due have been answered."""

    @property
    def unanswered(self) -> set[str]:
        return {request.ticket.subject for request in (*self.due, *self.later)}

    def stamp(self, subject: str) -> str:
        in_scope = self._scope.stamp(subject)
        subject = CLAIMS if in_scope is None else subject
        if subject not in self._stamps:
            self._stamps[subject] = self._stamp_of_answers(subject)
        return f"{in_scope} {subject in self._redo} {self._stamps[subject]}"

    def _stamp_of_answers(self, subject: str) -> str:
        """Only the prompts that the subject has answers to bear on it."""
        tickets = [answer.ticket for answer in self._answers.of(subject)]
        tasks = {ticket.task for ticket in tickets}
        return digest(
            self._content.settings.models.model_of(self._backend),
            *(prompt.name for prompt in self._content.prompts.values() if prompt.task in tasks),
            *(ticket.key for ticket in tickets),
        )

    def covers(self, paper: Paper) -> bool:
        return self._scope.includes(paper)

    def consult(self, paper: Paper, question: Question[Reply]) -> Heard[Reply] | ModelFailure:
        task = question.task.name
        subject = CLAIMS if task == "support" else paper.id
        request = Request.of(question, subject, self._backend, self._content)
        answers = own_answers(self._answers, request.ticket)
        if attempt := request.next_after(answers):
            open_tasks = self._open_tasks.setdefault(subject, set())
            (self.later if open_tasks & _WAITS_FOR.get(task, set()) else self.due).append(attempt)
            open_tasks.add(task)
        return best_of(answers, request.ticket, question.task)
