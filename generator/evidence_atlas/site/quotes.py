"""How much of an abstract one page may quote. It is the publisher's text, so never all of it."""

from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.works import Work

WHOLE_QUOTES_SHARE = 0.6
"""Quotations are shown whole until they cover this much of the abstract."""
MOST_SHARE = 0.75
"""After that they are cut to a few words, and past this they are left out."""
CUT_LENGTH = 60


class Quoter:
    """Ask in order of importance. Words from outside the abstract, or already shown, are free."""

    def __init__(self, abstract: str) -> None:
        self._abstract = abstract
        self._shown = 0  # One bit for each character.

    def __call__(self, span: Span | None, about: str = "") -> str:
        """The words to show, or none. A cut keeps the first of the words `about` that it finds."""
        if span is None:
            return ""
        quote = span.quote
        start = self._abstract.find(quote)
        if start < 0 or self._take(start, len(quote), WHOLE_QUOTES_SHARE):
            return quote
        first, last = _window(quote, about)
        if not self._take(start + first, last - first, MOST_SHARE):
            return ""
        return f"{'… ' * (first > 0)}{quote[first:last]}{' …' * (last < len(quote))}"

    def whole(self, span: Span | None) -> str:
        """For a result, which a cut could turn into its opposite: all of it, or nothing."""
        if span is None:
            return ""
        start = self._abstract.find(span.quote)
        return span.quote if start < 0 or self._take(start, len(span.quote), MOST_SHARE) else ""

    def _take(self, start: int, length: int, share: float) -> bool:
        shown = self._shown | ((1 << length) - 1) << start
        if shown != self._shown and shown.bit_count() > share * len(self._abstract):
            return False
        self._shown = shown
        return True


def abstract_of(corpus: Corpus, work: Work | None) -> str:
    for sections in map(corpus.records.abstract, work.records if work else ()):
        if sections:
            return " ".join(section.text for section in sections)
    return ""


def _window(quote: str, about: str) -> tuple[int, int]:
    """Whole words, about CUT_LENGTH characters of them."""
    stems = (word[:5] for word in about.lower().split() if len(word) > 3 or word[0].isdigit())
    middle = next((place for place in map(quote.lower().find, stems) if place >= 0), 0)
    first = quote.rfind(" ", 0, max(middle - CUT_LENGTH // 3, 0)) + 1
    last = quote.find(" ", first + CUT_LENGTH)
    return first, len(quote) if last < 0 else last
