"""The HTTP server under each fake service."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Received(NamedTuple):
    method: str
    path: str
    query: str
    headers: object
    body: bytes


class Reply(NamedTuple):
    body: bytes | str | dict | list = b""
    status: int = 200
    headers: dict = {}
    sent_bytes: int | None = None
    """Hang up after this many."""

    def encoded(self):
        body = self.body if isinstance(self.body, bytes | str) else json.dumps(self.body)
        return self._replace(body=body.encode() if isinstance(body, str) else body)


class Loopback(ThreadingHTTPServer):
    """Serves from the moment that it is made. `answer` takes a Received and gives a Reply."""

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.url = answer, f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *details):
        # A client that was killed or gave up is no fault of the server's.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(*details)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path, _, query = self.path.partition("?")
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        received = Received(self.command, path, query, self.headers, sent)
        reply = self.server.answer(received).encoded()
        self.send_response(reply.status)
        for name, value in {"Content-Length": len(reply.body), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(reply.body[: reply.sent_bytes])
        self.close_connection |= reply.sent_bytes is not None

    do_POST = do_PATCH = do_GET  # noqa: N815

    def log_message(self, *_):
        pass
