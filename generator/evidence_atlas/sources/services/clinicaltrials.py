"""ClinicalTrials.gov: when a trial was registered, what it promised, and whether it reported."""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from evidence_atlas.base.parallel import batched
from evidence_atlas.domain.identifiers import clean_pmid
from evidence_atlas.domain.records import RegistryEntry, Unreadable
from evidence_atlas.sources.markup import squeezed
from evidence_atlas.sources.services.web import Service, ServiceError

PAGE_SIZE = 1000

_IDS_PER_SEARCH = 200
_FIELDS = (
    "NCTId", "NCTIdAlias", "BriefTitle", "OverallStatus", "StudyFirstSubmitDate", "StartDate",
    "CompletionDate", "EnrollmentCount", "Condition", "InterventionName", "PrimaryOutcomeMeasure",
    "ReferencePMID", "ReferenceType", "HasResults",
)  # fmt: skip
_SUPPLEMENT_TRIALS = "AREA[StudyType]INTERVENTIONAL AND AREA[InterventionType]DIETARY_SUPPLEMENT"
# The third type, BACKGROUND, is other people's work.
_OWN_PAPERS = ("RESULT", "DERIVED")

Study = dict[str, Any]


class Page(NamedTuple):
    studies: list[Study]
    token: str | None


class ClinicalTrials(Service):
    name = "ClinicalTrials.gov"
    url = "https://clinicaltrials.gov/api/v2"
    # Many who call it with httpx report 403 where Python's own client is served.
    transport = "urllib"

    def entries(self, registrations: Sequence[str]) -> Iterator[RegistryEntry | Unreadable]:
        """An unknown number gives nothing, and an alias gives the entry that it stands for."""
        for some in batched(registrations, _IDS_PER_SEARCH):
            yield from self._search({"filter.ids": ",".join(some)})

    def finished(
        self, names: Sequence[str], changed_since: date | None
    ) -> Iterator[RegistryEntry | Unreadable]:
        """Completed trials of a supplement that goes by any of `names`."""
        recent = f" AND AREA[LastUpdatePostDate]RANGE[{changed_since},MAX]" if changed_since else ""
        phrases = (name.replace('"', "") for name in names)
        return self._search(
            {
                "query.intr": " OR ".join(f'"{phrase}"' for phrase in phrases),
                "filter.overallStatus": "COMPLETED",
                "filter.advanced": _SUPPLEMENT_TRIALS + recent,
            }
        )

    @cached_property
    def _processed(self) -> str:
        return self.ask("version", lambda body: str(json.loads(body)["dataTimestamp"]))

    def _search(self, query: dict[str, str]) -> Iterator[RegistryEntry | Unreadable]:
        query = query | {"fields": ",".join(_FIELDS), "pageSize": str(PAGE_SIZE)}
        seen = set()
        while True:
            page = self.ask("studies", page_in, query)
            yield from (entry_of(study, self._processed) for study in page.studies)
            if not page.token:
                return
            if page.token in seen:
                raise ServiceError(f"{self.name}: its pages went round in a circle")
            seen.add(page.token)
            query["pageToken"] = page.token


def page_in(body: bytes) -> Page:
    reply = json.loads(body, strict=False)
    return Page(list(map(dict, reply["studies"])), reply.get("nextPageToken"))


def entry_of(study: Study, processed: str) -> RegistryEntry | Unreadable:
    def at(*path: str) -> Any:
        value = study.get("protocolSection")
        for step in path:
            value = value.get(step) if isinstance(value, dict) else None
        return value or ""

    def each(module: str, name: str, field: str) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys(squeezed(one[field]) for one in at(module, name) if field in one)
        )

    registration = at("identificationModule", "nctId")
    try:
        papers = (
            one for one in at("referencesModule", "references") if one.get("type") in _OWN_PAPERS
        )
        return RegistryEntry(
            registration=registration or None,
            aliases=tuple(at("identificationModule", "nctIdAliases")),
            title=squeezed(at("identificationModule", "briefTitle")),
            status=at("statusModule", "overallStatus"),
            first_submitted=at("statusModule", "studyFirstSubmitDate"),
            started=at("statusModule", "startDateStruct", "date"),
            completed=at("statusModule", "completionDateStruct", "date"),
            enrolment=at("designModule", "enrollmentInfo", "count") or None,
            conditions=tuple(at("conditionsModule", "conditions")),
            interventions=each("armsInterventionsModule", "interventions", "name"),
            primary_outcomes=each("outcomesModule", "primaryOutcomes", "measure"),
            result_pmids=tuple(filter(None, (clean_pmid(one.get("pmid", "")) for one in papers))),
            has_results=study.get("hasResults", False),
            processed=processed,
        )
    except (ValueError, TypeError, AttributeError):
        return Unreadable(
            identifier=str(registration or "a trial"), cause="its fields are malformed"
        )
