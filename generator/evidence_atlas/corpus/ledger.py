"""The corpus's results as sorted text, a line each, so that `git diff` shows what changed."""

from collections.abc import Iterator
from pathlib import Path

from evidence_atlas.base.saving import save_text
from evidence_atlas.corpus.derived import Head
from evidence_atlas.corpus.store import Corpus
from evidence_atlas.domain.questions import Question
from evidence_atlas.domain.reports import Report
from evidence_atlas.domain.runs import Run
from evidence_atlas.domain.studies import Study
from evidence_atlas.scoring.words import score_text

FOLDER = "ledger"


def _line(*cells: object) -> str:
    return " | ".join(" ".join(str(cell).split()) if cell else "-" for cell in cells)


def study_line(study: Study) -> str:
    citation = study.work.citation
    status = f"{study.status}, retracted" if study.work.retracted else study.status
    return _line(status, study.design, citation.year, citation.title[:120])


def score_line(question: Question) -> str:
    return _line(score_text(question.as_studied))


def claim_lines(report: Report) -> list[str]:
    return [
        _line(
            claim.id,
            claim.verdict.status,
            claim.verdict.reason,
            claim.source and (claim.source.pmid or claim.source.doi),
            claim.source and claim.source.retracted and "source retracted",
            claim.text,
        )
        for claim in report.claims
    ]


def _run_line(run: Run) -> str:
    counts = ", ".join(f"{name} {count}" for name, count in run.counts)
    changed = ", ".join(f"{kind} {count}" for kind, count in run.changed.items())
    return _line(run.id, "partial" if run.partial else "complete", counts, f"changed: {changed}")


def _lines(heads: dict[str, Head]) -> Iterator[str]:
    for name, head in heads.items():
        # The mark moves with anything on the page, not only with what the line spells out.
        mark = head.values("mark")[0][:8]
        for line in head.values("line"):
            yield f"{name} | {line} | {mark}"


def ledger_of(corpus: Corpus) -> dict[str, str]:
    """Each file's name and text."""
    files = {
        "studies.txt": _lines(corpus.studies.heads()),
        "scores.txt": _lines(corpus.questions.heads()),
        "claims.txt": _lines(corpus.reports.heads()),
        "runs.txt": map(_run_line, corpus.history.runs()),
    }
    return {name: "".join(f"{line}\n" for line in lines) for name, lines in files.items()}


def out_of_date(corpus: Corpus, root: Path) -> dict[Path, str]:
    """The ledger's files that disagree with the corpus, each with the text that it should have."""
    wanted = {root / FOLDER / name: text for name, text in ledger_of(corpus).items()}
    return {
        path: text
        for path, text in wanted.items()
        if not path.is_file() or path.read_text("utf-8", "replace") != text
    }


def write_ledger(corpus: Corpus) -> None:
    for path, text in out_of_date(corpus, corpus.path.parent).items():
        save_text(path, text)
