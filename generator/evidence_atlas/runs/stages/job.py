"""What the stages share, and how a table with one row for each input is brought up to date."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from evidence_atlas import __version__
from evidence_atlas.base.model import Model, digest
from evidence_atlas.base.parallel import CORES, parallel_map
from evidence_atlas.base.progress import Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.derived import Derived, Row
from evidence_atlas.reading.interface import Reader

Inputs = TypeVar("Inputs")


def method(*versions_and_settings: str | Model) -> str:
    """Stands for how a stage works. A new release counts as a change to every stage."""
    return digest(__version__, *versions_and_settings)


@dataclass(frozen=True)
class Job:
    content: Content
    corpus: Corpus
    reader: Reader
    progress: Progress
    workers: int = CORES

    def update(
        self,
        table: Derived[Any],
        label: str,
        wanted: Mapping[str, str],
        gather: Callable[[str], Inputs],
        make: Callable[[str, str, Inputs], Row],
    ) -> None:
        """Leave `table` with a row for each wanted id, made from the wanted basis.

        `gather` reads a stale row's inputs from the corpus. `make` runs in a worker, without it.
        """
        stored = table.bases()
        table.delete(stored.keys() - wanted.keys())
        stale = [i for i, basis in wanted.items() if stored.get(i) != basis]
        tasks = ((row_id, wanted[row_id], gather(row_id)) for row_id in stale)
        rows = parallel_map(lambda task: make(*task), tasks, workers=self.workers)
        table.put(self.progress.track(rows, label, len(stale)))
