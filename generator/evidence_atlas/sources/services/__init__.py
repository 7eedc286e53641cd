"""The outside services, one module each, over one shared client."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from evidence_atlas.content.settings import Settings
from evidence_atlas.sources.services.clinicaltrials import ClinicalTrials
from evidence_atlas.sources.services.crossref import Crossref
from evidence_atlas.sources.services.europepmc import EuropePmc
from evidence_atlas.sources.services.pubmed import PubMed
from evidence_atlas.sources.services.retraction_watch import RetractionWatch
from evidence_atlas.sources.services.web import REAL_TIME, Timer, Web


class Services(NamedTuple):
    pubmed: PubMed
    europepmc: EuropePmc
    crossref: Crossref
    retraction_watch: RetractionWatch
    clinicaltrials: ClinicalTrials


@contextmanager
def connected(settings: Settings, timer: Timer = REAL_TIME) -> Iterator[Services]:
    """Nothing is sent until a service is asked for something."""
    fetch, email = settings.fetch, settings.contact_email
    with Web(fetch, settings.repository_url, timer) as web:
        yield Services(
            PubMed(web, fetch.pubmed, email, os.environ.get("NCBI_API_KEY", "").strip()),
            EuropePmc(web, fetch.europepmc),
            Crossref(web, fetch.crossref, email),
            RetractionWatch(web, fetch.retraction_watch),
            ClinicalTrials(web, fetch.clinicaltrials),
        )
