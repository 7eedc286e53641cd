"""Each included study, read from what a review's tables say of it."""

import re
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Fact, Span, value_of
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.readings import BiasItems, Design, IncludedStudy, Reading, Reviewed
from evidence_atlas.domain.records import Record
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.findings import findings_of
from evidence_atlas.reading.reviews import cells
from evidence_atlas.reading.reviews.prose import Prose
from evidence_atlas.reading.reviews.tables import TabledStudy, tabled_studies
from evidence_atlas.reading.setup.counts import PEOPLE
from evidence_atlas.reading.supplements import participants_of, supplements_of

_NEEDS_PLACEBO = regex(
    r"placebo-controlled (?:\w+ )?(?:trials|studies|design)"
    r"|(?:compar\w+|control|included?|used?|had) (?:[\w()]+:? ){0,4}placebo(?!,? (?:or|and)|/)"
)
_LONGEST_POPULATION = 10


class _OfEveryRow(NamedTuple):
    """What the review says of all its studies, and so need not repeat in each row."""

    design: Fact[Design] | None
    placebo: Span | None


def included_studies(
    cues: Cues, reviewed: Fact[Reviewed] | None, vocabulary: Vocabulary
) -> tuple[IncludedStudy, ...]:
    record = next((record for record in cues.paper.records if record.tables), None)
    if record is None:
        return ()
    common = _OfEveryRow(_design_of_all(reviewed), _placebo_for_all(cues))
    return tuple(
        IncludedStudy(
            label=study.label,
            first_author=study.cited.first_author,
            year=study.cited.year,
            pmid=study.cited.reference.pmid if study.cited.reference else None,
            doi=study.cited.reference.doi if study.cited.reference else None,
            span=study.span,
            reading=_reading(study, record, common, vocabulary),
        )
        for study in tabled_studies(record)
    )


def _placebo_for_all(cues: Cues) -> Span | None:
    criteria = (s for s in (*cues.own("placebo"), *cues.body) if s.role in ("title", "methods"))
    return next((s.span for s in criteria if _NEEDS_PLACEBO.search(s.lower)), None)


def _design_of_all(reviewed: Fact[Reviewed] | None) -> Fact[Design] | None:
    if reviewed and reviewed.span and reviewed.value == "trials":
        is_randomised = re.search(r"randomi[sz]ed|\brcts", reviewed.span.quote.lower())
        return fact("rct", reviewed.span) if is_randomised else None
    return None


def _reading(
    study: TabledStudy, review: Record, common: _OfEveryRow, vocabulary: Vocabulary
) -> Reading:
    design = cells.design_in(study) or common.design
    names_control = study.under(cells.CONTROL, cells.NOT_AN_ARM)
    placebo = cells.placebo_in(study) or (None if names_control else common.placebo)
    prose = Prose(study, review, placebo, vocabulary)
    uses = supplements_of(prose.paper, vocabulary, value_of(design))
    participants = participants_of(prose.paper, vocabulary)
    blind = cells.stated(study, cells.DESIGN, r"(?:double|triple).?blind|\bdb\b")
    return Reading(
        design=design,
        sample_size=cells.size_in(study),
        duration_days=cells.duration_in(study),
        crossover=cells.crossover_in(study),
        prospective=cells.stated(study, cells.DESIGN, r"\bprospective"),
        population=_population(study),
        comparator=fact("placebo", placebo) if placebo else None,
        findings=_findings(study, prose, value_of(design)),
        bias=BiasItems(double_blind_placebo=blind if placebo else None),
        supplements=tuple(map(prose.grounded, uses)),
        participants=prose.grounded(participants),
        access="review_table",
    )


def _population(study: TabledStudy) -> Fact[str] | None:
    for cell in study.under(cells.POPULATION, r"\bage\b|gender|sex|bmi|status|smok|time|%"):
        phrase = re.split(r"[(;]|\. |,? n ?=", cell.text)[0].strip()
        names_people = re.search(rf"\b{PEOPLE}\b", phrase.lower())
        if (
            names_people
            and len(phrase.split()) <= _LONGEST_POPULATION
            and re.match(r"[A-Za-z]{3}[^=:±]*$", phrase)
        ):
            return fact(phrase, cell.row)
    return None


def _findings(study: TabledStudy, prose: Prose, design: Design | None) -> tuple[Finding, ...]:
    results = study.under(cells.RESULTS, cells.NOT_RESULTS)
    marked = [finding for cell in results for finding in cells.marked_findings(cell)]
    return tuple(marked or map(prose.grounded, findings_of(prose.paper, design)))
