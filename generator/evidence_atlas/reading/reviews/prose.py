"""A study's table cells as the sentences of an abstract, for the readers of abstracts."""

import re
from typing import Any, TypeVar

from evidence_atlas.base.model import Model
from evidence_atlas.base.patterns import regex
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record, Section
from evidence_atlas.reading.reviews import cells
from evidence_atlas.reading.reviews.tables import Cell, TabledStudy
from evidence_atlas.reading.supplements import supplements_of

Read = TypeVar("Read", bound=Model)

_SUBTITLE = regex(r"[:.–—?]\s[^:]*(?:review|meta-analys).*", re.I)
_CONTROL_PART = regex(r"\b(?:control|placebo|p[li]a?|cg): .*", re.I)
_LABEL = regex(r"^\w{1,12}: ")
_SHORTHAND = (
    (" × ", " for "),
    (r" d \+ ", " days followed by "),
    (r",? max(?:imum)?:? .*", ""),
    # In "0.1 g Cr + 0.1 g malt/kg/day" both amounts are per kilogram.
    (r"(?<=\d)( ?m?g) \w+ \+ [\d.]+ ?m?g \w+(?=/kg)", r"\1"),
)
_STARTS_WITH_DOSE = regex(r"~?\d")


class Prose:
    """The sentences are ours, so each span read from them is pointed back at the review's words."""

    def __init__(
        self, study: TabledStudy, review: Record, placebo: Span | None, vocabulary: Vocabulary
    ) -> None:
        self._study = study
        # Rows often leave the supplement and the condition to the review's title.
        title = _SUBTITLE.sub("", review.title)
        self._sources = {title: Span(record=review.key, quote=review.title)} if title else {}
        titled = supplements_of(Paper.from_text(title), vocabulary, None)
        given = vocabulary.ingredients[titled[0].ingredient.value].name if len(titled) == 1 else ""
        people = study.under(f"{cells.POPULATION}|^sex|^gender", r"%|bmi|smok")
        treatment = study.under(cells.GIVEN, f"{cells.CONTROL}|{cells.NOT_AN_ARM}")
        controls = [Cell("", "placebo", placebo)] if placebo else []
        sections = (
            *self._sections("Participants", "Participants were", people),
            *self._sections(
                "Intervention", "Participants received", [_dosing(c, given) for c in treatment]
            ),
            *self._sections(
                "Methods",
                "The comparison was with",
                controls or study.under(cells.CONTROL, cells.NOT_AN_ARM),
            ),
            *self._sections("Results", "", study.under(cells.RESULTS, cells.NOT_RESULTS)),
        )
        self.paper = Paper.of(Record(origin="file", title=title, abstract=sections))

    def grounded(self, read: Read) -> Read:
        changes: dict[str, Any] = {}
        for name, value in vars(read).items():
            if isinstance(value, Span):
                holders = (span for text, span in self._sources.items() if value.quote in text)
                changes[name] = next(holders, self._study.span)
            elif isinstance(value, Model):
                changes[name] = self.grounded(value)
        return read.model_copy(update=changes)

    def _sections(self, label: str, opening: str, said: list[Cell]) -> list[Section]:
        rows: dict[Span, list[str]] = {}
        for cell in said:
            rows.setdefault(cell.row, []).append(cell.text.rstrip("."))
        sentences = {f"{opening} {', '.join(texts)}.".strip(): row for row, texts in rows.items()}
        self._sources |= sentences
        return [Section(label=label, text=text) for text in sentences]


def _dosing(cell: Cell, ingredient: str) -> Cell:
    """ "20 g/d × 5 d + 3 g/d × 47 d" as an abstract would put it."""
    text = _CONTROL_PART.sub("", cell.text).strip()
    for shorthand, words in _SHORTHAND:
        text = re.sub(shorthand, words, text)
    if _STARTS_WITH_DOSE.match(amount := _LABEL.sub("", text)):
        phase = next((name for name in ("loading", "maintenance") if name in cell.heading), None)
        text = f"a {phase} dose of {ingredient} {amount}" if phase else f"{ingredient} {amount}"
    return cell._replace(text=text)
