"""Which papers a model is asked about: those that will have a page."""

from functools import cached_property

from evidence_atlas.base.model import digest
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.derived import Head
from evidence_atlas.domain.papers import Paper
from evidence_atlas.literature.scope import collections_of


class CollectedPapers:
    """Serves one pass. It reads the works on first use, which is after their stage."""

    def __init__(self, content: Content, corpus: Corpus) -> None:
        self._content, self._corpus = content, corpus
        self._collections = digest(*content.collections.values())

    def includes(self, paper: Paper) -> bool:
        if paper.id not in self._works:
            return False
        return self._is_assigned(paper.id) or bool(collections_of(paper, self._content))

    def stamp(self, subject: str) -> str | None:
        if subject not in self._works:
            return None
        return f"{self._collections} {self._is_assigned(subject)}"

    def _is_assigned(self, study: str) -> bool:
        return not self._assigned.isdisjoint(self._works[study].values("record"))

    @cached_property
    def _works(self) -> dict[str, Head]:
        return self._corpus.works.heads()

    @cached_property
    def _assigned(self) -> set[str]:
        every, known = self._corpus.records.assignments(), self._content.collections
        return {key for key, names in every.items() if any(name in known for name in names)}
