"""The `models:` block of `content/atlas.yml`."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Backend


class ModelSettings(Model):
    claude: str = Field(default="claude-haiku-5-5", min_length=1)
    ollama: str = Field(default="qwen3:8b", min_length=1)
    budget_usd: float = Field(default=2, ge=0, allow_inf_nan=False)
    """The most that one command may add to the bill."""
    unpriced_calls: NonNegativeInt = 50
    """Stands in for the budget when a paid model has no listed price."""
    concurrency: int = Field(default=4, ge=1, le=32)
    batch_above: NonNegativeInt = 500
    """More questions than this at once are a backfill, and go as a batch."""
    effort: Literal["low", "medium", "high"] = "low"
    ollama_context: PositiveInt = 24_576
    """In tokens, for the prompt and the answer together."""

    def model_of(self, backend: Backend) -> str:
        return self.ollama if backend == "ollama" else self.claude
