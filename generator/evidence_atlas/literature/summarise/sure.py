"""Whether a finding's sentence is too simple to have been misread, and so safe to reword."""

from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import lower_case, word_set, words
from evidence_atlas.domain.findings import Finding
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.summarise.phrases import Phrases
from evidence_atlas.wording.polarity import polarity_of
from evidence_atlas.wording.tokens import tokens_of

_AGAINST_PLACEBO = regex(
    r"(?:than|compar\w+ (?:with|to)|versus|vs\.?|relative to|between [^,;]{0,40} and) "
    r"(?:(?:in|with|for|after|the|those|that|of|receiving|taking) ){0,4}"
    r"(?:placebo|control group|pla?\b)"
)
_AGAINST_HEALTHY = regex(
    r"(?:than|compared (?:with|to)|versus|vs\.?|relative to) (?:(?:in|the|those|that|of) ){0,3}"
    r"healthy (?:controls|volunteers|subjects|individuals|participants)"
)
_VERSUS = regex(r"\b(?:than|compared|comparison|versus|vs|relative to|between)\b")
_BEFORE_THAN = regex(
    r"(?:higher|lower|greater) (?:with|in|after|following) ([^,;]{1,50}?) (?:than|compared) "
)
_WAS_LINKED = regex(
    r" (?:was|were) (?:not )?(?:\w+ly ){0,2}(?:associated|linked) (?:with|to) "
    r"(?:an? )?(?:(?:significantly )?(?:higher|lower|greater|increased|decreased|reduced|worse"
    r"|poorer) )?"
)
_BETWEEN_THE_GROUPS = regex(
    r"between (?:the )?(?:two |2 )?(?:treatment |study )?"
    r"(?:groups|trials|conditions|treatments|arms)"
)
_MANY_ARMS = regex(
    r"\b(?:three|four|five|six|[3-6])[ -](?:\w+ ){0,2}(?:groups|arms?|conditions|trials|treatments"
    r"|occasions|sessions|doses|way)\b|factorial|1:1:1|dose-response"
)
_IN_SOME_PEOPLE = regex(
    r"\b(?:in|for) (?:the )?(?:\w+ )?(?:those|patients|subjects|participants)\b"
)
_NEXT_CLAUSE = regex(r"; |,? (?:but|whereas|while|although|though) (?!not )")
_BRACKET = regex(r" ?(?:\([^()]{0,200}\)|\[[^\[\]]{0,200}\])")
# Any of these narrows or turns the result in a way that our short sentence would lose.
_COMPLICATIONS = word_set("""
    but whereas while although though however except only despite among subgroup who if when
    baseline trend tended tendency marginally borderline may might could numerically slightly
    decline declines decrease increase reduction reductions change changes loss gain rise drop
    fall plus combined combination both dose doses either men women""")
_NOT_AN_OUTCOME = word_set("""
    group groups effect effects difference differences improvement improvements outcome outcomes
    result results other others these measures parameters variables values patients subjects
    participants treatment supplementation placebo and or significant significantly""")
_MEASURE_WORDS = word_set("""
    level levels concentration concentrations score scores rate rates time duration risk
    incidence performance strength power pressure function activity volume intensity severity
    symptoms""")
_GENERAL = word_set("""
    a an the oral daily supplementation supplement supplements supplemented treatment treated of
    with in group arm trial condition ingestion intake people patients participants subjects
    individuals those who received receiving""")
_POINTS = {"increased": "up", "decreased": "down"}
_LONGEST_OUTCOME = 6


class Sides(NamedTuple):
    word: str | None
    """The preposition before each group. None for a link, which has no groups."""
    arm: str
    other: str | None = None


def parts_of(finding: Finding, study: Dossier, phrases: Phrases) -> tuple[str, Sides] | None:
    """The outcome and what was compared, each fit for a sentence of our own."""
    if finding.span is None or finding.subgroup or finding.hedged or finding.in_conclusion:
        return None
    if not study.is_primary or study.without_people or study.design == "nonrandomised_trial":
        return None
    clause = _NEXT_CLAUSE.split(_BRACKET.sub("", lower_case(finding.span.quote)))[0]
    if not _COMPLICATIONS.isdisjoint(words(clause)):
        return None
    if study.design == "rct":
        sides = _in_a_trial(finding, clause, study, phrases)
    else:
        sides = _against_the_healthy(finding, clause, phrases) or _linked(finding, clause, phrases)
    outcome = _outcome(finding, clause, study, phrases) if sides else None
    return (outcome, sides) if outcome and sides and _says_only_that(finding, clause) else None


def _in_a_trial(finding: Finding, clause: str, study: Dossier, phrases: Phrases) -> Sides | None:
    treatment = phrases.intervention
    if not treatment or " and " in treatment or study.has("secondary_analysis"):
        return None
    if finding.comparison != "between_groups" or _IN_SOME_PEOPLE.search(clause):
        return None
    arm = _arm_of(finding, clause)
    is_named, comparisons = _names(arm, treatment, phrases), len(_VERSUS.findall(clause))
    if is_named and not comparisons and _leads(arm, clause):
        return Sides("with", treatment)
    if phrases.comparator != "a placebo":
        return None
    is_plain = comparisons == 1 and _AGAINST_PLACEBO.search(clause)
    if not is_named and finding.direction == "no_difference":
        # With two arms there is only one comparison that it can mean.
        is_named = not arm and not _MANY_ARMS.search(study.abstract.lower())
        is_plain = is_plain or _BETWEEN_THE_GROUPS.search(clause)
    return Sides("with", treatment, "a placebo") if is_named and is_plain else None


def _against_the_healthy(finding: Finding, clause: str, phrases: Phrases) -> Sides | None:
    patients = (phrases.population or "").partition(" and healthy")[0]
    if not patients or "healthy" in patients or len(_AGAINST_HEALTHY.findall(clause)) != 1:
        return None
    return (
        Sides("in", patients, "healthy people")
        if _names(_arm_of(finding, clause), patients, phrases)
        else None
    )


def _linked(finding: Finding, clause: str, phrases: Phrases) -> Sides | None:
    """For a sentence that opens "A was associated with higher B"."""
    arm = _BRACKET.sub("", finding.arm or "")
    shape = _WAS_LINKED.search(clause)
    if not (arm and shape and clause[: shape.start()] == arm.lower()):
        return None
    follows = clause[shape.end() :].startswith(_BRACKET.sub("", finding.outcome).lower())
    clean = phrases.clean(arm) if follows and " and " not in arm else None
    return Sides(None, clean) if clean else None


def _arm_of(finding: Finding, clause: str) -> str | None:
    before_than = None if finding.arm else _BEFORE_THAN.search(clause)
    return before_than[1] if before_than else finding.arm


def _leads(arm: str | None, clause: str) -> bool:
    return bool(arm) and clause.removeprefix("the ").startswith(f"{arm} ".lower())


def _names(arm: str | None, phrase: str, phrases: Phrases) -> bool:
    """Whether the finding's arm is that group, whole: no part of it, and nothing besides."""
    long_forms = {short.lower(): long for short, long in phrases.long_forms.items()}
    spelled = " ".join(long_forms.get(word, word) for word in (arm or "").lower().split())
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
    """A second reading, by the wording checks, finds that direction and no other."""
    tokens = tokens_of(text)
    polarity = polarity_of(tokens)
    if finding.direction == "no_difference" or polarity.is_null:
        return finding.direction == "no_difference" and polarity.is_null
    by_sense = {True: "better", False: "worse", None: _POINTS[finding.direction]}
    return {pointer.direction for pointer in polarity.pointers} == {by_sense[finding.improved]}
