"""Paged lists of studies, with filters that are plain links and so need no JavaScript."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from evidence_atlas.base.parallel import Item, batched
from evidence_atlas.site import paths
from evidence_atlas.site.context import Site
from evidence_atlas.site.formats import slug
from evidence_atlas.site.output.page import Card, Page
from evidence_atlas.site.pages.facets import FACETS
from evidence_atlas.site.pages.studies import Entry

PAGE_LENGTH = 40
FILTERED_PAGES = 15
"""A filtered list stops here. Every study is still in the unfiltered one, and in search."""
RECENT_YEARS = 5
_PAGES_EACH_SIDE = 2
_WRITTEN_TOGETHER = 20


class Listing(NamedTuple):
    path: str
    title: str
    entries: Sequence[Entry]
    """Newest first."""
    description: str = ""
    introduction: str = ""
    """HTML for the first page only."""
    parent: tuple[str, str] | None = None
    scope: Mapping[str, str] = {}
    """The search filters that select the same studies. With none, the list has no filters."""
    feed: str | None = None
    card: Card | None = None


class Filter(NamedTuple):
    facet: str
    label: str
    path: str
    entries: list[Entry]


class Pager(NamedTuple):
    number: int
    links: list[tuple[int, str]]
    previous: str | None
    next: str | None

    @property
    def path(self) -> str:
        return dict(self.links)[self.number]

    def titled(self, title: str) -> str:
        return title if self.number == 1 else f"{title}, page {self.number}"


def paged(first: str, items: Iterable[Item]) -> Iterator[tuple[Pager, list[Item]]]:
    """Always at least one page."""
    pages = list(batched(items, PAGE_LENGTH)) or [[]]
    for number, some in enumerate(pages, 1):
        yield _pager(first, number, len(pages)), some


def _pager(first: str, number: int, last: int) -> Pager:
    def path(page: int) -> str:
        return first if page == 1 else paths.variant_path(first, page)

    near = range(max(number - _PAGES_EACH_SIDE, 1), min(number + _PAGES_EACH_SIDE, last) + 1)
    return Pager(
        number,
        [(page, path(page)) for page in sorted({1, *near, last})],
        path(number - 1) if number > 1 else None,
        path(number + 1) if number < last else None,
    )


def publish_listing(site: Site, listing: Listing) -> None:
    if listing.feed:
        site.write_feed(listing.path, listing.title, (entry.item for entry in listing.entries))
    for some in batched(_pages(site, listing), _WRITTEN_TOGETHER):
        site.publisher.publish_all(some)


def _pages(site: Site, listing: Listing) -> Iterator[Page]:
    filters = _filters(listing) if listing.scope and len(listing.entries) > PAGE_LENGTH // 4 else {}
    macros = site.templates.macros("pages/list.html")
    menu = macros.menu(filters)
    for chosen in (None, *(one for group in filters.values() for one in group)):
        entries = chosen.entries if chosen else listing.entries
        shown = entries[: PAGE_LENGTH * FILTERED_PAGES] if chosen else entries
        for place, some in paged(chosen.path if chosen else listing.path, shown):
            is_front = not chosen and place.number == 1
            body = macros.page(
                listing=listing,
                chosen=chosen,
                is_front=is_front,
                menu=menu,
                total=len(entries),
                entries=Markup("".join(entry.html for entry in some)),
                pages=place,
                cut_short=len(shown) < len(entries) and not place.next,
                search=_search_query(listing, chosen),
            )
            title = listing.title + (f": {chosen.label}" if chosen else "")
            yield Page(
                path=place.path,
                title=place.titled(title),
                body=body,
                description=listing.description,
                indexable=not chosen,
                card=listing.card if is_front else None,
                schema={"@type": "CollectionPage"},
                feed=listing.feed,
            )


def _search_query(listing: Listing, chosen: Filter | None) -> str:
    if chosen is None or (chosen.facet == "year" and not chosen.label.isdecimal()):
        return urlencode(listing.scope)  # Search has single years, and no decades.
    return urlencode({**listing.scope, chosen.facet: chosen.label})


def _filters(listing: Listing) -> dict[str, list[Filter]]:
    """By each facet's heading. A facet on which all studies agree is no filter."""
    groups: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    newest = max((int(entry.date[:4]) for entry in listing.entries if entry.date), default=0)
    for entry in listing.entries:
        for facet, label in entry.facets:
            groups[facet, _period(int(label), newest) if facet == "year" else label].append(entry)
    found: dict[str, list[Filter]] = {heading: [] for heading in FACETS.values()}
    for (facet, label), entries in groups.items():
        path = paths.variant_path(listing.path, facet, slug(label))
        found[FACETS[facet]].append(Filter(facet, label, path, entries))
    for heading, group in found.items():
        if heading != FACETS["year"]:
            group.sort(key=lambda one: (-len(one.entries), one.label))
    return {heading: group for heading, group in found.items() if len(group) > 1}


def _period(year: int, newest: int) -> str:
    """Recent years stand alone, and earlier ones go by decade."""
    last_grouped = newest - RECENT_YEARS
    first, last = year // 10 * 10, min(year // 10 * 10 + 9, last_grouped)
    return str(year) if year > last_grouped or first == last else f"{first} to {last}"
