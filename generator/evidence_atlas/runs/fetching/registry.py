"""Registry entries: of the trials that papers name, and of every finished supplement trial."""

from collections.abc import Iterable

from evidence_atlas.base.model import digest
from evidence_atlas.base.parallel import batched
from evidence_atlas.domain.records import RegistryEntry, Unreadable
from evidence_atlas.runs.fetching.job import Job

# Enough to cover an ingredient's common names, within the length of an address.
_MOST_NAMES = 25


def fetch_named_trials(job: Job) -> None:
    named = {number for paper in job.held.papers() for number in paper.registrations}
    _save(job, job.services.clinicaltrials.entries(sorted(named)))


def fetch_finished_trials(job: Job) -> None:
    if not any(collection.scored for collection in job.content.collections.values()):
        return
    ingredients = job.content.vocabulary.ingredients.values()
    for ingredient in job.progress.track(ingredients, "Searching ClinicalTrials.gov"):
        names = list(dict.fromkeys((ingredient.name.lower(), *ingredient.names)))[:_MOST_NAMES]
        # The names are part of the cursor's, so that a changed search starts afresh.
        cursor = f"clinicaltrials.{ingredient.id}.{digest(*names)[:8]}"
        with job.noting_failure(f"searching for {ingredient.id}"):
            _save(job, job.services.clinicaltrials.finished(names, job.since(cursor)))
            job.advance(cursor, job.today)


def _save(job: Job, entries: Iterable[RegistryEntry | Unreadable]) -> None:
    documents = job.corpus.documents
    some: list[RegistryEntry]
    for some in batched(job.readable("ClinicalTrials.gov", entries), 200):
        with job.corpus.atomic():
            for entry in some:
                stored = documents.get("registry", entry.registration, RegistryEntry)
                # The registry's timestamp moves daily, and is no news by itself.
                if not stored or stored.model_copy(update={"processed": entry.processed}) != entry:
                    job.tally["trials"] += documents.put("registry", entry.registration, entry)
