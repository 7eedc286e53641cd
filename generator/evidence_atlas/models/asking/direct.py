"""Asking a few questions at a time, and saving each answer as it arrives."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from evidence_atlas.base.progress import SILENT, Progress
from evidence_atlas.content.prices import Prices
from evidence_atlas.models.asking.accounts import Budget
from evidence_atlas.models.asking.requests import Request
from evidence_atlas.models.asking.shelves import Shelf, answer_from, own_answers
from evidence_atlas.models.backends import Completion, Service, UnavailableError

MOST_FAILURES_IN_A_ROW = 8


class Asker:
    """Only the calls themselves run in threads. The shelf and the budget stay in this one."""

    def __init__(
        self, service: Service, shelf: Shelf, budget: Budget, prices: Prices, concurrency: int
    ) -> None:
        self._service, self._shelf, self._budget = service, shelf, budget
        self._prices, self._concurrency = prices, concurrency
        self._failures = 0
        self._given_up_on: set[str] = set()
        self.problems: dict[str, None] = {}
        """In order, and each once."""

    def ask(self, requests: Sequence[Request], progress: Progress = SILENT) -> None:
        waiting = deque(one for one in requests if one.ticket.question not in self._given_up_on)
        running: dict[Future[Completion], Request] = {}
        with ThreadPoolExecutor(self._concurrency) as pool:
            try:
                finished = self._work_through(waiting, running, pool)
                deque(progress.track(finished, "Asking the model", len(waiting)), maxlen=0)
            finally:
                # After Ctrl-C too: the calls under way will be billed.
                for future in list(running):
                    self._receive(future, running.pop(future))

    def _work_through(
        self,
        waiting: deque[Request],
        running: dict[Future[Completion], Request],
        pool: ThreadPoolExecutor,
    ) -> Iterator[Request]:
        """Yields each question when it is finished with."""
        while True:
            while waiting and len(running) < self._concurrency and self._may_ask(waiting[0]):
                request = waiting.popleft()
                running[pool.submit(self._service.ask, request.message)] = request
            if not running:
                if waiting and self._failures < MOST_FAILURES_IN_A_ROW:
                    self.problems[self._budget.refusal] = None
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                request = running.pop(future)
                if retry := self._receive(future, request):
                    waiting.appendleft(retry)
                else:
                    yield request

    def _may_ask(self, request: Request) -> bool:
        return self._failures < MOST_FAILURES_IN_A_ROW and self._budget.reserve(request)

    def _receive(self, future: Future[Completion], request: Request) -> Request | None:
        """Save the answer, and give the retry that it calls for, if any."""
        try:
            answer = answer_from(request.ticket, future.result(), self._prices, in_batch=False)
        except UnavailableError as error:
            self._budget.settle(request, 0)
            self._failures += MOST_FAILURES_IN_A_ROW if error.hopeless else 1
            self._given_up_on.add(request.ticket.question)
            self.problems[error.cause] = None
            return None
        self._shelf.add(answer)
        self._budget.settle(request, answer.spend.marginal_usd if answer.spend else None)
        if self._failures < MOST_FAILURES_IN_A_ROW:
            self._failures = 0
        return request.next_after(own_answers(self._shelf, request.ticket))
