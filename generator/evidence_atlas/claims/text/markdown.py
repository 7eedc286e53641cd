"""Markdown, by way of the HTML that it stands for."""

import re

from lxml import html
from markdown_it import MarkdownIt

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.text import elements
from evidence_atlas.claims.text.pieces import Piece

# CommonMark would run these lines into the one above, or take a footnote for a link's definition.
_FOOTNOTE = regex(r"^ {0,3}\[(\^[^\]\s]{1,40}\]:|\d{1,3}\](?= ))", re.M)
_RUN_IN_LABEL = regex(r"^(?=[*_]{0,2}(?:Sources?|References?|Related|Read more)[*_]{0,2}:)", re.M)


def pieces_of(text: str) -> list[Piece]:
    spaced = _RUN_IN_LABEL.sub("\n", _FOOTNOTE.sub(r"\n\\[\1", text))
    page = MarkdownIt("commonmark").enable("table").render(spaced)
    return elements.pieces_of(html.document_fromstring(f"<body>{page}</body>"))
