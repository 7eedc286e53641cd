"""A site is built beside its folder and swapped in whole, so a failure leaves the last good one."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from filelock import FileLock

from evidence_atlas.base.errors import InputError

MARKER = ".atlas-site"
"""Lists what the build put at the top of the folder, which is all that it may ever delete."""

_LEFT_BY_FILE_MANAGERS = {".DS_Store", "Thumbs.db", "desktop.ini"}
_WORK_PREFIX, _LOCK = ".atlas-build-", "build.lock"
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


class Stage(NamedTuple):
    site: Path
    scratch: Path


@contextmanager
def staged(out: Path) -> Iterator[Stage]:
    """Empty folders to build in. On success, `site` becomes `out`."""
    target = out.resolve()
    _refuse_unless_ours(target, out)
    with _workplace(target) as work:
        stage = Stage(work / "site", work / "scratch")
        for folder in stage:
            folder.mkdir()
        yield stage
        names = sorted(entry.name for entry in stage.site.iterdir())
        (stage.site / MARKER).write_text("\n".join([*names, MARKER, ""]), encoding="utf-8")
        _refuse_unless_ours(target, out)
        _swap(stage, target)


@contextmanager
def _workplace(target: Path) -> Iterator[Path]:
    """Each build has its own, locked while it lives. Those of killed builds are cleared away."""
    target.parent.mkdir(parents=True, exist_ok=True)
    for other in target.parent.glob(f"{_WORK_PREFIX}*/"):
        with suppress(OSError):
            # An empty one may belong to a build that is about to lock it.
            if any(other.iterdir()):
                with FileLock(other / _LOCK, blocking=False):
                    shutil.rmtree(other)
    with (
        TemporaryDirectory(
            prefix=_WORK_PREFIX, dir=target.parent, ignore_cleanup_errors=True
        ) as name,
        FileLock(Path(name, _LOCK)),
    ):
        Path(name, ".gitignore").write_text("*\n", encoding="utf-8")
        yield Path(name)


def _refuse_unless_ours(target: Path, shown: Path) -> None:
    if not target.exists():
        return
    if not target.is_dir():
        raise InputError(shown, "is a file. Give --out a new or empty folder.")
    if target == Path.cwd():
        raise InputError(shown, "is the current folder. Give --out a folder of its own.")
    marker = target / MARKER
    ours = marker.read_text(encoding="utf-8").splitlines() if marker.is_file() else []
    present = {entry.name for entry in target.iterdir()}
    if others := sorted(present.difference(ours, _LEFT_BY_FILE_MANAGERS)):
        raise InputError(
            shown,
            f"holds {others[0]}, which `atlas build` did not write, so it was left as it is. "
            "Move that away, or give --out a new or empty folder.",
        )


def _swap(stage: Stage, target: Path) -> None:
    if target.exists():
        if _exchange(stage.site, target):
            return
        target.rename(stage.scratch / "previous")
    stage.site.rename(target)


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step, where the system can, so that no moment has no site."""
    rename = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    arguments = (_AT_FDCWD, os.fsencode(one), _AT_FDCWD, os.fsencode(other), _RENAME_EXCHANGE)
    return rename is not None and rename(*arguments) == 0
