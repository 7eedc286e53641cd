"""Files for machines: Atom feeds, the sitemap and robots.txt."""

import re
from collections.abc import Iterable
from heapq import nlargest
from html import escape
from typing import NamedTuple

from evidence_atlas.base.model import digest
from evidence_atlas.base.parallel import batched
from evidence_atlas.site import paths
from evidence_atlas.site.output.addresses import Addresses
from evidence_atlas.site.output.publisher import Listed
from evidence_atlas.site.output.writer import Writer

FEED_LENGTH = 40
SITEMAP_LENGTH = 50_000

_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'
_SITEMAP_NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class FeedItem(NamedTuple):
    updated: str
    """When the atlas added it, or last had news of it."""
    published: str
    path: str
    title: str
    summary: str


def feed(
    page: str, title: str, author: str, items: Iterable[FeedItem], addresses: Addresses
) -> str:
    newest = nlargest(FEED_LENGTH, items)
    entries = "".join(
        f"<entry>{_about(author, item.path, item.title, item.updated, addresses)}"
        f"<summary>{_text(item.summary)}</summary></entry>\n"
        for item in newest
    )
    updated = newest[0].updated if newest else "1970-01-01"
    return (
        f'{_DECLARATION}<feed xmlns="http://www.w3.org/2005/Atom">'
        f"{_about(author, page, f'{title} - {author}', updated, addresses)}"
        f'<link rel="self" href="{escape(addresses.absolute(paths.feed_path(page)))}"/>'
        f"<author><name>{_text(author)}</name></author>\n{entries}</feed>\n"
    )


def _about(atlas: str, path: str, title: str, day: str, addresses: Addresses) -> str:
    # The id leaves out the host, so that a move does not make every entry look new.
    return (
        f"<id>urn:evidence-atlas:{digest(atlas, path)}</id><title>{_text(title)}</title>"
        f'<link href="{escape(addresses.absolute(path))}"/><updated>{day}T00:00:00Z</updated>'
    )


def _text(text: str) -> str:
    return escape(_NOT_XML.sub("", text), quote=False)


def write_sitemap(writer: Writer, pages: Iterable[Listed], addresses: Addresses) -> None:
    parts = [
        _sitemap("urlset", "url", some, addresses)
        for some in batched(sorted(pages), SITEMAP_LENGTH)
    ] or [_sitemap("urlset", "url", [], addresses)]
    if len(parts) > 1:
        names = [Listed(f"sitemap-{number}.xml", "") for number in range(1, len(parts) + 1)]
        for name, part in zip(names, parts, strict=True):
            writer.write(name.path, part)
        parts = [_sitemap("sitemapindex", "sitemap", names, addresses)]
    writer.write("sitemap.xml", parts[0])


def _sitemap(outer: str, inner: str, pages: list[Listed], addresses: Addresses) -> str:
    rows = "".join(
        f"<{inner}><loc>{escape(addresses.absolute(path, ''))}</loc>"
        f"{f'<lastmod>{date}</lastmod>' if date else ''}</{inner}>\n"
        for path, date in pages
    )
    return f'{_DECLARATION}<{outer} xmlns="{_SITEMAP_NAMESPACE}">\n{rows}</{outer}>\n'


def robots(addresses: Addresses, closed: Iterable[str]) -> str:
    """`closed` names folders of the site; "" closes all of it."""
    root = addresses.root_path or "/"
    lines = ["User-agent: *", *(f"Disallow: {root}{folder}" for folder in closed)]
    if addresses.site_url:
        lines.append(f"Sitemap: {addresses.absolute('sitemap.xml')}")
    return "\n".join(lines) + "\n"
