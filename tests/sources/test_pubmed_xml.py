"""PubMed XML. Every record is invented."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from evidence_atlas.base.errors import InputError
from evidence_atlas.domain.records import Deletion, Relation, Section, Unreadable
from evidence_atlas.literature.normalise import citation_of
from evidence_atlas.sources import pubmed_xml, xml
from evidence_atlas.sources.files import xml_pieces

DOCTYPE = '<!DOCTYPE PubmedArticleSet PUBLIC "-//NLM//DTD" "http://127.0.0.1:9/never.dtd">'


def article(inside="", citation="", data="", pmid=7, title="Elm trial"):
    return (
        f"<PubmedArticle><MedlineCitation><PMID>{pmid}</PMID><Article>"
        f"<ArticleTitle>{title}</ArticleTitle>{inside}</Article>{citation}</MedlineCitation>"
        f"<PubmedData>{data}</PubmedData></PubmedArticle>"
    )


def document(*articles):
    body = "\n".join(articles)
    return f'<?xml version="1.0"?>\n{DOCTYPE}\n<PubmedArticleSet>\n{body}\n</PubmedArticleSet>\n'


def ids(**values):
    items = (f'<ArticleId IdType="{kind}">{value}</ArticleId>' for kind, value in values.items())
    return f"<ArticleIdList>{''.join(items)}</ArticleIdList>"


@pytest.fixture
def one(read):
    return lambda *args, **parts: read(document(article(*args, **parts)))[0]


@pytest.mark.parametrize(
    ("marked_up", "text"),
    [
        ("Loss of <i>Abc1</i> in mice", "Loss of Abc1 in mice"),
        ("10<sup>5</sup> cells/m<sup>2</sup>", "10⁵ cells/m²"),
        ("5 mg·kg<sup>-1</sup> of D<sub>3</sub>", "5 mg·kg⁻¹ of D3"),
        ("kg<sup>0.75</sup> in the 2<sup>nd</sup> week<sup>®</sup>", "kg^0.75 in the 2nd week®"),
        ('<m:math xmlns:m="m"><m:msup><m:mn>10</m:mn><m:mn>9</m:mn></m:msup></m:math>', "10⁹"),
        ("d<sup>− 1,</sup> CO&lt;inf&gt;2&lt;/inf&gt; E\u0301l\xadm", "d⁻¹, CO2 Élm"),
        ("P &lt; 0.05\n   and&#160;more&nbsp;<!-- no -->still", "P < 0.05 and more still"),
    ],
)
def test_markup_keeps_its_meaning(one, marked_up, text):
    record = one(f"<Abstract><AbstractText>{marked_up}</AbstractText></Abstract>", title=marked_up)
    assert (record.title, record.abstract) == (text, (Section(text=text),))


def test_every_part_of_an_abstract_keeps_its_label(one):
    parts = (
        '<AbstractText Label="AIM">A.</AbstractText><AbstractText Label="RESULTS">B.</AbstractText>'
    )
    record = one(f"<Abstract>{parts}<CopyrightInformation>C</CopyrightInformation></Abstract>")
    assert record.abstract == (Section(label="AIM", text="A."), Section(label="RESULTS", text="B."))


@pytest.mark.parametrize(
    ("given_date", "date"),
    [
        ("<MedlineDate>Winter 2018-2019</MedlineDate>", "Winter 2018-2019"),
        ("<Year>2018</Year><Month>Feb</Month><Day>3</Day>", "2018-02-03"),
        ("<Year>2018</Year><Season>Fall</Season>", "2018"),
    ],
)
def test_a_date_gives_its_first_year(one, given_date, date):
    record = one(f"<Journal><JournalIssue><PubDate>{given_date}</PubDate></JournalIssue></Journal>")
    assert (record.date, citation_of(record).year) == (date, 2018)


def test_authors_include_groups_and_leave_out_affiliations(one):
    record = one(
        "<AuthorList><Author><LastName>Elm</LastName><ForeName>Ada</ForeName>"
        "<AffiliationInfo><Affiliation>Nowhere</Affiliation></AffiliationInfo></Author>"
        '<Author ValidYN="N"><LastName>Misspelt</LastName></Author>'
        "<Author><CollectiveName>ELM Trial Group</CollectiveName></Author></AuthorList>"
    )
    assert record.authors == ("Elm, Ada", "ELM Trial Group")
    assert b"Nowhere" not in record.canonical()


def test_a_references_ids_are_not_the_papers(one):
    cited = (ids(doi="10.5555/a"), ids(doi="10.5555/b", pubmed=9, pmc="PMC9"))
    listed = "".join(f"<Reference>{entry}</Reference>" for entry in cited)
    record = one(data=f"<ReferenceList><ReferenceList>{listed}</ReferenceList></ReferenceList>")
    assert (record.pmid, record.doi, record.pmcid) == ("7", None, None)
    assert (record.cited_pmids, record.cited_dois) == (("9",), ("10.5555/a",))


def test_a_doi_is_found_in_either_place(one):
    assert one(data=ids(doi="10.5555/A")).doi == "10.5555/a"
    assert one('<ELocationID EIdType="doi">10.5555/A</ELocationID>').doi == "10.5555/a"
    assert one('<ELocationID EIdType="doi" ValidYN="N">10.5555/A</ELocationID>').doi is None


def test_a_book_is_a_record(read):
    (record,) = read(
        document(
            "<PubmedBookArticle><BookDocument><PMID>7</PMID><Book><BookTitle>Elms</BookTitle>"
            '<PubDate><Year>2020</Year></PubDate><AuthorList Type="editors"><Author>'
            "<LastName>Oak</LastName></Author></AuthorList></Book><ReferenceList><Reference>"
            f"{ids(pubmed=9)}</Reference></ReferenceList></BookDocument></PubmedBookArticle>"
        )
    )
    assert (record.pmid, record.title, record.date, record.authors) == (
        "7",
        "Elms",
        "2020",
        ("Oak",),
    )


def test_a_deletion_is_not_a_paper(read):
    entries = read(document("<DeleteCitation><PMID>7</PMID><PMID>8</PMID></DeleteCitation>"))
    assert entries == [Deletion(pmid="7"), Deletion(pmid="8")]


@pytest.mark.parametrize(
    ("ref_type", "ui", "kind", "name"),
    [
        ("RetractionIn", "D016441", "retraction_in", "Retracted Publication"),
        ("RetractionOf", "D016440", "retraction_of", "Retraction Notice"),
    ],
)
def test_a_paper_and_its_notice_point_opposite_ways(one, ref_type, ui, kind, name):
    record = one(
        f'<PublicationTypeList><PublicationType UI="{ui}"/></PublicationTypeList>',
        f'<CommentsCorrectionsList><CommentsCorrections RefType="{ref_type}"><RefSource>J Elm. '
        "doi: 10.5555/n.</RefSource><PMID>8</PMID></CommentsCorrections></CommentsCorrectionsList>",
    )
    assert (record.pmid, record.publication_types) == ("7", (name,))
    assert record.relations == (Relation(kind=kind, pmid="8", doi="10.5555/n"),)


def test_only_trial_registries_give_registrations(one):
    banks = "".join(
        f"<DataBank><DataBankName>{name}</DataBankName><AccessionNumberList>"
        f"<AccessionNumber>{number}</AccessionNumber></AccessionNumberList></DataBank>"
        for name, number in [("ClinicalTrials.gov", "NCT0001234"), ("GENBANK", "AB123456")]
    )
    assert one(f"<DataBankList>{banks}</DataBankList>").registrations == ("NCT0001234",)


def test_a_record_without_a_pmid_is_named_and_the_rest_are_read(read):
    good, bad = read(document(article(pmid="x7"), article()))
    assert (bad, good.pmid) == (Unreadable(identifier="x7", cause="it has no valid PMID"), "7")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_xml_is_read_in_the_encoding_that_it_declares(read, encoding):
    declared = f'version="1.0" encoding="{encoding.removesuffix("-sig")}"'
    text = document(article(title="Élm")).replace('version="1.0"', declared)
    assert read(text.encode(encoding))[0].title == "Élm"


END = "</PubmedArticle>"
DECOYS = st.sampled_from(["", f"<!-- {END} -->", f"<?note {END} ?>", "<!-- <![CDATA[ -->", "\n"])
TITLES = st.sampled_from(["Why?!", f"<![CDATA[a {END} <!-- b]]>", f"A<!-- {END} -->B"])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(TITLES, DECOYS, st.booleans()), min_size=1), st.integers(1, 400))
def test_cutting_a_file_into_pieces_changes_nothing(read, monkeypatch, parts, size):
    monkeypatch.setattr(xml_pieces, "PIECE_BYTES", size)
    monkeypatch.setattr(xml_pieces, "_FIRST_BYTES", 160)
    text = document(
        *(
            article(pmid=number, title=title)[:-1] + " " * spaced + ">" + decoy
            for number, (title, decoy, spaced) in enumerate(parts, 1)
        )
    )
    assert read(text) == list(pubmed_xml.entries_in(xml.parse(text.encode())))


def test_a_fault_in_a_later_piece_has_the_files_line_number(read):
    articles = [article(pmid=number) for number in range(1, 9000)]
    articles[8000] = article(title="A & B")
    with pytest.raises(InputError, match=r"line 8004: .*not well-formed"):
        read(document(*articles))


def test_a_dtd_is_never_loaded(read, tmp_path):
    (dtd := tmp_path / "local.dtd").write_text('<!ENTITY x "secret"> <!broken')
    text = document(article(title="A &x;")).replace("http://127.0.0.1:9/never.dtd", dtd.as_uri())
    assert read(text)[0].title == "A &x;"
