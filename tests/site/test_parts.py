"""The site's own logic: rationed quotations, explained terms, charts and the picker's tables."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.studies import Statement, Summary
from evidence_atlas.domain.supplement_use import Dose
from evidence_atlas.scoring.words import percent
from evidence_atlas.site import figures, formats, paths
from evidence_atlas.site.pages.summary_text import SummaryText
from evidence_atlas.site.quotes import MOST_SHARE, Quoter
from evidence_atlas.supplements.products import product_of, score_of
from tests.site.invented import parse

WORDS = [f"w{number:03}x" for number in range(120)]


@given(st.lists(st.tuples(st.integers(0, 119), st.integers(1, 120), st.booleans())))
def test_no_run_of_quotations_gives_away_an_abstract(requests):
    quoter, shown = Quoter(" ".join(WORDS)), set()
    for start, length, whole in requests:
        span = Span(record="r", quote=" ".join(WORDS[start : start + length]))
        shown.update((quoter.whole(span) if whole else quoter(span)).split())
    assert len(shown - {"…"}) <= MOST_SHARE * len(WORDS) * 1.2


def test_a_cut_quotation_keeps_its_fact_and_other_text_is_free():
    quoter = Quoter(" ".join(WORDS))
    everything = Span(record="r", quote=" ".join(WORDS))
    assert re.fullmatch("… .* w060x .* …", quoter(everything, "w060x"))
    assert quoter.whole(everything) == ""
    assert quoter(Span(record="r", quote="From the full text. " * 99)).endswith("text. ")


@given(st.text(st.characters(codec="utf-8", exclude_categories=["Cc", "Cn"])))
def test_explaining_terms_never_changes_the_text(text):
    said = f"Both {text} & long-COVID, and long COVID."
    summary = SummaryText(Summary(plain=(Statement(text=said),)), Quoter(""), ["long COVID", "amp"])
    paragraph = html.fromstring(f"<p>{summary.fields['plain']}</p>")
    assert paragraph.text_content() == said
    assert len(paragraph) == len(summary.terms) >= 1


def test_a_gist_keeps_the_opening_and_the_result():
    said = [Statement(text=f"{number}.") for number in range(1, 6)]
    result = Statement(text="They say:", quote=Span(record="r", quote="It fell."))

    def gist(*plain):
        return SummaryText(Summary(plain=plain), Quoter(""), ()).gist

    assert gist(*said, result) == "1. 2. 3. They say: “It fell.”"
    assert gist(*said) == "1. 2. 3. 4. 5."


@given(st.integers(0, 1000))
def test_a_picture_has_as_many_dots_as_people(people):
    assert (
        sum(float(row) + 0.5 for row in re.findall(r"h([\d.]+)", figures.dot_rows(people)))
        == people
    )


@pytest.mark.parametrize(
    ("iso", "written"),
    [("2024-03-05", "5 March 2024"), ("2024-03", "March 2024"), ("2024", "2024"), ("a-b", "a-b")],
)
def test_a_date_is_written_as_far_as_it_is_known(iso, written):
    assert formats.day(iso) == written


def test_the_pickers_tables_agree_with_scoring_for_every_form_and_dose(site, invented):
    content, path = Content(invented), paths.ingredient_path("magnesium")
    magnesium = content.vocabulary.ingredients["magnesium"]
    with Corpus.open(invented) as corpus:
        (question,) = corpus.questions.all("ingredient:magnesium")
    data = json.loads((site / paths.twin_path(path)).read_text())
    row, parts, numbers = data["rows"][0], data["parts"], set()
    assert len(data["rows"]) == len(parse(site / path).xpath("//*[@data-who]//*[@class='score']"))
    for form, (form_arc, _, form_fit) in zip((None, *magnesium.forms), row["forms"], strict=True):
        for mg in (1, 149.9, 150, 200, 299.9, 300, 351, 600, 600.1, 5000):
            dose_arc, _, dose_fit = row["doses"][sum(mg >= start for start in row["steps"])]
            score = score_of(question, product_of(magnesium, form, Dose(low=mg, high=mg)), content)
            assert (
                f"<b>{formats.whole(score.displayed)}</b>"
                in parts[row["numbers"][form_fit][dose_fit]]
            )
            assert f">{percent(score.arcs.dose.coverage)} " in parts[dose_arc]
            assert not form or f">{percent(score.arcs.form.coverage)} " in parts[form_arc]
            numbers.add(formats.whole(score.displayed))
    assert len(numbers) > 4
