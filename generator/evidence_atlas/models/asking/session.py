"""One run's dealings with a model: what it collects, submits and asks."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from evidence_atlas.base.parallel import batched
from evidence_atlas.base.progress import Progress
from evidence_atlas.content import Content
from evidence_atlas.content.model_settings import ModelSettings
from evidence_atlas.corpus import Corpus
from evidence_atlas.models.asking.accounts import Budget
from evidence_atlas.models.asking.batches import MOST_PER_BATCH, Batches
from evidence_atlas.models.asking.direct import Asker
from evidence_atlas.models.asking.requests import Request
from evidence_atlas.models.backends import BatchService, Service, UnavailableError
from evidence_atlas.models.reader import TASKS


class Session:
    def __init__(
        self,
        content: Content,
        corpus: Corpus,
        service: Service,
        budget: Budget,
        batch: bool | None,
        progress: Progress,
    ) -> None:
        """With `batch` None, only a backfill is sent as a batch."""
        self._settings, self._progress = content.settings.models, progress
        self._budget, self._batch = budget, batch
        self._batcher = service if isinstance(service, BatchService) else None
        self._batches = Batches(corpus, content.prices)
        # A local server works on one prompt at a time, and the others would only time out.
        concurrency = self._settings.concurrency if self._batcher else 1
        self._asker = Asker(service, corpus.answers, budget, content.prices, concurrency)

    def collect(self) -> None:
        try:
            if self._batcher and (lost := self._batches.collect(self._batcher)):
                self._note(f"{lost:,} questions of a batch failed or expired, and are asked again")
        except UnavailableError as error:
            self._note(f"A batch could not be collected. {error.cause}")

    def ask(self, requests: Sequence[Request]) -> None:
        on_their_way, urgency = self._batches.questions, list(TASKS)
        # Of two studies with one text, the second is given a copy of the first one's answer.
        distinct = {request.ticket.question: request for request in reversed(requests)}
        due = [request for question, request in distinct.items() if question not in on_their_way]
        due.sort(key=lambda request: (urgency.index(request.ticket.task), request.ticket.subject))
        if self._batcher and goes_as_batch(len(due), self._batch, self._settings):
            self._submit(self._batcher, due)
        else:
            self._asker.ask(due, self._progress)

    def warnings(self) -> Iterator[str]:
        yield from self._asker.problems
        if waiting := len(self._batches.questions):
            yield f"{waiting:,} questions are in a batch, which a later `atlas run` will collect"

    def _submit(self, batcher: BatchService, due: list[Request]) -> None:
        afforded = list(takewhile(lambda one: self._budget.reserve(one, in_batch=True), due))
        if len(afforded) < len(due):
            self._note(self._budget.refusal)
        try:
            for some in batched(afforded, MOST_PER_BATCH):
                self._batches.submit(batcher, some)
        except UnavailableError as error:
            self._note(f"A batch could not be submitted. {error.cause}")

    def _note(self, problem: str) -> None:
        self._asker.problems[problem] = None


def goes_as_batch(questions: int, chosen: bool | None, settings: ModelSettings) -> bool:
    return questions > settings.batch_above if chosen is None else chosen
