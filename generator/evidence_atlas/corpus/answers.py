"""A model's answers, in order of arrival. Append-only, so that nothing is paid for twice."""

from evidence_atlas.corpus.database import Database
from evidence_atlas.corpus.packing import pack, unpack
from evidence_atlas.corpus.sealing import Seals
from evidence_atlas.domain.answers import Answer


class Answers:
    def __init__(self, db: Database, seals: Seals) -> None:
        self._db, self._seals = db, seals

    def __len__(self) -> int:
        return self._db.count("answers")

    def add(self, answer: Answer) -> None:
        row = [answer.ticket.key, answer.ticket.subject, *pack(answer)]
        with self._db.atomic():
            self._db.execute("insert or ignore into answers values (?, ?, ?, ?)", row)

    def about(self, about: str) -> list[Answer]:
        """Oldest first, whatever their subject, prompt version or model."""
        return self._selected("where key glob ? order by rowid", f"{about}-*")

    def of(self, subject: str) -> list[Answer]:
        return self._selected("where subject = ? order by rowid", subject)

    def after(self, count: int) -> list[Answer]:
        """All but the oldest `count`."""
        return self._selected("order by rowid limit -1 offset ?", count)

    def _selected(self, clauses: str, value: str | int) -> list[Answer]:
        rows = self._db.execute(f"select digest, body from answers {clauses}", [value]).fetchall()
        return [unpack(Answer, self._seals.body(*row)) for row in rows]
