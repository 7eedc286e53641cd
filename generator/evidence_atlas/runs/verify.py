"""`atlas verify`: corpus, ledger and content agree, and every quote is in its source."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from evidence_atlas.base.parallel import parallel_map
from evidence_atlas.base.progress import SILENT, Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.ledger import out_of_date
from evidence_atlas.corpus.packing import unpack
from evidence_atlas.corpus.upkeep import damage_in, forget_results
from evidence_atlas.domain.facts import Span, spans_in
from evidence_atlas.domain.records import Record
from evidence_atlas.runs.answering.prompt_versions import changed_without_a_version
from evidence_atlas.runs.pipeline import run_atlas
from evidence_atlas.runs.recording import unrecorded


def mismatches(content: Content, progress: Progress = SILENT) -> list[str]:
    """Empty when all is well. Nothing on disk changes."""
    content.validate()
    with Corpus.scratch_copy(content.root) as corpus:
        if damage := list(damage_in(corpus)):
            return damage
        return [
            *changed_without_a_version(content, corpus),
            *_stale_ledger(corpus, content.root),
            *_results_without_a_run(corpus),
            *_misquotes(corpus, progress),
            *_recomputed(content, corpus, progress),
        ]


def summary_of(found: list[str]) -> str:
    shown = (
        found if len(found) <= 20 else [*found[:18], f"… and {len(found) - 19:,} more", found[-1]]
    )
    return "\n".join(["The atlas does not verify:", *(f"  {line}" for line in shown)])


def _stale_ledger(corpus: Corpus, root: Path) -> Iterator[str]:
    for path in out_of_date(corpus, root):
        yield f"{path}: does not match the corpus"


def _results_without_a_run(corpus: Corpus) -> Iterator[str]:
    for kind, results in unrecorded(corpus).items():
        for result in results:
            yield f"{kind} {result}: differs from what the last run recorded"


def _recomputed(content: Content, corpus: Corpus, progress: Progress) -> Iterator[str]:
    stored, latest = [table.heads() for table in corpus.derived], corpus.history.latest()
    forget_results(corpus)
    # The date goes only into a new run's record, and a new run is itself a mismatch.
    new_run = run_atlas(content, corpus, date.min, progress=progress, offline=True)
    for table, before in zip(corpus.derived, stored, strict=True):
        was = {name: head[1:] for name, head in before.items()}
        now = {name: head[1:] for name, head in table.heads().items()}
        for name in sorted(name for name in was | now if was.get(name) != now.get(name)):
            yield f"{table.name} {name}: is not what its inputs give"
    if new_run:
        last = f"run {latest.id}" if latest else "the corpus, which has no run yet,"
        yield f"{last} is out of date; `atlas run` brings it up to date"


def _misquotes(corpus: Corpus, progress: Progress) -> Iterator[str]:
    def stored(keys: list[str]) -> dict[str, bytes]:
        return {one.key: one.text.body for one in map(corpus.records.packed, keys) if one}

    def check_study(task: tuple[str, bytes, bytes, dict[str, bytes]]) -> list[str]:
        study, reading, page, records = task
        spans = [*spans_in(corpus.readings.unpack(reading)), *spans_in(corpus.studies.unpack(page))]
        return _not_verbatim(study, spans, records)

    works = corpus.works.heads()
    tasks = (
        (s, corpus.readings.body(s), corpus.studies.body(s), stored(works[s].values("record")))
        for s in corpus.studies.ids()
    )
    for found in progress.track(parallel_map(check_study, tasks), "Checking quotes", len(works)):
        yield from found
    for table in (corpus.questions, corpus.reports):
        for name in table.ids():
            spans = list(spans_in(table[name]))
            yield from _not_verbatim(name, spans, stored(sorted({span.record for span in spans})))


def _not_verbatim(owner: str, spans: list[Span], records: dict[str, bytes]) -> list[str]:
    texts = {key: unpack(Record, body).quotable() for key, body in records.items()}
    return [
        f"{owner}: “{span.quote[:80]}” is not in {span.record}"
        for span in spans
        if span.quote not in texts.get(span.record, "")
    ]
