"""A study's nine fields as HTML, with quotations rationed and jargon that explains itself."""

from collections.abc import Sequence
from html import escape

from markupsafe import Markup

from evidence_atlas.base.phrases import lower_case
from evidence_atlas.domain.studies import Summary
from evidence_atlas.site.quotes import Quoter

# In the order in which they get their share of quotation.
FIELDS = (
    "plain", "does_not_prove", "why_it_matters", "observed", "inferred", "advanced", "strengths",
    "limitations", "remaining_questions",
)  # fmt: skip

PROSE = ("plain", "why_it_matters", "advanced")
_OPENING = 3
"""Statements that say what kind of study it was, in whom, and of which illness."""

# All fields are escaped and searched as one text, which is several times quicker than one by one.
# These marks hold its structure meanwhile. Lone surrogates cannot be stored, so no text has them.
_NEXT_FIELD, _NEXT_STATEMENT, _OPEN_QUOTE, _CLOSE_QUOTE = "\ud800", "\ud801", "\ud802", "\ud803"


class SummaryText:
    def __init__(self, summary: Summary, quoter: Quoter, terms: Sequence[str]) -> None:
        fields = [_statements(summary, name, quoter) for name in FIELDS]
        self.gist = _gist(fields[0])
        text = _NEXT_FIELD.join(map(_NEXT_STATEMENT.join, fields))
        html, self.terms = _with_buttons(escape(text, quote=False), terms)
        html = html.replace(_OPEN_QUOTE, "<q>").replace(_CLOSE_QUOTE, "</q>")
        self.fields = {
            name: Markup(field.replace(_NEXT_STATEMENT, " " if name in PROSE else "</li><li>"))
            for name, field in zip(FIELDS, html.split(_NEXT_FIELD), strict=True)
        }
        """Each goes inside a paragraph if it is prose, and else inside a list's item."""


def _statements(summary: Summary, field: str, quoter: Quoter) -> list[str]:
    """A statement whose quotation does not fit goes with it, or it would lead to nothing."""
    found = []
    for statement in getattr(summary, field):
        if statement.quote is None:
            found.append(statement.text)
        elif quote := quoter.whole(statement.quote):
            stop = "" if quote.endswith((".", "?", "!", "…")) else "."
            found.append(f"{statement.text} {_OPEN_QUOTE}{quote}{_CLOSE_QUOTE}{stop}")
    return found


def _gist(plain: list[str]) -> str:
    """For lists and feeds: the opening and the quoted result, without the methods between."""
    result = next((i for i, statement in enumerate(plain) if _OPEN_QUOTE in statement), 0)
    kept = plain[:_OPENING] + plain[max(result, _OPENING) :]
    return " ".join(kept).replace(_OPEN_QUOTE, "“").replace(_CLOSE_QUOTE, "”")


def _with_buttons(html: str, terms: Sequence[str]) -> tuple[str, list[str]]:
    """A button on the first use of each term, and the terms in the order of their buttons."""
    folded = _folded(html)
    places = sorted((_first_use(_folded(term), folded), -len(term), term) for term in terms)
    parts: list[str] = []
    explained, position = [], 0
    for start, _, term in places:
        if start >= position:
            explained.append(term)
            end = start + len(term)
            button = f'<button popovertarget="t{len(explained)}">{html[start:end]}</button>'
            parts += (html[position:start], button)
            position = end
    return "".join((*parts, html[position:])), explained


def _folded(text: str) -> str:
    return lower_case(text).replace("-", " ")


def _first_use(term: str, text: str) -> int:
    """As a whole word, and not as the name in an entity such as "&lt;". Else -1."""
    start = text.find(term)
    while start >= 0:
        before, after = text[start - 1 : start], text[start + len(term) : start + len(term) + 1]
        if not (before.isalnum() or before == "&" or after.isalnum()):
            break
        start = text.find(term, start + 1)
    return start
