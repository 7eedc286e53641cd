"""A model that is asked at once, for the commands that store nothing."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.content import Content
from evidence_atlas.domain.facts import Backend
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.verdicts import ModelFailure
from evidence_atlas.models.asking.accounts import Budget, cost_of
from evidence_atlas.models.asking.direct import Asker
from evidence_atlas.models.asking.requests import Request
from evidence_atlas.models.asking.shelves import MemoryShelf, Shelf, best_of
from evidence_atlas.models.backends import KEY, service_for
from evidence_atlas.models.reader import Heard, ModelReader
from evidence_atlas.models.tasks.task import Question, Reply

# Unconfigured, it writes to standard error, so a benchmark cannot miss that the rules stood in.
_log = logging.getLogger(__name__)


class LiveAnswers:
    def __init__(self, content: Content, backend: Backend, shelf: Shelf, asker: Asker) -> None:
        self._content, self._backend, self._shelf, self._asker = content, backend, shelf, asker

    def stamp(self, subject: str) -> str:
        return self._backend

    def covers(self, paper: Paper) -> bool:
        return True

    def consult(self, paper: Paper, question: Question[Reply]) -> Heard[Reply] | ModelFailure:
        request = Request.of(question, "", self._backend, self._content)
        if attempt := request.next_after(self._shelf.about(request.ticket.about)):
            known = len(self._asker.problems)
            self._asker.ask([attempt])
            for problem in list(self._asker.problems)[known:]:
                _log.warning("Warning: %s", problem)
        return best_of(self._shelf.about(request.ticket.about), request.ticket, question.task)


@contextmanager
def live_reader(backend: Backend, content: Content, stored: Shelf | None) -> Iterator[ModelReader]:
    service, shelf = service_for(backend, content.settings.models), MemoryShelf(stored)
    if service is None:
        raise AtlasError(f"Claude needs a key. Set {KEY}, or use `--backend rules`.")
    with closing(service):
        asker = Asker(service, shelf, Budget(content), content.prices, concurrency=1)
        reader = ModelReader(content, LiveAnswers(content, backend, shelf, asker))
        yield reader
    for warning in reader.warnings():
        _log.warning("Warning: %s", warning)
    if cost := cost_of(shelf.added, content.prices):
        _log.warning("%s.", cost.in_words())
