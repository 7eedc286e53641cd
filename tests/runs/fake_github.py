"""GitHub's REST API on loopback, in front of a bare git repository."""

import json
import re
import subprocess

from tests.loopback import Loopback, Reply

TOKEN = "invented-token"
SITE = "https://someone.example/atlas/"


class FakeGitHub(Loopback):
    """`pulls`, `comments` and `dispatched` hold what was sent. `read_only` is a fork."""

    def __init__(self, origin):
        super().__init__(self._answer)
        self.origin, self.read_only = origin, False
        self.pulls, self.comments, self.dispatched = [], [], []
        self.environment = {
            "GITHUB_API_URL": self.url,
            "GITHUB_SERVER_URL": "https://github.example",
            "GITHUB_REPOSITORY": "someone/atlas",
            "GITHUB_TOKEN": TOKEN,
        }

    def _answer(self, received):
        route = f"{received.method} {received.path.replace('/repos/someone/atlas/', '')}"
        sent = json.loads(received.body or "null")
        if received.headers["Authorization"] != f"Bearer {TOKEN}":
            return Reply({}, 401)
        if sent and self.read_only:
            return Reply({}, 403)
        if sent and len(sent.get("body", "")) > 65_536:
            return Reply({}, 422)
        status, body = _ROUTES[re.sub(r"\d+", "N", route)](self, sent)
        return Reply(b"" if body is None else body, status)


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
