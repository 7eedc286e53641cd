"""RIS, MEDLINE, BibTeX, CSV and JSON Lines as tools and people save them. All invented."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evidence_atlas.base.errors import InputError
from evidence_atlas.domain.identifiers import clean_doi, doi_url
from evidence_atlas.domain.records import Relation, Unreadable
from evidence_atlas.sources.files.authors import split_authors
from evidence_atlas.sources.markup import plain
from evidence_atlas.sources.spreadsheet import read_table

ONE_PAPER = {
    "a.ris": "TY  - JOUR\nT1  - Élm trial\nAU  - Elm, A.\nAU  - Oak, B.\nJF  - J Elm\n"
    "Y1  - 2020///\nVL  - 3\n"
    "IS  - 2\nSP  - 10\nEP  - 19\nAB  - Pain fell\nby 5%.\nDO  - doi:10.5555/A_1\nER  -\n",
    "a.nbib": "\nPMID- 7\nTI  - Élm\n      trial\nFAU - Elm, A.\nAU  - Elm A\nFAU - Oak, B.\n"
    "AU  - Oak B\nJT  - J Elm\nDP  - 2020\nVI  - 3\nIP  - 2\nPG  - 10-19\nAB  - Pain fell by 5%.\n"
    "LID - e1 [pii]\nLID - 10.5555/A_1 [doi]\n",
    "a.bib": '% Exported\n@string{j = "J Elm"}\n@Article{k,\n Title = {{\\\'E}lm {trial}},\n'
    " author = {Elm, A. and\n Oak, B. and others}, journal = j, year = 2020, volume = {3},\n"
    ' number = "2", pages = {10--19}, abstract = {Pain fell by 5\\%.}, doi = {10.5555/A\\_1}}\n',
    "a.csv": "Title,Author,Source title,Year,Volume,Issue,Pages,Abstract Note,DOI\n"
    'Élm trial,"Elm, A.; Oak, B.",J Elm,2020,3,2,10-19,"Pain fell\nby 5%.",10.5555/A_1.\n',
    "a.jsonl": '{"title": "Élm trial", "author": "Elm, A. and Oak, B.", "journal": "J Elm", '
    '"year": 2020.0, "volume": 3, "number": "2", "pages": "10-19", "pmid": null, '
    '"abstract": "Pain fell by 5%.", "doi": "https://doi.org/10.5555/A_1"}\n',
}
SAVINGS = {
    "as is": lambda text: text,
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: f"\n\n{text}\n\n",
    "no last line end": lambda text: text.rstrip("\n"),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", ONE_PAPER)
def test_every_format_gives_the_same_paper(read, name, saving):
    text = SAVINGS[saving](ONE_PAPER[name])
    (paper,) = read(text, name)
    assert (paper.title, paper.authors) == ("Élm trial", ("Elm, A.", "Oak, B."))
    assert (paper.journal, paper.date, paper.doi) == ("J Elm", "2020", "10.5555/a_1")
    assert (paper.volume, paper.issue, paper.pages) == ("3", "2", "10-19")
    assert [section.text for section in paper.abstract] == ["Pain fell by 5%."]
    assert read(text, "misnamed.xml.gz") == [paper]


def test_ris_text_outside_a_record_joins_none(read):
    first, second = read(
        "Record #1 of 2\nProvider: X\nTY  - JOUR\nTI  - Alpha\nER  - \nAB  - Database: Y\n"
        "\ufeffTY  -  JOUR\nT1  -  Beta\nZZ  - unknown\nand wrapped\nER  -\n"
    )
    assert (first.title, second.title, first.abstract, second.abstract) == ("Alpha", "Beta", (), ())


def test_ris_pasted_from_a_page_keeps_its_tags(read):
    (record,) = read("TY\xa0 - JOUR\nTI  – \x1b[32mAlpha\x1b[0m\0\nAB\xa0 -\xa0Text\nER\xa0 -\n")
    assert (record.title, record.abstract[0].text) == ("Alpha", "Text")


@pytest.mark.parametrize(
    ("cell", "pmid"), [("12345678.0", "12345678"), ("12,345,678", "12345678"), ("1.23E+07", None)]
)
def test_a_pmid_that_a_spreadsheet_formatted_is_read_unless_rounded(read, cell, pmid):
    assert read(f"title;pmid\nElm;{cell}\n")[0].pmid == pmid


def test_ris_records_stay_apart_when_an_end_tag_is_missing(read):
    entries = read("TY  - JOUR\nTI  - Alpha\nTY  - JOUR\nTI  - Beta\nER  - \n")
    assert [entry.title for entry in entries] == ["Alpha", "Beta"]


@pytest.mark.parametrize(
    ("lines", "pmid"),
    [
        ("DB  - Embase\nC5  - 77", "77"),
        ("DP  - NLM\nAN  - 77", "77"),
        ("C3  -  PUBMED 77,EMBASE 88", "77"),
        ("UR  - https://pubmed.ncbi.nlm.nih.gov/77/", "77"),
        ("DB  - CINAHL\nAN  - 77", None),
        ("DB  - Embase\nMedline\nAN  - 77", None),
        ("N1  - Comment in: J Elm. PMID: 77", None),
    ],
)
def test_ris_gives_a_pmid_only_where_it_surely_is_one(read, lines, pmid):
    assert read(f"TY  - JOUR\nTI  - Alpha\n{lines}\nER  - \n")[0].pmid == pmid


def test_an_indented_medline_line_continues_its_field(read):
    (record,) = read("PMID- 7\nTI  - Effects of\n      IL - 6 blockade.\n")
    assert record.title == "Effects of IL - 6 blockade."


def test_medline_keeps_what_marks_a_retraction_and_a_trial(read):
    (record,) = read(
        "PMID- 7\nTI  - A\nPT  - Retracted Publication\nRIN - J Elm. 2021. PMID: 8\n"
        "SI  - ClinicalTrials.gov/NCT00000007\nSI  - GENBANK/AB123456\nMH  - *Pain/therapy\n"
        "GR  - R01/AB/Elm Trust/Wales\nDP  - 2020 Feb 3\nCN  - ELM Group\n"
    )
    assert record.relations == (Relation(kind="retraction_in", pmid="8"),)
    assert (record.publication_types, record.mesh) == (("Retracted Publication",), ("Pain",))
    assert (record.registrations, record.funders) == (("NCT00000007",), ("Elm Trust",))
    assert (record.authors, record.date) == (("ELM Group",), "2020-02-03")


def test_bibtex_survives_repeats_and_names_a_broken_entry(read):
    first, second, broken = read(
        "@article{k, title={Alpha}, note={a}, note={b}, author={{Elm and Oak Group}}}\n"
        "@article{bad, title={Unclosed,\n"
        "@article{k, title={Beta}}\n"
    )
    assert (first.title, first.authors) == ("Alpha", ("Elm and Oak Group",))
    assert broken.identifier == "bad (line 2)"
    assert second.title == "Beta"


def test_bibtex_prose_is_not_lost_to_latex(read):
    (record,) = read('@article{k, title={M{\\"u}sli at $5: 9% & ~2 g {\\textless} more}}')
    assert record.title == "Müsli at $5: 9% & ~2 g < more"


@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_may_have_titles_gaps_and_any_separator(tmp_path, separator):
    text = 'My trials\n\n STUDY |Dose (mg)|n\n||\n"a, b; c"| 1.5 |3\n\nSTUDY|Dose (mg)|n\nd|2\n'
    (path := tmp_path / "t.csv").write_text(text.replace("|", separator))
    assert [(row.line, row.cells) for row in read_table(path, ["study", "n"])] == [
        (5, {"study": "a, b; c", "dose_mg": "1.5", "n": "3"}),
        (8, {"study": "d", "dose_mg": "2", "n": ""}),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("a,b\n1,2\n", "no header row"),
        ("study,Study\n1,2\n", "line 1: has two columns named study"),
        ("study,n\nElm, 2020,3\n", "line 2: the row has more cells"),
        ('study,n\nElm,3\n"Oak,4\nAsh,5\n', "line 3: is cut short, or a quotation mark"),
    ],
)
def test_a_faulty_table_names_its_cause(tmp_path, text, message):
    (path := tmp_path / "t.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read_table(path, ["study", "n"])


def test_a_title_is_enough(read):
    assert read("title\nElm, oak and ash\n", "a.csv")[0].title == "Elm, oak and ash"
    assert read('{"Title": "Elm"}')[0].title == "Elm"


@pytest.mark.parametrize("own_id", [7, 0, "007", " a b ", "NA"])
def test_an_id_is_echoed_as_given(read, own_id):
    assert read(json.dumps({"id": own_id, "title": "Elm"}))[0].given_id == own_id


def test_json_may_give_authors_and_sections_as_objects(read):
    row = {
        "title": "Elm",
        "authors": [{"family": "Elm", "given": "Ada"}, {"name": "Oak Group"}],
        "abstract": [{"label": "AIM", "text": "A."}, {"label": "RESULTS", "text": "B."}],
    }
    (record,) = read(json.dumps(row))
    assert record.authors == ("Elm, Ada", "Oak Group")
    assert [(one.label, one.text) for one in record.abstract] == [("AIM", "A."), ("RESULTS", "B.")]


@pytest.mark.parametrize(
    "line",
    ['{"id": "x", "title": ""}', '{"id": "x", "title": "A', '{"id": "x", "title": "\\ud800"}'],
)
@pytest.mark.parametrize("place", [0, 1])
def test_one_bad_json_line_is_named_and_the_rest_are_read(read, line, place):
    lines = ['{"title": "Good"}', '{"title": "Also good"}']
    lines.insert(place, line)
    entries = read("\n".join(lines))
    assert [isinstance(entry, Unreadable) for entry in entries] == [False, False, True]
    assert entries[-1].identifier.startswith("x")


@pytest.mark.parametrize(
    ("written", "date"),
    [("2024/03/05", "2024-03-05"), ("01/02/2024", "2024"), ("5 Mar 2024", "2024"), ("N/A", "")],
)
def test_only_what_is_sure_of_a_date_is_taken(read, written, date):
    assert read(f"title,date\nElm,{written}\n")[0].date == date


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Elm AB, van Oak C.", ["Elm AB", "van Oak C."]),
        ("Elm, A. B., Oak, C., & Ash, D.", ["Elm, A. B.", "Oak, C.", "Ash, D."]),
        ("Elm A. B.van Oak C.O'Ash D.", ["Elm A. B.", "van Oak C.", "O'Ash D."]),
        ("Ada Elm, Ben Oak, Cy Ash et al.", ["Ada Elm", "Ben Oak", "Cy Ash"]),
        ("Ada Elm, Ben Oak and Cy Ash", ["Ada Elm", "Ben Oak", "Cy Ash"]),
        ("van Elm, Ada B and de Oak, Ben", ["van Elm, Ada B", "de Oak, Ben"]),
        ("Elm, A.; Food and Sleep Group", ["Elm, A.", "Food and Sleep Group"]),
        ("van Elm, Ada B", ["van Elm, Ada B"]),
    ],
)
def test_authors_are_told_apart(text, names):
    assert split_authors(text) == names


@pytest.mark.parametrize(
    "written",
    [
        "https://doi.org/10.5555/AB.1",
        "doi:10.5555/ab.1",
        "10.5555/ab.1.",
        "(doi: 10.5555/ab.1).",
        "https://dx.doi.org/10.5555%2Fab.1?via=list#top",
    ],
)
def test_a_doi_has_one_spelling(written):
    assert clean_doi(written) == "10.5555/ab.1"


def test_an_odd_doi_is_kept_whole_and_encoded_in_links():
    doi = "10.5555/(SICI)1234(1999)1:2<3::AID-X4>3.0.CO;2-#"
    assert (
        clean_doi(doi)
        == clean_doi(doi_url(doi))
        == clean_doi(f"https://doi.org/{doi}")
        == doi.lower()
    )
    assert not set("<>#") & set(doi_url(doi))


@given(st.text("0123456789.<>=n %", max_size=40))
def test_comparisons_are_never_taken_for_tags(text):
    assert plain(f"<i>{text}</i>") == " ".join(text.split())
