"""JATS full texts. Every article is invented."""

import pytest

from evidence_atlas.domain.records import Reference


def jats(body="", back="", meta="", title="Elm trial"):
    return f"""
<!DOCTYPE article PUBLIC "-//NLM//DTD JATS" "JATS-archivearticle1.dtd">
<article xmlns:xlink="http://www.w3.org/1999/xlink"><front><article-meta>
<article-id pub-id-type="pmid">7</article-id><article-id pub-id-type="pmc">70</article-id>
<title-group><article-title>{title}</article-title></title-group>{meta}</article-meta></front>
<body>{body}</body><back>{back}</back>
<sub-article><body>{section("Methods", "A referee's remarks.")}</body></sub-article></article>"""


def section(title, text, inner=""):
    return f"<sec><title>{title}</title><p>{text}</p>{inner}</sec>"


def table(*rows):
    return f"<table-wrap><table><tr>{'</tr><tr>'.join(rows)}</tr></table></table-wrap>"


def test_front_matter(read):
    meta = """<contrib-group><contrib contrib-type="author"><name><surname>Elm</surname>
    <given-names>Ada</given-names></name></contrib><contrib contrib-type="editor"><name>
    <surname>Oak</surname></name></contrib></contrib-group>
    <pub-date pub-type="epub"><day>3</day><month>2</month><year>2020</year></pub-date>
    <permissions><license xlink:href="https://example.org/by"/></permissions>
    <abstract abstract-type="teaser"><p>Wow.</p></abstract>"""
    (record,) = read(jats(meta=f"{meta}<abstract>{section('Results:', 'Pain fell.')}</abstract>"))
    assert (record.pmid, record.pmcid, record.authors) == ("7", "PMC70", ("Elm, Ada",))
    assert (record.date, record.license) == ("2020-02-03", "https://example.org/by")
    assert [(part.label, part.text) for part in record.abstract] == [("Results", "Pain fell.")]


def test_only_usable_passages_are_kept(read):
    body = (
        section("1. Introduction", "Others found things.")
        + section("2. Methods", "A trial.", section("2.1. Randomisation", "By coin."))
        + section("Results", "Pain fell.")
        + section("Discussion", "We speculate.", section("Financial burden", "Pain is costly."))
    )
    back = (
        "<ack><p>Thanks to Elm Ltd.</p></ack><fn-group><fn><p><bold>Competing interests:</bold> "
        "None.</p></fn><fn><p>Publisher's note.</p></fn></fn-group>"
    )
    (record,) = read(jats(body, back))
    assert [(part.label, part.text) for part in record.body] == [
        ("Methods", "A trial."),
        ("Methods > Randomisation", "By coin."),
        ("Results", "Pain fell."),
        ("Acknowledgements", "Thanks to Elm Ltd."),
        ("Conflicts of interest", "Competing interests: None."),
    ]
    assert record.conflicts == "Competing interests: None."


def test_a_table_inside_a_paragraph_keeps_its_cells_apart(read):
    grid = table(
        '<th/><th colspan="2">Mean</th>',
        '<td rowspan="2">Elm</td><td>12</td><td>34</td>',
        "<td>5<break/>6</td>",
    )
    (record,) = read(jats(section("Results", f"See{grid}here.")))
    assert record.body[0].text == "See here."
    assert record.tables[0].header == ("", "Mean", "Mean")
    assert record.tables[0].rows == (("Elm", "12", "34"), ("Elm", "5 6", ""))


@pytest.mark.parametrize(
    ("marker", "text"),
    [
        ('<sup><xref ref-type="bibr">12</xref>,<xref ref-type="bibr">13</xref></sup>', " [12,13]"),
        ('<xref ref-type="bibr"><sup>12</sup></xref>', " [12]"),
        (' [<xref ref-type="bibr">12</xref>]', " [12]"),
        ('<sup><xref ref-type="table-fn">1</xref></sup>', "¹"),
        ('<xref ref-type="table-fn">1</xref>', "¹"),
    ],
)
def test_a_marker_never_joins_the_number_before_it(read, marker, text):
    (record,) = read(jats(section("Methods", f"In 2019{marker}.")))
    assert record.body[0].text == f"In 2019{text}."


def test_a_review_keeps_its_table_of_studies_and_its_references(read):
    tables = table("<th>Database</th>", "<td>Medline</td>") + table(
        "<th>Study</th>", "<td>Oak 2019</td>"
    )
    back = """<ref-list><ref><label>4.</label><mixed-citation>van Oak B. A trial. J Elm. 2019;3:1.
    <pub-id pub-id-type="pmid">9</pub-id></mixed-citation></ref></ref-list>"""
    (review,) = read(jats(tables, back, title="Elm: a systematic review"))
    assert [one.rows for one in review.tables] == [(("Oak 2019",),)]
    assert review.references == (
        Reference(label="4.", first_author="van Oak", year=2019, pmid="9"),
    )
    (trial,) = read(jats(tables, back))
    assert (trial.references, trial.cited_pmids) == ((), ("9",))


def test_a_set_gives_each_article(read):
    article = jats().partition('.dtd">')[2]
    assert len(read(f"<pmc-articleset>{article}{article}</pmc-articleset>")) == 2


def test_huge_spans_cannot_blow_a_table_up(read):
    rows = [f'<td colspan="999" rowspan="999">{"x" * 400}</td>'] + ["<td/>"] * 20_000
    (record,) = read(jats(table("<th>Study</th>", "<td>Oak 2019</td>", *rows), title="A review"))
    assert len(record.canonical()) < 300_000
