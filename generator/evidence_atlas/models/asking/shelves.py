"""Where answers are kept, and which of them is used."""

from collections.abc import Sequence
from typing import Protocol

from evidence_atlas.content.prices import Prices
from evidence_atlas.domain.answers import Answer, Ticket
from evidence_atlas.domain.verdicts import ModelFailure
from evidence_atlas.models.asking.accounts import spend_on
from evidence_atlas.models.backends import Completion
from evidence_atlas.models.reader import TASKS, Heard
from evidence_atlas.models.tasks.task import Reply, Task


class Shelf(Protocol):
    def add(self, answer: Answer) -> None: ...

    def about(self, about: str) -> list[Answer]: ...


class MemoryShelf:
    """For commands that store nothing. It can also see what an atlas has already paid for."""

    def __init__(self, behind: Shelf | None) -> None:
        self._behind, self._by_about = behind, dict[str, list[Answer]]()
        self.added: list[Answer] = []

    def add(self, answer: Answer) -> None:
        self._by_about.setdefault(answer.ticket.about, []).append(answer)
        self.added.append(answer)

    def about(self, about: str) -> list[Answer]:
        stored = [] if self._behind is None else self._behind.about(about)
        return stored + self._by_about.get(about, [])


def own_answers(shelf: Shelf, ticket: Ticket) -> list[Answer]:
    return [one for one in shelf.about(ticket.about) if one.ticket.subject == ticket.subject]


def copies_for(shelf: Shelf, ticket: Ticket) -> list[Answer]:
    """What other subjects were told about the same text, as when a merge renames a study."""
    held, copies = {one.ticket.key for one in own_answers(shelf, ticket)}, {}
    for answer in shelf.about(ticket.about):
        ours = answer.ticket.model_copy(update={"subject": ticket.subject})
        if ours.key not in held:
            copies[ours.key] = answer.model_copy(update={"ticket": ours, "spend": None})
    return list(copies.values())


def answer_from(ticket: Ticket, completion: Completion, prices: Prices, in_batch: bool) -> Answer:
    """Only a whole answer in the task's schema keeps its text."""
    fault = completion.fault or (None if completion.text.strip() else "empty")
    if not fault and TASKS[ticket.task].parse(completion.text) is None:
        fault = "invalid"
    spend = spend_on(ticket, completion.tokens, prices, in_batch, completion.seconds)
    return Answer(ticket=ticket, text="" if fault else completion.text, fault=fault, spend=spend)


def best_of(
    answers: Sequence[Answer], wanted: Ticket, task: Task[Reply]
) -> Heard[Reply] | ModelFailure:
    """The answer to this very question, else the latest from another prompt version or model."""
    current = [answer for answer in answers if answer.ticket.question == wanted.question]
    for answer in (*current, *reversed(answers)):
        if not answer.fault and (reply := task.parse(answer.text)):
            return Heard(reply, answer.ticket)
    return "MODEL_EMPTY_RESPONSE" if answers else "MODEL_UNAVAILABLE"
