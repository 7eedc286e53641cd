"""A web page. Trafilatura says which text is the article; its links come from the tree."""

import warnings
from copy import deepcopy

from lxml import etree, html

from evidence_atlas.base.errors import InputError
from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.text import elements
from evidence_atlas.claims.text.layout import arrange
from evidence_atlas.claims.text.pieces import Piece
from evidence_atlas.domain.articles import Article

with warnings.catch_warnings():
    # Its downloader, which is never used here, warns of a missing optional package.
    warnings.simplefilter("ignore")
    import trafilatura
    from trafilatura.utils import decode_file

MAX_ELEMENTS = 30_000

_NOT_A_LETTER = regex(r"[^a-z]+")
_ENOUGH_TO_KNOW_IT_BY = 60
# Trafilatura needs a few paragraphs to tell an article from its surroundings.
_SMALL_PAGE = 2_000
_DATE = regex(r"\d{4}-\d\d-\d\d")
_PUBLISHED = (
    "//meta[@property='article:published_time' or @itemprop='datePublished' or @name='date']"
    "/@content | //time/@datetime"
)
_ADDRESS = "//link[@rel='canonical']/@href | //meta[@property='og:url']/@content"


def read_page(data: bytes, name: str) -> Article:
    tree = _tree_of(data, name)

    def first(path: str) -> str:
        return " ".join(str(tree.xpath(f"string({path})")).split())

    address, published = first(_ADDRESS), _DATE.match(first(_PUBLISHED))
    title = first("//meta[@property='og:title']/@content") or first("//title")
    return Article(
        title=title,
        url=address if address.startswith(("http://", "https://")) else None,
        outlet=first("//meta[@property='og:site_name']/@content"),
        date=published[0] if published else "",
        blocks=arrange(_marking_headline(_marking_main_text(tree), title)),
    )


def _marking_headline(pieces: list[Piece], title: str) -> list[Piece]:
    """The heading that the page's title repeats, which need not be its first."""
    titled = _letters(title)
    for at, piece in enumerate(pieces):
        block, letters = piece.block, _letters(piece.block.text)
        if block.kind != "paragraph" and len(letters) > len(titled) / 2 and letters in titled:
            above = [one for one in pieces[:at] if one.block.kind != "headline"]
            return [*above, Piece(block.model_copy(update={"kind": "headline"})), *pieces[at + 1 :]]
    return pieces


def _tree_of(data: bytes, name: str) -> html.HtmlElement:
    parser = html.HTMLParser(encoding="utf-8")
    try:
        tree = html.document_fromstring(decode_file(data).encode(), parser)
    except etree.ParserError:
        return html.Element("html")
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise InputError(name, "is nested too deeply, or is too damaged, to be read as HTML")
    if sum(1 for _ in tree.iter()) > MAX_ELEMENTS:
        raise InputError(name, f"has more than the limit of {MAX_ELEMENTS:,} HTML elements")
    return tree


def _marking_main_text(tree: html.HtmlElement) -> list[Piece]:
    pieces = elements.pieces_of(deepcopy(tree))
    if sum(len(piece.block.text) for piece in pieces) < _SMALL_PAGE:
        return pieces
    main = _letters(trafilatura.extract(tree, fast=True, include_comments=False) or "")

    def is_main(piece: Piece) -> bool:
        letters = _letters(piece.block.text)
        ends = (letters[:_ENOUGH_TO_KNOW_IT_BY], letters[-_ENOUGH_TO_KNOW_IT_BY:])
        return piece.block.kind == "headline" or any(end in main for end in ends)

    return [piece._replace(in_main_text=piece.in_main_text and is_main(piece)) for piece in pieces]


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text.lower())
