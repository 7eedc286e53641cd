"""Prices applied to calls: the budget before them, and the cost after."""

from collections.abc import Sequence

from evidence_atlas.content import Content
from evidence_atlas.content.prices import Prices
from evidence_atlas.domain.answers import Answer, Ticket
from evidence_atlas.domain.costs import Cost, Spend, Tokens
from evidence_atlas.models.asking.requests import Request


def spend_on(
    ticket: Ticket, tokens: Tokens, prices: Prices, in_batch: bool, seconds: float | None = None
) -> Spend:
    is_local = ticket.backend == "ollama"
    return Spend(
        calls=1,
        input_tokens=tokens.all_input,
        output_tokens=tokens.output,
        seconds=seconds,
        marginal_usd=0 if is_local else prices.billed(ticket.model, tokens, in_batch),
        api_equivalent_usd=prices.listed(ticket.model, tokens),
    )


def cost_of(answers: Sequence[Answer], prices: Prices) -> Cost | None:
    """None if there are no answers."""
    paid = [(answer.ticket.task, answer.spend) for answer in answers if answer.spend]
    return total_of(paid, prices, reused=len(answers) - len(paid)) if answers else None


def total_of(calls: Sequence[tuple[str, Spend]], prices: Prices, reused: int = 0) -> Cost:
    """Each call comes with the name of its task."""
    by_task = {
        task: Spend.total([spend for name, spend in calls if name == task])
        for task in sorted({name for name, _ in calls})
    }
    total = Spend.total(list(by_task.values()))
    return Cost(**dict(total), by_task=by_task, reused=reused, prices_date=prices.date)


class Budget:
    """A call is made only if the budget would hold even at that call's dearest."""

    def __init__(self, content: Content, dollars: float | None = None) -> None:
        settings, self._prices = content.settings.models, content.prices
        self.dollars = settings.budget_usd if dollars is None else dollars
        self._left = self.dollars
        self._unpriced_calls = settings.unpriced_calls if self.dollars else 0
        self.refusal = ""
        """Why a call was last turned down."""

    def reserve(self, request: Request, in_batch: bool = False) -> bool:
        dearest = self._dearest(request, in_batch)
        if dearest is None:
            self._unpriced_calls -= 1
            if self._unpriced_calls >= 0:
                return True
            self.refusal = (
                f"{request.ticket.model} has no price in content/prices.yml, so the budget "
                "allows it only a few calls (`models.unpriced_calls`)"
            )
        elif dearest <= max(self._left, 0):
            self._left -= dearest
            return True
        else:
            self.refusal = f"The budget of ${self.dollars:g} is used up (`models.budget_usd`)"
        return False

    def settle(self, request: Request, dollars: float | None) -> None:
        """Swap what was reserved for what was spent, if that is known."""
        if dollars is not None:
            self._left += (self._dearest(request, in_batch=False) or 0) - dollars

    def _dearest(self, request: Request, in_batch: bool) -> float | None:
        return spend_on(request.ticket, request.most_tokens, self._prices, in_batch).marginal_usd
