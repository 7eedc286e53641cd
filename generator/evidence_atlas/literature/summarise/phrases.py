"""The reader's phrases and figures, where they are fit to stand in a sentence of our own."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import lower_case, word_set, words
from evidence_atlas.base.plurals import counted
from evidence_atlas.domain.facts import Fact, Span, value_of
from evidence_atlas.domain.readings import TRIALS
from evidence_atlas.domain.studies import Statement
from evidence_atlas.literature.dossier import Dossier, days_in_words
from evidence_atlas.literature.scope import ingredients_in
from evidence_atlas.literature.summarise.who import PEOPLE, who_in
from evidence_atlas.reading.abbreviations import abbreviations_in
from evidence_atlas.reading.numbers import numbers_in
from evidence_atlas.wording.quantities import DAYS_IN, Quantity, quantities_in
from evidence_atlas.wording.tokens import AUXILIARIES, DETERMINERS, PREPOSITIONS

LONGEST_PHRASE = 9

_COUNTED_PEOPLE = regex(rf" (?:[\w/-]+ ){{0,4}}?({'|'.join(sorted(PEOPLE))}|controls|cases)\b")
_CANNOT_END = PREPOSITIONS | DETERMINERS | word_set("""
    and or who that which either both mild moderate severe chronic acute persistent previous
    prior high low type stage primary dose early ongoing post long""")  # fmt: skip
_CANNOT_HOLD = AUXILIARIES | word_set("""
    we our this these whether either respectively n overall safe effective associated proven
    effectiveness efficacy effects""")
_WELL_FORMED = regex(r"[^\W_][\w /'’+-]*[\w+]")
_SHORT_FORM = regex(r"(?<![\w/-])[A-Za-z]?[A-Z][A-Za-z\d]*[A-Z][A-Za-z\d+]*(?:-[A-Z\d]+)*(?![\w/])")
_FAMILIAR = word_set("COVID COVID-19 HIV DNA RNA MRI UK US USA ICU ADHD COPD IU SARS")
# What follows a phrase that was not cut off in the middle.
_PHRASE_ENDS = regex(
    r"\s*(?:$|[.,;:()\[?]|(?:was|were|is|are|who|that|which|from|in|at|on|for|during|after|before"
    r"|aged|and|had|have|with|by|using|versus|compared|under\w+|receiv\w+|\w+ed|\w+ing|took)\b)"
)
_TAKING = regex(
    r"^(?:acute|chronic|short-term|long-term|ingesting|taking|consuming"
    r"|(?:the )?(?:ingestion|administration|use|addition) of) "
    r"| (?:ingestion|administration|consumption|intake|supplementation)$"
)
_SAYS_NOTHING = regex(
    r"(?:an? |the )?(?:active |dietary |other )?"
    r"(?:intervention|treatment|therapy|supplement|drug|medication|medicine|food)s?$"
)
# What is left of "oral versus intravenous iron", or of a phrase that ran on into its dose.
_CUT_SHORT = regex(
    r"\b(?:pre|oral|single|daily|weekly|minutes|hours|[a-z]{3,}[^e]ed)$|--|[a-z]ence$"
)
_A_MIXTURE = regex(r"mixture|multi-?ingredient|blend|containing")
_PLACEBO = regex(r"\bplacebo")
_STARTS_AS_A_NAME = regex(r".[A-Z\W]|St ")
_MOST_SHORT_FORMS = 2
_A_FORTNIGHT = 14


class Phrases:
    def __init__(self, study: Dossier) -> None:
        self._study, self._reading = study, study.reading

    @cached_property
    def long_forms(self) -> Mapping[str, str]:
        return abbreviations_in(f"{self._study.paper.title}. {self._study.abstract}")

    @cached_property
    def size(self) -> int | None:
        size = self._reading.sample_size
        if size is None or not is_as_written(size):
            return None
        if self._study.design != "rct" and size.span and self._may_be_a_part(size.value, size.span):
            return None
        is_a_case = self._study.design in ("case_report", "case_series")
        return size.value if is_a_case or size.value >= 5 or size.entered_by else None

    @cached_property
    def population(self) -> str | None:
        fact = self._reading.population
        if fact is None or fact.entered_by:
            return fact.value if fact else None
        phrase = self.clean(fact.value) if _is_whole(fact) else None
        return who_in(phrase, fact, self._study) if phrase else None

    @cached_property
    def counts_the_population(self) -> bool:
        """Whether the size is of these people alone, and not of them and their controls."""
        size, population = self._reading.sample_size, self._reading.population
        if not (size and population and self.size and self.population):
            return False
        if size.entered_by or self._study.design == "rct":
            return True
        if self._study.design in TRIALS and "healthy" not in self._study.abstract:
            return True
        text = lower_case(size.span.quote) if size.span else ""
        return self._study.design != "case_control" and any(
            number.value == size.value and population.value.lower() in text[number.end :][:80]
            for number in numbers_in(text)
        )

    @cached_property
    def intervention(self) -> str | None:
        """The vocabulary's name for a supplement is safer than a long phrase of the paper's."""
        fact = self._reading.intervention
        if fact and fact.entered_by:
            return fact.value
        phrase = self.clean(_TAKING.sub("", fact.value)) if fact else None
        phrase = None if phrase and _names_no_treatment(phrase) else phrase
        uses = self._reading.supplements
        given = [use.ingredient.value for use in uses]
        if phrase and len(phrase.split()) <= 2 and set(given) <= set(self._ingredients_in(phrase)):
            return phrase
        is_whole = all(value_of(use.alone) is not False for use in uses)
        is_whole &= not _A_MIXTURE.search(self._study.paper.title.lower())
        is_titled = set(given) <= set(self._ingredients_in(self._study.paper.title))
        by_name = self._named(given) if is_titled or not self._study.abstract else None
        is_same = not phrase or self._ingredients_in(phrase) or self.comparator == "a placebo"
        return by_name if by_name and is_whole and is_same else phrase

    @cached_property
    def title_ingredients(self) -> str | None:
        return self._named(self._ingredients_in(self._study.paper.title))

    @cached_property
    def comparator(self) -> str | None:
        fact = self._reading.comparator
        if fact is None:
            return None
        if _PLACEBO.search(fact.value.lower()):
            return "a placebo"
        phrase = fact.value if fact.entered_by else self.clean(fact.value)
        if fact.entered_by or not phrase:
            return phrase
        given = self._ingredients_in(value_of(self._reading.intervention) or "")
        is_the_same = given and self._ingredients_in(phrase) == given
        is_vague = "control" in phrase.lower() or _names_no_treatment(phrase)
        return None if is_vague or is_the_same else phrase

    @cached_property
    def duration(self) -> str | None:
        """In the paper's own unit, so that the figure can be found there."""
        fact = self._reading.duration_days
        if fact is None:
            return None
        if fact.span is None:
            return days_in_words(fact.value)
        # A few days may be only a loading dose or a run-in, if the methods name a longer time.
        methods = self._study.with_role("aim", "methods") if fact.value < _A_FORTNIGHT else []
        text = " ".join([fact.span.quote, *(one.text for one in methods)])
        times = [one for one in quantities_in(text) if one.unit in DAYS_IN]
        if any(_days(one) > 1.02 * fact.value and one.unit != "year" for one in times):
            return None
        same = (one for one in times if abs(_days(one) - fact.value) <= 0.02 * fact.value)
        return next((counted(one.value, one.unit) for one in same if _days(one) >= 1), None)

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
        """Spells out the abbreviations that a quotation uses and the paper defines elsewhere."""
        quoted = " ".join(one.quote.quote for one in statements if one.quote)
        meanings = {
            short: self.clean(self.long_forms.get(short, ""))
            for short in _SHORT_FORM.findall(quoted)
            if not self._is_familiar(short) and f"({short}" not in quoted
        }
        sentences = [f"“{short}” stands for {long}." for short, long in meanings.items() if long]
        return sentences[:_MOST_SHORT_FORMS]

    def _may_be_a_part(self, size: int, span: Span) -> bool:
        """Its sentence counts other people too, who are not a breakdown of this figure."""
        text = lower_case(span.quote)
        if "total" in text or not (
            self._study.design in (None, "case_control") or "controls" in text or "healthy" in text
        ):
            return False
        others = [
            number.value
            for number in numbers_in(text)
            if number.value != size
            and (
                _COUNTED_PEOPLE.match(text, number.end)
                or text[: number.start].rstrip().endswith("=")
            )
        ]
        return (
            sum(others) != size
            if others
            else self._study.design == "case_control" and "controls" in text
        )

    def _ingredients_in(self, text: str) -> list[str]:
        return ingredients_in(words(text), self._study.content.vocabulary)

    def _named(self, ingredients: Iterable[str]) -> str | None:
        known = self._study.content.vocabulary.ingredients
        names = [
            in_lower_case(known[key].name) for key in dict.fromkeys(ingredients) if key in known
        ]
        return " and ".join(names) if 0 < len(names) <= 2 else None

    def _spelled(self, short: str) -> str:
        """An abbreviation that cannot be explained becomes "?", which no clean phrase has."""
        return short if self._is_familiar(short) else self.long_forms.get(short, "?")

    def _is_familiar(self, short: str) -> bool:
        is_explained = short in self._study.content.glossary.spellings
        return short in _FAMILIAR or is_explained or short.startswith("SARS")

    def _in_running_case(self, phrase: str) -> str:
        """Capitals that came from a title or the start of a sentence go; a name's stay."""
        return " ".join(map(self._as_in_a_sentence, phrase.split()))

    def _as_in_a_sentence(self, word: str) -> str:
        abstract, lower, name = self._study.abstract, word.lower(), word.title()
        if len(word) < 2 or word not in (lower, name, word.capitalize()):
            return word
        if f" {lower}" in abstract:
            return lower
        if any(before[-1:].islower() for before in abstract.split(f" {name}")[:-1]):
            return name
        return lower if word in abstract else word


def _names_no_treatment(phrase: str) -> bool:
    return bool(_SAYS_NOTHING.match(phrase) or _CUT_SHORT.search(phrase))


def _days(time: Quantity) -> float:
    return time.value * DAYS_IN[time.unit]


def in_lower_case(name: str) -> str:
    """A vocabulary's name, to go inside a sentence."""
    return name if _STARTS_AS_A_NAME.match(name) else name[0].lower() + name[1:]


def is_as_written(count: Fact[int]) -> bool:
    """Not a total that was added up from groups, or counted from the rows of a table."""
    figures = numbers_in(lower_case(count.span.quote)) if count.span else None
    return figures is None or any(number.value == count.value for number in figures)


def _is_whole(fact: Fact[str]) -> bool:
    text = lower_case(fact.span.quote) if fact.span else ""
    start = text.find(fact.value.lower())
    return start < 0 or bool(_PHRASE_ENDS.match(text, start + len(fact.value)))
