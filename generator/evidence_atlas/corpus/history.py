"""Runs, what each one changed, and how far a maintainer vouches for each result."""

from collections.abc import Iterable, Mapping

from evidence_atlas.content.run_statuses import RunStatuses
from evidence_atlas.corpus.database import Database
from evidence_atlas.corpus.packing import pack, unpack
from evidence_atlas.domain.runs import Change, ResultKind, Run, RunStatus, Standing

Marks = Mapping[ResultKind, Mapping[str, str | None]]


class History:
    def __init__(self, db: Database) -> None:
        self._db = db

    def runs(self) -> list[Run]:
        """Oldest first."""
        rows = self._db.execute("select body from runs order by number")
        return [unpack(Run, body) for (body,) in rows]

    def run_ids(self) -> list[str]:
        return [run_id for (run_id,) in self._db.execute("select id from runs order by number")]

    def latest(self) -> Run | None:
        row = self._db.execute("select body from runs order by number desc limit 1").fetchone()
        return unpack(Run, row[0]) if row else None

    def changes(self, kind: ResultKind | None = None, result: str | None = None) -> list[Change]:
        """Oldest first. Of studies, only retractions are listed."""
        # Only a plain comparison can use the index.
        where = "kind = ?1 and id = ?2" if result else "(?1 is null or kind = ?1) and ?2 is null"
        query = f"select body from changes where {where} order by run, kind, id"
        return [unpack(Change, body) for (body,) in self._db.execute(query, [kind, result])]

    def last_change(self, kind: ResultKind, result: str) -> Change | None:
        query = "select body from changes where kind = ? and id = ? order by run desc limit 1"
        row = self._db.execute(query, [kind, result]).fetchone()
        return unpack(Change, row[0]) if row else None

    def marks(self, kind: ResultKind) -> dict[str, str]:
        """What each result looked like after the run that last changed it."""
        return dict(self._db.execute("select id, mark from stamps where kind = ?", [kind]))

    def record(self, run: Run, marks: Marks, changes: Iterable[Change]) -> None:
        """`marks` holds the results that the run changed, with None for one that it removed."""
        self._db.execute("insert into runs values (?, ?, ?)", [run.number, run.id, pack(run).body])
        for kind, changed in marks.items():
            self._db.executemany(
                "insert into stamps values (?1, ?2, ?3, ?4, ?4) "
                "on conflict do update set mark = ?3, run = ?4",
                [(kind, result, mark, run.number) for result, mark in changed.items() if mark],
            )
            self._db.executemany(
                "delete from stamps where kind = ? and id = ?",
                [(kind, result) for result, mark in changed.items() if not mark],
            )
        self._db.executemany(
            "insert into changes values (?, ?, ?, ?)",
            [(run.number, change.kind, change.id, pack(change).body) for change in changes],
        )

    def standings(self, kind: ResultKind, statuses: RunStatuses) -> dict[str, Standing]:
        """By result id. Results that share their runs share one object."""
        runs = {run.number: run for run in self.runs()}
        statuses.check_against(self.run_ids())
        status = _statuses_of_results(list(runs.values()), statuses)
        query = "select id, run, first_run from stamps where kind = ?"
        rows = self._db.execute(query, [kind]).fetchall()
        shared = {
            (last, first): Standing(
                run=runs[last].id,
                date=runs[last].date,
                status=status[last],
                partial=runs[last].partial,
                first_date=runs[first].date,
            )
            for last, first in {row[1:] for row in rows}
        }
        return {row[0]: shared[row[1:]] for row in rows}


def _statuses_of_results(runs: list[Run], statuses: RunStatuses) -> dict[int, RunStatus]:
    """Validating a run vouches for all that was current in it, but not for what was withheld."""
    found: dict[int, RunStatus] = {}
    vouched = False
    for run in reversed(runs):
        own = statuses.of(run.id)
        vouched = vouched or own == "validated"
        found[run.number] = "validated" if vouched and own != "invalid" else own
    return found
