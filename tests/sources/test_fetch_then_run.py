"""What fetching stores means the right thing to the later stages. Every paper is invented."""

from pathlib import Path

from evidence_atlas.corpus import Corpus
from tests.fake_papers import Paper, Preprint, Trial

TOPIC = "myalgic encephalomyelitis"


def test_notices_and_preprints_join_their_papers(atlas, services):
    atlas.ok("init", ".", "--empty")
    Path("content/collections/supplements.md").unlink()  # a hundred queries that would find nothing
    services.point_atlas_at_this(Path())
    titles = {"1": "Sleep", "2": "Grip strength", "3": "Standing heart rate"}
    services.add(*(Paper(pmid, f"{name} in {TOPIC}", topic=TOPIC) for pmid, name in titles.items()))
    services.add(Preprint("10.5555/pre.3", f"Pulse in {TOPIC}", topic=TOPIC, published_as="3"))
    services.retract("1", at=["crossref"])
    services.retract("2", at=["retraction_watch"])
    atlas.ok("fetch")
    atlas.ok("run")
    studies = atlas.ok("export", "studies", "--json").rows
    assert [(study["pmids"], study["retracted"]) for study in studies] == [
        (["1"], True),
        (["2"], True),
        (["3"], False),
    ]
    assert studies[0]["title"] == f"Sleep in {TOPIC}"
    assert "10.5555/pre.3" in studies[2]["dois"]


def test_a_padded_number_links_only_once_the_registry_bears_it_out(atlas, services):
    atlas.ok("init", ".", "--empty")
    Path("content/collections/supplements.md").unlink()
    services.point_atlas_at_this(Path())
    papers = {
        "1": ("Pacing diaries", "NCT00001234"),
        "2": ("Sleep after pacing diaries", "NCT0001234"),
        "3": ("Grip strength", "NCT0001234"),
    }
    for pmid, (name, number) in papers.items():
        services.add(Paper(pmid, f"{name} in {TOPIC}", f"Registered as {number}.", TOPIC))

    def reports_of_the_trial():
        atlas.ok("fetch")
        atlas.ok("run")
        with Corpus.open(Path()) as corpus:
            return corpus.find("NCT00001234")

    assert reports_of_the_trial() == ["pmid-1"]
    services.add(Trial("NCT00001234", intervention="pacing diaries"))
    assert reports_of_the_trial() == ["pmid-1", "pmid-2"]
