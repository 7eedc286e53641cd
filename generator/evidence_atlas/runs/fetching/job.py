"""What the steps of one fetch share: the queries, the tally, and how far each has got."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import chain, zip_longest
from typing import NamedTuple

from evidence_atlas.base.progress import Item, Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.inputs import MAX_RECORDS, pack_record
from evidence_atlas.domain.records import Record, Unreadable
from evidence_atlas.runs.fetching.holdings import Holdings
from evidence_atlas.runs.method import queries_of
from evidence_atlas.sources.services import Services
from evidence_atlas.sources.services.web import ServiceError

# Services index late and keep other time zones, so each fetch looks back past the last.
OVERLAP = timedelta(days=3)
# Retractions must still fit when no more papers do.
_KEPT_FOR_NOTICES = 1_000


class FetchReport(NamedTuple):
    new: int
    revised: int
    deleted: int
    full_texts: int
    notices: int
    """Papers whose retraction or warning was added, changed or lifted."""
    trials: int
    """Registry entries that are new or changed."""
    articles: int
    """Listed articles whose text was downloaded."""
    more_to_fetch: bool
    """Whether a cap left papers for a later run."""
    problems: tuple[str, ...]
    """One line for each service that failed."""


class Query(NamedTuple):
    collection: str
    name: str
    text: str


class Job:
    def __init__(
        self, content: Content, corpus: Corpus, services: Services, progress: Progress, today: date
    ) -> None:
        self.content, self.corpus, self.services = content, corpus, services
        self.progress, self.today, self.settings = progress, today, content.settings.fetch
        self.queries = [
            Query(name.partition("/")[0], name, text) for name, text in queries_of(content).items()
        ]
        self.held = Holdings(corpus, content)
        self.tally: Counter[str] = Counter()
        self.listed: set[str] = set()
        """The PMIDs that PubMed's searches gave today."""
        self.searched_all = False
        self.waiting = False
        """Whether a query has papers that are not yet stored."""
        self._cursors: dict[str, str] = {}
        self._problems: dict[str, str] = {}

    @contextmanager
    def noting_failure(self, during: str = "") -> Iterator[None]:
        try:
            yield
        except ServiceError as error:
            service = str(error).partition(":")[0]
            self._problems.setdefault(service, f"{error} ({during})" if during else str(error))

    def readable(self, service: str, entries: Iterable[Item | Unreadable]) -> Iterator[Item]:
        for entry in entries:
            if isinstance(entry, Unreadable):
                self.progress.warn(f"{service}: {entry}")
            else:
                yield entry

    def store(self, record: Record, collections: Iterable[str] = ()) -> None:
        stored = self.corpus.records.get(record.key)
        # NLM redates records in bulk; a new date alone is not worth storing.
        if stored is None or stored.model_copy(update={"revised": record.revised}) != record:
            self.tally.update(self.corpus.records.add([pack_record(record)]))
        self.assign(record.key, collections)

    def assign(self, key: str, collections: Iterable[str]) -> None:
        for collection in sorted(collections):
            self.corpus.records.assign(key, collection)

    def room_for(self, cap: int) -> int:
        return max(0, min(cap, MAX_RECORDS - _KEPT_FOR_NOTICES - len(self.corpus.records)))

    @property
    def backfilling(self) -> bool:
        return len(self.corpus.records) < self.settings.backfill_until

    def since(self, cursor: str) -> date | None:
        day = self.corpus.state.get(cursor)
        return date.fromisoformat(day) - OVERLAP if day else None

    def advance(self, cursor: str, value: object) -> None:
        """Call only once everything before `value` is stored."""
        self._cursors[cursor] = str(value)

    def save_cursors(self) -> None:
        """Only along with news: a quiet day must leave the file as it was."""
        if any(count for kind, count in self.tally.items() if kind != "unchanged"):
            for cursor, value in self._cursors.items():
                self.corpus.state.set(cursor, value)

    def report(self) -> FetchReport:
        return FetchReport(
            new=self.tally["new"],
            revised=self.tally["revised"],
            deleted=self.tally["deleted"],
            full_texts=self.tally["full_texts"],
            notices=self.tally["notices"],
            trials=self.tally["trials"],
            articles=self.tally["articles"],
            more_to_fetch=self.waiting,
            problems=tuple(self._problems.values()),
        )


def in_fair_order(wanted: Mapping[Query, list[str]]) -> list[str]:
    """Collections take turns, as do the queries within each, so that a cap starves none."""
    by_collection: dict[str, list[list[str]]] = {}
    for query, names in wanted.items():
        by_collection.setdefault(query.collection, []).append(names)
    return _in_turns([_in_turns(lists) for lists in by_collection.values()])


def _in_turns(lists: list[list[str]]) -> list[str]:
    return list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists)))))
