"""Which results the public may see. Every page, list, feed and download asks here."""

from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.runs import ResultKind, Run, RunStatus, Standing
from evidence_atlas.site import paths

_PATHS = {"study": paths.study_path, "question": paths.question_path, "report": paths.report_path}


class Shelf:
    def __init__(self, content: Content, corpus: Corpus) -> None:
        self._withholds = content.policy.publishing.experimental_scores == "withhold"
        self.runs = {run.id: run for run in corpus.history.runs()}
        self.status_of = content.run_statuses.of
        candidates: dict[ResultKind, list[str]] = {
            "study": corpus.studies.ids("status:published"),
            "question": corpus.questions.ids(),
            "report": corpus.reports.ids(),
        }
        self.public: dict[ResultKind, dict[str, Standing]] = {}
        self.archived: dict[ResultKind, dict[str, Standing]] = {}
        """Made by an invalid run: they have a page in the lab archive and appear nowhere else."""
        for kind, ids in candidates.items():
            standings = corpus.history.standings(kind, content.run_statuses)
            self.public[kind] = {
                i: standings[i] for i in ids if self.shows(kind, standings[i].status)
            }
            self.archived[kind] = {i: standings[i] for i in ids if standings[i].status == "invalid"}
        if self._withholds:
            self.archived["question"] = {}
        self.withholds_some = len(self.public["question"]) < len(candidates["question"])

    @property
    def latest(self) -> Run | None:
        return next(reversed(self.runs.values()), None)

    def shows(self, kind: ResultKind, status: RunStatus) -> bool:
        if kind == "question" and self._withholds:
            return status == "validated"
        return status != "invalid"

    def link(self, kind: ResultKind, result: str | None) -> str | None:
        """The path of a result's page, if the public has one."""
        return _PATHS[kind](result) if result and result in self.public[kind] else None

    def with_pages(self, kind: ResultKind) -> list[str]:
        return [*self.public[kind], *self.archived[kind]]

    def place(self, kind: ResultKind, result: str) -> tuple[str, Standing]:
        """The path and standing of a result that has a page, in public or in the archive."""
        if standing := self.public[kind].get(result):
            return _PATHS[kind](result), standing
        return paths.lab_path(_PATHS[kind](result)), self.archived[kind][result]

    def standing_of(self, run: Run) -> Standing:
        status = self.status_of(run.id)
        return Standing(
            run=run.id, date=run.date, status=status, partial=run.partial, first_date=run.date
        )
