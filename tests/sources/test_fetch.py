"""`atlas fetch` against loopback services. Every paper is invented."""

import os
import shutil
import signal
import subprocess
import sys
from datetime import date, timedelta

import pytest

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.base.progress import Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.records import RegistryEntry
from evidence_atlas.runs.fetching import fetch
from evidence_atlas.runs.importing import REVISED_UNTIL
from evidence_atlas.sources.services import pubmed
from tests.fake_papers import RCT, Paper, Preprint, Trial, pubmed_xml
from tests.fake_services import FakeServices, cut_short, hang_up, status

QUERY = "chronic fatigue syndrome[tiab]"
SMALL_CONTENT = {
    "atlas.yml": "title: Test",
    "outcomes.yml": "outcomes: {}",
    "anchors.yml": "anchors: []",
    "ingredients/creatine.yml": "name: Creatine",
    "ingredients/zinc.yml": "name: Zinc",
    "collections/supplements.md": "```yaml\ntitle: Supplements\nscored: true\n```",
    "collections/mecfs.md": f"```yaml\ntitle: ME\nqueries:\n  me: {QUERY}\n```",
}


class Fetcher(Progress):
    """A small atlas that points at the services, and the warnings that fetching it gave."""

    def __init__(self, root, services):
        self.root, self.services, self.warnings = root, services, []
        for name, text in SMALL_CONTENT.items():
            (root / "content" / name).parent.mkdir(parents=True, exist_ok=True)
            (root / "content" / name).write_text(text + "\n")
        shutil.copy(BUNDLED / "content" / "populations.yml", root / "content")
        services.point_atlas_at_this(root)
        Corpus.create(root)

    def warn(self, message):
        self.warnings.append(message)

    def __call__(self, days_later=0, **settings):
        self.services.today += timedelta(days=days_later)
        self.services.requests.clear()
        self.services.point_atlas_at_this(self.root, **settings)
        with Corpus.open(self.root, write=True) as corpus:
            return fetch(Content(self.root), corpus, self, self.services.today)

    def look(self, at):
        with Corpus.open(self.root) as corpus:
            return at(corpus)

    def names(self, origin="pubmed"):
        return self.look(lambda corpus: corpus.records.names(origin))

    def record(self, key):
        return self.look(lambda corpus: corpus.records.get(key))

    def inputs(self):
        return self.look(
            lambda c: (
                c.records.digests(),
                c.records.assignments(),
                c.documents.digests("registry"),
            )
        )

    @property
    def partial(self):
        return self.look(Corpus.is_partial)

    @property
    def bytes(self):
        return (self.root / "corpus.sqlite").read_bytes()


@pytest.fixture
def fetched(tmp_path, services):
    return Fetcher(tmp_path, services)


def trial_paper(pmid, **more):
    return Paper(pmid, f"Creatine trial {pmid}", topic="creatine", types=RCT, **more)


def something_everywhere(services):
    services.page_size = 1
    services.add(
        *(Paper(str(pmid)) for pmid in (1, 2, 3)),
        trial_paper("4", pmcid="PMC4", methods="Sealed envelopes.", registration="NCT00000004"),
        *(Preprint(f"10.5555/pre.{n}", f"Invented preprint {n}") for n in (1, 2)),
        Trial("NCT00000004", intervention="powder"),
        Trial("NCT00000005"),
        Trial("NCT00000006"),
    )
    services.retract("2", at=["crossref", "retraction_watch"])


def test_a_first_fetch_takes_from_every_service(fetched, services):
    something_everywhere(services)
    report = fetched()
    assert report._asdict() == {
        "new": 6, "revised": 0, "deleted": 0, "full_texts": 1, "notices": 2, "trials": 3,
        "articles": 0, "more_to_fetch": False, "problems": (),
    }  # fmt: skip
    assignments = fetched.inputs()[1]
    assert (assignments["pubmed:1"], assignments["pubmed:4"]) == (["mecfs"], ["supplements"])
    assert assignments["europepmc:10.5555/pre.1"] == ["mecfs"]
    assert fetched.record("jats:4").license == "CC BY 4.0"
    assert not fetched.partial


def test_a_quiet_day_changes_no_byte_and_downloads_no_old_paper(fetched, services):
    something_everywhere(services)
    for paper in services.papers.values():
        paper.revised = date(2026, 1, 1)
    fetched()
    before = fetched.bytes
    assert not any(fetched(days_later=1))
    assert fetched.bytes == before
    assert not services.asked("pubmed", "efetch") + services.asked("europepmc", "fullText")


def test_a_revision_is_stored_but_a_new_date_alone_is_not(fetched, services):
    services.add(Paper("1"))
    fetched()
    before = fetched.bytes
    services.today += timedelta(days=9)
    services.revise("1")
    assert (fetched().revised, fetched.bytes) == (0, before)
    services.revise("1", title="Corrected")
    assert fetched(days_later=30).revised == 1
    assert fetched.record("pubmed:1").title == "Corrected"


def test_an_old_paper_that_only_now_matches_is_found(fetched, services):
    services.add(Paper("1", topic="unindexed"), Paper("2"))
    fetched()
    services.papers["1"].topic = "creatine"
    assert fetched(days_later=60).new == 1


def test_a_deleted_paper_goes_and_can_come_back(fetched, services):
    services.add(Paper("1"), Paper("2"))
    fetched()
    paper = services.delete("1")
    assert (fetched(days_later=1).deleted, fetched.names()) == (1, ["2"])
    services.add(paper)
    assert (fetched(days_later=1).new, fetched.names()) == (1, ["1", "2"])


def test_a_paper_that_no_longer_matches_is_not_deleted(fetched, services):
    services.add(Paper("1"))
    fetched()
    services.revise("1", topic="something else")
    assert (fetched().deleted, fetched.names()) == (0, ["1"])


@pytest.mark.parametrize(
    ("path", "nothing"),
    [
        ("esearch", "<eSearchResult><Count>0</Count></eSearchResult>"),
        ("efetch", "<PubmedArticleSet/>"),
    ],
)
def test_one_empty_answer_deletes_nothing(fetched, services, path, nothing):
    services.add(Paper("1"))
    fetched()
    services.fail("pubmed", status(200, nothing), path)
    fetched()
    assert fetched.names() == ["1"]


def test_a_mass_disappearance_is_a_failure(fetched, services):
    services.add(*(Paper(str(pmid)) for pmid in range(1, 31)))
    fetched()
    services.papers.clear()
    assert "too many to take as deleted" in fetched().problems[0]
    assert len(fetched.names()) == 30


def test_a_cap_takes_the_newest_fairly_and_later_runs_take_the_rest(fetched, services):
    services.add(*(Paper(str(pmid)) for pmid in range(11, 15)))
    services.add(*(trial_paper(str(pmid)) for pmid in range(21, 29)), Paper("31", topic="zinc"))
    assert fetched(max_new_papers=6).more_to_fetch
    assert fetched.names() == ["12", "13", "14", "27", "28", "31"]
    assert fetched.partial
    assert not fetched(max_new_papers=7).more_to_fetch
    assert (len(fetched.names()), fetched.partial) == (13, False)


def test_a_full_corpus_takes_new_papers_but_no_older_ones(fetched, services):
    services.add(*(Paper(str(pmid)) for pmid in range(1, 6)))
    fetched(max_new_papers=2)
    services.add(Paper("6"))
    fetched(backfill_until=2)
    assert (fetched.names(), fetched.partial) == (["4", "5", "6"], True)


def test_a_query_past_the_id_limit_is_split_by_date(fetched, services, monkeypatch):
    monkeypatch.setattr(pubmed, "MAX_IDS", 4)
    services.most_ids = 4
    services.add(*(Paper(str(n), added=date(2000 + n, 5, 1)) for n in range(1, 21)))
    fetched(max_new_papers=3)
    assert fetched.names() == ["18", "19", "20"]
    assert fetched().new == 17


def test_a_changed_query_is_partial_until_fetched(fetched, services):
    services.add(Paper("1"), Paper("2", topic="iron"))
    fetched()
    services.fail("pubmed", status(503))
    assert fetched().problems
    assert not fetched.partial
    (fetched.root / "content/ingredients/iron.yml").write_text("name: Iron")
    fetched()
    assert fetched.partial
    services.recover()
    assert (fetched().new, fetched.partial) == (1, False)


def test_an_imported_paper_is_brought_up_to_date(fetched, services, atlas, tmp_path):
    old = Paper("7", topic="no query", revised=date(2020, 1, 1))
    (tmp_path / "old.xml").write_text(pubmed_xml(old))
    services.add(
        Paper("1"), Paper("7", "Since corrected", topic="no query", revised=date(2022, 1, 1))
    )
    fetched()
    atlas.ok("import", "old.xml")
    fetched()
    assert fetched.record("pubmed:7").title == "Since corrected"


def test_a_published_preprint_brings_its_journal_version(fetched, services):
    services.add(Preprint("10.5555/pre.1", "Elm trial"))
    fetched()
    services.publish("10.5555/pre.1", Paper("8", "Elm Trial", topic="no query"))
    report = fetched(days_later=1)
    assert (report.new, report.revised) == (1, 1)
    (link,) = fetched.record("europepmc:10.5555/pre.1").relations
    assert (link.kind, link.pmid) == ("preprint_of", "8")
    assert fetched.inputs()[1]["pubmed:8"] == ["mecfs"]


def test_only_open_supplement_trials_get_a_full_text(fetched, services):
    services.add(
        trial_paper("1", pmcid="PMC1", methods="Open."),
        trial_paper("2", pmcid="PMC2"),
        Paper("3", types=RCT, pmcid="PMC3", methods="Not a supplement."),
        trial_paper("4", pmcid="PMC4", methods="Open, but not sent today."),
    )
    services.fail("europepmc", status(500), "PMC4")
    assert fetched().problems == ()
    assert fetched.names("jats") == ["1"]
    assert len(services.asked("europepmc", "fullText")) == 2
    assert "did not send PMC4" in fetched.warnings[0]


@pytest.mark.parametrize("service", ["crossref", "retraction_watch"])
def test_notices_follow_a_papers_history(fetched, services, service):
    def marks():
        records = [fetched.record(f"{service}:{name}") for name in fetched.names(service)]
        return [link.kind for record in records for link in record.relations]

    services.add(Paper("1"), Paper("2", topic="not held"))
    services.announce("1", "correction", at=[service])
    services.retract("2")
    fetched()
    assert marks() == []
    for kind, standing in [
        ("expression_of_concern", ["concern_in"]),
        ("retraction", ["concern_in", "retraction_in"]),
        ("reinstatement", []),
        ("retraction", ["retraction_in"]),
    ]:
        services.today += timedelta(days=1)
        services.announce("1", kind, at=[service])
        assert (fetched().notices, marks()) == (1, standing)


def test_a_mistyped_pmid_at_retraction_watch_accuses_no_other_paper(fetched, services):
    services.add(Paper("1", "Elm bark and sleep"))
    wrong = Paper("1", "A quite different report", doi="10.5555/other")
    services.updates["retraction_watch"].append((wrong, "retraction", services.today))
    fetched()
    assert fetched.names("retraction_watch") == []


def test_a_shrunken_retraction_list_lifts_nothing(fetched, services):
    services.add(Paper("1"))
    services.retract("1")
    fetched()
    services.updates["retraction_watch"].clear()
    assert "only 1 rows" in fetched().problems[0]
    assert fetched.names("retraction_watch") == ["1"]


def test_a_short_registration_number_is_padded_and_checked(fetched, services):
    services.add(Paper("1", abstract="Registered as NCT0001234 and NCT00009999."))
    services.add(Trial("NCT00001234", intervention="pacing", pmids=("1",)))
    fetched()
    (entry,) = fetched.look(lambda corpus: list(corpus.documents.all("registry", RegistryEntry)))
    assert (entry.registration, entry.result_pmids) == ("NCT00001234", ("1",))
    assert entry.processed.startswith("2027-01-04")


EVERYWHERE = {
    "hang up": hang_up,
    "cut short": cut_short,
    "empty": status(200),
    "web page": status(200, "<html><body>Down for maintenance</body></html>"),
    "html 500": status(500, "<html>Oops</html>"),
    "html 429": status(429, "<html>Slow down</html>"),
    "403": status(403),
}
FAILURES = [
    *(
        pytest.param(service, path, after, spoil, id=f"{service} {path} {name}")
        for service, path, after in [
            ("pubmed", "esearch", 1),
            ("pubmed", "efetch", 0),
            ("europepmc", "search", 1),
            ("crossref", "", 0),
            ("retraction_watch", "", 0),
            ("clinicaltrials", "studies", 2),
        ]
        for name, spoil in EVERYWHERE.items()
    ),
    ("pubmed", "esearch", 0, status(200, "<eSearchResult><ERROR>No</ERROR></eSearchResult>")),
    ("pubmed", "esearch", 0, status(200, "<eSearchResult><Count>3</Count></eSearchResult>")),
    ("pubmed", "efetch", 0, status(400, "<eFetchResult><ERROR>No ids</ERROR></eFetchResult>")),
    ("europepmc", "search", 1, status(200, {"version": "6.9"})),
    ("europepmc", "search", 1, status(200, {"errCode": 404, "errMsg": "Invalid page size"})),
    ("europepmc", "fullText", 0, hang_up),
    ("crossref", "", 0, status(400, {"status": "failed", "message": []})),
    ("crossref", "", 0, status(200, {"status": "error", "message": {}})),
    ("clinicaltrials", "studies", 2, status(400, "`pageToken` is invalid")),
    ("clinicaltrials", "version", 0, status(503)),
]  # fmt: skip


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    with FakeServices() as services:
        something_everywhere(services)
        fetched = Fetcher(tmp_path_factory.mktemp("unbroken"), services)
        fetched()
        return fetched.inputs()


@pytest.mark.parametrize(("service", "path", "after", "spoil"), FAILURES)
def test_a_failure_is_reported_and_loses_nothing(
    fetched, services, unbroken, service, path, after, spoil
):
    something_everywhere(services)
    # Half a CSV file can be well formed, so its row count must be known.
    with Corpus.open(fetched.root, write=True) as corpus:
        corpus.state.set("retraction_watch.rows", "2")
    services.fail(service, spoil, path, after)
    (problem,) = fetched().problems
    assert problem.lower().replace(" ", "")[:6] == service[:6]
    assert fetched.names("europepmc" if service == "pubmed" else "pubmed")
    services.recover()
    assert fetched(days_later=30).problems == ()
    assert fetched.inputs()[:2] == unbroken[:2]
    assert fetched.inputs()[2].keys() == unbroken[2].keys()


def test_an_outage_everywhere_changes_no_byte(fetched, services):
    something_everywhere(services)
    fetched()
    before = fetched.bytes
    for service in ("pubmed", "europepmc", "crossref", "retraction_watch", "clinicaltrials"):
        services.fail(service, status(503))
    assert len(fetched(days_later=1).problems) == 5
    assert fetched.bytes == before


def test_a_failed_fetch_does_not_move_its_cursor_though_others_bring_news(fetched, services):
    services.add(Paper("1"))
    fetched()
    services.revise("1", title="Corrected")
    services.add(Trial("NCT00000005"))
    services.fail("pubmed", hang_up, "efetch")
    assert fetched(days_later=30).trials == 1
    assert fetched.look(lambda corpus: corpus.state.get(REVISED_UNTIL)) == "2027-01-04"
    services.recover()
    assert fetched(days_later=30).revised == 1


def test_one_bad_query_does_not_stop_the_others(fetched, services):
    services.add(Paper("1"), trial_paper("2"))
    services.fail("pubmed", status(400), "esearch", times=1)
    assert "query mecfs/me" in fetched().problems[0]
    assert (fetched.names(), fetched.partial) == (["2"], True)


def test_what_pubmed_could_not_use_in_a_query_is_shown(fetched, services):
    notes = "<Count>0</Count><ErrorList><FieldNotFound>tibs</FieldNotFound></ErrorList>"
    services.fail("pubmed", status(200, f"<eSearchResult>{notes}</eSearchResult>"), times=1)
    assert fetched().problems == ()
    assert fetched.warnings == ["PubMed does not know the field tibs (query mecfs/me)"]


def test_a_service_can_be_switched_off(fetched, services):
    something_everywhere(services)
    off = services.settings()["clinicaltrials"] | {"enabled": False}
    assert fetched(clinicaltrials=off).problems == ()
    assert not services.asked("clinicaltrials")


def test_the_command_keeps_what_it_got_and_exits_3(fetched, services, atlas):
    something_everywhere(services)
    services.fail("clinicaltrials", status(403))
    outcome = atlas("fetch")
    assert (outcome.code, len(fetched.names())) == (3, 4)
    assert outcome.err.count("Error: ClinicalTrials.gov: HTTP 403") == 1
    services.recover()
    atlas.ok("fetch")
    assert atlas.ok("fetch").out == "Nothing new.\n"


@pytest.mark.parametrize(
    ("service", "path"), [("europepmc", "fullText"), ("clinicaltrials", "version")]
)
def test_a_killed_fetch_is_finished_by_the_next(fetched, services, unbroken, service, path):
    def kill(reply):
        os.kill(process.pid, signal.SIGKILL)
        return reply

    something_everywhere(services)
    services.fail(service, kill, path, times=1)
    process = subprocess.Popen([sys.executable, "-m", "evidence_atlas", "fetch"], cwd=fetched.root)
    assert process.wait() == -signal.SIGKILL
    assert fetched().problems == ()
    assert fetched.inputs() == unbroken
