"""What every page builder is given."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from markupsafe import Markup

from evidence_atlas.base.parallel import Item, Result, parallel_map
from evidence_atlas.base.progress import Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.site import paths
from evidence_atlas.site.output import discovery
from evidence_atlas.site.output.addresses import Addresses
from evidence_atlas.site.output.page import Page
from evidence_atlas.site.output.publisher import Listed, Publisher
from evidence_atlas.site.output.templates import Templates
from evidence_atlas.site.output.writer import Writer
from evidence_atlas.site.shelf import Shelf

Job = Callable[[], None]


@dataclass
class Site:
    content: Content
    corpus: Corpus
    shelf: Shelf
    addresses: Addresses
    templates: Templates
    publisher: Publisher
    writer: Writer
    progress: Progress

    def render(self, name: str, /, **context: object) -> Markup:
        return self.templates.render(f"pages/{name}.html", **context)

    def publish(self, page: Page) -> None:
        self.publisher.publish(page)

    def in_parallel(
        self, work: Callable[[Item], Result], items: Sequence[Item], label: str
    ) -> Iterator[Result]:
        """Work that publishes pages, on every core. The sitemap still learns of each page."""
        listed, owner, workers_own = self.publisher.listed, os.getpid(), ExitStack()

        def noting_pages(item: Item) -> tuple[Result, list[Listed]]:
            nonlocal owner
            if owner != os.getpid():
                owner = os.getpid()
                # A connection cannot cross a fork. The worker's own closes when the worker ends.
                self.corpus = workers_own.enter_context(Corpus.open(self.corpus.path.parent))
            before = len(listed)
            with self.templates.explained():
                result, added = work(item), listed[before:]
            del listed[before:]
            return result, added

        done = parallel_map(noting_pages, items, batch=1)
        for result, added in self.progress.track(done, label, len(items)):
            listed.extend(added)
            yield result

    def run_together(self, jobs: Sequence[Job], label: str) -> None:
        """Put the longest first. Workers inherit the jobs, so only their numbers are sent."""
        list(self.in_parallel(lambda number: jobs[number](), range(len(jobs)), label))

    def write_feed(self, page: str, title: str, items: Iterable[discovery.FeedItem]) -> None:
        text = discovery.feed(page, title, self.content.settings.title, items, self.addresses)
        self.writer.write(paths.feed_path(page), text)
