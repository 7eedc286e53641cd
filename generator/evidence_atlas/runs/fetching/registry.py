"""Registry entries: of the trials that papers name, and of every finished supplement trial."""

from collections.abc import Iterable

from evidence_atlas.base.model import digest
from evidence_atlas.base.parallel import batched
from evidence_atlas.domain.records import RegistryEntry, Unreadable
from evidence_atlas.literature.lineage import telling_words
from evidence_atlas.runs.fetching.holdings import Held
from evidence_atlas.runs.fetching.job import Job
from evidence_atlas.runs.padded_numbers import save_confirmed

# Enough to cover an ingredient's common names, within the length of an address.
_MOST_NAMES = 25
_WORDS_IN_COMMON = 2


def fetch_named_trials(job: Job) -> None:
    papers = job.held.papers()
    named = {number for paper in papers for number in paper.registrations}
    _save(job, job.services.clinicaltrials.entries(sorted(named)))
    confirmed = {
        paper.key: numbers
        for paper in papers
        if (numbers := [one for one in sorted(paper.padded) if _is_its_trial(job, one, paper)])
    }
    save_confirmed(job.corpus, confirmed)


def _is_its_trial(job: Job, number: str, paper: Held) -> bool:
    entry = job.corpus.documents.get("registry", number, RegistryEntry)
    if entry is None:
        return False
    listed = telling_words(" ".join((entry.title, *entry.conditions, *entry.interventions)))
    shared = listed & telling_words(paper.title)
    return paper.pmid in entry.result_pmids or len(shared) >= _WORDS_IN_COMMON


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
