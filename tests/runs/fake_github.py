"""GitHub's REST API on loopback, in front of a bare git repository."""

import json
import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

TOKEN = "invented-token"
SITE = "https://someone.example/atlas/"


class FakeGitHub(BaseHTTPRequestHandler):
    """`server.pulls`, `.comments` and `.dispatched` hold what was sent. `.read_only` is a fork."""

    def _answer(self):
        server, route = self.server, f"{self.command} {urlsplit(self.path).path}"
        route = route.replace("/repos/someone/atlas/", "")
        sent = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            return 401, {}
        if sent and server.read_only:
            return 403, {}
        if sent and len(sent.get("body", "")) > 65_536:
            return 422, {}
        return _ROUTES[re.sub(r"\d+", "N", route)](server, sent)

    def do_GET(self):
        code, reply = self._answer()
        body = b"" if reply is None else json.dumps(reply).encode()
        self.send_response(code)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        self.do_GET()

    def do_PATCH(self):
        self.do_GET()

    def log_message(self, *_):
        pass


def open_pulls(server):
    """As on GitHub, a pull request closes when its branch is gone or is all in its base."""
    for pull in server.pulls:
        ahead = ["git", "rev-list", f"{pull['base']}..{pull['head']}"]
        pull["open"] &= bool(subprocess.run(ahead, cwd=server.origin, capture_output=True).stdout)
    return [pull for pull in server.pulls if pull["open"]]


def _add(items, item):
    items.append(item | {"number": len(items) + 1, "id": len(items) + 1})
    return 201, items[-1]


_ROUTES = {
    "GET pages": lambda s, _: (200, {"html_url": SITE}),
    "GET pulls": lambda s, _: (200, open_pulls(s)),
    "POST pulls": lambda s, sent: _add(s.pulls, sent | {"open": True}),
    "PATCH pulls/N": lambda s, sent: (200, s.pulls[-1].update(sent)),
    "GET issues/N/comments": lambda s, _: (200, s.comments),
    "POST issues/N/comments": lambda s, sent: _add(s.comments, sent | {"user": {"type": "Bot"}}),
    "PATCH issues/comments/N": lambda s, sent: (200, s.comments[-1].update(sent)),
    "POST actions/workflows/publish.yml/dispatches": lambda s, sent: (
        204,
        s.dispatched.append(sent),
    ),
}


def start(origin):
    server = HTTPServer(("127.0.0.1", 0), FakeGitHub)
    server.origin, server.read_only = origin, False
    server.pulls, server.comments, server.dispatched = [], [], []
    server.environment = {
        "GITHUB_API_URL": f"http://127.0.0.1:{server.server_port}",
        "GITHUB_SERVER_URL": "https://github.example",
        "GITHUB_REPOSITORY": "someone/atlas",
        "GITHUB_TOKEN": TOKEN,
    }
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    return server
