"""Schema, migrations and ledger. The only place with SQL."""

from evidence_atlas.corpus.store import Corpus

__all__ = ["Corpus"]
