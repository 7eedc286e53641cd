"""Keeping each file under GitHub's limit by moving bodies into numbered files that never change."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from evidence_atlas.base.errors import InputError
from evidence_atlas.corpus.connection import connect, explained
from evidence_atlas.corpus.database import Database
from evidence_atlas.corpus.packing import RESTORE

MIB = 2**20
SEAL_ABOVE = 90 * MIB
STOP_ABOVE = 97 * MIB
# A sealed file stays under the 50 MiB at which GitHub starts to warn.
BODIES_PER_SEAL = 40 * MIB


def seal_path(corpus: Path, number: int) -> Path:
    return corpus.with_name(f"corpus-{number:03}.sqlite")


class Seals:
    def __init__(self, db: Database, path: Path) -> None:
        self._db, self._path = db, path
        self._open: dict[int, Database] = {}
        self._numbers = [number for (number,) in db.execute("select number from seals")]
        for sealed in self.paths():
            if not sealed.is_file():
                raise InputError(sealed, f"is part of the corpus and is missing. {RESTORE}")

    def paths(self) -> list[Path]:
        return [seal_path(self._path, number) for number in self._numbers]

    def close(self) -> None:
        for db in self._open.values():
            db.close()

    def body(self, digest: str, inline: bytes | None) -> bytes:
        """A row's body, wherever it now is."""
        if inline is not None:
            return inline
        for number in reversed(self._numbers):
            path = seal_path(self._path, number)
            with explained(path):
                if number not in self._open:
                    self._open[number] = connect(path, "ro&immutable=1")
                query = "select body from bodies where digest = ?"
                if row := self._open[number].execute(query, [digest]).fetchone():
                    return bytes(row[0])
        raise InputError(self._path, f"refers to a text that no sealed file holds. {RESTORE}")

    def make_room(self, tables: Sequence[str]) -> None:
        """Seal the oldest bodies of `tables`, in that order, until there is room to grow."""
        size = self._path.stat().st_size
        if size <= SEAL_ABOVE:
            return
        excess = size - SEAL_ABOVE * 2 // 3
        while excess > 0 and (moved := self._seal(tables)):
            excess -= moved
        self._db.execute("vacuum")
        if self._path.stat().st_size > STOP_ABOVE:
            raise InputError(
                self._path,
                "is about to pass GitHub's 100 MiB limit, and all that can be sealed has been. "
                "Narrow the queries in content/, or give a collection an atlas of its own.",
            )

    def _seal(self, tables: Sequence[str]) -> int:
        rows = list(self._oldest(tables))
        if not rows:
            return 0
        number = len(self._numbers) + 1
        path = seal_path(self._path, number)
        # A file with this number was left by a killed command, before anything referred to it.
        path.unlink(missing_ok=True)
        with explained(path), closing(connect(path, "rwc")) as sealed:
            sealed.execute("pragma page_size = 16384")
            with sealed.atomic():
                sealed.execute("create table bodies (digest text primary key, body blob not null)")
                bodies = (row[2:] for row in rows)
                sealed.executemany("insert or ignore into bodies values (?, ?)", bodies)
        with self._db.atomic():
            self._db.execute("insert into seals values (?)", [number])
            for table, rowid, _, _ in rows:
                self._db.execute(f"update {table} set body = null where rowid = ?", [rowid])
        self._numbers.append(number)
        return sum(len(row[3]) for row in rows)

    def _oldest(self, tables: Sequence[str]) -> Iterator[tuple[str, int, str, bytes]]:
        size = 0
        for table in tables:
            query = f"select rowid, digest, body from {table} where body is not null order by rowid"
            for rowid, digest, body in self._db.execute(query).fetchall():
                if size >= BODIES_PER_SEAL:
                    return
                size += len(body)
                yield table, rowid, digest, body
