"""What a trial registry adds: two risk-of-bias items, and the trials that never reported."""

from collections.abc import Iterable, Sequence

from evidence_atlas.base.phrases import words
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.questions import Candidate, Placement
from evidence_atlas.domain.records import RegistryEntry

REGISTRY = "ClinicalTrials.gov"
# Most finished trials that will be published have been, two years on.
_YEARS_TO_PUBLISH = 2


def numbers_of(entry: RegistryEntry) -> tuple[str, ...]:
    return (entry.registration, *entry.aliases)


def with_registry(candidate: Candidate, entry: RegistryEntry, vocabulary: Vocabulary) -> Candidate:
    """The registry's dates and outcomes overrule what the paper says of them."""
    if not (candidate.trial and candidate.grounds):
        return candidate
    items = {
        "registered_in_advance": _registered_in_advance(entry),
        "outcome_as_registered": _outcome_as_registered(candidate, entry, vocabulary),
    }
    source = f"{REGISTRY} {entry.registration}"
    entered = {item for item, fact in candidate.grounds.bias if fact and fact.entered_by}
    known: dict[str, Fact[bool]] = {
        item: Fact(value=met, entered_by=source)
        for item, met in items.items()
        if met is not None and item not in entered
    }
    bias = candidate.grounds.bias.model_copy(update=known)
    return candidate.model_copy(
        update={
            "trial": candidate.trial.model_copy(update={"rob_items": bias.met}),
            "grounds": candidate.grounds.model_copy(update={"bias": bias}),
        }
    )


def never_published(
    ingredient: str,
    registry: Iterable[RegistryEntry],
    papers: Sequence[Placement],
    vocabulary: Vocabulary,
) -> tuple[RegistryEntry, ...]:
    """Its trials that finished long ago, with no results and no paper that we know of."""
    published = {number for paper in papers for number in paper.registrations}
    silent = (
        entry
        for entry in registry
        if entry.status.upper() == "COMPLETED" and published.isdisjoint(numbers_of(entry))
        if not (entry.has_results or entry.result_pmids) and _is_overdue(entry)
        if _gives(entry, ingredient, vocabulary)
    )
    return tuple(sorted(silent, key=lambda entry: entry.registration))


def _registered_in_advance(entry: RegistryEntry) -> bool | None:
    if not (entry.first_submitted and entry.started):
        return None
    # A start is often given only as a month.
    return entry.first_submitted[: len(entry.started)] <= entry.started


def _outcome_as_registered(
    candidate: Candidate, entry: RegistryEntry, vocabulary: Vocabulary
) -> bool | None:
    registered = {
        measure.outcome
        for text in entry.primary_outcomes
        for measure in vocabulary.measure_index.values_in(words(text))
        if measure.outcome
    }
    results = candidate.results
    primary = {one.outcome for one in results if any(f.primary for f in one.findings)}
    if registered & (primary or {one.outcome for one in results}):
        return True
    return False if registered and primary else None


def _is_overdue(entry: RegistryEntry) -> bool:
    """Measured to the registry's own timestamp, so that the answer never depends on the clock."""
    if not (entry.completed[:4].isdigit() and entry.processed):
        return False
    return f"{int(entry.completed[:4]) + _YEARS_TO_PUBLISH}{entry.completed[4:]}" < entry.processed


def _gives(entry: RegistryEntry, ingredient: str, vocabulary: Vocabulary) -> bool:
    return any(
        named.ingredient == ingredient and not named.deficiency
        for text in entry.interventions
        for named in vocabulary.ingredient_index.values_in(words(text))
    )
