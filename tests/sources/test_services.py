"""The clients' manners, their parsers, and looking up one paper. Everything is invented."""

import json
import time
from itertools import pairwise

import pytest

from evidence_atlas.content.settings import Settings
from evidence_atlas.domain.records import Section, Unreadable
from evidence_atlas.sources.lookup import PaperLookup
from evidence_atlas.sources.services import connected, crossref, europepmc
from evidence_atlas.sources.services.preprint_query import preprint_query
from evidence_atlas.sources.services.web import ServiceError, Timer
from tests.fake_papers import Paper, Trial
from tests.fake_services import SERVICES, status


class Clock:
    """Time that passes only by sleeping."""

    def __init__(self):
        self.marks = [0.0]
        self.timer = Timer(
            lambda: self.marks[-1], lambda wait: self.marks.append(self.marks[-1] + wait)
        )

    @property
    def waits(self):
        return [round(later - earlier, 2) for earlier, later in pairwise(self.marks)]


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def settings(services):
    """With the real rates and retries."""
    fetch = {name: {"url": services.settings()[name]["url"]} for name in SERVICES}
    return Settings(fetch=fetch, contact_email="keeper@example.org")


@pytest.fixture
def clients(settings, clock):
    with connected(settings, clock.timer) as opened:
        yield opened


@pytest.fixture
def lookup(settings, clock, services):
    services.add(
        Paper("7", "Elm bark and sleep", "See NCT00000007.", registration="NCT00000007"),
        Paper("8", "Elm bark at one year", pmcid="PMC8", methods="By coin."),
        Trial("NCT00000007", pmids=("7", "8")),
    )
    with PaperLookup.open(settings, clock.timer) as opened:
        yield opened


@pytest.mark.parametrize(("key", "gap"), [("", 0.37), ("invented-key", 0.11)])
def test_pubmed_is_told_who_asks_and_is_asked_within_its_rate(
    settings, clock, services, monkeypatch, key, gap
):
    monkeypatch.setenv("NCBI_API_KEY", key)
    with connected(settings, clock.timer) as clients:
        for _ in range(3):
            clients.pubmed.records(["1"])
    assert clock.waits == [gap, gap]
    request = services.requests[0]
    assert (request.method, request.params["email"]) == ("POST", "keeper@example.org")
    assert request.params.get("api_key", "") == key
    assert request.headers["User-Agent"].startswith("evidence-atlas/")


def test_an_echoed_key_stays_out_of_messages(settings, clock, services, monkeypatch):
    monkeypatch.setenv("NCBI_API_KEY", "invented-key")
    services.fail("pubmed", status(429, {"error": "limit", "api-key": "invented-key"}))
    with connected(settings, clock.timer) as clients, pytest.raises(ServiceError) as raised:
        clients.pubmed.records(["1"])
    assert "HTTP 429" in str(raised.value)
    assert "invented-key" not in str(raised.value)


def test_a_passing_fault_is_retried_with_growing_waits(clients, services, clock):
    services.add(Paper("1"))
    services.fail("pubmed", status(502), times=3)
    assert len(clients.pubmed.records(["1"])) == 1
    assert clock.waits == [2, 4, 8]


@pytest.mark.parametrize(
    ("headers", "wait"),
    [({"retry_after": 30}, 30), ({"x_rate_limit_limit": 1, "x_rate_limit_interval": "5s"}, 5)],
)
def test_a_wait_that_a_service_asks_for_is_kept(clients, services, clock, headers, wait):
    services.fail("crossref", status(429, "<html>", **headers), times=1)
    assert clients.crossref.work("10.5555/none") is None
    assert clock.waits == [wait]


@pytest.mark.parametrize(
    ("spoil", "requests"), [(status(403), 3), (status(429, retry_after=9999), 1)]
)
def test_a_service_that_refuses_is_soon_left_alone(clients, services, spoil, requests):
    services.fail("clinicaltrials", spoil)
    for _ in range(6):
        with pytest.raises(ServiceError, match=r"ClinicalTrials\.gov: HTTP 4"):
            list(clients.clinicaltrials.entries(["NCT00000001"]))
    assert len(services.requests) == requests


@pytest.mark.parametrize("transport", ["httpx", "urllib"])
def test_either_transport_follows_a_redirect_and_times_out(services, transport):
    fetch = services.settings(attempts=1, timeout_seconds=0.3)
    fetch["clinicaltrials"]["transport"] = transport
    services.add(Trial("NCT00000002"))
    moved = "/clinicaltrials/studies?filter.ids=NCT00000002"
    services.fail("clinicaltrials", status(301, location=moved), times=1)
    with connected(Settings(fetch=fetch)) as clients:
        (entry,) = clients.clinicaltrials.entries(["NCT00000001"])
        assert entry.registration == "NCT00000002"
        services.fail("clinicaltrials", lambda right: time.sleep(0.5) or right)
        with pytest.raises(ServiceError, match="no answer in time"):
            list(clients.clinicaltrials.entries(["NCT00000002"]))


def test_an_oversized_reply_is_refused(clients, services, monkeypatch):
    monkeypatch.setattr(type(clients.pubmed), "max_reply_bytes", 10**6)
    services.fail("pubmed", status(200, " " * 2 * 10**6))
    with pytest.raises(ServiceError, match="passed 1 MB"):
        clients.pubmed.records(["1"])


def test_crossref_is_asked_about_many_and_odd_dois(clients, services):
    odd = ["10.5555/a,b", "10.5555/(sici)1:2<3::aid-x4>3.0.co;2-#"]
    dois = [f"10.5555/paper.{number}" for number in range(300)] + odd
    services.add(*(Paper(str(number), doi=doi) for number, doi in enumerate(dois)))
    assert {doi for doi, _ in clients.crossref.notices(dois)} == set(dois)
    assert len(services.requests) == 4


@pytest.mark.parametrize(
    ("work", "kinds"),
    [
        ({"updated-by": [{"type": "correction"}, {"type": "retraction"}]}, ["retraction_in"]),
        ({"updated-by": [{"type": "correction"}]}, []),
        ({"update-to": [{"type": "retraction", "DOI": "10.5555/b"}]}, ["retraction_of"]),
        ({"update-to": [{"type": "retraction", "DOI": "10.5555/A"}]}, ["retraction_in"]),
        ({"updated-by": [{"type": "retraction"}, {"type": "reinstatement"}]}, []),
    ],
)
def test_crossref_tells_a_retracted_paper_from_its_notice(work, kinds):
    record = crossref.record_of({"DOI": "10.5555/a", **work})
    assert [relation.kind for relation in record.relations] == kinds


def test_crossref_may_know_neither_title_nor_date():
    work = {"DOI": "10.5555/a", "title": [], "issued": {"date-parts": [[None]]}}
    (record,) = crossref.records_in(json.dumps({"status": "ok", "message": work}).encode())
    assert (record.title, record.date) == ("", "")


def test_europe_pmc_text_survives_tag_stripping():
    text = "Fell (P<0.01) by half.<h4>Conclusions</h4>Safe at 10<sup>5</sup> &amp; >5%."
    assert europepmc.entry_of({"source": "MED", "id": "7", "abstractText": text}).abstract == (
        Section(text="Fell (P<0.01) by half."),
        Section(label="Conclusions", text="Safe at 10⁵ & >5%."),
    )


def test_a_guessed_preprint_link_is_not_taken_as_stated():
    link = {"type": "Preprint of", "source": "MED", "id": "8"}
    links = [link, link | {"id": "9", "note": "Link created based on a title-first author match"}]
    result = {"source": "PPR", "id": "PPR1", "commentCorrectionList": {"commentCorrection": links}}
    assert [relation.pmid for relation in europepmc.entry_of(result).relations] == ["8"]


def test_a_malformed_result_is_named():
    entry = europepmc.entry_of({"source": "PPR", "id": "PPR1", "title": 5})
    assert (type(entry), entry.identifier) == (Unreadable, "PPR1")


@pytest.mark.parametrize(
    ("pubmed", "translated"),
    [
        ('"elm bark"[ti] OR oak*[tiab]', '(TITLE:"elm bark" OR TITLE_ABS:oak*)'),
        ("a[ti] OR b[ti] AND c", "((TITLE:a OR TITLE:b) AND TITLE_ABS:c)"),
        ("elm[mh:noexp] AND (humans[mh] OR english[la])", "TITLE_ABS:elm"),
        ("elm[ti] NOT (animals[mh] NOT humans[mh])", "TITLE:elm"),
        ("elm[ti] AND systematic review[pt]", '(TITLE:elm AND TITLE_ABS:"systematic review")'),
        ("elm[ti] AND hasabstract AND 2005:3000[dp]", "TITLE:elm"),
        ("randomized controlled trial[pt]", "(TITLE_ABS:randomized OR TITLE_ABS:randomised)"),
        ("2020:2024[dp] NOT elm", None),
    ],
)
def test_a_pubmed_query_is_put_in_europe_pmcs_terms(pubmed, translated):
    assert preprint_query(pubmed) == translated


def test_a_paper_is_found_by_any_identifier(lookup, services):
    services.retract("8", at=["crossref"])
    for found in (lookup.by_doi("10.5555/paper.8"), lookup.by_pmid("8"), lookup.by_pmcid("PMC8")):
        assert [record.origin for record in found] == ["europepmc", "crossref"]
        assert found[1].relations[0].kind == "retraction_in"
    assert [record.pmid for record in lookup.by_registration("NCT00000007")] == ["7", "8"]


def test_a_paper_is_found_by_description(lookup):
    assert [one.pmid for one in lookup.search(["elm bark", "sleep"], author="Oak")] == ["7"]
    assert lookup.search_reference("Elm A. Elm bark and sleep. 2026.")[0].doi == "10.5555/paper.7"
    assert lookup.search(years=(2020, 2021)) == []


def test_a_full_text_is_asked_for_only_if_open(lookup, services):
    assert lookup.full_text("PMC8").body[0].text == "By coin."
    assert lookup.full_text("PMC9") is None
    assert len(services.asked("europepmc", "fullText")) == 1
    services.fail("europepmc", status(500), "fullText")
    with pytest.raises(ServiceError):
        lookup.full_text("PMC8")


@pytest.mark.parametrize(
    ("method", "known", "unknown", "service"),
    [
        ("by_doi", "10.5555/paper.7", "10.5555/none", "europepmc"),
        ("by_doi", "10.5555/paper.7", "10.5555/none", "crossref"),
        ("by_pmid", "7", "99", "europepmc"),
        ("by_pmid", "7", "99", "pubmed"),
    ],
)
def test_an_outage_never_reads_as_no_such_paper(lookup, services, method, known, unknown, service):
    find = getattr(lookup, method)
    assert find(unknown) == []
    services.fail(service, status(503))
    assert find(known)[0].title == "Elm bark and sleep"
    with pytest.raises(ServiceError):
        find(unknown)
