"""A local model, through Ollama's chat API."""

import os

import httpx
from pydantic import BaseModel, NonNegativeInt, ValidationError

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.content.model_settings import ModelSettings
from evidence_atlas.domain.answers import Fault
from evidence_atlas.domain.costs import Tokens
from evidence_atlas.models.backends import Completion, Message, UnavailableError

PORT = 11434
TIMEOUT = httpx.Timeout(900, connect=10)

_FAULTS: dict[str | None, Fault | None] = {"stop": None, "length": "truncated"}
# At zero, a retry would only repeat the answer that failed.
_RETRY_TEMPERATURE = 0.3


class _Said(BaseModel):
    content: str = ""


class _Response(BaseModel):
    message: _Said
    done_reason: str | None = None
    prompt_eval_count: NonNegativeInt | None = None
    eval_count: NonNegativeInt | None = None


def address() -> httpx.URL:
    """From OLLAMA_HOST, which may leave out the scheme and the port."""
    host = os.environ.get("OLLAMA_HOST", "").strip() or "127.0.0.1"
    if "://" in host:
        return httpx.URL(host)
    url = httpx.URL(f"http://{host}")
    return url.copy_with(port=url.port or PORT)


class Ollama:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        try:
            # No proxy: the server is the user's own.
            self._client = httpx.Client(base_url=address(), timeout=TIMEOUT, trust_env=False)
        except httpx.InvalidURL as error:
            raise AtlasError(f"OLLAMA_HOST is not an address: {error}") from None

    def close(self) -> None:
        self._client.close()

    def ask(self, message: Message) -> Completion:
        response = self._post(message)
        try:
            reply = _Response.model_validate_json(response.content)
        except ValidationError:
            raise UnavailableError("Ollama's reply was not a chat message") from None
        return Completion(
            reply.message.content,
            _FAULTS.get(reply.done_reason, "invalid"),
            Tokens(input=reply.prompt_eval_count, output=reply.eval_count),
            response.elapsed.total_seconds(),
        )

    def _post(self, message: Message) -> httpx.Response:
        model = self._settings.ollama
        request = {
            "model": model,
            "messages": [
                {"role": "system", "content": message.system},
                {"role": "user", "content": message.user},
            ],
            "format": message.schema,
            "stream": False,
            "think": False,
            # Or a prompt that is too long would be cut without a word.
            "truncate": False,
            "shift": False,
            "options": {
                "num_ctx": self._settings.ollama_context,
                "num_predict": message.most_tokens,
                "temperature": _RETRY_TEMPERATURE if message.is_retry else 0,
            },
        }
        try:
            response = self._client.post("/api/chat", json=request)
        except httpx.HTTPError as error:
            place = self._client.base_url.netloc.decode()
            cause = f"Ollama did not answer at {place} ({type(error).__name__}). Is it running?"
            raise UnavailableError(cause, hopeless=True) from None
        if response.status_code == httpx.codes.NOT_FOUND:
            cause = f"Ollama has no model {model}. Get it with `ollama pull {model}`."
            raise UnavailableError(cause, hopeless=True)
        if not response.is_success:
            raise UnavailableError(f"Ollama answered {response.status_code}: {response.text[:200]}")
        return response
