"""A study's nine fields as HTML, with quotations rationed and jargon that explains itself."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup, escape

from evidence_atlas.base.phrases import PhraseIndex
from evidence_atlas.domain.studies import Statement, Summary
from evidence_atlas.site.quotes import Quoter

# In the order in which they get their share of quotation.
FIELDS = (
    "plain", "does_not_prove", "why_it_matters", "observed", "inferred", "advanced", "strengths",
    "limitations", "remaining_questions",
)  # fmt: skip

_TERM = '<button class="term" popovertarget="term-{}">{}</button>'


class SummaryText:
    def __init__(self, summary: Summary, quoter: Quoter, terms: Iterable[str]) -> None:
        self._index = PhraseIndex((term, term) for term in terms)
        self._unexplained = set(terms)
        self.terms: list[str] = []
        """Those that got a button, in the order of the buttons' numbers."""
        quoted = {name: _quoted(getattr(summary, name), quoter) for name in FIELDS}
        self.plain = [f"{text} “{quote}”" if quote else text for text, quote in quoted["plain"]]
        self.fields: Mapping[str, list[Markup]] = {
            name: [self._html(text, quote) for text, quote in statements]
            for name, statements in quoted.items()
        }

    def _html(self, text: str, quote: str) -> Markup:
        html = self._explained(text)
        return Markup(f"{html} <q>{self._explained(quote)}</q>" if quote else html)

    def _explained(self, text: str) -> str:
        """Escaped, with a button on each term the first time that the page uses it."""
        if not self._unexplained:
            return escape(text)
        parts, position = [], 0
        for term, start, end in self._index.find(text):
            if term in self._unexplained:
                self._unexplained.remove(term)
                self.terms.append(term)
                button = _TERM.format(len(self.terms), escape(text[start:end]))
                parts += [str(escape(text[position:start])), button]
                position = end
        return "".join([*parts, escape(text[position:])])


def _quoted(statements: Iterable[Statement], quoter: Quoter) -> list[tuple[str, str]]:
    """A statement whose quotation does not fit goes with it, or it would lead to nothing."""
    pairs = ((one, quoter.whole(one.quote)) for one in statements)
    return [(one.text, quote) for one, quote in pairs if quote or not one.quote]
