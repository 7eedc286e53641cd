"""The stages that work on one study at a time, done in one visit to it.

Each still stores its own row, is redone only when that row is stale, and sees only what earlier
stages give. Visiting once saves unpacking the paper and splitting its sentences for each.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from evidence_atlas.base.errors import AtlasError, is_debugging
from evidence_atlas.base.model import Model, digest
from evidence_atlas.base.parallel import parallel_map
from evidence_atlas.corpus.derived import Derived, Head, Row
from evidence_atlas.corpus.packing import M
from evidence_atlas.corpus.store import paper_from
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.works import Work
from evidence_atlas.runs.stages.job import Job

# What a slip in our own rules raises. One such paper must not stop every later run.
_SLIPS = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)
_FEW_FAILURES = 5

Made = tuple[Model | None, Mapping[str, Iterable[str]]]


class InHand:
    """One study, with its results from the stages so far."""

    def __init__(self, work: Work, paper: Paper, stored: dict[str, bytes]) -> None:
        self.work, self.paper = work, paper
        self._stored = stored
        self.made: dict[str, Any] = {}

    def result(self, table: Derived[M]) -> M:
        if table.name not in self.made:
            self.made[table.name] = table.unpack(self._stored[table.name])
        value: M = self.made[table.name]
        return value


@dataclass(frozen=True)
class Stage:
    table: Derived[Any]
    follows: Derived[Any] | None
    """The stage whose result it starts from."""
    depends_on: Callable[[str], str]
    """For a study id, all that bears on the result apart from the records and `follows`."""
    make: Callable[[InHand], Made]
    """The result and its brief. It runs in a worker, without the corpus."""
    on_failure: Callable[[InHand], Made] = lambda _: (None, {})


class _Visit(NamedTuple):
    study: str
    stale: dict[str, str]
    """The new basis, by table."""
    work: bytes
    records: list[bytes]
    stored: dict[str, bytes]


def visit_studies(job: Job, works: Mapping[str, Head], stages: Sequence[Stage]) -> None:
    corpus, stale = job.corpus, _stale(job, works, stages)
    followed = {one.follows.name: one.follows for one in stages if one.follows is not None}

    def gather(study: str) -> _Visit:
        records = corpus.packed_records(works[study].values("record"))
        stored = {name: t.body(study) for name, t in followed.items() if name not in stale[study]}
        return _Visit(study, stale[study], corpus.works.body(study), records, stored)

    def visit(task: _Visit) -> list[tuple[Row | None, str | None]]:
        paper = paper_from(task.study, task.records)
        in_hand = InHand(corpus.works.unpack(task.work), paper, task.stored)
        return list(_redo(in_hand, task.stale, stages))

    visits = parallel_map(visit, map(gather, sorted(stale)), batch=50, workers=job.workers)
    failures: list[str] = []
    for results in job.progress.track(visits, "Reading and summarising", len(stale)):
        for stage, (row, failure) in zip(stages, results, strict=True):
            if row:
                stage.table.put([row])
            if failure:
                failures.append(failure)
    # The site is published unattended, so a fault that touches many papers must not empty it.
    if len(failures) > max(_FEW_FAILURES, len(works) // 50):
        raise AtlasError(f"Nothing was saved: {len(failures):,} failures. First: {failures[0]}")
    for failure in failures:
        job.progress.warn(f"{failure} The other papers went on.")


def _stale(
    job: Job, works: Mapping[str, Head], stages: Sequence[Stage]
) -> dict[str, dict[str, str]]:
    """Also drops the rows of studies that are gone."""
    texts = job.corpus.records.digests()
    records = {
        study: " ".join([head.digest, *(texts[key] for key in head.values("record"))])
        for study, head in works.items()
    }
    bases: dict[str, dict[str, str]] = {}
    stale: dict[str, dict[str, str]] = {}
    for stage in stages:
        name, stored = stage.table.name, stage.table.bases()
        earlier = records if stage.follows is None else bases[stage.follows.name]
        bases[name] = {s: digest(f"{earlier[s]} {stage.depends_on(s)}") for s in works}
        stage.table.delete(stored.keys() - works.keys())
        for study, basis in bases[name].items():
            if stored.get(study) != basis:
                stale.setdefault(study, {})[name] = basis
    return stale


def _redo(
    study: InHand, stale: dict[str, str], stages: Sequence[Stage]
) -> Iterator[tuple[Row | None, str | None]]:
    for stage in stages:
        name, failure = stage.table.name, None
        if name not in stale:
            yield None, None
            continue
        try:
            value, brief = stage.make(study)
        except _SLIPS as error:
            if is_debugging():
                raise
            value, brief = stage.on_failure(study)
            failure = f"atlas failed on {study.work.id} in `{name}` ({error!r})."
        study.made[name] = value
        yield Row.of(study.work.id, stale[name], value, **brief), failure
