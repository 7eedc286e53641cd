"""What a sentence asserts, apart from any paper. Most recur from page to page, so it is kept."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import PhraseIndex, Value, words
from evidence_atlas.content import Content
from evidence_atlas.content.collections import Condition
from evidence_atlas.literature.gate import cues
from evidence_atlas.wording.quantities import Quantity, quantities_in
from evidence_atlas.wording.strength import wording_of
from evidence_atlas.wording.subjects import spoken_of
from evidence_atlas.wording.tokens import NEGATIONS

# How a draft names a group, and any sign in the paper that such people were studied.
_GROUPS = {
    r"child(?:ren)?|kids|teenagers|teens|adolescents|boys|girls|youngsters": (
        r"child|kids|teen|adolescen|boys|girls|pa?ediatric|youth|young|school|infant|junior"
    ),
    r"babies|infants|newborns|toddlers": r"bab(?:y|ies)|infan|newborn|neonat|toddler|preterm",
    r"older (?:adults|people|patients)|elderly|seniors|pensioners": (
        r"older|elder|senior|geriatric|age?ing|menopaus"
    ),
    r"pregnant|pregnancy|expectant": r"pregnan|gestation|matern|natal|partum",
    r"women": r"wom[ae]n|female|mother|matern|pregnan|menopaus",
    r"men": r"\bm[ae]n\b|\bmale|father|prostat",
    r"athletes": r"athlet|player|trained|sport|cyclist|runner|swimmer",
    r"mice|mouse|rats|rodents": r"mice|mouse|murine|\brats?\b|rodent",
    r"(?:for|in|to|helps?) (?:everyone|everybody|anyone|all (?:patients|people))": r"everyone",
    r"the general (?:public|population)|people of (?:all|any|every) ages?": r"general pop|all ages",
}
# A proportion in words, and any sign in the paper that it is fair.
_PROPORTIONS = {
    r"half|halved": r"half|halve|\b(?:4[5-9]|5[0-5])(?:\.\d+)? ?%",
    r"twice|doubled": r"twice|doubl(?!e.blind)|two-?fold|2-fold|times (?:as|more|higher)",
    r"tripled|trebled": r"tripl(?!e.blind)|trebl|three-?fold|3-fold|times (?:as|more|higher)",
    r"a third of": r"third|\b3[0-6](?:\.\d+)? ?%",
    r"a quarter of": r"quarter|\b2[2-8](?:\.\d+)? ?%",
}
_NAMED_ILLNESS = regex(r"(?<= )([A-Z][a-z]+)(?:['’]s)? (?:disease|syndrome|illness)\b")
_COUNT = regex(r"(?<= )(?!2?0?19\b)\d[\d,]*\d(?= [a-z]|\.$)")  # But not COVID's year.
_CAPITALS = regex(r"(?<![\w/“-])[A-Z]{2,}(?![\w/-])")
_PEOPLE = regex(
    r"\b(?:people|patients|humans|sufferers|adults|women|men|children|individuals|participants"
    r"|volunteers|anyone|everyone|those (?:who|living)|clinical trial|folks?|consumers|users"
    r"|mothers|fathers|parents|families|the public|haulers|vegans|vegetarians|shoppers|workers)\b"
    r"(?!['’]? (?:cells|samples|tissue))"
)
# "Trials in people would be needed" doubts it after the word, and not before.
_YET_TO_BE_STUDIED = regex(
    r"\b(?:needed|required|unknown|unclear|untested|remains? to be|not (?:yet )?(?:been|known)"
    r"|next step|differs?|different)\b|\b(?:than|unlike|from) (?:\w+ ){0,2}(?:people|humans)"
)


class Needs(NamedTuple):
    """Words that are allowed only if the paper matches a pattern."""

    said: str
    signs: str


class Scan(NamedTuple):
    """Each text is the words that assert the thing."""

    advice: str | None
    figures: tuple[Quantity, ...]
    proportions: tuple[Needs, ...]
    asserts: bool = True
    cause: str | None = None
    denies: bool = False
    efficacy: str | None = None
    certainty: str | None = None
    ranking: str | None = None
    groups: tuple[Needs, ...] = ()
    conditions: tuple[Condition, ...] = ()
    illnesses: tuple[str, ...] = ()
    """Of the supplements' vocabulary."""
    of_animals_or_cells: bool = False
    people: bool | None = None
    """True if it asserts something of people, and false if it denies or doubts it."""

    @property
    def claims_an_effect(self) -> bool:
        return bool(self.cause or self.efficacy or self.certainty)


@lru_cache(maxsize=4096)
def scan(sentence: str, asserts: bool, content: Content) -> Scan:
    """Sentences that differ only in a count are worded alike, so their wording is read once."""
    wording = _wording(_COUNT.sub("10", sentence), asserts, content)
    return wording._replace(figures=tuple(quantities_in(sentence)))


@lru_cache(maxsize=4096)
def _wording(sentence: str, asserts: bool, content: Content) -> Scan:
    """A question asserts nothing, but it can still advise or give a figure."""
    lower = sentence.lower()
    found = Scan(
        advice=cues.advice_in(lower) or cues.command_in(lower),
        figures=(),
        proportions=_needs(_PROPORTIONS, lower),
    )
    if not asserts:
        return found._replace(asserts=False, people=False)
    people, tokens = _PEOPLE.search(lower), words(lower)
    index = content.vocabulary.ingredient_index
    supplements = index.find(lower) if index.values_in(tokens) else []
    return found._replace(
        cause=None if cues.owns_no_cause(lower) else _cause_in(sentence) or cues.blame_in(lower),
        denies=not NEGATIONS.isdisjoint(tokens),
        efficacy=cues.efficacy_in(lower, [hit.end for hit in supplements]),
        certainty=cues.certainty_in(lower),
        ranking=cues.ranking_in(lower),
        groups=_needs(_GROUPS, lower) + _named_illnesses(sentence),
        conditions=tuple(_conditions_in(sentence, tokens, content)),
        illnesses=tuple(filter(None, _asserted(content.vocabulary.condition_index, lower, tokens))),
        of_animals_or_cells=spoken_of(sentence) in ("animal", "in_vitro"),
        people=_is_said_of(lower, people.start()) if people else None,
    )


def _is_said_of(lower: str, people_at: int) -> bool:
    return cues.is_asserted(lower, people_at) and not _YET_TO_BE_STUDIED.search(lower)


def _cause_in(sentence: str) -> str | None:
    wording, lower = wording_of(sentence), sentence.lower()
    if f"-{wording.cue}" in lower:  # As in "technology-enabled care".
        return None
    is_disclaimed = cues.is_disclaimed(lower, max(lower.find(wording.cue), 0) + len(wording.cue))
    return wording.cue if wording.strength == "direct_causal" and not is_disclaimed else None


def _named_illnesses(sentence: str) -> tuple[Needs, ...]:
    """Those that no vocabulary lists, known by the shape of their names."""
    return tuple(
        Needs(found[0], re.escape(found[1].lower()))
        for found in _NAMED_ILLNESS.finditer(sentence)
        if cues.is_asserted(sentence.lower(), found.start())
    )


def _conditions_in(sentence: str, tokens: list[str], content: Content) -> Iterator[Condition]:
    lower = sentence.lower()
    capitals = [one for one in _CAPITALS.finditer(sentence) if cues.is_asserted(lower, one.start())]
    for collection in content.collections.values():
        named = _asserted(collection.condition_index, lower, tokens)
        yield from (condition for condition in named if condition.role != "background")
        for short in capitals:
            yield from (one for one in collection.conditions.values() if short[0] in one.short)


def _asserted(index: PhraseIndex[Value], lower: str, tokens: list[str]) -> list[Value]:
    hits = index.find(lower) if index.values_in(tokens) else []
    return [hit.value for hit in hits if cues.is_asserted(lower, hit.start)]


def _needs(table: dict[str, str], lower: str) -> tuple[Needs, ...]:
    signs = list(table.values())
    return tuple(
        Needs(found[0], signs[(found.lastindex or 1) - 1])
        for found in _group_for_each(*table).finditer(lower)
        if cues.is_asserted(lower, found.start())
    )


@lru_cache
def _group_for_each(*patterns: str) -> re.Pattern[str]:
    return regex(rf"\b(?:{'|'.join(f'({pattern})' for pattern in patterns)})\b")
