"""A stand-in for a model, which answers faithfully about the invented papers until told not to."""

import json
import re

from evidence_atlas.domain.readings import BiasItems
from evidence_atlas.domain.studies import SUMMARY_FIELDS
from evidence_atlas.models.reader import TASKS

PLAIN = "The researchers described what they measured in the people who took part."
UNCLEAR = {"quote": "", "value": "unclear"}
NO_PHRASE = {"quote": "", "value": ""}


def stated(value, quote):
    return {"quote": quote, "value": value}


def result(quote, **changes):
    return {
        "quote": quote,
        "outcome": "Muscle strength",
        "arm": "creatine",
        "comparator": "placebo",
        "comparison": "between_groups",
        "direction": "increased",
        "sense": "unstated",
        "primary": False,
        "subgroup": False,
        "hedged": False,
        "measure": "none",
        "figures": [],
    } | changes


def study(**changes):
    return {
        "design": UNCLEAR,
        "subjects": UNCLEAR,
        "sample_size": stated(0, ""),
        "duration": stated(0, "") | {"unit": "day"},
        "population": NO_PHRASE,
        "intervention": NO_PHRASE,
        "comparator": NO_PHRASE,
        "control": UNCLEAR,
        "findings": [],
    } | changes


def methods(**changes):
    return dict.fromkeys((*BiasItems.model_fields, "funding"), UNCLEAR) | changes


def classification(**changes):
    return {
        "publication_type": UNCLEAR,
        "peer_review": "unknown",
        "evidence_level": UNCLEAR,
        "case_definitions": [],
        "condition": NO_PHRASE,
        "topics": [],
    } | changes


def summary(quote, *plain):
    sentences = [{"quote": quote, "text": text} for text in plain or [PLAIN]]
    return dict.fromkeys(SUMMARY_FIELDS, ()) | {"plain": sentences}


def results_in(shown):
    found = re.search(r"RESULTS: (.+?\)\.)", shown)
    return found[1] if found else ""


class ScriptedModel:
    def __init__(self):
        self.replies = {
            "study": lambda shown: study(
                findings=[result(results_in(shown))] if "creatine" in shown else []
            ),
            "methods": lambda _: methods(),
            "review": lambda _: {"practices": [], "studies_included": stated(0, ""), "rows": []},
            "outcomes": lambda _: {"matches": []},
            "classify": lambda _: classification(),
            "summarise": lambda shown: summary(results_in(shown)),
            "support": lambda shown: {"quote": results_in(shown), "verdict": "backed"},
        }

    @staticmethod
    def task_of(schema):
        return next(name for name, task in TASKS.items() if task.schema.__name__ == schema["title"])

    def reply(self, schema, shown):
        reply = self.replies[self.task_of(schema)]
        return json.dumps(reply(shown) if callable(reply) else reply)
