"""Loopback servers that speak Claude's and Ollama's protocols, in front of a scripted model."""

import json
import re
import threading
import time
from typing import NamedTuple

from tests.loopback import Loopback, Reply
from tests.models.scripted import ScriptedModel

USAGE = {
    "input_tokens": 1000,
    "output_tokens": 200,
    "cache_creation_input_tokens": None,
    "cache_read_input_tokens": 2000,
}


class Http(NamedTuple):
    status: int
    body: object
    headers: dict = {}


def error(status, kind, message="Invented error", **headers):
    body = {"type": "error", "error": {"type": kind, "message": message}}
    # Without a wait of their own, the SDK's retries would slow the tests.
    return Http(status, body, headers or {"retry-after-ms": "1"})


def message(text, stop="end_turn", usage=USAGE):
    thinking = {"type": "thinking", "thinking": "", "signature": "invented"}
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "claude-haiku-5-5",
        "content": [thinking, {"type": "text", "text": text}] if text else [thinking],
        "stop_reason": stop,
        "stop_sequence": None,
        "usage": usage,
    }


class Server:
    def __init__(self):
        self.model = ScriptedModel()
        self.requests = []
        """The body of each question that was put directly."""
        self.next = []
        """Replies to give before the model is heard again."""
        self.delay = self.most_at_once = self._at_once = 0
        self._lock = threading.Lock()
        self._http = Loopback(self._receive)
        self.url = self._http.url

    def stop(self):
        self._http.stop()

    def _receive(self, received):
        sent = json.loads(received.body or "{}")
        status, body, headers = self.route(received.method, received.path, received.headers, sent)
        return Reply(body, status, {"content-type": "application/json"} | headers)

    def answer(self, body, ordinary):
        with self._lock:
            self.requests.append(body)
            planned = self.next.pop(0) if self.next else None
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        time.sleep(self.delay)
        with self._lock:
            self._at_once -= 1
        return planned if isinstance(planned, Http) else Http(200, planned or ordinary(body))


class ClaudeServer(Server):
    def __init__(self, key):
        super().__init__()
        self.key, self.batches, self.ended = key, {}, False
        self.fates = []
        """How the first items of each batch end, if not well."""
        self.loses_batch_id = False
        self.usage = USAGE

    @property
    def tasks(self):
        return sorted(self.model.task_of(_schema(body)) for body in self.requests)

    def route(self, method, path, headers, body):
        given = headers["x-api-key"] or headers["authorization"].removeprefix("Bearer ")
        if given != self.key:
            return error(401, "authentication_error", f"invalid key {given}")
        if path == "/v1/messages":
            return self.answer(body, self._message)
        if method == "POST":
            name = f"msgbatch_{len(self.batches)}"
            self.batches[name] = body["requests"]
            assert all(re.fullmatch(r"[\w-]{1,64}", one["custom_id"]) for one in body["requests"])
            return (
                error(504, "timeout_error") if self.loses_batch_id else Http(200, self._batch(name))
            )
        name, _, results = path.removeprefix("/v1/messages/batches").strip("/").partition("/")
        if not name:
            listed = [self._batch(one) for one in reversed(self.batches)]
            return Http(200, {"data": listed, "has_more": False, "first_id": None, "last_id": None})
        if name not in self.batches:
            return error(404, "not_found_error")
        return Http(200, self._results(name) if results else self._batch(name))

    def _message(self, body):
        text = self.model.reply(_schema(body), body["messages"][0]["content"])
        return message(text, usage=self.usage)

    def _batch(self, name):
        counts = dict.fromkeys(("processing", "succeeded", "errored", "canceled", "expired"), 0)
        counts["succeeded" if self.ended else "processing"] = len(self.batches[name])
        return {
            "id": name,
            "type": "message_batch",
            "processing_status": "ended" if self.ended else "in_progress",
            "request_counts": counts,
            "created_at": "2027-01-01T00:00:00Z",
            "expires_at": "2027-01-02T00:00:00Z",
            "results_url": f"{self.url}/v1/messages/batches/{name}/results" if self.ended else None,
        }

    def _results(self, name):
        lines = []
        for at, one in enumerate(self.batches[name]):
            result = {"type": "succeeded", "message": self._message(one["params"])}
            if at < len(self.fates):
                result = {"type": self.fates[at]}
            if result["type"] == "errored":
                result["error"] = error(500, "api_error").body
            lines.append(json.dumps({"custom_id": one["custom_id"], "result": result}))
        return "\n".join(reversed(lines))


class OllamaServer(Server):
    def route(self, method, path, headers, body):
        assert (method, path) == ("POST", "/api/chat")
        return self.answer(body, self._chat)

    def _chat(self, body):
        return chat(self.model.reply(body["format"], body["messages"][1]["content"]))


def chat(text, done_reason="stop"):
    said = {"role": "assistant", "content": text}
    return {"message": said, "done_reason": done_reason, "prompt_eval_count": 900, "eval_count": 80}


def _schema(body):
    return body["output_config"]["format"]["schema"]
