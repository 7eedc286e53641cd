"""Everything that is known about one study before it is classified."""

import re
from collections.abc import Sequence
from functools import cached_property

from evidence_atlas.base.plurals import counted
from evidence_atlas.content import Content
from evidence_atlas.domain.facts import Fact, Span, Value, value_of
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import REVIEWS, Reading, Trait
from evidence_atlas.domain.works import Work
from evidence_atlas.reading.roles import Role
from evidence_atlas.reading.sentences import Sentence, sentences_of
from evidence_atlas.wording.quantities import DAYS_IN, Quantity, quantities_in


class Dossier:
    def __init__(
        self,
        work: Work,
        paper: Paper,
        reading: Reading,
        collections: Sequence[str],
        content: Content,
    ) -> None:
        self.work, self.paper, self.reading, self.content = work, paper, reading, content
        self.design = value_of(reading.design)
        self.abstract = paper.abstract
        self._traits = {trait.value for trait in reading.traits}
        if any(passage.label.lower().startswith("result") for passage in paper.passages):
            self._traits.discard("editorial")  # A letter with a results section reports a study.
        literature = [one for one in map(content.collections.get, collections) if one]
        self.literature = [one for one in literature if not one.scored]
        """The collections that describe it without scoring it."""

    @cached_property
    def sentences(self) -> list[Sentence]:
        """Of the abstract."""
        return [one for one in sentences_of(self.paper) if one.part == "abstract"]

    @cached_property
    def source(self) -> str:
        return "\n".join(record.quotable() for record in self.paper.records)

    @cached_property
    def facts(self) -> str:
        """The words behind the main facts, or the values where a person entered them."""
        reading, review = self.reading, self.reading.review
        stated = (reading.sample_size, reading.duration_days, review and review.studies_included)
        texts = [fact.span.quote if fact.span else str(fact.value) for fact in stated if fact]
        named = (reading.population, reading.intervention, reading.comparator, reading.species)
        texts += [fact.value for fact in (*named, *reading.registrations) if fact]
        if reading.duration_days and reading.duration_days.entered_by:
            texts.append(days_in_words(reading.duration_days.value))
        if reading.entered and reading.entered.starter_by and reading.entered.summary:
            texts.append(reading.entered.summary.value)
        entered = [one for one in reading.findings if one.entered_by]
        return "\n".join(
            [*dict.fromkeys(texts), *(one.model_dump_json(indent=0) for one in entered)]
        )

    @cached_property
    def fact_figures(self) -> list[Quantity]:
        return quantities_in(self.facts)

    def mentions(self, pattern: str) -> bool:
        """In the facts or anywhere in the paper. The pattern is in lower case."""
        return bool(
            re.search(pattern, self.facts.lower()) or re.search(pattern, self.source.lower())
        )

    def with_role(self, *roles: Role) -> list[Sentence]:
        return [one for one in self.sentences if one.role in roles]

    def has(self, *traits: Trait) -> bool:
        return not self._traits.isdisjoint(traits)

    @property
    def has_results(self) -> bool:
        return self.is_primary or self.design == "systematic_review"

    @cached_property
    def is_primary(self) -> bool:
        """It reports results of its own."""
        if self.design in REVIEWS or self.design == "protocol":
            return False
        if self.has("guideline", "editorial"):
            return False
        if self.design in (None, "other"):
            read = self._traits or self.reading.findings or self.reading.sample_size
            return bool(read or (self.design is None and self.with_role("results")))
        return True

    @cached_property
    def without_people(self) -> bool:
        """It is known to be on animals or cells alone."""
        kind = value_of(self.reading.subjects) or self.design
        return kind in ("animal", "in_vitro") and not self.reading.involves_people

    @property
    def reviews_trials(self) -> bool:
        reviewed = self.reading.review.reviewed if self.reading.review else None
        return self.design == "systematic_review" and value_of(reviewed) == "trials"

    def fact_in_title(self, value: Value) -> Fact[Value]:
        title = self.paper.passages[0]
        return Fact(value=value, span=Span(record=title.record, quote=title.text))


def days_in_words(days: float) -> str:
    for unit in ("year", "month", "week"):
        number = days / DAYS_IN[unit]
        is_exact = abs(number - round(number)) < (0.001 if unit == "week" else 0.03)
        if is_exact and round(number) >= 1:
            return counted(round(number), unit)
    return counted(round(days, 1), "day")
