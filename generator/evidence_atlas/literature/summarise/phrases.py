"""The reader's phrases and figures, where they are fit to stand in a sentence of our own."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from evidence_atlas.base.phrases import words
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.studies import Statement
from evidence_atlas.literature.dossier import Dossier, counted, days_in_words
from evidence_atlas.reading.findings.context import context_of
from evidence_atlas.reading.numbers import numbers_in
from evidence_atlas.reading.sentences import lower_case, sentences_of
from evidence_atlas.wording.quantities import DAYS_IN, quantities_in
from evidence_atlas.wording.tokens import AUXILIARIES, DETERMINERS, PREPOSITIONS, word_set

LONGEST_PHRASE = 9

PEOPLE = word_set("""
    people persons individuals subjects participants patients adults children infants neonates
    newborns adolescents women men males females volunteers athletes players cyclists runners
    swimmers rowers students workers survivors veterans mothers girls boys outpatients inpatients
    residents smokers recipients nurses physicians soldiers""")
_JUST_PEOPLE = re.compile(r"\b(?:subjects|individuals|persons|participants)\b")
_CANNOT_END = PREPOSITIONS | DETERMINERS | word_set("""
    and or who that which either both mild moderate severe chronic acute persistent previous prior
    high low type stage primary early ongoing post long""")  # fmt: skip
_CANNOT_HOLD = AUXILIARIES | word_set("we our this these whether either respectively n overall")
_WELL_FORMED = re.compile(r"[^\W_][\w /'’+-]*[\w+]")
_SHORT_FORM = re.compile(
    r"(?<![\w/-])[A-Za-z]?[A-Z][A-Za-z\d]*[A-Z][A-Za-z\d+]*(?:-[A-Z\d]+)*(?![\w/])"
)
_FAMILIAR = word_set("COVID COVID-19 HIV DNA RNA MRI UK US USA ICU ADHD COPD IU SARS")
# What follows a phrase that was not cut off in the middle.
_PHRASE_ENDS = re.compile(
    r"\s*(?:$|[.,;:()\[?]|(?:was|were|is|are|who|that|which|from|in|at|on|for|during|after|before"
    r"|aged|and|had|have|with|by|using|versus|compared|under\w+|receiv\w+|\w+ed|\w+ing|took)\b)"
)
_PLACEBO = re.compile(r"\bplacebo")
_MOST_SHORT_FORMS = 2


class Phrases:
    def __init__(self, study: Dossier) -> None:
        self._study, self._reading = study, study.reading

    @cached_property
    def long_forms(self) -> Mapping[str, str]:
        return context_of(sentences_of(self._study.paper), None).abbreviations

    @cached_property
    def size(self) -> int | None:
        """Only a figure that the paper gives, never a total that was added up from its groups."""
        size = self._reading.sample_size
        if size is None or (size.span and not _gives(size.span.quote, size.value)):
            return None
        is_a_case = self._study.design in ("case_report", "case_series")
        return size.value if is_a_case or size.value >= 5 or size.entered_by else None

    @cached_property
    def population(self) -> str | None:
        fact = self._reading.population
        if fact is None or fact.entered_by:
            return fact.value if fact else None
        phrase = self.clean(fact.value) if _is_whole(fact) else None
        if phrase is None or PEOPLE.isdisjoint(words(phrase)) or phrase.endswith(("ed", "ing")):
            return None
        phrase = _JUST_PEOPLE.sub("people", phrase)
        return None if phrase in ("people", "patients") else phrase

    @cached_property
    def counts_the_population(self) -> bool:
        """Whether the size is of these people alone, and not of them and their controls."""
        size, population = self._reading.sample_size, self._reading.population
        if not (size and population and self.size and self.population):
            return False
        if size.entered_by or self._study.design == "rct":
            return True
        text = lower_case(size.span.quote) if size.span else ""
        return self._study.design != "case_control" and any(
            number.value == size.value and population.value.lower() in text[number.end :][:80]
            for number in numbers_in(text)
        )

    @cached_property
    def intervention(self) -> str | None:
        fact, supplements = self._reading.intervention, self._reading.supplements
        if fact and (phrase := fact.value if fact.entered_by else self.clean(fact.value)):
            return phrase
        return self.ingredients(use.ingredient.value for use in supplements)

    @cached_property
    def comparator(self) -> str | None:
        fact = self._reading.comparator
        if fact is None:
            return None
        if _PLACEBO.search(fact.value.lower()):
            return "a placebo"
        phrase = fact.value if fact.entered_by else self.clean(fact.value)
        return None if phrase and "control" in phrase.lower() else phrase

    @cached_property
    def duration(self) -> str | None:
        """In the paper's own unit, so that the figure can be found there."""
        fact = self._reading.duration_days
        if fact is None:
            return None
        if fact.span is None:
            return days_in_words(fact.value)
        for quantity in quantities_in(fact.span.quote):
            days = quantity.value * DAYS_IN.get(quantity.unit, 0)
            if days >= 1 and abs(days - fact.value) <= 0.02 * fact.value:
                return counted(quantity.value, quantity.unit)
        return None

    def ingredients(self, ids: Iterable[str]) -> str | None:
        known = self._study.content.vocabulary.ingredients
        names = [known[key].name for key in dict.fromkeys(ids) if key in known]
        names = [name if name[1:2].isupper() else name[0].lower() + name[1:] for name in names]
        return " and ".join(names) if 0 < len(names) <= 2 else None

    def clean(self, phrase: str) -> str | None:
        """The phrase with its abbreviations spelled out, unless it looks like a misreading."""
        spelled = _SHORT_FORM.sub(lambda short: self._spelled(short[0]), phrase)
        tokens = words(spelled)
        if not _WELL_FORMED.fullmatch(spelled) or len(tokens) > LONGEST_PHRASE:
            return None
        if not _CANNOT_HOLD.isdisjoint(tokens) or spelled[0].isdigit():
            return None
        if tokens[-1] in _CANNOT_END and not spelled.endswith(" A"):
            return None
        return self._in_running_case(spelled)

    def short_forms_in(self, statements: Iterable[Statement]) -> list[str]:
        """A sentence for each abbreviation that a quotation uses and the paper defines elsewhere."""
        quoted = " ".join(one.quote.quote for one in statements if one.quote)
        return [
            f"{short} means {self._in_running_case(self.long_forms[short])}."
            for short in dict.fromkeys(unfamiliar_short_forms(quoted, self._study))
            if short in self.long_forms and f"({short}" not in quoted
        ][:_MOST_SHORT_FORMS]

    def _spelled(self, short: str) -> str:
        """An abbreviation that cannot be explained becomes "?", which no clean phrase has."""
        if short in _FAMILIAR:
            return short
        is_explained = short in self._study.content.glossary.spellings
        return self.long_forms.get(short, short if is_explained else "?")

    def _in_running_case(self, phrase: str) -> str:
        """Capitals that came from a title or the start of a sentence go; a name's stay."""
        abstract = self._study.abstract
        return " ".join(
            word.lower()
            if len(word) > 1 and word[1:] == word[1:].lower() and word.lower() in abstract
            else word
            for word in phrase.split()
        )


def unfamiliar_short_forms(text: str, study: Dossier) -> list[str]:
    explained = study.content.glossary.spellings
    return [
        short
        for short in _SHORT_FORM.findall(text)
        if short not in _FAMILIAR and short not in explained and not short.startswith("SARS")
    ]


def _gives(text: str, value: float) -> bool:
    return any(number.value == value for number in numbers_in(lower_case(text)))


def _is_whole(fact: Fact[str]) -> bool:
    text = lower_case(fact.span.quote) if fact.span else ""
    start = text.find(fact.value.lower())
    return start < 0 or bool(_PHRASE_ENDS.match(text, start + len(fact.value)))
