"""What a run's model calls cost. A figure that is not known is None, never zero."""

from evidence_atlas.base.model import Model


class Cost(Model):
    calls: int = 0
    marginal_usd: float | None = None
    """What the run added to the bill."""
    api_equivalent_usd: float | None = None
    """Its tokens at list price."""

    def in_words(self) -> str:
        spent, listed = (
            "unavailable" if dollars is None else f"${dollars:.4f}"
            for dollars in (self.marginal_usd, self.api_equivalent_usd)
        )
        return f"{self.calls:,} model calls, marginal spend {spent}, API-equivalent cost {listed}"
