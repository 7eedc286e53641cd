"""Each included study, read from what a review's tables say of it."""

import re
from typing import Any, TypeVar

from evidence_atlas.base.model import Model
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Fact, Span, value_of
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import BiasItems, Design, IncludedStudy, Reading, Reviewed
from evidence_atlas.domain.records import Record, Section
from evidence_atlas.reading.cues import fact
from evidence_atlas.reading.findings import findings_of
from evidence_atlas.reading.reviews import cells
from evidence_atlas.reading.reviews.tables import TabledStudy, tabled_studies
from evidence_atlas.reading.supplements import participants_of, supplements_of

Grounded = TypeVar("Grounded", bound=Model)

_GIVEN = r"intervention|supplement|dos(?:e|age)|treatment|\bform\b|regimen|daily amount"
_CONTROL = r"control|compar|placebo|\bcg\b"
_NOT_AN_ARM = r"\bage\b|\bn\b|size|participants|baseline|initial|level|sex|bmi|exercise|duration|length|result|mean"
_PLACEBO = re.compile(r"placebo|\bpla?\b|dextr|starch|cellulose")
_REVIEW_WORDS = re.compile(r"[:.–—?]\s[^:]*(?:review|meta-analys).*", re.I)
_LONGEST_POPULATION = 10


def included_studies(
    paper: Paper, reviewed: Fact[Reviewed] | None, vocabulary: Vocabulary
) -> tuple[IncludedStudy, ...]:
    record = next((record for record in paper.records if record.tables), None)
    if record is None:
        return ()
    design = _design_of_all(reviewed)
    return tuple(
        IncludedStudy(
            label=study.label,
            first_author=study.cited.first_author,
            year=study.cited.year,
            pmid=study.cited.reference.pmid if study.cited.reference else None,
            doi=study.cited.reference.doi if study.cited.reference else None,
            span=study.span,
            reading=_reading(study, record, cells.design_in(study) or design, vocabulary),
        )
        for study in tabled_studies(record)
    )


def _design_of_all(reviewed: Fact[Reviewed] | None) -> Fact[Design] | None:
    """A review of randomised trials alone need not say so in every row."""
    if reviewed and reviewed.span and reviewed.value == "trials":
        is_randomised = re.search(r"randomi[sz]ed|\brcts", reviewed.span.quote.lower())
        return fact("rct", reviewed.span) if is_randomised else None
    return None


def _reading(
    study: TabledStudy, review: Record, design: Fact[Design] | None, vocabulary: Vocabulary
) -> Reading:
    prose = _Prose(study, review)
    uses = supplements_of(prose.paper, vocabulary, value_of(design))
    participants = participants_of(prose.paper, vocabulary)
    is_placebo = prose.placebo or cells.stated(study, cells.DESIGN, r"placebo|\bpc\b")
    blind = cells.stated(study, cells.DESIGN, r"(?:double|triple).?blind|\bdb\b")
    return Reading(
        design=design,
        sample_size=cells.size_in(study),
        duration_days=cells.duration_in(study),
        crossover=cells.crossover_in(study),
        prospective=cells.stated(study, cells.DESIGN, r"\bprospective"),
        population=_population(study),
        comparator=fact("placebo", is_placebo.span) if is_placebo and is_placebo.span else None,
        findings=_findings(study, prose, value_of(design)),
        bias=BiasItems(double_blind_placebo=blind if is_placebo else None),
        supplements=tuple(map(prose.grounded, uses)),
        participants=prose.grounded(participants),
        access="review_table",
    )


def _population(study: TabledStudy) -> Fact[str] | None:
    for cell in study.under(cells.POPULATION, r"\bage\b|gender|sex|bmi|status|smok|time|%"):
        phrase = re.split(r"[(;]|\. |,? n ?=", cell.text)[0].strip()
        if len(phrase.split()) <= _LONGEST_POPULATION and re.match(r"[A-Za-z]{3}[^=:±]*$", phrase):
            return fact(phrase, cell.row)
    return None


def _findings(study: TabledStudy, prose: "_Prose", design: Design | None) -> tuple[Finding, ...]:
    results = study.under(cells.RESULTS, cells.NOT_RESULTS)
    marked = [finding for cell in results for finding in cells.marked_findings(cell)]
    return tuple(marked or map(prose.grounded, findings_of(prose.paper, design)))


class _Prose:
    """A study's cells as the sentences of an abstract, which the readers of abstracts can read.

    Those sentences are ours, so each span read from them is pointed back at the review's words.
    """

    def __init__(self, study: TabledStudy, review: Record) -> None:
        self._study = study
        # Rows often leave the supplement and the condition to the review's title.
        title = _REVIEW_WORDS.sub("", review.title)
        self._sources = {title: Span(record=review.key, quote=review.title)} if title else {}
        controls = study.under(_CONTROL, _NOT_AN_ARM)
        dummies = (c for c in controls if _PLACEBO.search(c.text.lower()))
        self.placebo = next((fact(True, cell.row) for cell in dummies), None)
        sections = [
            *self._sections("Methods", "The design was", cells.DESIGN),
            *self._sections(
                "Participants",
                "Participants were",
                f"{cells.POPULATION}|^sex|^gender",
                r"%|bmi|smok",
            ),
            *self._sections(
                "Intervention", "Participants received", _GIVEN, f"{_CONTROL}|{_NOT_AN_ARM}"
            ),
            *self._sections("Methods", "The control group received", _CONTROL, _NOT_AN_ARM),
            *self._sections("Results", "", cells.RESULTS, cells.NOT_RESULTS),
        ]
        self.paper = Paper.of(Record(origin="file", title=title, abstract=tuple(sections)))

    def grounded(self, read: Grounded) -> Grounded:
        changes: dict[str, Any] = {}
        for name, value in vars(read).items():
            if isinstance(value, Span):
                holders = (span for text, span in self._sources.items() if value.quote in text)
                changes[name] = next(holders, self._study.span)
            elif isinstance(value, Model):
                changes[name] = self.grounded(value)
        return read.model_copy(update=changes)

    def _sections(
        self, label: str, opening: str, heading: str, but_not: str = r"(?!)"
    ) -> list[Section]:
        rows: dict[Span, list[str]] = {}
        for cell in self._study.under(heading, but_not):
            rows.setdefault(cell.row, []).append(cell.text.rstrip("."))
        sentences = {f"{opening} {', '.join(texts)}.".strip(): row for row, texts in rows.items()}
        self._sources |= sentences
        return [Section(label=label, text=text) for text in sentences]
