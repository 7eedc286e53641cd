from typing import get_args

import pytest

from evidence_atlas.domain.facts import Fact, Span
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import IncludedStudy, Reading, ReviewFacts
from evidence_atlas.domain.records import Section
from evidence_atlas.domain.works import LINK_MEANINGS, LinkKind
from evidence_atlas.literature.lineage import clues_of, links_of
from tests.literature.invented import STRANGERS, pubmed, works

SPAN = Span(record="pubmed:9", quote="Invented")


def clues(pmid, reading=None, **fields):
    record = pubmed(pmid, **fields)
    (work,) = works(record)
    return clues_of(work, Paper(work.id, [record]), reading or Reading())


def links(*studies):
    found = links_of(studies)
    assert found == links_of(reversed(studies))
    return {(one[5:], link.kind, link.study[5:]) for one in found for link in found[one]}


def review(title="Elm bark: a review", **row):
    row = {"first_author": "Ashgrove", "year": 2020} | row
    included = (IncludedStudy(label="Row", span=SPAN, reading=Reading(), **row),)
    reading = Reading(
        design=Fact(value="systematic_review", span=SPAN), review=ReviewFacts(included=included)
    )
    return clues("9", reading, title=title, authors=STRANGERS, registrations=("NCT00000001",))


def test_citations_link_both_ways_within_the_atlas():
    citing = clues("1", cited_pmids=("1", "2", "404"), cited_dois=("10.5555/3",))
    assert links(citing, clues("2"), clues("3", doi="10.5555/3")) == {
        ("1", "cites", "2"), ("2", "cited_by", "1"), ("1", "cites", "3"), ("3", "cited_by", "1"),
    }  # fmt: skip


def test_reports_of_one_trial_are_linked_but_not_papers_that_list_it():
    reports = [clues(pmid, registrations=("NCT00000001",)) for pmid in "12"]
    listing = clues("3", registrations=tuple(f"NCT0000000{n}" for n in range(1, 6)))
    found = links(*reports, listing, review(year=1990))
    assert found == {("1", "same_trial", "2"), ("2", "same_trial", "1")}


def test_a_reviews_row_is_matched_by_identifier_or_by_its_only_namesake():
    expected = {("9", "includes", "1"), ("1", "included_in", "9")}
    assert links(review(), clues("1")) == expected
    assert links(review(pmid="1"), clues("1"), clues("2")) == expected


def test_a_doubtful_row_is_left_unlinked():
    assert not links(review(), clues("1"), clues("2"))
    assert not links(review(pmid="404"), clues("1"))
    assert not links(review(title="Tides: a systematic review"), clues("1"))


@pytest.mark.parametrize(
    ("sentence", "linked"),
    [
        ("We sought to replicate the findings of Ashgrove et al. (2020).", True),
        ("This is a direct replication of Ashgrove and Birchley (2020).", True),
        ("We replicated our earlier trial (PMID: 1).", True),
        ("We failed to replicate Ashgrove et al. (2020).", False),
        ("We replicated our earlier trial.", False),
        ("The replication of the virus was measured as in Ashgrove et al. (2020).", False),
    ],
)
def test_replication_needs_explicit_words_and_a_target(sentence, linked):
    later = clues("2", authors=STRANGERS, abstract=(Section(text=sentence),))
    expected = {("2", "replicates", "1"), ("1", "replicated_by", "2")} if linked else set()
    assert links(clues("1"), later) == expected


def test_every_link_is_explained():
    assert set(LINK_MEANINGS) == set(get_args(LinkKind))
