"""`fetch:` in `content/atlas.yml`: how much one run takes, and from where."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat

from evidence_atlas.base.model import Model


class ServiceSettings(Model):
    enabled: bool = True
    url: str | None = Field(default=None, pattern=r"^https?://[^\s\"'<>]+$")
    """A mirror or a test server, in place of the service's own address."""
    per_second: PositiveFloat | None = None
    """Requests a second, in place of the service's published limit."""
    transport: Literal["httpx", "urllib"] | None = None


class FetchSettings(Model):
    max_new_papers: NonNegativeInt = 3000
    """From PubMed in one run, newest first. Later runs take the rest."""
    max_new_preprints: NonNegativeInt = 300
    max_new_full_texts: NonNegativeInt = 200
    backfill_until: NonNegativeInt = 30_000
    """Once the corpus has this many records, only newly published papers are added."""
    attempts: int = Field(default=4, ge=1, le=10)
    retry_seconds: NonNegativeFloat = 2
    """The wait before the second attempt. It doubles for each one after."""
    timeout_seconds: PositiveFloat = 60
    pubmed: ServiceSettings = ServiceSettings()
    europepmc: ServiceSettings = ServiceSettings()
    crossref: ServiceSettings = ServiceSettings()
    retraction_watch: ServiceSettings = ServiceSettings()
    clinicaltrials: ServiceSettings = ServiceSettings()
