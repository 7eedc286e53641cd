"""A reading as one JSON object."""

from typing import Any

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Fact, value_of
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.readings import Reading, ReviewFacts
from evidence_atlas.domain.supplement_use import SupplementUse

_SINGLE_FACTS = (
    "design", "subjects", "sample_size", "species", "duration_days", "prospective", "crossover",
    "population", "intervention", "comparator", "funding",
)  # fmt: skip
_LISTED_FACTS = ("also_studied", "traits", "registrations")


def reading_row(record_id: object, title: str, reading: Reading) -> dict[str, Any]:
    """Values stand under their own names, and the words they were read from under `quotes`."""
    singles: dict[str, Fact[Any] | None] = {name: getattr(reading, name) for name in _SINGLE_FACTS}
    listed = {name: getattr(reading, name) for name in _LISTED_FACTS}
    bias = vars(reading.bias)
    participants = _facts_of(reading.participants) if reading.participants else {}
    # A change within one group is not a study's result.
    results = [finding for finding in reading.findings if finding.comparison != "within_group"]
    changes = [finding for finding in reading.findings if finding.comparison == "within_group"]
    quoted = singles | bias | participants
    quoted |= {fact.value: fact for facts in listed.values() for fact in facts}
    return {
        "id": record_id,
        "title": title,
        **_values(singles),
        **{name: [fact.value for fact in facts] for name, facts in listed.items()},
        "findings": [_finding_row(finding) for finding in results],
        "within_group_changes": [_finding_row(finding) for finding in changes],
        "supplement_trials": [_supplement_row(use) for use in reading.supplements],
        "participants": _values(participants),
        "bias": _values(bias),
        "review": _review_row(reading.review) if reading.review else None,
        "aim": reading.aim.quote if reading.aim else None,
        "conclusion": reading.conclusion.quote if reading.conclusion else None,
        "access": reading.access,
        "quotes": _quotes(quoted),
        "backend": reading.provenance.backend,
        "fallback": reading.provenance.fallback,
    }


def _facts_of(model: Model) -> dict[str, Fact[Any] | None]:
    return {name: v for name, v in vars(model).items() if v is None or isinstance(v, Fact)}


def _values(facts: dict[str, Fact[Any] | None]) -> dict[str, Any]:
    return {name: value_of(fact) for name, fact in facts.items()}


def _quotes(facts: dict[str, Fact[Any] | None]) -> dict[str, str]:
    return {name: fact.span.quote for name, fact in facts.items() if fact and fact.span}


def _finding_row(finding: Finding) -> dict[str, Any]:
    row = finding.model_dump(mode="json", exclude={"span", "entered_by", "assumed"})
    return row | {"quote": finding.span.quote if finding.span else None}


def _supplement_row(use: SupplementUse) -> dict[str, Any]:
    facts = _facts_of(use)
    dose = value_of(use.dose)
    # The middle of a wide range, as when a weight may be the salt's, is a dose that no one took.
    narrow = dose if dose and dose.high <= 2 * dose.low else None
    return _values(facts) | {
        "dose": round((narrow.low + narrow.high) / 2, 6) if narrow else None,
        "dose_range": [dose.low, dose.high] if dose else None,
        "dose_as_written": dose.as_written if dose else None,
        "assumed": [name for name, fact in facts.items() if fact and fact.assumed],
        "quotes": _quotes(facts),
    }


def _review_row(review: ReviewFacts) -> dict[str, Any]:
    return {
        "quality": review.quality,
        "methods": [practice.value for practice in review.methods],
        "studies_included": value_of(review.studies_included),
        "reviewed": value_of(review.reviewed),
        "included": [
            reading_row(study.label, study.label, study.reading)
            | {"year": study.year, "pmid": study.pmid, "doi": study.doi}
            for study in review.included
        ],
    }
