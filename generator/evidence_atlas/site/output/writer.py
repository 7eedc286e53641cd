"""The one thing that writes a site's files, in whichever process."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from multiprocessing import Value
from pathlib import Path
from typing import BinaryIO

from evidence_atlas.base.errors import AtlasError

PAGES_LIMIT = 10**9
"""Bytes that GitHub Pages accepts."""

_BUFFER = 4096  # Stating it saves a system call for each file.
_WARN_FROM_SHARE = 0.75
_REMEDY = (
    "Narrow the queries in content/, give a collection an atlas of its own, or, for a host that "
    "takes more, raise `atlas build --max-megabytes`."
)


class Writer:
    def __init__(self, folder: Path, limit: int = PAGES_LIMIT) -> None:
        self.folder, self._limit = folder, limit
        self._size = Value("q", 0)

    @property
    def size(self) -> int:
        return int(self._size.value)

    def under(self, name: str) -> "Writer":
        """A writer for a folder inside the site, which counts towards the same limit."""
        inner = copy(self)
        inner.folder = self.folder / name
        return inner

    def write(self, path: str, data: str | bytes) -> None:
        body = data.encode() if isinstance(data, str) else data
        self.count(len(body))
        with self._create(path) as file:
            file.write(body)

    @contextmanager
    def stream(self, path: str) -> Iterator[BinaryIO]:
        """For a file too large to hold in memory."""
        with self._create(path) as file:
            yield file
            self.count(file.tell())

    def count(self, size: int) -> None:
        with self._size.get_lock():
            self._size.value += size
            total = self._size.value
        if total > self._limit:
            raise AtlasError(
                f"The site would pass {self._limit / 10**6:,.0f} MB, so the last good one was "
                f"kept. GitHub Pages takes 1 GB. {_REMEDY}"
            )

    def warning(self) -> str | None:
        if self.size < _WARN_FROM_SHARE * self._limit:
            return None
        return f"The site takes {self.size / self._limit:.0%} of its size limit. {_REMEDY}"

    def _create(self, path: str) -> BinaryIO:
        if ".." in path.split("/") or "\\" in path:
            raise AtlasError(f"A page would be written outside the site, at {path}.")
        name = f"{self.folder}/{path}"
        try:
            return open(name, "xb", _BUFFER)  # noqa: PTH123 (a Path for each page is measurably slow)
        except FileNotFoundError:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            return self._create(path)
        except FileExistsError:
            raise AtlasError(
                f"Two pages would both be written to {path}. Rename the file or the id in "
                "content/ that one of them is named after."
            ) from None
