"""What a run's model calls cost. A figure that is not known is None, never zero."""

from evidence_atlas.base.model import Model


class Cost(Model):
    calls: int = 0
    marginal_usd: float | None = None
    """What the run added to the bill."""
    api_equivalent_usd: float | None = None
    """Its tokens at list price."""
