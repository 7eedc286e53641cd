"""The pages that lead to studies: collections, topics, and a study's long lists of relations."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from markdown_it import MarkdownIt
from markupsafe import Markup

from evidence_atlas.base.plurals import counted
from evidence_atlas.content.collections import Collection
from evidence_atlas.site import paths
from evidence_atlas.site.context import Job, Site
from evidence_atlas.site.output.page import Card
from evidence_atlas.site.pages.lists import Listing, publish_listing
from evidence_atlas.site.pages.studies import LINK_HEADINGS, Entry


def list_jobs(site: Site, entries: Sequence[Entry], ingredients: Mapping[str, int]) -> list[Job]:
    """`ingredients` counts the scored questions of each."""
    listings = [
        *(_collection(site, c, entries, ingredients) for c in site.content.collections.values()),
        *_topics(site, entries),
    ]
    listings.sort(key=lambda one: -len(one.entries))
    return [
        partial(_publish_relations, site, entries),
        *(partial(publish_listing, site, listing) for listing in listings),
    ]


def _collection(
    site: Site, collection: Collection, entries: Sequence[Entry], ingredients: Mapping[str, int]
) -> Listing:
    own = [entry for entry in entries if collection.id in entry.collections]
    prose = Markup(MarkdownIt("js-default").disable("image").render(collection.introduction))
    introduction = site.render(
        "collection",
        collection=collection,
        prose=prose,
        topic_counts=Counter(topic for entry in own for topic in entry.topics),
        ingredient_counts=ingredients,
    )
    path = paths.collection_path(collection.id)
    return Listing(
        path=path,
        title=collection.title,
        entries=own,
        description=prose.striptags(),
        introduction=introduction,
        scope={"collection": collection.id},
        feed=paths.feed_path(path),
        card=Card(
            "topic", f"Collection · {counted(len(own), 'study', 'studies')}", prominence="names"
        ),
    )


def _topics(site: Site, entries: Sequence[Entry]) -> Iterator[Listing]:
    by_topic = defaultdict(list)
    for entry in entries:
        for key in entry.topics:
            by_topic[key].append(entry)
    for key, topic in site.content.topics.by_id.items():
        path, own = paths.topic_path(key), by_topic[key]
        size = counted(len(own), "study", "studies")
        card = Card("topic", f"Topic · {size}", ", ".join(topic.words), prominence="names")
        yield Listing(
            path=path,
            title=topic.name,
            entries=own,
            description=topic.description,
            introduction=Markup('<p class="lead">{}</p>').format(topic.description),
            parent=_commonest_collection(site, own),
            scope={"topic": key},
            feed=paths.feed_path(path),
            card=card if own else None,
        )


def _commonest_collection(site: Site, entries: Sequence[Entry]) -> tuple[str, str] | None:
    known = site.content.collections
    names = Counter(name for entry in entries for name in entry.collections if name in known)
    return next(((paths.collection_path(n), known[n].title) for n, _ in names.most_common(1)), None)


def _publish_relations(site: Site, entries: Sequence[Entry]) -> None:
    by_id = {entry.id: entry for entry in entries}
    for entry in entries:
        for kind, others in entry.more_links.items():
            listing = Listing(
                path=paths.variant_path(entry.item.path, kind),
                title=LINK_HEADINGS[kind],
                entries=sorted((by_id[other] for other in others), reverse=True),
                parent=(entry.item.path, entry.item.title),
            )
            publish_listing(site, listing)
