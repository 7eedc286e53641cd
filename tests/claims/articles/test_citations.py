"""Identifiers, addresses and descriptions. None of them names a real paper."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.claims.attribution import story_of
from evidence_atlas.claims.citations import prose
from evidence_atlas.claims.citations.addresses import cited_by_address
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.citations.identifiers import cited_in, without_citations
from evidence_atlas.claims.text import parse_article


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("See doi:10.5555/AB.1.", [Cited(doi="10.5555/ab.1")]),
        ("(DOI 10.5555/S01-2(22)003-3)", [Cited(doi="10.5555/s01-2(22)003-3")]),
        ("10.5555/(sici)1:2<3::aid>4.0.co;2-x", [Cited(doi="10.5555/(sici)1:2<3::aid>4.0.co;2-x")]),
        ("doi:10.5555/a; PMID: 7; PMC1234", [Cited("10.5555/a", "7", "PMC1234")]),
        ("10.5555/a and 10.5555/b", [Cited(doi="10.5555/a"), Cited(doi="10.5555/b")]),
        ("Registered as NCT0001234.", [Cited(registration="NCT00001234")]),
        ("ISRCTN 12345678", [Cited(registration="ISRCTN12345678")]),
        ("A ratio of 110.5555/2, in 90000001 people, PMID 0", []),
    ],
)
def test_identifiers_in_text(text, expected):
    assert cited_in(text) == expected


@pytest.mark.parametrize(
    ("url", "identifier"),
    [
        ("https://doi.org/10.5555%2Fab.1?utm_source=x#top", "10.5555/ab.1"),
        ("https://pub.example/doi/full/10.5555/ab.1/abstract", "10.5555/ab.1"),
        ("https://pub.example/care/article/doi/10.5555/dc-1/153802/A-Title", "10.5555/dc-1"),
        ("https://pub.example/doi/10.5555/ajcn/nq001/6312345", "10.5555/ajcn/nq001"),
        ("https://pub.example/article?id=10.5555/journal.x.1&type=print", "10.5555/journal.x.1"),
        ("https://www.medrxiv.org/content/10.1101/2099.01.01.9v2.full.pdf", "10.1101/2099.01.01.9"),
        ("https://www.nature.com/articles/s40000-099-00000-x?x=1", "10.1038/s40000-099-00000-x"),
        ("https://www.bmj.com/content/999/bmj-2099-000000.full", "10.1136/bmj-2099-000000"),
        ("https://www.researchsquare.com/article/rs-0/v1", "10.21203/rs.3.rs-0/v1"),
        ("https://pubmed.ncbi.nlm.nih.gov/90000001/", "90000001"),
        ("https://pmc.ncbi.nlm.nih.gov/articles/PMC90000001/#s1", "PMC90000001"),
        ("https://clinicaltrials.gov/study/NCT09000001", "NCT09000001"),
    ],
)
def test_an_address_gives_its_identifier(url, identifier):
    assert cited_by_address(url).identifiers == [identifier]


def test_a_publishers_page_is_a_citation_but_other_pages_are_not():
    url = "https://www.sciencedirect.com/science/article/pii/S0000000000000000"
    assert cited_by_address(url) == Cited(url=url)
    assert cited_by_address("https://news.example/articles/90000001") is None
    assert cited_by_address("https://pubmed.ncbi.nlm.nih.gov/?term=2020+tea") is None


def test_a_citations_digits_are_not_part_of_the_claim():
    assert without_citations("Pain fell (doi:10.5555/a.25).") == "Pain fell."
    assert without_citations("Pain fell (Oak et al., 2019).") == "Pain fell."
    assert without_citations("Pain fell (by 25%).") == "Pain fell (by 25%)."


@pytest.mark.parametrize(
    ("sentence", "journal"),
    [
        ("It was published on Monday in the journal Elm Letters.", "Elm Letters"),
        ("Published in March 2020 in Annals of Elm and Oak, it says so.", "Annals of Elm and Oak"),
        ("It appears in the June issue of the Journal of Elms.", "Journal of Elms"),
        ("It was published in March.", ""),
        ("It was published by Elm University.", ""),
    ],
)
def test_journals_in_prose(sentence, journal):
    assert prose.journal_in(sentence) == journal


def test_authors_and_years_in_prose():
    assert prose.authors_in("Lead author Dr Ada B. Oak and Birch et al. agree.") == ["Oak", "Birch"]
    assert prose.authors_in("The study was led by Elm University.") == []
    assert prose.year_in("A 2019 study followed people born in 1950.") == 2019
    assert prose.year_in("The study followed people born in 1950.") is None


FRAGMENTS = st.sampled_from([
    *"[]()<>^#*.,:;/'\"“”%?¹-\ue000\ue001", " ", "\n", "\n\n", "1", "0", "10.5555/", "doi:",
    "PMID ", "PMC", "NCT0900000", "https://", "doi.org/", "nature.com/articles/", "[1]", "[^a]",
    "References",
    "A new study", " said ", "Dr Oak", " lowers pain", "<sup>", "</sup>", "<ol>", "<li>", "</ol>",
    "<a href='#r'>", "<a href='https://doi.org/10.5555/a'>", "</a>", "<p id=r>", "<h1>", "<br>",
])  # fmt: skip


@pytest.mark.parametrize("suffix", [".txt", ".md", ".html"])
@given(st.lists(FRAGMENTS, max_size=60).map("".join))
def test_any_text_gives_clean_citations_and_verbatim_claims(suffix, text):
    article = parse_article(text.encode(), "fuzz", suffix)
    story = story_of(article)
    assert all(line.sentence.text in article.text for line, _ in story.claims())
    for doi in filter(None, (cited.doi for cited in story.papers())):
        assert doi.startswith("10.")
        assert doi == doi.lower().strip(" .,;")


@given(
    st.from_regex(
        r"10\.5555/[a-z0-9]{1,8}([._-][a-z0-9]{1,6}|\([0-9]{2}\)[0-9]){0,3}", fullmatch=True
    ),
    st.sampled_from(["doi:{}.", "({}),", "[https://doi.org/{}]", "“{}”", "*DOI: {}*"]),
)
def test_a_doi_survives_the_punctuation_around_it(doi, frame):
    assert cited_in(f"See {frame.format(doi)} here") == [Cited(doi=doi)]


@pytest.mark.parametrize("unit", ["10.5555/", "(", "[1]", "Aa ", "a study ", ")", "Oak, said "])
def test_repetition_takes_no_quadratic_time(unit):
    sentence = (unit * 1_400)[:1_400] + " x. "
    start = time.process_time()
    for text in (sentence * 20, unit * 10_000):
        list(story_of(parse_article(text.encode(), "long", ".txt")).claims())
    assert time.process_time() - start < 2
