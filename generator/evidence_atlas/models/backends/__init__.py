"""The services that run a model. Each is imported only when it is used."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, runtime_checkable

from evidence_atlas.content.model_settings import ModelSettings
from evidence_atlas.domain.answers import Fault
from evidence_atlas.domain.costs import Tokens
from evidence_atlas.domain.facts import Backend

KEY = "ANTHROPIC_API_KEY"


class Message(NamedTuple):
    """One request, as any service would be sent it."""

    system: str
    user: str
    schema: dict[str, Any]
    most_tokens: int
    is_retry: bool


class Completion(NamedTuple):
    text: str
    fault: Fault | None
    tokens: Tokens
    seconds: float | None = None


@dataclass
class UnavailableError(Exception):
    """No answer came, so the question can be asked again."""

    cause: str
    hopeless: bool = False
    """Other questions would fare no better."""
    status: int | None = None


class Service(Protocol):
    def ask(self, message: Message) -> Completion: ...

    def close(self) -> None: ...


@runtime_checkable
class BatchService(Protocol):
    def submit(self, messages: Mapping[str, Message]) -> str:
        """The new batch's id."""

    def newest_batch(self) -> str | None: ...

    def batches_since(self, batch_id: str | None, size: int) -> list[str]:
        """Those newer than `batch_id` that hold this many requests."""

    def results(self, batch_id: str) -> dict[str, Completion] | None:
        """By request, without those that errored or expired. None until the batch has ended."""


def service_for(backend: Backend, settings: ModelSettings) -> Service | None:
    """None for Claude without a key."""
    if backend == "ollama":
        from evidence_atlas.models.backends.ollama import Ollama

        return Ollama(settings)
    if not (key := os.environ.get(KEY, "").strip()):
        return None
    from evidence_atlas.models.backends.claude import Claude

    return Claude(key, settings)
