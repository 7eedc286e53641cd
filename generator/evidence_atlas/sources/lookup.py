"""Finding one cited paper on the network.

An empty answer means that the services answered and do not list it. When they could not be
asked, ServiceError is raised, so that an outage never reads as "no such paper".
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from evidence_atlas.content.settings import Settings
from evidence_atlas.domain.records import Record, RegistryEntry
from evidence_atlas.sources.services import Services, connected
from evidence_atlas.sources.services.web import REAL_TIME, ServiceError, Timer

MOST_CANDIDATES = 25


class PaperLookup:
    """Identifiers are given clean. One paper's records come best first, as `Paper` takes them."""

    def __init__(self, services: Services) -> None:
        self._services = services

    @classmethod
    @contextmanager
    def open(cls, settings: Settings, timer: Timer = REAL_TIME) -> Iterator["PaperLookup"]:
        with connected(settings, timer) as services:
            yield cls(services)

    def by_doi(self, doi: str) -> list[Record]:
        """Empty does not prove a DOI false: other agencies than Crossref issue them too."""
        return _any_of(
            lambda: self._in_europe_pmc(f"DOI:{_quoted(doi)}", lambda record: record.doi == doi),
            lambda: self._in_crossref(doi),
        )

    def by_pmid(self, pmid: str) -> list[Record]:
        query = f"EXT_ID:{pmid} AND SRC:MED"
        # Europe PMC lags PubMed by a day or more.
        found = _any_of(
            lambda: self._in_europe_pmc(query, lambda record: record.pmid == pmid),
            lambda: self._in_pubmed([pmid]),
            first_only=True,
        )
        return self._with_crossref(found)

    def by_pmcid(self, pmcid: str) -> list[Record]:
        found = self._in_europe_pmc(f"PMCID:{pmcid}", lambda record: record.pmcid == pmcid)
        return self._with_crossref(found)

    def by_registration(self, registration: str) -> list[Record]:
        """One record for each paper that reports the trial, so there may be several papers."""

        def naming_it() -> list[Record]:
            found = self._services.europepmc.search(_quoted(registration), MOST_CANDIDATES)
            # The search also covers full texts, where any review may mention the number.
            return [record for record in found if registration in record.quotable().upper()]

        def listed_by_registry() -> list[Record]:
            entry = self.registry_entry(registration)
            return self._in_pubmed(entry.result_pmids[:MOST_CANDIDATES]) if entry else []

        # Either failing fails the whole: half the papers could pass for the only one.
        return _one_each([*naming_it(), *listed_by_registry()])

    def registry_entry(self, registration: str) -> RegistryEntry | None:
        if not re.fullmatch(r"NCT\d{8}", registration):
            return None
        entries = self._services.clinicaltrials.entries([registration])
        return next((entry for entry in entries if isinstance(entry, RegistryEntry)), None)

    def search(
        self,
        words: Sequence[str] = (),
        author: str = "",
        journal: str = "",
        years: tuple[int, int] | None = None,
    ) -> list[Record]:
        """Up to MOST_CANDIDATES papers with all of these in their citation or abstract."""
        terms = [f"TITLE_ABS:{_quoted(word)}" for word in words]
        terms += [f"AUTH:{_quoted(author)}"] if author else []
        terms += [f"JOURNAL:{_quoted(journal)}"] if journal else []
        if not terms:
            return []
        terms += [f"PUB_YEAR:[{years[0]} TO {years[1]}]"] if years else []
        return _one_each(self._services.europepmc.search(" AND ".join(terms), MOST_CANDIDATES))

    def search_reference(self, line: str) -> list[Record]:
        """The works nearest to a line of a reference list. None of them need be the one cited."""
        return self._services.crossref.search(line[:500], 5)

    def full_text(self, pmcid: str) -> Record | None:
        """None if the paper is not open access."""
        europe_pmc = self._services.europepmc
        if not list(europe_pmc.open_access([pmcid])):
            return None
        if text := europe_pmc.full_text(pmcid):
            return text
        raise ServiceError(f"{europe_pmc.name}: it lists {pmcid} as open but did not send it")

    def _in_europe_pmc(self, query: str, fits: Callable[[Record], bool]) -> list[Record]:
        return [*filter(fits, self._services.europepmc.search(query, 5))][:1]

    def _in_pubmed(self, pmids: Sequence[str]) -> list[Record]:
        entries = self._services.pubmed.records(pmids) if pmids else []
        return [one for one in entries if isinstance(one, Record) and one.pmid in pmids]

    def _in_crossref(self, doi: str) -> list[Record]:
        return [*filter(None, [self._services.crossref.work(doi)])]

    def _with_crossref(self, found: list[Record]) -> list[Record]:
        """Crossref often knows of a retraction first. The paper is found even if it is down."""
        with suppress(ServiceError):
            if found and found[0].doi:
                return found + self._in_crossref(found[0].doi)
        return found


def _any_of(*sources: Callable[[], list[Record]], first_only: bool = False) -> list[Record]:
    found: list[Record] = []
    failures = []
    for source in sources:
        try:
            found += source()
        except ServiceError as failure:
            failures.append(failure)
        if found and first_only:
            break
    if failures and not found:
        raise failures[0]
    return found


def _one_each(records: list[Record]) -> list[Record]:
    papers: dict[str, Record] = {}
    for record in records:
        papers.setdefault(record.pmid or record.key, record)
    return list(papers.values())


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', " ", text) + '"'
