"""Puts a page in the shell, with what every page must say, and hands it to the writer."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from markupsafe import Markup, escape
from pydantic_core import to_json

from evidence_atlas.domain.runs import Run, Standing
from evidence_atlas.site import paths
from evidence_atlas.site.output.addresses import Addresses
from evidence_atlas.site.output.page import Page
from evidence_atlas.site.output.search import SearchIndex
from evidence_atlas.site.output.shell import Shell
from evidence_atlas.site.output.templates import Templates
from evidence_atlas.site.output.writer import Writer


class Listed(NamedTuple):
    """A page that search engines are told about."""

    path: str
    date: str


class Edition(NamedTuple):
    """What is the same on every page of one build."""

    addresses: Addresses
    invented: bool
    latest: Run | None
    standing: Standing | None


class Publisher:
    def __init__(
        self,
        edition: Edition,
        shell: Shell,
        templates: Templates,
        writer: Writer,
        search: SearchIndex | None,
    ) -> None:
        self._edition, self._shell, self._writer, self._search = edition, shell, writer, search
        self.has_search = search is not None
        self.listed: list[Listed] = []
        self._frame = templates.macros("parts/frame.html")
        # Thousands of pages share their run and versions.
        self._banners = cache(self._frame.banners)
        self._provenance = cache(self._frame.provenance)

    def publish(self, page: Page, shell: Shell | None = None) -> None:
        self._writer.write(page.path, self._framed(page, shell or self._shell))

    def publish_all(self, pages: Sequence[Page]) -> None:
        """Quicker than one by one, where each write drives the templates out of the cache."""
        texts = [self._framed(page, self._shell) for page in pages]
        for page, text in zip(pages, texts, strict=True):
            self._writer.write(page.path, text)

    def _framed(self, page: Page, shell: Shell) -> str:
        """The whole of a page's HTML. Search and the sitemap learn of it here."""
        edition = self._edition
        archived = page.standing is not None and page.standing.status == "invalid"
        indexable = page.indexable and not (archived or edition.invented)
        standing = page.standing or edition.standing
        versions = page.versions or (edition.latest.versions if edition.latest else {})
        url = edition.addresses.absolute(page.path)
        provenance = self._provenance(standing, tuple(versions.items()))
        html = shell.around(
            head=self._frame.head(page, url, indexable, self._schema(page, url, standing)),
            banners=self._banners(page.standing if archived else None),
            body=page.body,
            footer=self._frame.footer(page, url, standing, provenance),
        )
        if self._search and page.card and not archived:
            self._search.add(page, page.card)
        if indexable:
            self.listed.append(Listed(page.path, standing.date if standing else ""))
        return self._rebased(page.path, html)

    def _schema(self, page: Page, url: str, standing: Standing | None) -> Markup:
        data: dict[str, object] = {"@context": "https://schema.org", "@type": "WebPage"}
        data["name"] = page.title
        if self._edition.addresses.site_url:
            data["url"] = url
        if standing:
            data["dateModified"] = standing.date
        data.update(page.schema or {})
        # With no "<", a title cannot close the script element that holds it.
        return Markup(to_json(data).decode().replace("<", "\\u003c"))

    def _rebased(self, path: str, html: str) -> str:
        """Links are written for a page one folder deep. Escaped text never holds `="`."""
        if "/" in path:
            return html
        # The 404 page is served at any depth, so it cannot use relative links.
        root = self._edition.addresses.root_path if path == paths.NOT_FOUND else ""
        return html.replace('="../', f'="{escape(root)}')
