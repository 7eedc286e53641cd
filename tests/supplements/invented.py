"""Invented trials, from their words to their placement."""

from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.records import Record, Section
from evidence_atlas.domain.works import Citation, Work
from evidence_atlas.reading.rules import RulesReader
from evidence_atlas.supplements.placement import place

TITLE = "Effect of creatine supplementation on strength in {who}: a randomized controlled trial"
METHODS = "In a double-blind trial, {n} {who} were randomly assigned to {arms} for 8 weeks."
ARMS = "creatine (5 g/day) or placebo"
BENEFIT = "Muscle strength increased more with creatine than with placebo (p = 0.01)."
NULL = "Muscle strength did not differ between the groups (p = 0.61)."


def record(number=1, title=TITLE, who="healthy adults", arms=ARMS, results=BENEFIT, n=60, **more):
    methods = more.pop("methods", METHODS).format(n=n, who=who, arms=arms)
    sections = (Section(label="METHODS", text=methods), Section(label="RESULTS", text=results))
    return Record(
        origin="file",
        doi=f"10.5555/invented.{number}",
        title=title.format(who=who),
        abstract=sections,
        **more,
    )


def work(number=1, author="Elm", year=2020, retracted=False):
    citation = Citation(record="r", authors=(f"{author}, A",), year=year, title="Invented")
    return Work(
        id=f"study-{number}",
        records=("r",),
        citation=citation,
        dois=(f"10.5555/invented.{number}",),
        retracted=retracted,
    )


def reading(content, **words):
    return RulesReader(content).read(Paper.of(record(**words)))


def placement(content, number=1, author="Elm", year=2020, retracted=False, **words):
    paper = Paper.of(record(number, **words))
    read = RulesReader(content).read(paper)
    return place(work(number, author, year, retracted), paper, read, content)


def candidate(content, **words):
    return placement(content, **words).candidates[0]


def results(content, **words):
    return {one.outcome: one.result for one in candidate(content, **words).results}
