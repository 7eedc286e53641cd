"""One connection to a corpus file."""

import sqlite3
from contextlib import AbstractContextManager
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite_utils


class Database(sqlite3.Connection):
    @cached_property
    def utils(self) -> "sqlite_utils.Database":
        """For transactions and migrations. Commands that only read are spared its slow import."""
        import sqlite_utils

        return sqlite_utils.Database(self, execute_plugins=False)

    def atomic(self) -> AbstractContextManager[object]:
        """A transaction, or a savepoint inside one."""
        return self.utils.atomic()

    def count(self, table: str) -> int:
        return int(self.execute(f"select count(*) from {table}").fetchone()[0])
