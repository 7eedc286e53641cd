"""What the page builders hand to the publisher."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from evidence_atlas.domain.runs import Standing


class Card(NamedTuple):
    """The little that search knows of a page. It never holds a score."""

    kind: str
    detail: str = ""
    """A line under the title."""
    keywords: str = ""
    """Searched but not shown."""
    filters: tuple[tuple[str, str], ...] = ()
    date: str = ""
    prominence: Literal["names", "question"] | None = None
    """A field that search.js ranks above the many studies that use the same words."""


class Page(NamedTuple):
    path: str
    title: str
    body: str
    """HTML whose links start with `../`."""
    description: str = ""
    standing: Standing | None = None
    """Of the one result that the page shows. Any other page stands with the latest run."""
    versions: Mapping[str, str] | None = None
    indexable: bool = True
    """Whether search engines are invited."""
    card: Card | None = None
    schema: Mapping[str, object] | None = None
    """schema.org properties, beside the name and address that every page has."""
    feed: str | None = None
    twin: str | None = None
    """The path of the same result as JSON."""
    script: str | None = None
