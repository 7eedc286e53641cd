"""A table of one stage's results. Each row says what it was made from."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Generic, NamedTuple

from evidence_atlas.base.model import Model
from evidence_atlas.corpus.database import Database
from evidence_atlas.corpus.packing import M, Packed, pack, unpack
from evidence_atlas.corpus.sealing import Seals


class Row(NamedTuple):
    id: str
    basis: str
    """Digest of the row's inputs and of its stage's version. The row is stale when this moves."""
    digest: str
    brief: str
    """The few things that are needed without opening the body, as lines of `name:value`."""
    body: bytes

    @classmethod
    def of(cls, row_id: str, basis: str, value: Model | None, **brief: Iterable[str]) -> "Row":
        """With no value, the row only notes that the stage had nothing to say."""
        packed = pack(value) if value else Packed("", b"")
        lines = (f"{name}:{one}".replace("\n", " ") for name in brief for one in brief[name])
        return cls(row_id, basis, packed.digest, "\n".join(lines), packed.body)


class Head(NamedTuple):
    basis: str
    digest: str
    brief: str

    def values(self, name: str) -> list[str]:
        return _lines_named(name).findall(f"\n{self.brief}")


@cache
def _lines_named(name: str) -> re.Pattern[str]:
    return re.compile(f"\n{name}:(.*)")


class Derived(Generic[M]):
    def __init__(self, db: Database, seals: Seals, name: str, model: type[M]) -> None:
        self._db, self._seals = db, seals
        self.name, self.model = name, model

    def __len__(self) -> int:
        query = f"select count(*) from {self.name} where digest != ''"
        return int(self._db.execute(query).fetchone()[0])

    def heads(self) -> dict[str, Head]:
        """Every row but for its body, in order of id."""
        rows = self._db.execute(f"select id, basis, digest, brief from {self.name}").fetchall()
        return {row[0]: Head._make(row[1:]) for row in sorted(rows)}

    def bases(self) -> dict[str, str]:
        return dict(self._db.execute(f"select id, basis from {self.name}"))

    def ids(self, brief_line: str | None = None) -> list[str]:
        """All ids in order, or those whose brief has this line, such as "status:published"."""
        query = (
            f"select id from {self.name} where digest != '' "
            "and (?1 is null or instr(char(10) || brief || char(10), char(10) || ?1 || char(10)))"
        )
        return sorted(row_id for (row_id,) in self._db.execute(query, [brief_line]))

    def packed(self, row_id: str) -> bytes | None:
        """The stored bytes, which are cheap to hand to a worker that will `unpack` them."""
        query = f"select digest, body from {self.name} where id = ? and digest != ''"
        row = self._db.execute(query, [row_id]).fetchone()
        return self._seals.body(*row) if row else None

    def body(self, row_id: str) -> bytes:
        """Like `packed`, for a row that must be there."""
        if (body := self.packed(row_id)) is None:
            raise KeyError(row_id)
        return body

    def unpack(self, body: bytes) -> M:
        return unpack(self.model, body)

    def get(self, row_id: str) -> M | None:
        body = self.packed(row_id)
        return self.unpack(body) if body else None

    def __getitem__(self, row_id: str) -> M:
        return self.unpack(self.body(row_id))

    def all(self, brief_line: str | None = None) -> Iterator[M]:
        return map(self.__getitem__, self.ids(brief_line))

    def put(self, rows: Iterable[Row]) -> None:
        # An unchanged body stays where it is, in its place or in its sealed file.
        self._db.executemany(
            f"""insert into {self.name} values (?, ?, ?, ?, ?) on conflict do update set
                basis = excluded.basis, brief = excluded.brief, digest = excluded.digest,
                body = iif(digest = excluded.digest, body, excluded.body)""",
            rows,
        )

    def delete(self, ids: Iterable[str]) -> None:
        self._db.executemany(f"delete from {self.name} where id = ?", [[i] for i in sorted(ids)])
