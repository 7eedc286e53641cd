"""`content/articles/`: the articles that get a claim report, as files or by their address."""

import re
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pydantic import ConfigDict, Field, field_validator

from evidence_atlas.base.errors import InputError
from evidence_atlas.base.model import Model, digest
from evidence_atlas.base.phrases import words
from evidence_atlas.content.files import files_in, load_yaml, parse_yaml
from evidence_atlas.content.settings import WEB_ADDRESS

_LISTINGS = (".yml", ".yaml")
_TEXTS = (".md", ".markdown", ".html", ".htm", ".txt", ".gz")
_UNREADABLE = (".pdf", ".doc", ".docx", ".odt", ".rtf")
_LONGEST_ID = 80
_FRONT_MATTER = re.compile(
    rb"(?:\xef\xbb\xbf)?---[ \t]*(\r?\n\s*[\w#][^\n]{0,80}:.{0,20000}?\n)---[ \t]*(?:\r?\n|$)", re.S
)


class Details(Model):
    """What a person says of an article. It overrides what is read from the text."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    title: str | None = None
    url: str | None = Field(default=None, pattern=WEB_ADDRESS)
    outlet: str | None = None
    date: str | None = None
    source: str | None = None

    @field_validator("date")
    @classmethod
    def _is_iso(cls, written: str | None) -> str | None:
        if not written or re.fullmatch(r"\d{4}(?:-0[1-9]|-1[0-2])?", written):
            return written
        try:
            return date.fromisoformat(written[:10]).isoformat()
        except ValueError:
            raise ValueError("write it as year-month-day, such as 2024-03-05") from None


class _FrontMatter(Details):
    # A draft's front matter also holds the settings of whatever publishes it.
    model_config = ConfigDict(extra="ignore")


class _Listing(Details):
    url: str = Field(pattern=WEB_ADDRESS)


class ListedArticle(NamedTuple):
    path: Path
    url: str | None = None
    """Where to fetch its text, when the file only lists it."""
    details: Details = Details.model_construct()


Articles = dict[str, ListedArticle]


def load(folder: Path) -> Articles:
    articles: Articles = {}
    for path in files_in(folder / "articles", *_LISTINGS, *_TEXTS, *_UNREADABLE):
        name = _id_of(path)
        if path.suffix.lower() in _UNREADABLE:
            raise InputError(path, "cannot be read; save the article as Markdown, HTML or text")
        if name in articles:
            raise InputError(
                path, f"would share a report with {articles[name].path.name}; rename it"
            )
        if path.suffix.lower() in _LISTINGS:
            listing = load_yaml(path, _Listing)
            articles[name] = ListedArticle(path, listing.url, listing)
        else:
            articles[name] = ListedArticle(path)
    return articles


def split_front_matter(data: bytes, path: Path) -> tuple[Details, bytes]:
    found = _FRONT_MATTER.match(data)
    if not found:
        return Details(), data
    # The match starts with the first line's ending, so YAML's line numbers are the file's.
    return parse_yaml(found[1].decode(errors="replace"), path, _FrontMatter, {}), data[
        found.end() :
    ]


def _id_of(path: Path) -> str:
    stem = Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem
    name = "-".join(words(stem))
    if name.isascii() and 0 < len(name) <= _LONGEST_ID:
        return name
    return "-".join([*words(name.encode("ascii", "ignore").decode())[:8], digest(stem)[:8]])
