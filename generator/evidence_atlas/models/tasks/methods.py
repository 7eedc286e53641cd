"""A trial's risk of bias, and who paid for it."""

from typing import Literal

from evidence_atlas.domain.readings import BiasItems, Reading
from evidence_atlas.models.tasks.source import Source
from evidence_atlas.models.tasks.task import Question, Schema, Task


class Item(Schema):
    quote: str
    value: Literal["met", "not_met", "unclear"]


class StatedFunding(Schema):
    quote: str
    value: Literal["independent", "industry", "brand", "unclear"]


class MethodsReply(Schema):
    randomisation_method: Item
    double_blind_placebo: Item
    registered_in_advance: Item
    outcome_as_registered: Item
    low_attrition: Item
    intention_to_treat: Item
    funding: StatedFunding


TASK = Task("methods", MethodsReply, usual_tokens=400, most_tokens=2000)


def question(source: Source) -> Question[MethodsReply]:
    records = source.paper.records
    funders = dict.fromkeys(name for record in records for name in record.funders)
    declared = dict.fromkeys(record.conflicts for record in records if record.conflicts)
    more = ["## Funders and declared interests", *funders, *declared] if funders or declared else []
    return Question(TASK, source.shown(more=more))


def improved(draft: Reading, reply: MethodsReply, source: Source) -> Reading:
    items: dict[str, Item] = {name: getattr(reply, name) for name in BiasItems.model_fields}
    stated = {
        name: source.fact(item.value == "met", item.quote)
        for name, item in items.items()
        if item.value != "unclear"
    }
    bias = draft.bias.model_copy(update={name: fact for name, fact in stated.items() if fact})
    paid = reply.funding
    funding = None if paid.value == "unclear" else source.fact(paid.value, paid.quote)
    return draft.model_copy(update={"bias": bias, "funding": funding or draft.funding})
