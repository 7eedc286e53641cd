"""What came from outside: records, other documents, and where each fetch has got to."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.base.model import Model
from evidence_atlas.corpus.database import Database
from evidence_atlas.corpus.packing import M, Packed, pack, unpack
from evidence_atlas.corpus.sealing import Seals
from evidence_atlas.domain.records import Origin, Record, Section

# Sealing moves bodies out, but each record's index rows stay in the main file.
MAX_RECORDS = 80_000

Arrival = Literal["new", "revised", "unchanged"]
DocumentKind = Literal["registry", "article", "source", "prompt"]

_NOT_DELETED = "key not in (select 'pubmed:' || pmid from deletions)"


class PackedRecord(NamedTuple):
    key: str
    revised: str
    text: Packed


class _Abstract(Model, extra="ignore"):
    abstract: tuple[Section, ...] = ()


def pack_record(record: Record) -> PackedRecord:
    """The costly half of storing a record. It needs no corpus, so workers can do it."""
    return PackedRecord(record.key, record.revised, pack(record))


class Texts:
    """Append-only, keyed by hash."""

    def __init__(self, db: Database, seals: Seals) -> None:
        self._db, self._seals = db, seals

    def put(self, text: Packed) -> None:
        self._db.execute("insert or ignore into texts values (?, ?)", text)

    def get(self, digest: str) -> Packed:
        (body,) = self._db.execute("select body from texts where digest = ?", [digest]).fetchone()
        return Packed(digest, self._seals.body(digest, body))


class Records:
    def __init__(self, db: Database, texts: Texts) -> None:
        self._db, self._texts = db, texts

    def __len__(self) -> int:
        return self._db.count("records")

    def add(
        self, records: Iterable[PackedRecord], collection: str | None = None
    ) -> Counter[Arrival]:
        """All or nothing. An older revision never replaces a newer one."""
        arrivals: Counter[Arrival] = Counter()
        room = MAX_RECORDS - len(self)
        with self._db.atomic():
            for record in records:
                arrivals[self._put(record)] += 1
                if collection:
                    self.assign(record.key, collection)
                if arrivals["new"] > room:
                    raise AtlasError(
                        f"corpus.sqlite can index {MAX_RECORDS:,} records and stay under GitHub's "
                        "100 MiB limit, so these were not added. Narrow the queries in content/, "
                        "or give a collection an atlas of its own."
                    )
        return arrivals

    def _put(self, record: PackedRecord) -> Arrival:
        query = "select digest, revised from records where key = ?"
        stored = self._db.execute(query, [record.key]).fetchone()
        if stored and (stored[0] == record.text.digest or stored[1] > record.revised):
            return "unchanged"
        self._texts.put(record.text)
        self._db.execute(
            "insert into records values (?, ?, ?) on conflict do update "
            "set digest = excluded.digest, revised = excluded.revised",
            [record.key, record.text.digest, record.revised],
        )
        return "revised" if stored else "new"

    def assign(self, key: str, collection: str) -> None:
        self._db.execute("insert or ignore into assignments values (?, ?)", [key, collection])

    def replace_all(self, origin: Origin, records: list[PackedRecord]) -> None:
        with self._db.atomic():
            self.keep_only(origin, (record.key.partition(":")[2] for record in records))
            self.add(records)

    def keep_only(self, origin: Origin, names: Iterable[str]) -> None:
        gone = sorted(set(self.names(origin)).difference(names))
        keys = [[f"{origin}:{name}"] for name in gone]
        self._db.executemany("delete from records where key = ?", keys)

    def mark_deleted(self, pmids: Iterable[str]) -> int:
        """How many were news. It holds even if the record itself is imported later."""
        with self._db.atomic():
            query = "insert or ignore into deletions values (?)"
            return self._db.executemany(query, [[pmid] for pmid in pmids]).rowcount

    def mark_restored(self, pmids: Iterable[str]) -> None:
        with self._db.atomic():
            self._db.executemany("delete from deletions where pmid = ?", [[p] for p in pmids])

    def names(self, origin: Origin) -> list[str]:
        """The keys of one origin without its prefix: for "pubmed", the PMIDs."""
        query = f"select key from records where key glob ? and {_NOT_DELETED} order by key"
        return [key.partition(":")[2] for (key,) in self._db.execute(query, [f"{origin}:*"])]

    def digests(self) -> dict[str, str]:
        """By key, for every record that is not deleted."""
        query = f"select key, digest from records where {_NOT_DELETED} order by key"
        return dict(self._db.execute(query))

    def assignments(self) -> dict[str, list[str]]:
        """The collections that a query or a maintainer put each record in."""
        found: dict[str, list[str]] = {}
        for key, collection in self._db.execute("select * from assignments order by 1, 2"):
            found.setdefault(key, []).append(collection)
        return found

    def packed(self, key: str) -> PackedRecord | None:
        row = self._db.execute(
            "select revised, digest from records where key = ?", [key]
        ).fetchone()
        return PackedRecord(key, row[0], self._texts.get(row[1])) if row else None

    def abstract(self, key: str) -> tuple[Section, ...]:
        """Quicker than decoding the whole record."""
        packed = self.packed(key)
        return unpack(_Abstract, packed.text.body).abstract if packed else ()

    def get(self, key: str) -> Record | None:
        packed = self.packed(key)
        return unpack(Record, packed.text.body) if packed else None


class Documents:
    """The latest version of each named document. Earlier versions stay among the texts."""

    def __init__(self, db: Database, texts: Texts) -> None:
        self._db, self._texts = db, texts

    def put(self, kind: DocumentKind, name: str, value: Model) -> bool:
        """Whether it was new or different."""
        return self.put_packed(kind, name, pack(value))

    def put_packed(self, kind: DocumentKind, name: str, text: Packed) -> bool:
        if self._digest(kind, name) == text.digest:
            return False
        with self._db.atomic():
            self._texts.put(text)
            self._db.execute("replace into documents values (?, ?, ?)", [kind, name, text.digest])
        return True

    def get(self, kind: DocumentKind, name: str, model: type[M]) -> M | None:
        digest = self._digest(kind, name)
        return unpack(model, self._texts.get(digest).body) if digest else None

    def all(self, kind: DocumentKind, model: type[M]) -> Iterator[M]:
        for digest in self.digests(kind).values():
            yield unpack(model, self._texts.get(digest).body)

    def digests(self, kind: DocumentKind) -> dict[str, str]:
        query = "select name, digest from documents where kind = ? order by name"
        return dict(self._db.execute(query, [kind]))

    def _digest(self, kind: DocumentKind, name: str) -> str | None:
        query = "select digest from documents where kind = ? and name = ?"
        row = self._db.execute(query, [kind, name]).fetchone()
        return row[0] if row else None


class State:
    """Cursors and batch ids, by name."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, name: str) -> str | None:
        row = self._db.execute("select value from state where name = ?", [name]).fetchone()
        return row[0] if row else None

    def set(self, name: str, value: str) -> None:
        # Writing the same value again would still change the file's bytes.
        if self.get(name) != value:
            with self._db.atomic():
                self._db.execute("replace into state values (?, ?)", [name, value])
