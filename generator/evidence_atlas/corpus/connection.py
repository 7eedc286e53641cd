"""Opening a corpus file safely, and saying plainly why it would not open or save."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from evidence_atlas.base.errors import InputError
from evidence_atlas.corpus.database import Database
from evidence_atlas.corpus.packing import RESTORE

APPLICATION_ID = 0x45417473  # "EAts"
FORMAT = 1
WAIT_FOR_LOCK_SECONDS = 10.0

_UNWRITTEN = "Nothing that was already saved is lost."
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is in use by another atlas command. Try again when that has finished.",
    sqlite3.SQLITE_FULL: f"could not be saved because the disk is full. {_UNWRITTEN}",
    sqlite3.SQLITE_IOERR: f"could not be read or saved; the disk may be full. {_UNWRITTEN}",
    sqlite3.SQLITE_READONLY: "cannot be changed because it or its folder is read-only.",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check its permissions and its folder's.",
    sqlite3.SQLITE_CORRUPT: f"is corrupt. {RESTORE}",
    sqlite3.SQLITE_NOTADB: f"is corrupt, or is not an atlas corpus. {RESTORE}",
}


def connect(path: Path, mode: str) -> Database:
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    return Database(uri, uri=True, timeout=WAIT_FOR_LOCK_SECONDS)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if cause is None:
            raise
        raise InputError(path, cause) from None


def create(path: Path) -> None:
    with explained(path), closing(connect(path, "rwc")) as db:
        db.execute("pragma page_size = 8192")
        db.execute(f"pragma application_id = {APPLICATION_ID}")
        _migrate(db)


@contextmanager
def opened(path: Path, write: bool) -> Iterator[Database]:
    """A writer has the file to itself. A reader sees one state of it throughout."""
    if not path.is_file():
        raise InputError(path, f"is missing. {RESTORE} Or start an empty one with `atlas init .`")
    # Even a reader opens it for writing, to roll back what a killed command left half done.
    with explained(path), closing(connect(path, "rw")) as db:
        _bring_up_to_date(db, path)
        db.execute("pragma foreign_keys = on")
        if write:
            # Locked first and made to stay locked second, or two writers could block each other.
            db.execute("begin exclusive")
            db.execute("pragma locking_mode = exclusive")
            db.commit()
        else:
            db.execute("pragma query_only = on")
            db.execute("begin")
        yield db


def _bring_up_to_date(db: Database, path: Path) -> None:
    if db.execute("pragma application_id").fetchone()[0] != APPLICATION_ID:
        raise InputError(path, f"is empty, or is not an atlas corpus. {RESTORE}")
    found = db.execute("pragma user_version").fetchone()[0]
    if found > FORMAT:
        raise InputError(
            path,
            f"was written by a newer version (format {found}; this one reads up to {FORMAT}). "
            "Upgrade evidence-atlas.",
        )
    if found < FORMAT:
        _migrate(db)


def _migrate(db: Database) -> None:
    from evidence_atlas.corpus.schema import migrate

    migrate(db.utils)
