"""A user's file as a stream of bytes or lines, plain or gzipped, within stated limits."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from evidence_atlas.base.errors import InputError

MAX_FILE_BYTES = 4 * 10**9
MAX_RECORD_BYTES = 10 * 10**6
MAX_RECORD_LINES = 50_000
# Real records shrink about 6 to 1; only sheer repetition gets near this.
MAX_COMPRESSION = 300

_GZIP_MAGIC = b"\x1f\x8b"
_GZIP = zlib.MAX_WBITS | 16
_BUFFER_BYTES = 1 << 18


class _Unpacked(io.RawIOBase):
    def __init__(self, path: Path, packed: "io.BufferedReader[io.FileIO]") -> None:
        self._path, self._packed, self._size = path, packed, 0
        self._stream = gzip.GzipFile(fileobj=packed)
        # Reading ahead blurs the running ratio, so the first bytes are judged exactly, at once.
        beginning = packed.peek()
        with suppress(zlib.error):
            self._refuse_bomb(len(zlib.decompressobj(_GZIP).decompress(beginning)), len(beginning))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count = self._stream.readinto(buffer)
        except EOFError:
            raise InputError(self._path, "is cut short: its gzip data ends early") from None
        except (zlib.error, gzip.BadGzipFile) as error:
            raise InputError(self._path, f"is a damaged gzip file ({error})") from None
        self._size += count
        refuse_over(MAX_FILE_BYTES, self._size, self._path)
        if self._packed.seekable():
            self._refuse_bomb(self._size, self._packed.tell())
        return count

    def _refuse_bomb(self, unpacked: int, packed: int) -> None:
        if unpacked > max(MAX_COMPRESSION * packed, 10**6):
            cause = f"is compressed more than the limit of {MAX_COMPRESSION} to 1"
            raise InputError(self._path, cause)


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        file = io.BufferedReader(io.FileIO(path), 1 << 13)
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from None
    with file:
        refuse_over(MAX_FILE_BYTES, path.stat().st_size, path)
        if file.peek(2).startswith(_GZIP_MAGIC):
            yield io.BufferedReader(_Unpacked(path, file), _BUFFER_BYTES)
        else:
            yield io.BufferedReader(file, _BUFFER_BYTES)


def lines_of(stream: BinaryIO, path: Path) -> Iterator[str]:
    """Each line ends in "\\n", whatever the file used, unless it is an unfinished last one."""
    text = io.TextIOWrapper(stream, encoding="utf-8-sig")
    blanks = 0
    try:
        while line := text.readline(MAX_RECORD_BYTES + 1):
            blanks = blanks + 1 if line.isspace() else 0
            refuse_long_record(len(line), path, blanks)
            # Files that were joined end to end keep a byte-order mark at each joint.
            yield line.removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":
            raise InputError(path, "is cut short in the middle of a character") from None
        raise InputError(path, "is not UTF-8 text; save it as UTF-8") from None


def refuse_over(limit: int, size: int, path: Path) -> None:
    if size > limit:
        raise InputError(path, f"is larger than the limit of {limit // 10**6:,} MB; split it")


def refuse_long_record(size: int, path: Path, lines: int = 1) -> None:
    if lines > MAX_RECORD_LINES:
        raise InputError(path, f"has a record or gap over the limit of {MAX_RECORD_LINES:,} lines")
    if size > MAX_RECORD_BYTES:
        cause = f"has a record or line longer than the limit of {MAX_RECORD_BYTES // 10**6} MB"
        raise InputError(path, cause)
