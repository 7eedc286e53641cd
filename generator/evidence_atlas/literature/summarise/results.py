"""A result in our own words, where its sentence is too simple to have been misread."""

import re

from evidence_atlas.base.phrases import words
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.readings import TRIALS
from evidence_atlas.domain.studies import Statement
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.summarise.phrases import Phrases
from evidence_atlas.reading.sentences import lower_case
from evidence_atlas.wording.polarity import polarity_of
from evidence_atlas.wording.tokens import tokens_of, word_set

_AGAINST_PLACEBO = re.compile(
    r"(?:than|compared (?:with|to)|versus|vs\.?|relative to|between [^,;]{0,40} and) "
    r"(?:(?:in|with|for|after|the|those|that|of|receiving|taking) ){0,4}placebo"
)
_AGAINST_HEALTHY = re.compile(
    r"(?:than|compared (?:with|to)|versus|vs\.?|relative to) (?:(?:in|the|those|that|of) ){0,3}"
    r"healthy (?:controls|volunteers|subjects|individuals|participants)"
)
_BRACKET = re.compile(r" ?(?:\([^()]{0,200}\)|\[[^\[\]]{0,200}\])")
# Any of these narrows or turns the result in a way that our short sentence would lose.
_COMPLICATIONS = word_set("""
    but whereas while although though however except only despite among subgroup who if when
    baseline trend tended tendency marginally borderline may might could numerically slightly
    decline declines decrease increase reduction reductions change changes loss gain rise drop fall
    plus combined combination both dose doses either men women""")
_NOT_AN_OUTCOME = word_set("""
    group groups effect effects difference differences improvement improvements outcome outcomes
    result results other others these measures parameters variables values patients subjects
    participants treatment supplementation placebo and or significant significantly""")
_GENERAL = word_set("a an the oral daily supplementation supplement supplements treatment of with")
_POINTS = {"increased": "up", "decreased": "down"}
_LONGEST_OUTCOME = 6


def stated_results(study: Dossier, phrases: Phrases) -> tuple[Statement, ...]:
    findings = [one for one in study.reading.findings if one.comparison != "within_group"]
    if entered := [one for one in findings if one.span is None]:
        entered.sort(key=lambda one: not one.primary)
        return tuple(Statement(text=_entered(one, study, phrases)) for one in entered)
    # Only the main result: a later one that happens to be easy to read would give a false picture.
    main = next((one for one in findings if one.primary), findings[0] if findings else None)
    if main is None or main.span is None or main.subgroup or main.hedged:
        return ()
    text = _BRACKET.sub("", lower_case(main.span.quote))
    sides = _sides(main, text, study, phrases)
    outcome = _outcome(main, text, phrases) if sides else None
    if not (sides and outcome and _says_only_that(main, text)):
        return ()
    return (Statement(text=_worded(main, outcome, *sides), basis=(main.span,)),)


def _worded(finding: Finding, outcome: str, word: str, arm: str, other: str) -> str:
    if finding.direction == "no_difference":
        return f"It found no clear difference in {outcome} between {arm} and {other}."
    if finding.improved is not None:
        found = f"{'better' if finding.improved else 'worse'} results for {outcome}"
    else:
        found = f"{'higher' if finding.direction == 'increased' else 'lower'} {outcome}"
    return f"It found {found} {word} {arm} than {word} {other}."


def _entered(finding: Finding, study: Dossier, phrases: Phrases) -> str:
    arm = finding.arm or phrases.intervention
    if finding.comparison == "between_groups" and (study.design in TRIALS or arm):
        other = finding.comparator or phrases.comparator or "the control"
        sentence = _worded(finding, finding.outcome, "with", arm or "the treatment", other)
    elif finding.direction == "no_difference":
        link = f"link between {arm} and" if arm else "difference in"
        sentence = f"It found no clear {link} {finding.outcome}."
    else:
        level = "higher" if finding.direction == "increased" else "lower"
        link = f"a link between {arm} and " if arm else ""
        sentence = f"It found {link}{level} {finding.outcome}."
    return f"In a subgroup, i{sentence[1:]}" if finding.subgroup else sentence


def _sides(
    finding: Finding, text: str, study: Dossier, phrases: Phrases
) -> tuple[str, str, str] | None:
    """A preposition and the two things compared, if the sentence plainly names both."""
    if study.design == "rct" and phrases.comparator == "a placebo" and phrases.intervention:
        against, sides = _AGAINST_PLACEBO, ("with", phrases.intervention, "a placebo")
        named = set(words(phrases.intervention)) - _GENERAL
    elif study.design in ("case_control", "cross_sectional") and phrases.population:
        against, sides = _AGAINST_HEALTHY, ("in", phrases.population, "healthy people")
        named = set(words(phrases.population)) - _GENERAL - {"people", "patients"}
    else:
        return None
    arm_is_named = named and named <= set(words(finding.arm or ""))
    return sides if arm_is_named and len(against.findall(text)) == 1 else None


def _outcome(finding: Finding, text: str, phrases: Phrases) -> str | None:
    outcome = _BRACKET.sub("", finding.outcome)
    tokens = words(outcome)
    if len(tokens) > _LONGEST_OUTCOME or not _NOT_AN_OUTCOME.isdisjoint(tokens):
        return None
    return phrases.clean(outcome) if outcome.lower() in text else None


def _says_only_that(finding: Finding, text: str) -> bool:
    """A second reading, by the wording checks, finds that direction in the sentence and no other."""
    tokens = tokens_of(text)
    if not _COMPLICATIONS.isdisjoint(tokens):
        return False
    polarity = polarity_of(tokens)
    if finding.direction == "no_difference" or polarity.is_null:
        return finding.direction == "no_difference" and polarity.is_null
    by_sense = {True: "better", False: "worse", None: _POINTS[finding.direction]}
    return {pointer.direction for pointer in polarity.pointers} == {by_sense[finding.improved]}
