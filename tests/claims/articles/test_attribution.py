"""Which sentences are claims, and whose. Every text is invented."""

import pytest

from evidence_atlas.claims.attribution import story_of
from evidence_atlas.claims.text import parse_article

MAIN, OTHER = "10.5555/main", "10.5555/other"
OPENING = f"# Tea news today\n\nA [new study](https://doi.org/{MAIN}) of tea is out.\n\n"
FILLER = "<p>" + "The hall was full, and the talk went on until late in the evening. " * 8 + "</p>"


def story(text, suffix=".md"):
    return story_of(parse_article(text.encode(), "test", suffix))


def claims(text, suffix=".md"):
    return [line.sentence.text for line, _ in story(text, suffix).claims()]


def last_source(text, suffix=".md"):
    _, tie = list(story(text, suffix).claims())[-1]
    return tie and tie.cites[0].doi


@pytest.mark.parametrize(
    "text",
    [
        "The researchers found that tea lowered pain.",
        "About half of participants reported less pain.",
        "Those who drank tea were less likely to fall.",
        "“Tea lowered pain,” said lead author Ada Oak.",
        "Studies have shown that tea stains.\n\nThe researchers found that tea lowered pain.",
        "Tea lowers pain in older people, study finds.",
        "An earlier trial was small. But the new study found that tea lowered pain.",
    ],
)
def test_ties_the_studys_own_results_to_it(text):
    assert last_source(OPENING + text) == MAIN


@pytest.mark.parametrize(
    "text",
    [
        "Previous studies have shown that tea lowers pain.",
        "A 2015 study found that tea lowers pain.",
        "An earlier trial was small. Its participants had less pain.",
        "Another study tested coffee.\n\nThe researchers found that coffee lowered pain.",
        "Pain is a leading cause of disability.",
        "According to the NHS, tea lowers pain.",
        "“It shows that tea lowers pain,” said Ben Birch, who was not involved in the study.",
        "Ben Birch, a dietitian, said: “It is nice.”\n\n“Tea lowers pain,” he added.",
    ],
)
def test_does_not_give_the_study_what_is_not_its_own(text):
    assert last_source(OPENING + text) is None


def test_another_study_keeps_its_own_passage():
    text = f"An [earlier trial](https://doi.org/{OTHER}) was small. Its participants had less pain."
    assert last_source(OPENING + text) == OTHER
    assert story(OPENING + text).main.doi == MAIN


@pytest.mark.parametrize(
    "text",
    [
        f"A new study is out.\n\nTea [has been linked](https://doi.org/{OTHER}) to sleep.",
        f"The study was published in Elm Letters. The team used a [scale](https://doi.org/{OTHER}).",
        f"A new study is out.\n\nRelated: [Coffee](https://doi.org/{OTHER})",
        f"A new study is out.\n\n## Related stories\n\n- Coffee, 2020. doi:{OTHER}",
        f"A new study is out. Studies have shown harm.[1]\n\n[1] Oak A. Harm. doi:{OTHER}",
    ],
)
def test_another_papers_doi_is_not_the_main_studys(text):
    assert story(text).main.doi is None


def test_the_main_study_is_picked_from_a_reference_list_by_its_journal():
    text = (
        "A new study was published in Elm Letters.\n\n## Sources\n\n"
        f"- Birch B. Coffee. Oak Reviews. doi:{OTHER}\n- Oak A. Tea. Elm Letters. doi:{MAIN}"
    )
    assert story(text).main.doi == MAIN


@pytest.mark.parametrize("filler", ["", FILLER * 5], ids=["short", "long"])
def test_a_pages_footnote_counts_and_its_sidebar_does_not(filler):
    page = f"""<html><body><div class="has-sidebar"><article><h1>Tea news today</h1>{filler}
        <p>Tea lowered pain by 2 kg/m<sup>2</sup>.<sup><a href="#fn">[1]</a></sup> So there.</p>
        </article></div><div class="related-posts"><p>A new study shows that coffee cures gout:
        <a href="https://doi.org/{OTHER}">study</a></p></div>
        <footer><p id="fn">Oak A. <a href="https://doi.org/{MAIN}">Tea</a></p></footer>"""
    assert claims(page, ".html") == ["Tea lowered pain by 2 kg/m²."]
    assert last_source(page, ".html") == MAIN


@pytest.mark.parametrize(
    "marked",
    ["pain.[2]", "pain [2].", "pain.²", "pain (2).", "pain (Oak et al., 2019).", "pain.[^2]"],
)
def test_footnote_styles(marked):
    references = f"1. Birch B. 2018. doi:{OTHER}\n2. Oak A. 2019. doi:{MAIN}"
    assert (
        last_source(f"Tea lowered {marked} So there.\n\nReferences\n{references}", ".txt") == MAIN
    )


@pytest.mark.parametrize(
    "text",
    [
        "Does tea lower pain?",
        "The researchers examined whether tea lowers pain.",
        "More research is needed to show that tea lowers pain.",
        "About the Elm Institute\n\nThe institute improves health.",
        "About the Elm Institute: it improves health.",
        "Notes to editors\n\nTea improves health.",
        "Sign up for tips that improve your health.",
    ],
)
def test_drops_what_is_not_a_claim(text):
    assert claims(f"Tea lowers pain.\n\n{text}", ".txt") == ["Tea lowers pain."]


def test_wrapping_line_endings_and_a_byte_order_mark_change_nothing():
    sentences = [
        "Tea lowered pain in the trial that Dr. Ada B. Oak ran.",
        "It also improved sleep.",
    ]
    wrapped = (
        "\ufeffTea lowered pain in the trial that\r\nDr. Ada B. Oak ran. It also\r\nimproved sleep."
    )
    assert claims(wrapped, ".txt") == claims("\n".join(sentences), ".txt") == sentences
