"""A review's practices and table. The model only sorts the cells; the rules read and rate them."""

from collections.abc import Mapping
from typing import Any, Literal

from evidence_atlas.base.model import Model
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Span, spans_in
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import IncludedStudy, Reading, ReviewFacts
from evidence_atlas.domain.records import Record, Table, row_text
from evidence_atlas.models.tasks.source import Source
from evidence_atlas.models.tasks.study import Count, counted
from evidence_atlas.models.tasks.task import Question, Schema, Task
from evidence_atlas.reading.cues import Cues
from evidence_atlas.reading.reviews import review_of
from evidence_atlas.reading.reviews.quality import quality_of
from evidence_atlas.reading.sentences import sentences_of


class Practice(Schema):
    quote: str
    value: Literal[
        "protocol registered",
        "several databases searched",
        "two people selected studies or extracted data",
        "risk of bias assessed",
        "heterogeneity examined",
        "publication bias or certainty assessed",
    ]


class Row(Schema):
    row: int
    study: str
    design: str
    population: str
    sample_size: str
    intervention: str
    control: str
    duration: str
    results: str


class ReviewReply(Schema):
    practices: list[Practice]
    studies_included: Count
    rows: list[Row]


TASK = Task("review", ReviewReply, usual_tokens=1000, most_tokens=8000)

_COLUMNS = [name for name in Row.model_fields if name != "row"]


def question(source: Source) -> Question[ReviewReply]:
    lines, number = [], 0
    for table in _with_tables(source.paper).tables:
        lines += [f"## Table: {table.caption}", row_text(table.header)]
        lines += [f"[row {n}] {row_text(row)}" for n, row in enumerate(table.rows, number + 1)]
        number += len(table.rows)
    return Question(TASK, source.shown(more=lines))


def improved(draft: Reading, reply: ReviewReply, source: Source, vocabulary: Vocabulary) -> Reading:
    ruled, retyped = draft.review or ReviewFacts(), _retyped(reply, source, vocabulary)
    stated = [source.fact(str(one.value), one.quote) for one in reply.practices]
    practices = {fact.value: fact for fact in [*stated, *ruled.methods] if fact}
    included = {_identity(study): study for study in ruled.included}
    for study in retyped:
        rival = included.setdefault(_identity(study), study)
        included[_identity(study)] = max(rival, study, key=lambda one: len(list(spans_in(one))))
    review = ReviewFacts(
        quality=quality_of(len(practices), read_in_full=bool(source.paper.with_body)),
        methods=tuple(practices.values()),
        studies_included=counted(reply.studies_included, source) or ruled.studies_included,
        reviewed=ruled.reviewed,
        included=tuple(included.values()),
    )
    return draft.model_copy(update={"review": review})


def _with_tables(paper: Paper) -> Record:
    return next((record for record in paper.records if record.tables), paper.main)


def _identity(study: IncludedStudy) -> tuple[object, ...]:
    return study.first_author, study.year, study.pmid, study.doi


def _retyped(reply: ReviewReply, source: Source, vocabulary: Vocabulary) -> list[IncludedStudy]:
    """Read from a table of standard columns, made of the cells that are really in their row."""
    record = _with_tables(source.paper)
    printed = dict(enumerate((row_text(row) for one in record.tables for row in one.rows), 1))
    rows = {}
    for row in reply.rows:
        real = printed.get(row.row, "")
        cells = tuple(cell if (cell := getattr(row, name)) in real else "" for name in _COLUMNS)
        if source.confirms(bool(cells[0])):
            rows[cells] = real
    table = Table(
        caption="Characteristics of included studies",
        header=tuple(name.replace("_", " ") for name in _COLUMNS),
        rows=tuple(rows),
    )
    standard = record.model_copy(update={"tables": (table,)})
    paper = Paper(source.paper.id, [standard if r is record else r for r in source.paper.records])
    studies = review_of(Cues(paper, sentences_of(paper)), vocabulary).included if rows else ()
    real_rows = {row_text(cells): real for cells, real in rows.items()}
    return [_requoted(study, real_rows) for study in studies]


def _requoted(value: Any, real_rows: Mapping[str, str]) -> Any:
    """With each span pointed back at the review's own row."""
    if isinstance(value, Span):
        return Span(record=value.record, quote=real_rows.get(value.quote, value.quote))
    if isinstance(value, Model):
        return value.model_copy(update={name: _requoted(one, real_rows) for name, one in value})
    if isinstance(value, tuple):
        return tuple(_requoted(one, real_rows) for one in value)
    return value
