"""Whom a statement is about, and against what it compares them."""

import re
from typing import NamedTuple

from evidence_atlas.domain.findings import Comparison
from evidence_atlas.reading.findings.context import Context
from evidence_atlas.reading.findings.statements import Statement
from evidence_atlas.reading.findings.tokens import Tokens

_BEFORE = re.compile(r"baseline|\bpre(?:\b|test|treat|oper|inter|supp|-)|before|initial|basal|\brest")
_WITHIN = re.compile(
    r"\b(?:both|all|each)(?: (?:of )?(?:the )?[\w-]+){0,4}? (?:groups?|arms|conditions|treatments|trials)\b"
    r"|from baseline|over time|within[ -](?:the )?group|effects? (?:of|for) time|\btime effect"
    r"|from pre|pre-? ?to post|with time|(?:regardless|irrespective|independent) of (?:\w+ )?(?:group|treat|supp|cond)"
)
_BETWEEN = re.compile(
    r"between[ -](?:the )?(?:\w+ )?(?:group|treat|cond|arm|trial)|inter-?group|interaction|in favou?r of|favou?r(?:ing|ed)"
    r"|(?:group|treatment|condition) (?:differen|effect)|(?:either|neither|any)(?: of the)?(?: \w+)? (?:group|arm|cond|treat)"
    r"|among (?:the )?(?:\w+ )?(?:groups|cond|treatments|trials)|placebo"
)
_NAME = re.compile(r"[wnACIGT](?:.*[wnACIGT])?")
_LONGEST_NAME = 12


class Party(NamedTuple):
    name: str
    is_control: bool
    is_treatment: bool


class Sides(NamedTuple):
    comparison: Comparison
    arm: Party | None
    comparator: Party | None
    is_reversed: bool = False
    """The sentence spoke of the comparator, so its direction must be turned round."""


def sides_of(statement: Statement, sentence: Tokens, context: Context) -> Sides:
    clause = statement.clause
    arm = _arm(statement) or (None if statement.subject else _shared_arm(clause, sentence))
    own = _comparator(clause)
    comparator = own or _shared_comparator(statement, sentence)
    comparison = _comparison(statement, arm, own, comparator, context)
    if comparison == "within_group":
        return Sides(comparison, arm, None)
    if comparator and _BEFORE.search(comparator.name.lower()):
        comparator = None
    about_control = bool(arm and arm.is_control and not (comparator and comparator.is_control))
    if about_control and (comparator or statement.is_relative):
        return Sides(comparison, comparator, arm, is_reversed=True)
    return Sides(comparison, arm, comparator)


def parties_in(tokens: Tokens, masks: str) -> list[Party]:
    """The arms named by the phrases that are masked with one of `masks`, in order."""
    runs = re.finditer("|".join(f"{mask}+" for mask in masks), tokens.shape)
    return [party for run in runs if (party := _party(tokens, *run.span()))]


def _party(tokens: Tokens, start: int, end: int) -> Party | None:
    match = _NAME.search(tokens.tags, start, end)
    if not match or not match[0].strip("nb"):
        return None
    tags = match[0]
    texts = [tokens.texts[i] for i in range(*match.span()) if tokens.tags[i] != "b"]
    name = " ".join(texts[:_LONGEST_NAME]).replace(" ,", ",")
    is_control = "C" in tags and "A" not in tags.replace("CA", "C").replace("AC", "C")
    return Party(name, is_control, not is_control and ("A" in tags or "I" in tags))


def _arm(statement: Statement) -> Party | None:
    named = parties_in(statement.clause, "M")
    if subject := statement.subject:
        named = [party for party in [_party(subject, 0, len(subject.tags))] if party] + named
    known = (party for party in named if party.is_control or party.is_treatment)
    return next(known, named[0] if named else None)


def _shared_arm(clause: Tokens, sentence: Tokens) -> Party | None:
    """The arm that another clause names, if the sentence names only one."""
    named = set(parties_in(sentence, "M")) if len(clause.tags) < len(sentence.tags) else set()
    return named.pop() if len(named) == 1 else None


def _comparator(tokens: Tokens) -> Party | None:
    named = parties_in(tokens, "K") if "K" in tokens.shape else []
    return next((party for party in named if party.is_control), named[0] if named else None)


def _shared_comparator(statement: Statement, sentence: Tokens) -> Party | None:
    if statement.clause.shape[0] == ";":
        return None
    return _comparator(sentence)


def _comparison(
    statement: Statement, arm: Party | None, own: Party | None, shared: Party | None, context: Context
) -> Comparison:
    clause = statement.clause
    lower = " ".join(clause.words)
    across: Comparison = "association" if context.is_observational else "between_groups"
    if statement.is_association and not (context.is_controlled and (shared or (arm and arm.is_treatment))):
        return "association"
    if own:
        return "within_group" if _BEFORE.search(own.name.lower()) and not own.is_control else across
    if "B" in clause.shape:
        between = parties_in(clause, "B")
        is_times = between and _BEFORE.search(between[0].name.lower())
        return "within_group" if is_times else across
    is_alike = statement.is_null and (statement.cue == "E" or "differ" in lower)
    if _WITHIN.search(lower) and not is_alike and "interaction" not in lower:
        return across if statement.is_relative and arm and arm.is_treatment else "within_group"
    if arm and arm.is_control and not statement.is_relative and statement.cue:
        return "within_group"
    if shared:
        return "within_group" if _BEFORE.search(shared.name.lower()) else across
    if _BETWEEN.search(lower) or " vs" in lower or "versus" in lower:
        return across
    return _implied_comparison(statement, arm, is_alike, context)


def _implied_comparison(
    statement: Statement, arm: Party | None, is_alike: bool, context: Context
) -> Comparison:
    """For a clause that names nothing to compare with."""
    if context.is_observational:
        return "association"
    if statement.is_relative or is_alike or not statement.cue:
        return "between_groups" if context.is_controlled or arm else "unstated"
    in_one_group = arm and re.search(r"\b(?:groups?|arm)\b", arm.name)
    if in_one_group or re.search(r"pn+w?b?yn", statement.clause.tags):  # "from 5 to 7"
        return "within_group"
    is_effect = statement.subject or (arm and arm.is_treatment) or "effect" in statement.clause.text()
    return "between_groups" if context.is_controlled and is_effect else "unstated"
