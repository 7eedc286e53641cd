"""Whom a statement is about, and against what it compares them."""

import re
from typing import NamedTuple

from evidence_atlas.base.patterns import from_word_start, holds_any, regex
from evidence_atlas.domain.findings import Comparison
from evidence_atlas.reading.findings.context import Context
from evidence_atlas.reading.findings.cues import FAVOURING
from evidence_atlas.reading.findings.statements import Statement
from evidence_atlas.reading.findings.tokens import Tokens

_BEFORE = regex(
    r"baseline|\bpre(?:\b|test|treat|oper|inter|supp|train|exer)|before|initial|basal|\brest"
)
_IN_EVERY_ARM = (
    r"(?:both|all|each)(?: (?!in |at )[\w+-]+){0,4}? "
    r"(?:groups?|arms|conditions|treatments|trials|cases)\b"
    r"|within[ -](?:the )?group|(?:regardless|irrespective|independent) of (?:\w+ )?"
    r"(?:group|treat|supp|cond)"
)
_OVER_TIME = (
    r"from (?:baseline|pre)|pre-? ?to post|(?:over|with|effects? of|effects? for) time"
    r"|time (?:main )?effect"
)
_WITHIN = from_word_start(f"{_IN_EVERY_ARM}|{_OVER_TIME}")
_WITHIN_HINTS = (
    "group",
    "arms",
    "cond",
    "treat",
    "trials",
    "cases",
    "supp",
    "from",
    "post",
    "time",
)
_CROSSED = regex(r"[x×*y](?:(?<=by)|(?<!y))[ -]?(?:time|group|treatment)\b")  # "group by time"
_BETWEEN = regex(
    r"between[ -](?:the )?(?:\w+ )?(?:group|treat|cond|arm|trial)|inter-?group"
    r"|in favou?r of|favou?r(?:ing|ed)|(?:group|treatment|condition) (?:differen|effect)"
    r"|(?:either|neither|any)(?: of the)?(?: \w+)? (?:group|arm|cond|treat)"
    r"|(?:among|across) (?:the )?(?:\w+ )?(?:groups|cond|treatments|trials)| vs\b|versus"
    r"|placebo.{0,80}\bp ?[<=>]"
)
_BETWEEN_HINTS = ("group", "treat", "cond", "arm", "trial", "favo", " vs", "versus", "placebo")
_TESTED_BETWEEN = regex(r"between[ -](?:the )?groups?|for (?:the )?difference")
_WITHOUT = regex(r"\bnon-?\w|without|\balone\b|-alone|\bstandard|traditional|\bnormal\b|healthy")
_FROM_TO = regex(r"pn+w?b?(?:pT)?yn")  # "from 5 to 7"
_FRONTED_ARM = regex(r"[z,]*M+,")
_FAVOURED = regex(r"[dwnACIG]+")
_ANY_ARM = ("group", "arm", "condition", "trial", "treat")
_RUNS = {mask: regex(f"{mask}+") for mask in "MKB"}
_NAME = regex(r"[wnACIGT](?:.*[wnACIGT])?")
_LONGEST_NAME = 12


class Party(NamedTuple):
    name: str
    is_control: bool
    is_treatment: bool
    has_control: bool
    """Alone or among others: "the zinc and placebo groups"."""

    @property
    def is_earlier(self) -> bool:
        """Not an arm at all, but the same people before treatment."""
        return not self.is_control and bool(_BEFORE.search(self.name.lower()))


class Sides(NamedTuple):
    comparison: Comparison
    arm: Party | None
    comparator: Party | None
    is_reversed: bool = False
    """The sentence spoke of the comparator, so its direction must be turned round."""


def sides_of(statement: Statement, sentence: Tokens, context: Context) -> Sides:
    clause = statement.clause
    arm = _arm(statement) or (None if statement.subject else _shared_arm(clause, sentence))
    comparator = _comparator(clause)
    if not comparator and not statement.sense and (pair := _listed_pair(statement)):
        arm, comparator = pair
    is_own = comparator is not None
    if not is_own and clause.shape[0] != ";":
        comparator = _comparator(sentence)
    comparison = _stated_comparison(statement, arm, comparator, is_own) or _implied_comparison(
        statement, arm, sentence, context
    )
    is_allocated = context.is_controlled and (comparator or _is_tested(arm))
    if comparison == "association" and is_allocated and "associated with" in clause.words:
        comparison = "between_groups"
    elif comparison == "between_groups" and context.is_observational:
        comparison = "association"
    if comparison == "within_group" or (comparator and comparator.is_earlier):
        comparator = None
    if comparison != "within_group" and arm and _is_reference(arm, comparator, context):
        return Sides(comparison, comparator, arm, is_reversed=True)
    return Sides(comparison, arm, comparator)


def compares_groups(clause: Tokens) -> bool:
    lower = " ".join(clause.words)
    if "B" in clause.shape or _is_interaction(lower) or "for difference" in lower:
        return True
    return holds_any(lower, _BETWEEN_HINTS) and bool(_BETWEEN.search(lower))


def _is_interaction(lower: str) -> bool:
    return "interaction" in lower or ("time" in lower and bool(_CROSSED.search(lower)))


def _parties(tokens: Tokens, mask: str) -> list[Party]:
    """The arms named by the phrases under this mask, in order."""
    if mask not in tokens.shape:
        return []
    runs = _RUNS[mask].finditer(tokens.shape)
    return [party for run in runs if (party := _party(tokens, *run.span()))]


def _is_tested(arm: Party | None) -> bool:
    return bool(arm and arm.is_treatment)


def _is_reference(arm: Party, comparator: Party | None, context: Context) -> bool:
    """Whether the arm spoken of is the one that the paper compares against."""
    if comparator and comparator.is_control:
        return False
    if arm.is_control:
        return True
    other = comparator.name if comparator else ""
    lacking = [bool(_WITHOUT.search(name.lower())) for name in (arm.name, other)]
    return context.is_controlled and lacking == [True, False] and bool(other or "group" in arm.name)


def _listed_pair(statement: Statement) -> tuple[Party, Party] | None:
    """As in "between zinc and placebo" and "was 4 with zinc and 6 with placebo"."""
    clause, mask = statement.clause, "B" if statement.cue or "B" in statement.clause.shape else "M"
    parties = _parties(clause, mask)
    run = _RUNS[mask].search(clause.shape)
    if run and len(parties) == 1 and (joint := clause.tags.find("&", *run.span())) > 0:
        halves = _party(clause, run.start(), joint), _party(clause, joint, run.end())
        parties = [party for party in halves if party]
        if len(parties) == 1 and clause.tags[joint - 2 : joint + 2] == "Gn&n":  # "groups 1 and 2"
            parties.append(parties[0]._replace(name=f"group {clause.texts[joint + 1]}"))
    if len(parties) != 2 or any(party.is_earlier for party in parties):
        return None
    return parties[0], parties[1]


def _party(tokens: Tokens, start: int, end: int) -> Party | None:
    match = _NAME.search(tokens.tags, start, end)
    if not match or not match[0].strip("nb") or _is_nobody(tokens, match):
        return None
    tags = match[0]
    texts = [tokens.texts[i] for i in range(*match.span()) if tokens.tags[i] != "b"]
    name = " ".join(texts[:_LONGEST_NAME]).replace(" ,", ",")
    # "PLA and CRE" is neither.
    is_control = "C" in tags and "A" not in tags.replace("CA", "C").replace("AC", "C")
    return Party(name, is_control, "C" not in tags and ("A" in tags or "I" in tags), "C" in tags)


def _is_nobody(tokens: Tokens, name: re.Match[str]) -> bool:
    """Neither "in both groups" nor "after the intervention" names an arm."""
    if name[0] == "G":
        return tokens.words[name.start()].startswith(_ANY_ARM)
    return tokens.tags[name.pos] == "p" and name[0].endswith("I") and not set(name[0]) & set("AC")


def _arm(statement: Statement) -> Party | None:
    clause = statement.clause
    if statement.sense and (favouring := FAVOURING.intersection(clause.words)):
        at = min(map(clause.words.index, favouring))
        favoured = _FAVOURED.match(clause.tags, at + 1)
        return _party(clause, *favoured.span()) if favoured else None
    named = _parties(clause, "M")
    if subject := statement.subject:
        named = [party for party in [_party(subject, 0, len(subject.tags))] if party] + named
    for party in named:
        if party.is_control or party.is_treatment or party.name.endswith("group"):
            return party
    return named[0] if named else None


def _shared_arm(clause: Tokens, sentence: Tokens) -> Party | None:
    """The arm that another clause names, if the sentence names only one."""
    named = set(_parties(sentence, "M")) if len(clause.tags) < len(sentence.tags) else set()
    return named.pop() if len(named) == 1 else None


def _comparator(tokens: Tokens) -> Party | None:
    named = _parties(tokens, "K")
    return next((party for party in named if party.is_control), named[0]) if named else None


def _stated_comparison(
    statement: Statement, arm: Party | None, comparator: Party | None, is_own: bool
) -> Comparison | None:
    clause = statement.clause
    if statement.is_association:
        return "association"
    against: Comparison = (
        "within_group" if comparator and comparator.is_earlier else "between_groups"
    )
    if is_own:
        # "With placebo, pain was higher in the legs than in the arms"
        in_controls = arm and arm.is_control and _FRONTED_ARM.match(clause.shape)
        return "within_group" if in_controls and not _is_tested(comparator) else against
    if "B" in clause.shape:
        is_times = any(party.is_earlier for party in _parties(clause, "B"))
        return "within_group" if is_times else "between_groups"
    if "K" in clause.shape:
        return "within_group" if "before" in clause.words else "between_groups"
    if _is_within(statement, arm):
        return "within_group"
    if comparator:
        return against
    return "between_groups" if compares_groups(clause) else None


def _is_within(statement: Statement, arm: Party | None) -> bool:
    lower = " ".join(statement.clause.words)
    if _says_alike(statement) or _is_interaction(lower) or _TESTED_BETWEEN.search(lower):
        return False
    if statement.cue == "V" and not statement.subject and _FROM_TO.search(statement.clause.tags):
        return True
    if _is_over_time(lower):
        is_effect = (
            statement.is_null and statement.word.startswith("effect") and "time" not in lower
        )
        return not (is_effect or (statement.is_relative and _is_tested(arm)))
    places = [arm] if statement.subject else _parties(statement.clause, "M")
    names_control = any(party and party.has_control for party in places or [arm])
    is_change = statement.cue in ("V", "N", "F", "D") and not statement.word.startswith("differ")
    return names_control and is_change


def _is_over_time(lower: str) -> bool:
    return holds_any(lower, _WITHIN_HINTS) and bool(_WITHIN.search(lower))


def _says_alike(statement: Statement) -> bool:
    return statement.is_null and (
        statement.cue == "E" or any(word.startswith("differ") for word in statement.clause.words)
    )


def _is_one_group(statement: Statement, arm: Party) -> bool:
    """A rise "in" an arm is a change within it; a rise "with" a treatment is its effect."""
    if statement.subject is None:
        at = statement.clause.shape.find("M")
        if at >= 0 and statement.clause.words[at] == "in":
            return not arm.name.endswith(("trial", "condition"))
    return "group" in arm.name.lower() or arm.name.endswith(" arm")


def _implied_comparison(
    statement: Statement, arm: Party | None, sentence: Tokens, context: Context
) -> Comparison:
    """For a clause that names nothing to compare with."""
    if context.is_observational:
        return "association"
    if statement.is_relative or _says_alike(statement) or not statement.cue:
        return "between_groups" if context.is_controlled or arm else "unstated"
    if _FROM_TO.search(statement.clause.tags) and not context.is_controlled:
        return "within_group"
    if not statement.subject and _is_over_time(" ".join(sentence.words)):
        return "within_group"
    if arm and _is_one_group(statement, arm):
        is_contrast = statement.cue == "N" and "B" in sentence.shape
        return "between_groups" if is_contrast else "within_group"
    is_effect = statement.subject or _is_tested(arm) or "effect" in statement.clause.text()
    return "between_groups" if context.is_controlled and is_effect else "unstated"
