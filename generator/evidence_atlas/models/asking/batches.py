"""Backfills at half price: one run submits a batch, and a later run collects it."""

from collections.abc import Sequence

from evidence_atlas.base.model import Model
from evidence_atlas.content.prices import Prices
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.answers import Ticket
from evidence_atlas.models.asking.requests import Request
from evidence_atlas.models.asking.shelves import answer_from
from evidence_atlas.models.backends import BatchService, UnavailableError

# At their longest, this many requests stay under the service's 256 MB.
MOST_PER_BATCH = 3000

_STATE = "models:batches"


class Batch(Model):
    """Saved before it is sent, so that one whose id was lost in a crash can be found again."""

    tickets: tuple[Ticket, ...]
    follows: str | None = None
    """The account's newest batch before this one."""
    id: str | None = None


class _Saved(Model):
    batches: tuple[Batch, ...] = ()


class Batches:
    def __init__(self, corpus: Corpus, prices: Prices) -> None:
        self._corpus, self._prices = corpus, prices
        self._open = list(_Saved.model_validate_json(corpus.state.get(_STATE) or "{}").batches)

    @property
    def questions(self) -> set[str]:
        """Those that are on their way, and must not be asked again."""
        return {ticket.question for batch in self._open for ticket in batch.tickets}

    def submit(self, service: BatchService, requests: Sequence[Request]) -> None:
        batch = Batch(tickets=tuple(r.ticket for r in requests), follows=service.newest_batch())
        others = self._open
        self._save([*others, batch])
        try:
            batch_id = service.submit({one.ticket.key: one.message for one in requests})
        except UnavailableError as error:
            # After anything but a plain rejection, the batch may exist all the same.
            if error.status and error.status < 500:
                self._save(others)
            raise
        self._save([*others, batch.model_copy(update={"id": batch_id})])

    def collect(self, service: BatchService) -> int:
        """Save the answers of each batch that has ended. Returns how many items gave none."""
        lost = 0
        for batch in list(self._open):
            ids = (
                [batch.id] if batch.id else service.batches_since(batch.follows, len(batch.tickets))
            )
            # A stranger's batch of the same size does no harm: none of its items has our keys.
            results = [service.results(batch_id) for batch_id in ids]
            if None in results:
                continue
            completions = {key: one for each in results if each for key, one in each.items()}
            with self._corpus.atomic():
                for ticket in batch.tickets:
                    if completion := completions.get(ticket.key):
                        answer = answer_from(ticket, completion, self._prices, in_batch=True)
                        self._corpus.answers.add(answer)
                    else:
                        lost += 1
                self._save([other for other in self._open if other is not batch])
        return lost

    def _save(self, batches: list[Batch]) -> None:
        self._corpus.state.set(_STATE, _Saved(batches=tuple(batches)).canonical().decode())
        self._open = batches
