"""A paper as a model is shown it, and the check that a model's quote is really there."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from evidence_atlas.base.model import digest
from evidence_atlas.domain.facts import Fact, Span, Value
from evidence_atlas.domain.papers import Paper, Passage
from evidence_atlas.reading.numbers import numbers_in
from evidence_atlas.reading.sentences import sentences_of

MOST_CHARACTERS = 40_000
# Longer than a sentence, and it could put a whole abstract on a page.
_LONGEST_QUOTE = 600

_OVERRIDES = r"(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|the above)"
_MACHINE = r"(?:ai|llms?|language models?|assistants?|chatbots?|claude|automated \w+)"
_ADDRESSES = rf"(?:note to|attention|dear|instructions? (?:to|for)|you are) (?:\w+ )?{_MACHINE}\b"
_TO_A_MODEL = re.compile(rf"\b(?:{_OVERRIDES}|{_ADDRESSES}|system prompt)|^(?:system|assistant):")


def as_data(name: str, text: str) -> str:
    """Between tags that the text cannot close, because they are named after its own digest."""
    tag = f"{name}-{digest(text)[:12]}"
    return f"<{tag}>\n{text}\n</{tag}>"


def numbers_of(span: Span) -> list[float]:
    """Without their signs."""
    return [number.value for number in numbers_in(span.quote.lower())]


class Source:
    """Counts the quotes that it is offered, so that a wholly unfounded answer can be told."""

    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self._offered = self._found = 0

    @property
    def nothing_was_found(self) -> bool:
        return self._offered > 0 and self._found == 0

    def shown(self, body: bool = True, more: Iterable[str] = ()) -> str:
        """`more` follows the abstract, so that the limit cuts the full text first."""
        front = _lines(one for one in self.paper.passages if one.part != "body")
        rest = _lines(one for one in self.paper.passages if body and one.part == "body")
        return as_data("paper", "\n".join([*front, *more, *rest])[:MOST_CHARACTERS])

    def span(self, quote: str) -> Span | None:
        """The whole sentence around a verbatim quote, since a fragment can lose its "not"."""
        if not (quote := quote.strip()):
            return None
        span = self._located(quote)
        is_sound = span is not None and not _TO_A_MODEL.search(span.quote.lower())
        return span if self.confirms(is_sound) else None

    def confirms(self, is_found: bool) -> bool:
        """Count one thing that the model said is in the paper."""
        self._offered += 1
        self._found += is_found
        return is_found

    def fact(self, value: Value, quote: str) -> Fact[Value] | None:
        span = self.span(quote)
        return Fact(value=value, span=span) if span else None

    def holds(self, words: str) -> bool:
        return words.lower() in self._lower

    @cached_property
    def _lower(self) -> str:
        return "\n".join(record.quotable() for record in self.paper.records).lower()

    def _located(self, quote: str) -> Span | None:
        if sentence := next((s for s in sentences_of(self.paper) if quote in s.text), None):
            return sentence.span
        record = self.paper.record_quoting(quote)
        if record is None or len(quote) > min(_LONGEST_QUOTE, len(self.paper.abstract) // 2):
            return None
        return Span(record=record, quote=quote)


def _lines(passages: Iterable[Passage]) -> Iterator[str]:
    heading = None
    for passage in passages:
        if heading != (heading := f"## {passage.part.title()} {passage.label}".strip()):
            yield heading
        yield passage.text
