import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.domain.records import Section
from evidence_atlas.literature.dedupe import match_keys
from evidence_atlas.literature.normalise import citation_of
from evidence_atlas.literature.normalise.journals import same_journal
from tests.literature.invented import link, record


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("Elm  trial.", "Elm trial"),
        ("[Elm trial]. [Review] [16 refs] [Dutch]", "Elm trial"),
        ("Elm trial.[Erratum appears in J Elm. 2009;3(2):7 Note: Oakes [added]]", "Elm trial"),
        ("RETRACTED: Elm &amp; <i>oak</i>", "Elm & oak"),
        ("[3H]elm binds [11C]", "[3H]elm binds [11C]"),
        ("Is p<0.05 enough?", "Is p<0.05 enough?"),
    ],
)
def test_titles(written, title):
    assert citation_of(record(title=written)).title == title


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("Oakes JA", ["Oakes, JA"]),
        ("OAKES, J", ["Oakes, J"]),
        ("LI X", ["Li, X"]),
        ("Jan van der Elm", ["van der Elm, Jan"]),
        ("J. A. Oakes Jr", ["Oakes, J. A."]),
        ("Oakes K.Van Elm G. F.O'Ash Z.", ["Oakes, K.", "Van Elm, G. F.", "O'Ash, Z."]),
        ("Oakes, J.A.", ["Oakes, J.A."]),
        ("Oakes J et al.", ["Oakes, J"]),
        ("ELM Trial Group", ["ELM Trial Group"]),
        ("Anonymous", []),
    ],
)
def test_authors(written, names):
    assert list(citation_of(record(authors=(written,))).authors) == names


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("Winter 2018-2019", "2018"),
        ("2018-2019", "2018"),
        ("2018 Dec-2019 Jan", "2018-12"),
        ("2020 Mar 5", "2020-03-05"),
        ("5th March 2020", "2020-03-05"),
        ("2020/03/05/", "2020-03-05"),
        ("2020///", "2020"),
        ("20200305", "2020-03-05"),
        ("25/03/2020", "2020-03-25"),
        ("03/04/2020", "2020"),
        ("2021-02-30", "2021-02"),
        ("in press", ""),
    ],
)
def test_dates(written, date):
    citation = citation_of(record(date=written))
    assert (citation.date, citation.year) == (date, int(date[:4]) if date else None)


@pytest.mark.parametrize(
    ("written", "pages"),
    [("427-35", "427-435"), ("pp. S12–S14", "S12-S14"), ("7-7", "7"), ("21-Aug", ""), ("e9", "e9")],
)
def test_pages(written, pages):
    assert citation_of(record(pages=written)).pages == pages


def test_journal_abbreviations():
    assert same_journal("Natl J Invent Med", "The National Journal of Invented Medicine (London)")
    assert same_journal("JIM", "Journal of Invented Medicine")
    assert not same_journal("Elm", "Elm Research")
    assert not same_journal("J Invent Med", "J Invent Surg")


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("Correction to: Elm trial", "erratum"),
        ("Elm trial (vol 3, pg 7, 2009)", "erratum"),
        ("Retraction notice to 'Elm trial'", "retraction"),
        ("Expression of Concern: Elm trial", "concern"),
        ("Elm trial - Reply", "comment"),
        ("Correction of anaemia with elm", None),
        ("Correction for attenuation in elm scans", None),
        ("Retraction of the eyelid", None),
        ("Response to elm therapy", None),
        ("RETRACTED: Elm trial", None),
    ],
)
def test_notices_by_title(title, kind):
    assert citation_of(record(title=title)).notice == kind


def test_research_with_a_comment_link_is_still_a_study():
    comment = {"relations": link("comment_of", "7")}
    assert citation_of(record(**comment)).notice == "comment"
    assert citation_of(record(**comment, abstract=(Section(text="Elm. " * 200),))).notice is None
    assert citation_of(record(**comment, publication_types=("Meta-Analysis",))).notice is None


def test_a_journal_that_shares_a_preprint_servers_prefix_is_not_a_preprint():
    assert citation_of(record(doi="10.1101/2020.01.01.000000")).preprint
    assert not citation_of(record(doi="10.1101/invented.1")).preprint


@given(st.text(), st.text(), st.text())
def test_any_text_gives_a_citation_with_a_key(title, name, other):
    fields = dict.fromkeys(("date", "pages", "volume", "journal"), other)
    assert match_keys(citation_of(record(title=title, authors=(name, other), **fields)))
