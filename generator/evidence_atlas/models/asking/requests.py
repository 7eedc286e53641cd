"""A question as it is put to one model, and the short ladder of retries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from evidence_atlas.base.model import digest
from evidence_atlas.content import Content
from evidence_atlas.content.prompts import Prompt
from evidence_atlas.domain.answers import Answer, Ticket
from evidence_atlas.domain.costs import Tokens
from evidence_atlas.domain.facts import Backend
from evidence_atlas.models.backends import Message
from evidence_atlas.models.tasks.task import Question

# Papers are dense with figures. Ordinary prose runs to about four.
CHARACTERS_PER_TOKEN = 3


@dataclass(frozen=True)
class Request:
    ticket: Ticket
    question: Question[Any]
    prompt: Prompt

    @classmethod
    def of(
        cls, question: Question[Any], subject: str, backend: Backend, content: Content
    ) -> "Request":
        prompt = content.prompts[question.task.name]
        ticket = Ticket(
            subject=subject,
            about=digest(prompt.task, question.text),
            context=digest(question.particulars, question.reference),
            task=prompt.task,
            version=prompt.version,
            backend=backend,
            model=content.settings.models.model_of(backend),
        )
        return cls(ticket, question, prompt)

    def next_after(self, answers: Sequence[Answer]) -> "Request | None":
        """The attempt that is due: as it is, then without thinking, then with twice the room."""
        faults = [a.fault for a in answers if a.ticket.question == self.ticket.question]
        if None in faults or len(faults) > 2 or (len(faults) == 2 and faults[1] != "truncated"):
            return None
        return replace(self, ticket=self.ticket.model_copy(update={"attempt": len(faults)}))

    @property
    def message(self) -> Message:
        question, attempt = self.question, self.ticket.attempt
        return Message(
            system=f"{self.prompt.text}\n\n{question.reference}".strip(),
            user=f"{question.text}\n\n{question.particulars}".strip(),
            schema=question.task.json_schema,
            most_tokens=question.task.most_tokens * max(attempt, 1),
            is_retry=attempt > 0,
        )

    @property
    def usual_tokens(self) -> Tokens:
        message = self.message
        characters = len(message.system) + len(message.user) + len(str(message.schema))
        return Tokens(
            input=characters // CHARACTERS_PER_TOKEN, output=self.question.task.usual_tokens
        )

    @property
    def most_tokens(self) -> Tokens:
        """At its dearest: all written to the cache, and answered at full length."""
        return Tokens(input=0, cache_write=self.usual_tokens.input, output=self.message.most_tokens)
