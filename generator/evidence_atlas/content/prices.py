"""`content/prices.yml`: what a model's tokens cost, and when that was so."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from evidence_atlas.base.model import Model
from evidence_atlas.content.files import load_yaml
from evidence_atlas.domain.costs import Tokens

_Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Price(Model):
    """US dollars per million tokens."""

    input: _Amount
    output: _Amount


class Prices(Model):
    date: str | None = Field(default=None, pattern=r"^\d{4}-\d\d-\d\d$")
    source: str = ""
    batch: _Amount = 1
    cache_write: _Amount = 1
    cache_read: _Amount = 1
    models: dict[str, Price] = {}

    def listed(self, model: str, tokens: Tokens) -> float | None:
        """With no discount or surcharge."""
        return self._dollars(model, tokens, cache_write=1, cache_read=1)

    def billed(self, model: str, tokens: Tokens, in_batch: bool) -> float | None:
        dollars = self._dollars(model, tokens, self.cache_write, self.cache_read)
        return dollars and dollars * (self.batch if in_batch else 1)

    def _dollars(
        self, model: str, tokens: Tokens, cache_write: float, cache_read: float
    ) -> float | None:
        price = self.models.get(model)
        if price is None or tokens.input is None or tokens.output is None:
            return None
        # The service leaves these counts out when its cache played no part.
        cached = (tokens.cache_write or 0) * cache_write + (tokens.cache_read or 0) * cache_read
        return ((tokens.input + cached) * price.input + tokens.output * price.output) / 1e6


def load(folder: Path) -> Prices:
    path = folder / "prices.yml"
    return load_yaml(path, Prices) if path.exists() else Prices()
