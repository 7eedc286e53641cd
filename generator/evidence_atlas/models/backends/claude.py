"""Claude, through the anthropic SDK: single messages, and the Message Batches API."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import takewhile
from typing import Any

import anthropic
import httpx2
from anthropic.types import Message as Response
from anthropic.types.messages.batch_create_params import Request

from evidence_atlas.content.model_settings import ModelSettings
from evidence_atlas.domain.answers import Fault
from evidence_atlas.domain.costs import Tokens
from evidence_atlas.models.backends import Completion, Message, UnavailableError

RETRIES = 3
TIMEOUT_SECONDS = 300

_FAULTS: dict[str | None, Fault | None] = {
    "end_turn": None,
    "max_tokens": "truncated",
    "refusal": "refused",
}
_HOPELESS_STATUSES = (401, 402, 403, 404)
_WITHOUT_EFFORT = "claude-haiku-4"
_LONGEST_CAUSE = 300


class Claude:
    def __init__(self, key: str, settings: ModelSettings) -> None:
        self._key, self._settings = key, settings
        # The SDK waits and retries on 429 and 529, and obeys retry-after.
        self._client = anthropic.Anthropic(
            api_key=key, max_retries=RETRIES, timeout=TIMEOUT_SECONDS
        )

    def close(self) -> None:
        self._client.close()

    def ask(self, message: Message) -> Completion:
        parameters = self._parameters(message)
        create = self._client.messages.with_raw_response.create
        with self._explained():
            try:
                raw = create(**parameters)
            except anthropic.BadRequestError:
                # Some models cannot stop thinking. A rejected request is not billed.
                if not parameters.pop("thinking", None):
                    raise
                raw = create(**parameters)
            return self._completion(raw.parse())._replace(seconds=raw.elapsed.total_seconds())

    def submit(self, messages: Mapping[str, Message]) -> str:
        """Never retried: a reply that was lost would make a second batch."""
        requests = [
            Request(custom_id=key, params=self._parameters(one)) for key, one in messages.items()
        ]
        once = self._client.with_options(max_retries=0)
        with self._explained():
            return once.messages.batches.create(requests=requests).id

    def newest_batch(self) -> str | None:
        with self._explained():
            return next((batch.id for batch in self._client.messages.batches.list(limit=1)), None)

    def batches_since(self, batch_id: str | None, size: int) -> list[str]:
        with self._explained():
            listed = self._client.messages.batches.list(limit=100)
            newer = takewhile(lambda batch: batch.id != batch_id, listed)
            return [b.id for b in newer if sum(count for _, count in b.request_counts) == size]

    def results(self, batch_id: str) -> dict[str, Completion] | None:
        batches = self._client.messages.batches
        with self._explained():
            try:
                batch = batches.retrieve(batch_id)
                if batch.processing_status != "ended":
                    return None
                return {
                    item.custom_id: self._completion(item.result.message)
                    for item in ([] if batch.archived_at else batches.results(batch_id))
                    if item.result.type == "succeeded"
                }
            except anthropic.NotFoundError:
                return {}

    def _parameters(self, message: Message) -> Any:
        model = self._settings.claude
        output: dict[str, object] = {"format": {"type": "json_schema", "schema": message.schema}}
        if not model.startswith(_WITHOUT_EFFORT):
            output["effort"] = self._settings.effort
        return {
            "model": model,
            "max_tokens": message.most_tokens,
            "system": [
                {"type": "text", "text": message.system, "cache_control": {"type": "ephemeral"}}
            ],
            "messages": [{"role": "user", "content": message.user}],
            "output_config": output,
            **({"thinking": {"type": "disabled"}} if message.is_retry else {}),
        }

    def _completion(self, response: Response) -> Completion:
        # The SDK does not validate replies, and a proxy may leave out any part of one.
        if not isinstance(response, Response) or response.content is None:
            raise UnavailableError("Claude's reply was not a message")
        text = "".join(block.text for block in response.content if block.type == "text")
        tokens = Tokens()
        if usage := response.usage:
            tokens = Tokens(
                input=usage.input_tokens,
                output=usage.output_tokens,
                cache_write=usage.cache_creation_input_tokens,
                cache_read=usage.cache_read_input_tokens,
            )
        fault = _FAULTS.get(response.stop_reason, "invalid")
        return Completion(text, fault, tokens)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except anthropic.APIStatusError as error:
            cause = f"Claude answered {error.status_code}: {error.body}".replace(self._key, "[key]")
            hopeless = error.status_code in _HOPELESS_STATUSES
            raise UnavailableError(cause[:_LONGEST_CAUSE], hopeless, error.status_code) from None
        except (anthropic.AnthropicError, httpx2.HTTPError, ValueError) as error:
            # Only the kind of error is named, since its text can hold the request's headers.
            cause = f"Claude could not be reached or understood ({type(error).__name__})"
            raise UnavailableError(cause, hopeless=True) from None
