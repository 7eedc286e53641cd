"""What changed and when: changes, retractions, corrections, runs and the lab archive."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from evidence_atlas.domain.runs import Change, Run
from evidence_atlas.domain.scores import Score
from evidence_atlas.site import paths
from evidence_atlas.site.context import Site
from evidence_atlas.site.output.page import Card, Page
from evidence_atlas.site.pages.lists import paged
from evidence_atlas.site.pages.studies import Entry

_EVENT_ORDER = ("retracted", "changed", "removed", "added")


class News(NamedTuple):
    run: Run
    change: Change
    path: str
    title: str
    before: Score | None
    after: Score | None


def publish_updates(site: Site, entries: Sequence[Entry], titles: dict[str, str]) -> None:
    """`titles` names the page of every score and report, by path."""
    titles = titles | {entry.item.path: entry.item.title for entry in entries}
    news = sorted(
        _news(site, titles),
        key=lambda one: (-one.run.number, _EVENT_ORDER.index(one.change.event)),
    )
    added = Counter(entry.item.updated for entry in entries if not entry.alert)
    _publish_paged(site, "changes", paths.CHANGES, "What changed", news, added=added)
    alerts = [entry for entry in entries if entry.alert]
    _publish_paged(site, "retractions", paths.RETRACTIONS, "Retractions", alerts)
    _publish_paged(
        site, "corrections", paths.CORRECTIONS, "Corrections", _corrections(site, titles)
    )
    runs = list(reversed(site.shelf.runs.values()))
    _publish_paged(site, "runs", paths.RUNS, "Runs", runs)
    archived = [
        (*site.shelf.place(kind, name), name)
        for kind, own in site.shelf.archived.items()
        for name in own
    ]
    _publish_paged(site, "lab", paths.LAB, "Lab archive", archived)
    for run in runs:
        standing = site.shelf.standing_of(run)
        body = site.render("run", run=run, decision=site.content.run_statuses.runs.get(run.id))
        description = "What this run searched for, counted and changed."
        path, title = paths.run_path(run.id), f"Run {run.id}"
        site.publish(Page(path, title, body, description, standing, run.versions, indexable=False))


def _publish_paged(
    site: Site, template: str, first: str, title: str, items: Sequence[object], **context: object
) -> None:
    for place, some in paged(first, items):
        body = site.render(template, items=some, pages=place, **context)
        # These two can show scores that no maintainer has vouched for.
        indexable = first not in (paths.CHANGES, paths.LAB)
        card = Card("page") if place.number == 1 and first != paths.LAB else None
        description = f"{title} in {site.content.settings.title}."
        site.publish(
            Page(place.path, place.titled(title), body, description, indexable=indexable, card=card)
        )


def _news(site: Site, titles: dict[str, str]) -> Iterator[News]:
    shelf, first_run = site.shelf, next(iter(site.shelf.runs), None)
    last_shown: dict[str, Score | None] = {}
    for change in site.corpus.history.changes():
        path = shelf.link(change.kind, change.id)
        if not (path and shelf.shows(change.kind, shelf.status_of(change.run))):
            continue
        before, after = last_shown.get(path), change.state.score if change.state else None
        last_shown[path] = after
        # The first run adds every score at once, which is no news.
        if change.kind != "question" or change.run != first_run:
            yield News(shelf.runs[change.run], change, path, titles[path], before, after)


def _corrections(site: Site, titles: dict[str, str]) -> list[tuple[str, ...]]:
    """Newest first. A study that has no page keeps its line, without a link."""
    lines: list[tuple[str, ...]] = []
    for study in site.corpus.readings.ids("corrected:yes"):
        entered, path = site.corpus.readings[study].entered, site.shelf.link("study", study) or ""
        title = titles.get(path) or "A study that has no page"
        amendments = entered.amendments if entered else ()
        lines += [(one.date, path, title, one.reason, one.by) for one in amendments]
    return sorted(lines, reverse=True)
