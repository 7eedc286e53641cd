"""A file or a web page as an article."""

import re
from pathlib import Path

from evidence_atlas.base.errors import InputError
from evidence_atlas.claims.text import plain
from evidence_atlas.claims.text.layout import arrange
from evidence_atlas.content.articles import Details, split_front_matter
from evidence_atlas.domain.articles import Article
from evidence_atlas.sources.opening import opened, refuse_over

MAX_BYTES = 10 * 10**6
MAX_CHARACTERS = 300_000

_HTML_SUFFIXES = {".html", ".htm", ".xhtml"}
_MARKDOWN_SUFFIXES = {".md", ".markdown"}
_HTML_START = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|!--|\?xml|html|head|body|article|div|h1|p[ >])", re.I
)
_OTHER_FORMATS = {b"%PDF": "a PDF", b"PK\x03\x04": "a Word or zip file", b"{\\rtf": "rich text"}


def read_article(path: Path) -> Article:
    with opened(path) as stream:
        data = stream.read(MAX_BYTES + 1)
    refuse_over(MAX_BYTES, len(data), path)
    details, body = split_front_matter(data, path)
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    return with_details(parse_article(body, str(path), suffix), details)


def parse_article(data: bytes, name: str, suffix: str) -> Article:
    """`name` is the file or address, for messages. `suffix` says the format."""
    for magic, kind in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise InputError(name, f"is {kind}; save the article as Markdown, HTML or text")
    is_markdown = suffix in _MARKDOWN_SUFFIXES
    if suffix in _HTML_SUFFIXES or (not is_markdown and _HTML_START.match(data)):
        from evidence_atlas.claims.text.web_page import read_page

        article = read_page(data, name)
    elif is_markdown:
        from evidence_atlas.claims.text import markdown

        article = Article(blocks=arrange(markdown.pieces_of(_decoded(data, name))))
    else:
        article = Article(blocks=arrange(plain.pieces_of(_decoded(data, name))))
    _refuse_long(sum(len(block.text) for block in article.blocks), name)
    headline = next((block.text for block in article.blocks if block.kind == "headline"), "")
    return article.model_copy(update={"title": headline or article.title})


def with_details(article: Article, details: Details) -> Article:
    return article.model_copy(update=details.model_dump(exclude_none=True))


def _decoded(data: bytes, name: str) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InputError(name, "is not UTF-8 text; save it as UTF-8")
    _refuse_long(len(text), name)
    return text.replace("\xa0", " ")


def _refuse_long(characters: int, name: str) -> None:
    if characters > MAX_CHARACTERS:
        raise InputError(name, f"has more text than the limit of {MAX_CHARACTERS:,} characters")
