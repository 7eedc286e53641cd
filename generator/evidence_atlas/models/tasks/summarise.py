"""The nine fields of a summary. What passes here still goes through the gate."""

import re
from collections.abc import Iterator

from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.studies import SUMMARY_FIELDS, Classification, Statement, Summary
from evidence_atlas.models.tasks.source import Source
from evidence_atlas.models.tasks.task import Question, Schema, Task

_MOST_SENTENCES = 6
_LONGEST_SENTENCE = 500
# They speak of what the paper does not say, so there is nothing to quote.
_NEED_NO_QUOTE = ("does_not_prove", "remaining_questions")
_CAUTIONS = ("does_not_prove", "limitations")
_QUOTED = re.compile(r"[“\"]([^”\"]+)[”\"]")
_LINK_OR_MARKUP = re.compile(r"://|www\.|\w\.(?:com|org|net)\b|\]\(|</?[a-z]+[ >]|\w@\w")


class Sentence(Schema):
    quote: str
    text: str


class SummaryReply(Schema):
    plain: list[Sentence]
    advanced: list[Sentence]
    why_it_matters: list[Sentence]
    does_not_prove: list[Sentence]
    observed: list[Sentence]
    inferred: list[Sentence]
    remaining_questions: list[Sentence]
    strengths: list[Sentence]
    limitations: list[Sentence]


TASK = Task("summarise", SummaryReply, usual_tokens=1800, most_tokens=5000)


def question(source: Source, reading: Reading, kind: Classification) -> Question[SummaryReply]:
    rules = (f"- {rule}" for rule in _wording_rules(reading, kind))
    particulars = "\n".join(["## Wording rules for this paper", *rules])
    return Question(TASK, source.shown(body=False), particulars)


def improved(draft: Summary, reply: SummaryReply, source: Source) -> Summary | None:
    """None if no plain summary is left, since that is the part that everyone reads."""
    fields = {}
    for name in SUMMARY_FIELDS:
        written = getattr(reply, name)[:_MOST_SENTENCES]
        kept = (_statement(one, source, name not in _NEED_NO_QUOTE) for one in written)
        fields[name] = tuple(filter(None, kept))
    if not fields["plain"]:
        return None
    return draft.model_copy(
        update=fields | {n: getattr(draft, n) for n in _CAUTIONS if not fields[n]}
    )


def _statement(sentence: Sentence, source: Source, needs_quote: bool) -> Statement | None:
    text, basis = " ".join(sentence.text.split()), source.span(sentence.quote)
    is_plain = 0 < len(text) <= _LONGEST_SENTENCE and text.isprintable()
    if not is_plain or (needs_quote and not basis) or _LINK_OR_MARKUP.search(text.lower()):
        return None
    # The site says that words in quotation marks are the authors' own.
    if not all(map(source.paper.record_quoting, _QUOTED.findall(text))):
        return None
    return Statement(text=text, basis=(basis,) if basis else ())


def _wording_rules(reading: Reading, kind: Classification) -> Iterator[str]:
    design, level = value_of(reading.design), kind.evidence_level
    if value_of(reading.subjects) in ("animal", "in_vitro") and not reading.involves_people:
        yield "It was done in animals or cells. Say so, and say nothing about people or patients."
    if condition := value_of(kind.disease_context):
        yield f"It is about {condition}. Do not extend it to any other illness."
    if kind.peer_review == "preprint":
        yield "It is a preprint. Say so. It has not confirmed or established anything."
    if design == "protocol":
        yield "It is a plan. Say what will be done, and report no results."
    elif level is None:
        yield "Its statements are not tested evidence. Give each as the authors' view."
    if design == "rct" and not reading.trait("secondary_analysis"):
        yield "It is a randomised trial. Where its groups differed, you may say what caused that."
    elif design not in ("animal", "in_vitro") and level != "E0":
        yield "Do not say that one thing causes, improves or prevents another. Say “was linked to”."
    if level != "E0":
        yield "Do not say that a treatment works or is effective. Say what happened in this study."
        yield "Do not use “proves”, “cures”, “confirms” or “establishes”."
    if level == "E3":
        yield "Its evidence is preliminary. Say so in the plain summary."
