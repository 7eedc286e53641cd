"""A study's design, size, population, intervention and results."""

import re
from typing import Any, Literal

from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Fact, value_of
from evidence_atlas.domain.readings import TRIALS, BiasItems, Design, Reading, Subjects
from evidence_atlas.domain.supplement_use import Control
from evidence_atlas.models.tasks.findings import Result, with_results
from evidence_atlas.models.tasks.source import Source, numbers_of
from evidence_atlas.models.tasks.task import Question, Schema, Task
from evidence_atlas.reading.supplements import participants_of, supplements_of
from evidence_atlas.wording.quantities import DAYS_IN

_LONGEST_PHRASE = 14
# Not a random sample, a non-randomised trial or Mendelian randomisation.
_RANDOMISED = re.compile(
    r"(?<!non)(?<!non-)(?<!not )(?<!mendelian )randomi[sz]"
    r"|random(?:ly)? (?:assign|alloc|divid|receiv|order)|(?:assigned|allocated) (?:at )?random"
)
_NOT_PEOPLE = ("animal", "in_vitro")
_TRAITS_NOT_OF_AN_RCT = ("observational", "allocation_unstated", "uncontrolled")


class StatedDesign(Schema):
    quote: str
    value: Literal[Design, "unclear"]


class StatedSubjects(Schema):
    quote: str
    value: Literal[Subjects, "unclear"]


class StatedControl(Schema):
    quote: str
    value: Literal[Control, "unclear"]


class Count(Schema):
    quote: str
    value: int


class Duration(Schema):
    quote: str
    value: float
    unit: Literal["hour", "day", "week", "month", "year"]


class Phrase(Schema):
    quote: str
    value: str


class StudyReply(Schema):
    design: StatedDesign
    subjects: StatedSubjects
    sample_size: Count
    duration: Duration
    population: Phrase
    intervention: Phrase
    comparator: Phrase
    control: StatedControl
    findings: list[Result]


TASK = Task("study", StudyReply, usual_tokens=1200, most_tokens=6000)


def question(source: Source) -> Question[StudyReply]:
    return Question(TASK, source.shown())


def improved(draft: Reading, reply: StudyReply, source: Source, vocabulary: Vocabulary) -> Reading:
    facts = {
        **_kind(draft, reply, source),
        "sample_size": counted(reply.sample_size, source),
        "duration_days": _days(reply.duration, source),
        "population": _phrase(reply.population, source),
        "intervention": _phrase(reply.intervention, source),
        "comparator": _phrase(reply.comparator, source),
    }
    reading = draft.model_copy(update={name: fact for name, fact in facts.items() if fact})
    if value_of(reading.design) != value_of(draft.design):
        reading = _redesigned(reading, source, vocabulary)
    reading = _with_control(reading, reply.control, source)
    is_a_plan = value_of(reading.design) == "protocol"
    return reading if is_a_plan else with_results(reading, reply.findings, source)


def counted(stated: Count, source: Source) -> Fact[int] | None:
    """The quote holds the number, or the sizes of neighbouring groups that add up to it."""
    span = source.span(stated.quote) if stated.value > 0 else None
    if span is None:
        return None
    whole = [number for number in numbers_of(span) if number.is_integer()]
    sums = {sum(whole[at : at + groups]) for at in range(len(whole)) for groups in range(1, 5)}
    return Fact(value=stated.value, span=span) if stated.value in sums else None


def _kind(draft: Reading, reply: StudyReply, source: Source) -> dict[str, Fact[Any] | None]:
    design, subjects = (
        None if stated.value == "unclear" else source.fact(stated.value, stated.quote)
        for stated in (reply.design, reply.subjects)
    )
    # "In mice, not in people" is the program's to say, and no model's to take away.
    if {value_of(draft.subjects), value_of(draft.design)}.intersection(_NOT_PEOPLE):
        return {}
    says_randomised = design and design.span and _RANDOMISED.search(design.span.quote.lower())
    if value_of(design) == "rct" and not says_randomised:
        design = None
    return {"design": design, "subjects": subjects}


def _days(stated: Duration, source: Source) -> Fact[float] | None:
    span = source.span(stated.quote) if stated.value > 0 else None
    if span is None or stated.value not in numbers_of(span):
        return None
    if stated.unit not in span.quote.lower():
        return None
    return Fact(value=stated.value * DAYS_IN[stated.unit], span=span)


def _phrase(stated: Phrase, source: Source) -> Fact[str] | None:
    """It goes onto pages as it is, so it must be the paper's own words."""
    phrase = stated.value.strip()
    span = source.span(stated.quote) if 0 < len(phrase.split()) <= _LONGEST_PHRASE else None
    return Fact(value=phrase, span=span) if span and phrase.lower() in span.quote.lower() else None


def _redesigned(reading: Reading, source: Source, vocabulary: Vocabulary) -> Reading:
    """Without what the rules read on the strength of another design."""
    design = value_of(reading.design)
    uses = supplements_of(source.paper, vocabulary, design)
    outgrown = _TRAITS_NOT_OF_AN_RCT if design == "rct" else ()
    return reading.model_copy(
        update={
            "traits": tuple(trait for trait in reading.traits if trait.value not in outgrown),
            "bias": reading.bias if design in TRIALS else BiasItems(),
            "supplements": uses,
            "participants": participants_of(source.paper, vocabulary) if uses else None,
            "review": None,
        }
    )


def _with_control(reading: Reading, stated: StatedControl, source: Source) -> Reading:
    """Only where the rules read none: theirs is per ingredient, and this is for the whole trial."""
    control = None if stated.value == "unclear" else source.fact(stated.value, stated.quote)
    uses = [
        use.model_copy(update={"control": use.control or control}) for use in reading.supplements
    ]
    return reading.model_copy(update={"supplements": tuple(uses)})
