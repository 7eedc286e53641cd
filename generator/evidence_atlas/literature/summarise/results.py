"""A result in our own words, where its sentence is too simple to have been misread."""

import re

from evidence_atlas.base.phrases import words
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.readings import TRIALS
from evidence_atlas.domain.studies import Statement
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.summarise.phrases import Phrases, in_lower_case
from evidence_atlas.reading.sentences import lower_case
from evidence_atlas.wording.polarity import polarity_of
from evidence_atlas.wording.tokens import tokens_of, word_set

_AGAINST_PLACEBO = re.compile(
    r"(?:than|compar\w+ (?:with|to)|versus|vs\.?|relative to|between [^,;]{0,40} and) "
    r"(?:(?:in|with|for|after|the|those|that|of|receiving|taking) ){0,4}(?:placebo|control group|pla?\b)"
)
_AGAINST_HEALTHY = re.compile(
    r"(?:than|compared (?:with|to)|versus|vs\.?|relative to) (?:(?:in|the|those|that|of) ){0,3}"
    r"healthy (?:controls|volunteers|subjects|individuals|participants)"
)
_VERSUS = re.compile(r"\b(?:than|compared|comparison|versus|vs|relative to|between)\b")
_WAS_LINKED = re.compile(
    r" (?:was|were) (?:not )?(?:\w+ly ){0,2}(?:associated|linked) (?:with|to) "
    r"(?:an? )?(?:(?:significantly )?(?:higher|lower|greater|increased|decreased|reduced|worse|poorer) )?"
)
_BETWEEN_THE_GROUPS = re.compile(
    r"between (?:the )?(?:two |2 )?(?:treatment |study )?(?:groups|trials|conditions|treatments|arms)"
)
_MANY_ARMS = re.compile(
    r"\b(?:three|four|five|six|[3-6])[ -](?:\w+ ){0,2}(?:groups|arms?|conditions|trials|treatments"
    r"|occasions|sessions|doses|way)\b|factorial|1:1:1|dose-response"
)
_IN_SOME_PEOPLE = re.compile(
    r"\b(?:in|for) (?:the )?(?:\w+ )?(?:those|patients|subjects|participants)\b"
)
_AWKWARD_IN_A_LIST = re.compile(r" and |[,(]|^(?:other|lower|felt|developing|clearing|becoming) ")
_COUNTED = re.compile(r"(?:repetitions|episodes|days|events|falls|fractures|infections)\b")
_NEXT_CLAUSE = re.compile(r"; |,? (?:but|whereas|while|although|though) (?!not )")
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
_MEASURE_WORDS = word_set("""
    level levels concentration concentrations score scores rate rates time duration risk incidence
    performance strength power pressure function activity volume intensity severity symptoms""")
_GENERAL = word_set("""
    a an the oral daily supplementation supplement supplements supplemented treatment treated of with
    in group arm trial condition ingestion intake people patients participants subjects individuals
    those who received receiving""")
_POINTS = {"increased": "up", "decreased": "down"}
_LONGEST_OUTCOME = 6
_MAIN_RESULTS = 4

Sides = tuple[str, str, str | None]
"""A preposition, the group, and the group it is compared with if the sentence says."""


def stated_results(study: Dossier, phrases: Phrases) -> tuple[Statement, ...]:
    findings = [one for one in study.reading.findings if one.comparison != "within_group"]
    if entered := [one for one in findings if one.span is None]:
        entered.sort(key=lambda one: not one.primary)
        return tuple(Statement(text=_entered(one, study, phrases)) for one in entered)
    # Only the main results: a later one that happens to be easy to read would give a false picture.
    main = [one for one in findings if one.primary] or findings
    stated: dict[bool, Statement] = {}
    for finding in main[:_MAIN_RESULTS]:
        is_null = finding.direction == "no_difference"
        if finding.span and is_null not in stated and (text := _reworded(finding, study, phrases)):
            stated[is_null] = Statement(text=text, basis=(finding.span,))
    return tuple(stated.values())


def measured(study: Dossier) -> list[str]:
    """What a trial measured, by the vocabulary's everyday names."""
    vocabulary = study.content.vocabulary
    findings = study.reading.findings if study.design in TRIALS else ()
    keys = (
        measure.outcome
        for finding in sorted(findings, key=lambda one: not one.primary)
        for measure in vocabulary.measure_index.values_in(words(finding.outcome))
        if measure.outcome and not measure.vague
    )
    names = [in_lower_case(vocabulary.outcomes[key].name) for key in dict.fromkeys(keys)]
    simple = [name for name in names if not _AWKWARD_IN_A_LIST.search(name)][:2]
    return [f"Its measures included {' and '.join(simple)}."] if simple else []


def _reworded(finding: Finding, study: Dossier, phrases: Phrases) -> str | None:
    if finding.span is None or finding.subgroup or finding.hedged:
        return None
    clause = _NEXT_CLAUSE.split(_BRACKET.sub("", lower_case(finding.span.quote)))[0]
    if not _COMPLICATIONS.isdisjoint(words(clause)) or not study.is_primary or study.without_people:
        return None
    if study.design == "rct":
        sides = _in_a_trial(finding, clause, study, phrases)
    else:
        sides = _against_the_healthy(finding, clause, phrases)
    linked = None if sides or study.design in TRIALS else _linked(finding, clause, phrases)
    outcome = _outcome(finding, clause, study, phrases) if sides or linked else None
    if not (outcome and _says_only_that(finding, clause)):
        return None
    return _worded(finding, outcome, *sides) if sides else _as_a_link(finding, outcome, linked)


def _worded(finding: Finding, outcome: str, word: str, arm: str, other: str | None) -> str:
    if finding.direction == "no_difference":
        between = f"between {arm} and {other}" if other else f"{word} {arm}"
        return f"It found no clear difference in {outcome} {between}."
    than = f" than {word} {other}" if other else ""
    return f"It found {_changed(finding, outcome)} {word} {arm}{than}."


def _as_a_link(finding: Finding, outcome: str, arm: str | None) -> str:
    if finding.direction == "no_difference":
        return (
            f"It found no clear {f'link between {arm} and' if arm else 'difference in'} {outcome}."
        )
    return f"It found {f'a link between {arm} and ' if arm else ''}{_changed(finding, outcome)}."


def _changed(finding: Finding, outcome: str) -> str:
    if finding.improved is not None:
        return f"{'better' if finding.improved else 'worse'} results for {outcome}"
    up, down = ("more", "fewer") if _COUNTED.match(outcome) else ("higher", "lower")
    return f"{up if finding.direction == 'increased' else down} {outcome}"


def _entered(finding: Finding, study: Dossier, phrases: Phrases) -> str:
    arm = finding.arm or phrases.intervention
    if finding.comparison == "between_groups" and (study.design in TRIALS or arm):
        other = finding.comparator or phrases.comparator
        sentence = _worded(finding, finding.outcome, "with", arm or "the treatment", other)
    else:
        sentence = _as_a_link(finding, finding.outcome, arm)
    return f"In a subgroup, i{sentence[1:]}" if finding.subgroup else sentence


def _in_a_trial(finding: Finding, clause: str, study: Dossier, phrases: Phrases) -> Sides | None:
    treatment = phrases.intervention
    if not treatment or " and " in treatment or study.has("secondary_analysis"):
        return None
    if finding.comparison != "between_groups" or _IN_SOME_PEOPLE.search(clause):
        return None
    is_named, comparisons = _names(finding.arm, treatment, phrases), len(_VERSUS.findall(clause))
    if is_named and not comparisons and _leads(finding.arm, clause):
        return "with", treatment, None
    if phrases.comparator != "a placebo":
        return None
    is_plain = comparisons == 1 and _AGAINST_PLACEBO.search(clause)
    if not is_named and finding.direction == "no_difference":
        # With two arms there is only one comparison that it can mean.
        is_named = not finding.arm and not _MANY_ARMS.search(study.abstract.lower())
        is_plain = is_plain or _BETWEEN_THE_GROUPS.search(clause)
    return ("with", treatment, "a placebo") if is_named and is_plain else None


def _linked(finding: Finding, clause: str, phrases: Phrases) -> str | None:
    """The A of a sentence that opens "A was associated with higher B"."""
    arm = _BRACKET.sub("", finding.arm or "")
    shape = _WAS_LINKED.search(clause)
    if not (arm and shape and clause[: shape.start()] == arm.lower()):
        return None
    follows = clause[shape.end() :].startswith(_BRACKET.sub("", finding.outcome).lower())
    return phrases.clean(arm) if follows and " and " not in arm else None


def _leads(arm: str | None, clause: str) -> bool:
    return bool(arm) and clause.removeprefix("the ").startswith(f"{arm} ".lower())


def _against_the_healthy(finding: Finding, clause: str, phrases: Phrases) -> Sides | None:
    patients = phrases.population
    if not patients or "healthy" in patients or len(_AGAINST_HEALTHY.findall(clause)) != 1:
        return None
    return ("in", patients, "healthy people") if _names(finding.arm, patients, phrases) else None


def _names(arm: str | None, phrase: str, phrases: Phrases) -> bool:
    """Whether the finding's arm is that group, whole: no part of it, and nothing besides."""
    spelled = " ".join(phrases.long_forms.get(word, word) for word in (arm or "").split())
    wanted = set(words(phrase)) - _GENERAL
    return bool(wanted) and wanted in (set(words(text)) - _GENERAL for text in (arm or "", spelled))


def _outcome(finding: Finding, clause: str, study: Dossier, phrases: Phrases) -> str | None:
    outcome = _BRACKET.sub("", finding.outcome)
    tokens, short = words(outcome), _BRACKET.search(finding.outcome)
    if len(tokens) > _LONGEST_OUTCOME or not _NOT_AN_OUTCOME.isdisjoint(tokens):
        return None
    if outcome.lower() not in clause and not (short and short[0].strip(" ()").lower() in clause):
        return None
    is_known = study.content.vocabulary.measure_index.values_in(tokens)
    is_measure = len(tokens) > 1 and not _MEASURE_WORDS.isdisjoint(tokens)
    return phrases.clean(outcome) if is_known or is_measure else None


def _says_only_that(finding: Finding, text: str) -> bool:
    """A second reading, by the wording checks, finds that direction in the sentence and no other."""
    tokens = tokens_of(text)
    polarity = polarity_of(tokens)
    if finding.direction == "no_difference" or polarity.is_null:
        return finding.direction == "no_difference" and polarity.is_null
    by_sense = {True: "better", False: "worse", None: _POINTS[finding.direction]}
    return {pointer.direction for pointer in polarity.pointers} == {by_sense[finding.improved]}
