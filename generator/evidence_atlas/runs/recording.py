"""The record of a run: what it changed, what stood at its end, and the method that it used."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from evidence_atlas.base.model import digest
from evidence_atlas.content import Content
from evidence_atlas.content.constants import constants_of
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.derived import Derived, Head
from evidence_atlas.corpus.history import Marks
from evidence_atlas.domain.costs import Cost
from evidence_atlas.domain.runs import Change, Counts, ResultKind, Run
from evidence_atlas.runs import explain
from evidence_atlas.runs.method import queries_of


def result_tables(corpus: Corpus) -> dict[ResultKind, Derived[Any]]:
    return {"study": corpus.studies, "question": corpus.questions, "report": corpus.reports}


def unrecorded(corpus: Corpus) -> Marks:
    """The results that differ from what the last run left."""
    changed: dict[ResultKind, dict[str, str | None]] = {}
    for kind, table in result_tables(corpus).items():
        old = corpus.history.marks(kind)
        new = {result: head.values("mark")[0] for result, head in table.heads().items()}
        every = sorted(old.keys() | new.keys())
        changed[kind] = {r: new.get(r) for r in every if old.get(r) != new.get(r)}
    return changed


def counts_of(corpus: Corpus) -> Counts:
    """Each figure is taken from its own stage, so that a lost record breaks the totals."""
    citations, works = corpus.citations.heads(), corpus.works.heads()
    statuses = Counter(head.values("status")[0] for head in corpus.studies.heads().values())
    return Counts(
        records=len(corpus.records),
        deleted=len(corpus.records) - len(corpus.records.digests()),
        notices=sum(1 for head in citations.values() if head.values("notice")),
        duplicates=sum(len(head.values("record")) - 1 for head in works.values()),
        studies=len(works),
        published=statuses["published"],
        held=statuses["held"],
        rejected=statuses["rejected"],
        out_of_scope=statuses["out_of_scope"],
        questions=len(corpus.questions),
        reports=len(corpus.reports),
    )


def record_run(
    content: Content, corpus: Corpus, today: date, versions: dict[str, str], cost: Cost | None
) -> Run | None:
    """Store a run if anything is different from the last one."""
    previous, marks = corpus.history.latest(), unrecorded(corpus)
    run = Run(
        schema_version=1,
        id="",
        number=previous.number + 1 if previous else 1,
        date=today.isoformat(),
        partial=corpus.is_partial(),
        queries=queries_of(content),
        counts=counts_of(corpus),
        changed={kind: len(changed) for kind, changed in marks.items()},
        versions=versions,
        constants=constants_of(content),
        cost=cost,
    )
    state = {"partial", "queries", "counts", "versions", "constants"}
    same = previous and previous.model_dump(include=state) == run.model_dump(include=state)
    if same and cost is None and not any(marks.values()):
        return None
    # Named by what it holds, so that vouching for one run can never vouch for another.
    name = digest(previous.id if previous else "", run, str(marks))
    run = run.model_copy(update={"id": f"{run.date}-{name[:6]}"})
    corpus.history.record(run, marks, list(_changes(corpus, run, previous, marks)))
    return run


def retracted_among(studies: Mapping[str, Head]) -> set[str]:
    return {study for study, head in studies.items() if head.values("retracted")}


def _changes(corpus: Corpus, run: Run, previous: Run | None, marks: Marks) -> Iterator[Change]:
    retracted = retracted_among(corpus.studies.heads())
    for study in sorted(retracted.intersection(marks["study"])):
        if corpus.history.last_change("study", study) is None:
            yield Change(kind="study", id=study, run=run.id, event="retracted")
    method = explain.scoring_changes(previous, run)
    for question in marks["question"]:
        yield from _score_change(corpus, question, run, retracted, method)
    for report in marks["report"]:
        yield from _report_change(corpus, report, run)


def _score_change(
    corpus: Corpus, name: str, run: Run, retracted: set[str], method: list[str]
) -> Iterator[Change]:
    last, question = corpus.history.last_change("question", name), corpus.questions.get(name)
    before, after = last.state if last else None, explain.state_of(question) if question else None
    # These constants move the score of a form or a dose, and leave the state as it was.
    if before != after or any(one.startswith(("scoring.form.", "scoring.dose.")) for one in method):
        yield Change(
            kind="question",
            id=name,
            run=run.id,
            event="removed" if after is None else "changed" if before else "added",
            why=explain.why_score_moved(before, after, retracted, method),
            state=after,
        )


def _report_change(corpus: Corpus, name: str, run: Run) -> Iterator[Change]:
    last, report = corpus.history.last_change("report", name), corpus.reports.get(name)
    before, after = last.verdicts if last else {}, explain.verdicts_of(report) if report else {}
    if before != after:
        moved = (claim for claim in after if before.get(claim, after[claim]) != after[claim])
        yield Change(
            kind="report",
            id=name,
            run=run.id,
            event="removed" if report is None else "changed" if before else "added",
            why=tuple(f"a claim went from {before[claim]} to {after[claim]}" for claim in moved),
            verdicts=after,
        )
