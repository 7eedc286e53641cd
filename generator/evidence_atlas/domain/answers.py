"""What a model was asked and what came back, as it is stored."""

from typing import Literal

from evidence_atlas.base.model import Model, digest
from evidence_atlas.domain.costs import Spend
from evidence_atlas.domain.facts import Backend

Fault = Literal["empty", "truncated", "refused", "invalid"]


class Ticket(Model):
    """Names one attempt at one question."""

    subject: str
    """The study that it bears on, or the claim reports."""
    about: str
    """Digest of the task and the text. An answer can stand in for any other with the same."""
    context: str
    """Digest of whatever else the model was told, such as the vocabulary."""
    task: str
    version: str
    backend: Backend
    model: str
    attempt: int = 0

    @property
    def question(self) -> str:
        """The same for every attempt, and for every subject with this text."""
        return digest(self.about, self.context, self.version, self.model)

    @property
    def key(self) -> str:
        return f"{self.about}-{digest(self.subject, self.question, str(self.attempt))}"


class Answer(Model):
    ticket: Ticket
    text: str = ""
    """JSON in the task's schema. Its quotes have not been checked."""
    fault: Fault | None = None
    spend: Spend | None = None
    """None for a copy of another subject's answer."""
