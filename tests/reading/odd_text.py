"""Puts any text into an invented paper, and takes the paper through everything that reads it."""

from evidence_atlas.claims.judge import judge
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Section
from evidence_atlas.literature.describe import describe
from evidence_atlas.literature.lineage import clues_of
from evidence_atlas.reading.rules import RulesReader
from evidence_atlas.supplements.placement import place
from tests.literature.drafts import CASES, TRIAL, invented
from tests.literature.invented import works

REVIEW = invented(
    "Zinc supplementation for colds: a systematic review and meta-analysis",
    methods="We searched PubMed for randomised trials of zinc.",
    results="Twelve trials with 900 participants were included. Zinc shortened colds.",
    conclusions="Zinc may shorten colds.",
)
PAPERS = {"trial": TRIAL, "cases": CASES, "review": REVIEW}
BODY = ("Methods > Intervention", "Results", "Funding")
CLAIM = "Creatine makes older adults 20% stronger, a study has found."


def in_sections(record, text):
    """Inside the last sentence of each section of the abstract."""
    sections = [Section(label=s.label, text=f"{s.text[:-1]} {text}.") for s in record.abstract]
    return record.model_copy(update={"abstract": tuple(sections)})


def without_headings(record, text):
    whole = " ".join(section.text for section in record.abstract)
    return record.model_copy(update={"abstract": (Section(text=f"{text} {whole} {text}"),)})


def in_title(record, text):
    return record.model_copy(update={"title": f"{record.title} {text}"})


def in_full_text(record, text):
    body = tuple(Section(label=label, text=text) for label in BODY)
    return record.model_copy(update={"body": body, "conflicts": f"Funded by {text}"})


PLACES = (in_sections, without_headings, in_title, in_full_text)


def take_through(record, content, claim=CLAIM):
    """Reads, summarises, places and links the paper, and checks a claim against it."""
    paper, reader = Paper.of(record), RulesReader(content)
    work = works(record.model_copy(update={"title": "An invented title"}))[0]
    reading = reader.read(paper)
    describe(work, paper, reading, list(content.collections), content, reader)
    place(work, paper, reading, content)
    clues_of(work, paper, reading)
    judge(claim, paper, reading, content, reader)
    return paper, reading
