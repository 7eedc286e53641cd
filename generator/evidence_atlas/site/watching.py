"""Noticing that an atlas's files were edited. Polling works on every system and every mount."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

WATCHED = ("content/**/*", "prompts/**/*", "site_templates/**/*", "mkdocs.yml", "corpus.sqlite")
POLL_SECONDS = 0.2


def edits(root: Path) -> Iterator[None]:
    """Yields at once, and again whenever files have changed and then stayed still."""
    handled, previous = None, _state(root)
    while True:
        current = _state(root)
        if current == previous != handled:
            handled = current
            yield
        previous = current
        time.sleep(POLL_SECONDS)


def _state(root: Path) -> dict[Path, tuple[int, int]]:
    found = {}
    for path in (path for pattern in WATCHED for path in root.glob(pattern)):
        # Editors make and remove hidden and backup files as one types.
        with suppress(FileNotFoundError):
            if path.is_file() and path.name[0] != "." and path.name[-1] != "~":
                status = path.stat()
                found[path] = status.st_mtime_ns, status.st_size
    return found
