"""`atlas diff`: what changed since a git revision, and why."""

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
            before = Side(earlier, run_statuses.load(folder / "content"))
            return compare(before, Side(corpus, content.run_statuses), content.vocabulary)
