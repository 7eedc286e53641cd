"""`atlas diff`: what changed since a git revision, and why."""

from pathlib import Path

from evidence_atlas.base.errors import InputError
from evidence_atlas.content import Content, run_statuses
from evidence_atlas.corpus import Corpus
from evidence_atlas.runs.diff.compare import Side, compare
from evidence_atlas.runs.diff.difference import Difference
from evidence_atlas.runs.git import CORPUS_FILES, Git


def difference_from(base: str, content: Content, corpus: Corpus) -> Difference:
    with Git(content.root).files_at(base, CORPUS_FILES, f"content/{run_statuses.FILE}") as folder:
        if not Corpus.exists(folder):
            Corpus.create(folder)
        with Corpus.open(folder) as earlier:
            before = Side(earlier, _statuses_in(folder))
            return compare(before, Side(corpus, content.run_statuses), content.vocabulary)


def _statuses_in(folder: Path) -> run_statuses.RunStatuses:
    try:
        return run_statuses.load(folder / "content")
    except InputError:
        # The change under review may be the one that mends the file.
        return run_statuses.RunStatuses()
