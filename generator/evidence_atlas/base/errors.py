"""Errors that the user can act on. The command line prints them and exits 3."""

import os
from difflib import get_close_matches
from pathlib import Path


class AtlasError(Exception):
    """A problem whose message says what went wrong and, where it can, what to do."""


class InputError(AtlasError):
    """A fault in one of the user's files."""

    def __init__(self, path: Path | str, cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = path, cause, line

    def __str__(self) -> str:
        place = f"{self.path}, line {self.line}" if self.line else f"{self.path}"
        return f"{place}: {self.cause}"


def did_you_mean(name: str, known: list[str]) -> str:
    """A sentence that offers the known names nearest to a wrong one."""
    nearest = get_close_matches(name.casefold(), known, n=3, cutoff=0.5)
    if nearest:
        return f"Did you mean {' or '.join(nearest)}?"
    return f"Known: {', '.join(sorted(known)) or 'none'}."


def is_debugging() -> bool:
    """Whether our own faults should end in a traceback."""
    return bool(os.environ.get("ATLAS_DEBUG"))
