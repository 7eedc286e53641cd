"""Studies, scores and claims as CSV, JSON Lines and RIS, for `atlas export` and the downloads."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from evidence_atlas.claims.rows import claim_row
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.identifiers import doi_url, pubmed_url
from evidence_atlas.domain.questions import Question
from evidence_atlas.domain.reports import Report
from evidence_atlas.domain.studies import Study
from evidence_atlas.site.paths import study_path
from evidence_atlas.supplements.products import ecus_of

Row = Mapping[str, Any]

# A dot reaches into a nested object of the JSON row.
STUDY_COLUMNS = (
    *("id", "pmids", "dois", "title", "authors", "journal", "year", "design", "collections"),
    *("status", "retracted", "page"),
)
SCORE_COLUMNS = (
    *("ingredient", "form", "dose_band", "outcome", "population"),
    *("internal", "displayed", "band", "trials"),
    *(
        f"arcs.{arc}.{part}"
        for arc in ("effect", "form", "dose", "evidence")
        for part in ("verdict", "coverage")
    ),
    *("pooled.measure", "pooled.estimate", "pooled.low", "pooled.high"),
)
CLAIM_COLUMNS = (
    *("article", "id", "claim", "strength", "status", "reason", "confidence"),
    *("source.doi", "source.pmid", "quote", "findings.code", "findings.why"),
)

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_to_json = json.JSONEncoder(allow_nan=False, check_circular=False).encode


def study_row(study: Study, withheld: bool = False) -> Row:
    """The citation and the status only: a draft is never exported."""
    work, citation = study.work, study.work.citation
    return {
        "id": study.id,
        "pmids": list(work.pmids),
        "dois": list(work.dois),
        "title": citation.title,
        "authors": list(citation.authors),
        "journal": citation.journal,
        "year": citation.year,
        "design": study.design,
        "collections": list(study.collections),
        "status": study.status,
        "retracted": work.retracted,
        "page": study_path(study.id) if study.status == "published" and not withheld else None,
    }


def score_rows(question: Question, content: Content) -> Iterator[Row]:
    return ecus_of(question, content)


def claim_rows(report: Report) -> Iterator[Row]:
    return ({"article": report.id, **claim_row(claim)} for claim in report.claims)


def stored_rows(kind: str, content: Content, corpus: Corpus) -> Iterator[Row]:
    """Every row of "studies", "scores" or "claims", less what an invalid run withholds."""
    history, statuses = corpus.history, content.run_statuses
    if kind == "studies":
        standings = history.standings("study", statuses)
        for study in corpus.studies.all():
            yield study_row(study, withheld=standings[study.id].status == "invalid")
        return
    for name, standing in history.standings(
        "question" if kind == "scores" else "report", statuses
    ).items():
        if standing.status != "invalid":
            rows = (
                score_rows(corpus.questions[name], content)
                if kind == "scores"
                else claim_rows(corpus.reports[name])
            )
            yield from ({**row, "run": standing.run, "run_status": standing.status} for row in rows)


def json_line(row: Row) -> str:
    return _to_json(row) + "\n"


def csv_header(columns: Sequence[str]) -> str:
    return _csv([[column.removeprefix("arcs.").replace(".", "_") for column in columns]])


def csv_lines(rows: Iterable[Row], columns: Sequence[str]) -> str:
    paths = [column.split(".") for column in columns]
    return _csv([_cell(_reach(row, path)) for path in paths] for row in rows)


def _reach(value: Any, path: list[str]) -> Any:
    for key in path:
        if isinstance(value, list):
            value = [_reach(item, [key]) for item in value]
        elif value is not None:
            value = value[key]
    return value


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = "; ".join(map(str, value))
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    # Quoted text stays one cell even where a spreadsheet splits on semicolons.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows(rows)
    return text.getvalue()


def ris_entry(study: Study) -> str:
    citation = study.work.citation
    first_page, _, last_page = citation.pages.partition("-")
    link = pubmed_url(citation.pmid) if citation.pmid else citation.doi and doi_url(citation.doi)
    fields = [
        ("TY", "UNPB" if citation.preprint else "JOUR"),
        ("ID", study.id),
        ("TI", citation.title),
        *(("AU", author) for author in citation.authors),
        ("JO", citation.journal),
        ("PY", citation.year),
        ("VL", citation.volume),
        ("IS", citation.issue),
        ("SP", first_page),
        ("EP", last_page),
        ("DO", citation.doi),
        ("AN", citation.pmid),
        ("UR", link),
        ("N1", "Retracted" if study.work.retracted else None),
    ]
    lines = (f"{tag}  - {' '.join(str(value).split())}\n" for tag, value in fields if value)
    return "".join(lines) + "ER  - \n\n"
