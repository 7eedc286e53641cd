"""A built site on a loopback port, served as GitHub Pages would: gzipped, with its own 404."""

import gzip
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.site import paths

HOST = "127.0.0.1"
EDITION_PATH = "__edition"

_OWN_NAMES = (HOST, "localhost")
_COMPRESSED = (".html", ".css", ".js", ".json", ".svg", ".xml")
_RELOAD = """<script>setInterval(async () => {
const reply = await fetch("%s").catch(() => null);
if (reply?.ok && await reply.text() !== "%d") location.reload();
}, 700)</script>"""
_PROBLEM = (
    '<p class="notice danger" role="alert"><strong>This preview is out of date.</strong> %s '
    "It will refresh when you save a fix.</p>"
)


class SiteServer(ThreadingHTTPServer):
    def __init__(self, folder: Path, port: int, prefix: str, live: bool) -> None:
        super().__init__((HOST, port), _Handler)
        self.folder, self.prefix, self.live = folder.resolve(), prefix, live
        self.url = f"http://{HOST}:{self.server_port}{prefix}"
        self.edition = 0
        self.problem: str | None = None

    def announce(self, problem: str | None) -> None:
        """Reload the open pages, showing what stopped the last rebuild if anything did."""
        self.problem = problem
        self.edition += 1

    def reply(self, path: str) -> tuple[HTTPStatus, str, bytes]:
        """The status, the name that gives the type, and the body."""
        name = path.removeprefix(self.prefix) + (paths.HOME if path.endswith("/") else "")
        if self.live and name == EDITION_PATH:
            return HTTPStatus.OK, "edition.txt", str(self.edition).encode()
        inside = path.startswith(self.prefix) and "\0" not in name
        file = (self.folder / name).resolve() if inside else self.folder
        if file.is_relative_to(self.folder) and file.is_file():
            return HTTPStatus.OK, name, self._with_preview(name, file.read_bytes())
        missing = self.folder / paths.NOT_FOUND
        page = missing.read_bytes() if missing.is_file() else b'<div id="content"></div></body>'
        return HTTPStatus.NOT_FOUND, missing.name, self._with_preview(missing.name, page)

    def _with_preview(self, name: str, body: bytes) -> bytes:
        if not (self.live and name.endswith(".html")):
            return body
        script = _RELOAD % (self.prefix + EDITION_PATH, self.edition)
        notice = _PROBLEM % escape(self.problem) if self.problem else ""
        page = body.decode().replace("</body>", f"{script}</body>")
        return page.replace('<div id="content">', f'<div id="content">{notice}', 1).encode()

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves in mid-reply is no news."""


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._begin())

    def do_HEAD(self) -> None:
        self._begin()

    def _begin(self) -> bytes:
        # Another site's script could otherwise read the preview by pointing its own name here.
        if self.headers.get("Host", HOST).partition(":")[0] not in _OWN_NAMES:
            self.send_error(HTTPStatus.FORBIDDEN)
            return b""
        status, name, body = self.server.reply(unquote(urlsplit(self.path).path))
        self.send_response(status)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        if name.endswith(_COMPRESSED) and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        return body

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth the terminal's attention."""


@contextmanager
def serving(
    folder: Path, port: int = 0, prefix: str = "/", live: bool = False
) -> Iterator[SiteServer]:
    """Port 0 takes any free one. `live` pages reload themselves on `announce`."""
    try:
        server = SiteServer(folder, port, prefix, live)
    except OSError as error:
        raise AtlasError(f"Port {port}: {error.strerror}. Choose another with --port.") from None
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
