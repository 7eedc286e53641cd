"""Which findings compare this ingredient's arm with the control, and how plainly they say so."""

import re
from typing import Literal, NamedTuple

from evidence_atlas.base.phrases import words
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.findings import Direction, Finding
from evidence_atlas.domain.supplement_use import SupplementUse

# "treated" is a name such as "the intervention group"; "unknown" is a name that tells nothing.
Side = Literal["ours", "treated", "control", "other", "unknown", "unnamed"]

_CONTROL_WORDS = frozenset({
    "placebo", "placebos", "pla", "pl", "plac", "plc", "plb", "pbo", "control", "controls", "con",
    "ctrl", "ctl", "cg", "pg", "p", "sham", "maltodextrin", "unsupplemented", "untreated", "usual",
    "decaffeinated", "cont", "carbohydrate", "dextrose", "cellulose", "isocaloric",
    "corn", "sunflower", "safflower", "starch",
})  # fmt: skip
_TREATED_WORDS = frozenset({
    "treatment", "treated", "intervention", "experimental", "active", "supplement", "supplements",
    "supplemented", "supplementation", "extract", "verum", "dose", "doses", "mg", "iu", "ingestion",
    "test", "study",
})  # fmt: skip
# The subject of a sentence is not always an arm.
_ANALYSIS_WORDS = frozenset({
    "anova", "analysis", "analyses", "results", "data", "finding", "findings", "model", "models",
    "statistical", "comparison", "comparisons",
})  # fmt: skip
_TOO_COMMON = frozenset({"extract", "vitamin", "vitamins", "acids", "powder", "dietary", "plant"})
_COMBINED = re.compile(
    r"\+|\bplus\b|[Cc]ombin|[Cc]o-?(?:supplement|ingest|administ)|"
    r"\b(?!RT|ET|EX)[A-Z]{2,5}[-/](?!PL|RT|ET|EX|FA)[A-Z]{2}"
)
# An arm with a name of its own, as "the oxazepam group" has.
_NAMED_ARM = re.compile(r"\b(?!between|second|compar|respect)[a-z]{7,} (?:group|condition|arm)\b")
_PEOPLE = re.compile(r"\b(?:(?:fe)?males|(?:wo)?men|boys|girls|athletes|older|young\w*)\b")
_GROUP = r"(?:\w+ )?(?:group|condition|trial|treatment|arm|session|supplement)"
_COMPARES_GROUPS = re.compile(
    rf"(?:between|among|across)[ -](?:the )?{_GROUP}|(?:both|either|any|all|neither) {_GROUP}"
    rf"|{_GROUP}s? (?:difference|effect|by time|[x×] time)|interaction|intergroup"
    r"|\b(?:two|three|four) (?:groups|arms)|groups did not differ|effects? of supplement"
    r"|no (?:\w+ ){0,2}differences? (?:in|for|w)"
)
# Sentences that are not about the trial's arms as they were randomised.
_NOT_THE_ARMS = re.compile(
    r"sub-?group|subset|stratif|genotype|carriers|homozyg|responders|consumers|healthy controls"
    r"|based on baseline|(?:low|high)(?:est|er)? baseline|within[ -](?:each )?group(?:,| analys)"
    r"|percentile|effect modif|(?:among|in) \w+ with (?:\w+ ){0,3}(?:[<>≤≥]|below|above)"
    r"|\bmice\b|\brats\b"
)
_NULL_OF_OTHER_ARMS = re.compile(
    r"(?:unchanged|stable|no \w* ?changes?) in the (?:placebo|control)|group, in which no"
    r"|(?:between|both) (?:the )?(?:two )?(?:supplement\w*|dos\w+) groups"
)
_NO_GROUP_EFFECT = re.compile(
    r"\bno (?:significant )?(?:treatment|group|interaction)[ -](?:main )?effect"
    r"|both the placebo and|(?:in|for) both (?:groups|conditions)|with either"
)
_SHORT_OF_SIGNIFICANCE = re.compile(r"not (?:statistically )?significant|\btrend|\btend(?:ed|ency)")
_SIGNIFICANT = re.compile(r"\bp\s?[<≤=]|significantly")
_DOUBTFUL = re.compile(
    r"\b(?:minimal|little|negligible|limited|trivial|marginal|may|might|potential\w*|possibl[ey])\b"
)
_ALL_ALIKE = re.compile(rf"\bno (?:\w+ ){{0,2}}(?:difference|effect)|\b(?:both|all) {_GROUP}")
_OPPOSITE: dict[Direction, Direction] = {
    "increased": "decreased",
    "decreased": "increased",
    "no_difference": "no_difference",
}


class Attributed(NamedTuple):
    finding: Finding
    """With this ingredient as its arm."""
    explicit: bool
    """Its sentence names the control, or says that groups were compared."""


def against_control(
    finding: Finding, use: SupplementUse, vocabulary: Vocabulary, tabulated: bool = False
) -> Attributed | None:
    """None for a finding that is about anything else, or that may be.

    A review's table, like a person's entry, states a trial's comparison and nothing else.
    """
    if finding.subgroup or finding.comparison == "within_group":
        return None
    if finding.entered_by or not finding.span or (tabulated and not use.other_arms):
        return Attributed(finding, True) if _is_entered_for(finding, use, vocabulary) else None
    arm, comparator = (_side(name, use, vocabulary) for name in (finding.arm, finding.comparator))
    if finding.comparison == "association" or "other" in (arm, comparator):
        return None
    sentence = finding.span.quote.lower()
    # With no placebo, a comparator that has a name of its own is another treatment.
    is_rival = comparator == "unknown" and value_of(use.control) != "placebo"
    is_rival |= comparator == "unknown" and bool(_PEOPLE.search(finding.comparator or ""))
    if is_rival or _NOT_THE_ARMS.search(sentence):
        return None
    tokens = words(sentence)
    names_control = not (_CONTROL_WORDS - {"p"}).isdisjoint(tokens)
    explicit = comparator == "control" or names_control or bool(_COMPARES_GROUPS.search(sentence))
    if finding.direction == "no_difference":
        is_misread = _is_misread_null(finding, sentence)
        stands = not is_misread and _null_stands(finding, arm, comparator, explicit, use)
    elif _is_doubtful(finding, sentence) or _is_not_ours_alone(finding, sentence, use):
        stands = False
    elif arm == "control" and comparator in ("ours", "treated"):
        return Attributed(_turned_round(finding), True)
    else:
        if arm == "unnamed" and _is_only_about_ours(finding.span.quote, use, vocabulary):
            arm = "ours" if explicit or not use.other_arms else arm
        stands = _change_stands(finding, arm, comparator, explicit, use)
    return Attributed(finding, explicit) if stands else None


def _is_misread_null(finding: Finding, sentence: str) -> bool:
    is_excepted = finding.outcome.lower().partition(" (")[0] in sentence.partition(" except ")[2]
    is_of_others = not (finding.arm and finding.comparator) and _NULL_OF_OTHER_ARMS.search(sentence)
    return bool(is_excepted or is_of_others)


def _is_not_ours_alone(finding: Finding, sentence: str, use: SupplementUse) -> bool:
    is_shared = _NO_GROUP_EFFECT.search(sentence) or (use.other_arms and "combin" in sentence)
    return bool(is_shared) and not finding.comparator


def _is_doubtful(finding: Finding, sentence: str) -> bool:
    falls_short = _SHORT_OF_SIGNIFICANCE.search(sentence) and not _SIGNIFICANT.search(sentence)
    return bool(falls_short or _DOUBTFUL.search(sentence)) and not finding.estimate


def _is_entered_for(finding: Finding, use: SupplementUse, vocabulary: Vocabulary) -> bool:
    """It is for every ingredient of the trial, unless its arm names another."""
    named = _ingredients_in(words(finding.arm or ""), vocabulary)
    return not named or use.ingredient.value in named


def _null_stands(
    finding: Finding, arm: Side, comparator: Side, explicit: bool, use: SupplementUse
) -> bool:
    if arm == comparator in ("ours", "unknown") or (arm == "control" and comparator == "unnamed"):
        return False
    if use.other_arms and "ours" not in (arm, comparator):
        return explicit and arm in ("unnamed", "treated") and comparator in ("unnamed", "control")
    return explicit or arm != "unknown" or finding.comparison == "between_groups"


def _change_stands(
    finding: Finding, arm: Side, comparator: Side, explicit: bool, use: SupplementUse
) -> bool:
    if arm == "control" or comparator in ("ours", "treated"):
        return False
    is_compared = finding.comparison == "between_groups"
    if use.other_arms:
        return arm == "ours" and is_compared and comparator in ("control", "unnamed")
    return comparator == "control" or (arm in ("ours", "treated") and (is_compared or explicit))


def _is_only_about_ours(sentence: str, use: SupplementUse, vocabulary: Vocabulary) -> bool:
    """As "Sleep was longer with zinc" is, though its subject is no arm."""
    if _ALL_ALIKE.search(sentence.lower()) or (use.other_arms and " and " in sentence):
        return False
    return _side(sentence, use, vocabulary) == "ours"


def _side(name: str | None, use: SupplementUse, vocabulary: Vocabulary) -> Side:
    if not name:
        return "unnamed"
    tokens = words(name)
    others = _ingredients_in(tokens, vocabulary) - {use.ingredient.value}
    if use.other_arms and (others or _COMBINED.search(name)):
        return "other"
    if _names_ours(tokens, use, vocabulary):
        return "ours"
    if not _CONTROL_WORDS.isdisjoint(tokens):
        return "control"
    if not _ANALYSIS_WORDS.isdisjoint(tokens):
        return "unnamed"
    if "training" in tokens and not any(word.startswith("supplement") for word in tokens):
        return "unknown"
    if not _TREATED_WORDS.isdisjoint(tokens):
        return "treated"
    return "other" if _NAMED_ARM.search(name.lower()) else "unknown"


def _names_ours(tokens: list[str], use: SupplementUse, vocabulary: Vocabulary) -> bool:
    named = use.ingredient.value in _ingredients_in(tokens, vocabulary)
    # "The colostrum group" is short for bovine colostrum.
    own_name = words(vocabulary.ingredients[use.ingredient.value].name)
    short = (word for word in own_name if len(word) > 4 and word not in _TOO_COMMON)
    return named or any(label in tokens for label in (*use.labels, *short))


def _ingredients_in(tokens: list[str], vocabulary: Vocabulary) -> set[str]:
    named = vocabulary.ingredient_index.values_in(tokens)
    return {one.ingredient for one in named if one.ingredient and not one.deficiency}


def _turned_round(finding: Finding) -> Finding:
    """Its numbers are dropped: papers that name the control first order them either way."""
    return finding.model_copy(
        update={
            "direction": _OPPOSITE[finding.direction],
            "improved": None if finding.improved is None else not finding.improved,
            "arm": finding.comparator,
            "comparator": finding.arm,
            "estimate": None,
            "numbers": None,
        }
    )
