"""Which findings compare this ingredient's arm with the control, and how plainly they say so."""

from typing import Literal, NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import words
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.findings import Direction, Finding
from evidence_atlas.domain.supplement_use import SupplementUse
from evidence_atlas.supplements.placement.cautions import (
    NOT_THE_ARMS,
    is_doubtful,
    is_misread_null,
    is_not_ours_alone,
)

# "treated" is a name such as "the intervention group"; "unknown" is a name that tells nothing.
Side = Literal["ours", "treated", "control", "other", "unknown", "unnamed"]

_CONTROL_WORDS = frozenset({
    "placebo", "placebos", "pla", "pl", "plac", "plc", "plb", "pbo", "control", "controls", "con",
    "ctrl", "ctl", "cg", "pg", "p", "sham", "maltodextrin", "unsupplemented", "untreated", "usual",
    "decaffeinated", "cont", "carbohydrate", "dextrose", "cellulose", "isocaloric",
    "pal", "plcb", "corn", "sunflower", "safflower", "starch",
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
_TOO_COMMON = frozenset({
    "extract", "vitamin", "vitamins", "acids", "powder", "dietary", "plant", "supplements",
    "combination", "loading", "sodium", "juice", "medium", "chain", "lipid", "based", "alpha",
    "triglycerides", "starch",
})  # fmt: skip
_COMBINED = regex(
    r"\+|\bplus\b|[Cc]ombin|[Cc]o-?(?:supplement|ingest|administ)|"
    r"\b(?!RT|ET|EX)[A-Z]{2,5}[-/](?!PL|RT|ET|EX|FA)[A-Z]{2}"
)
_WITH_TRAINING = regex(r"combined with (?:\w+ )?(?:training|exercise|RT\b)")
# "Neither A nor B", and "A and B, alone or together", speak of each.
_EACH_OF = regex(r"\bnor\b|\balone (?:or|and)\b|^(?!.*(?:\+|plus|ombin| and |with)).* or ")
# An arm with a name of its own, as "the oxazepam group" has.
_NAMED_ARM = regex(r"\b(?!between|second|compar|respect)[a-z]{7,} (?:group|condition|arm)\b")
# Other people, or another time.
_NOT_AN_ARM = regex(
    r"\b(?:(?:fe)?males|(?:wo)?men|boys|girls|athletes|older|young\w*"
    r"|first|baseline|pre|before|rest|sets?|bouts?|morning|evening|beginning|start)\b"
)
_GROUP = r"(?:\w+ )?(?:group|condition|trial|treatment|arm|session|supplement)"
_COMPARES_GROUPS = regex(
    rf"(?:between|among|across)[ -](?:the )?{_GROUP}|(?:both|either|any|all|neither) {_GROUP}"
    rf"|{_GROUP}s? (?:difference|effect|by time|[x×] time)|interaction|intergroup"
    r"|\b(?:two|three|four) (?:groups|arms)|groups did not differ|effects? of supplement"
    r"|no (?:\w+ ){0,2}differences? (?:in|for|w)"
)
_IN_NO_ARM = regex(rf"\bin (?:either|neither|any)(?: of the)? {_GROUP}")
_THAN_PLACEBO = regex(r"(?:than|compared (?:to|with)|relative to) (?:\w+ ){0,5}placebo")
_TRAINING = regex(r"[Tt]raining|[Ee]xercise|\b(?:RT|RET|HIIT|AIT|SIT)\b")
_ALL_ALIKE = regex(rf"\bno (?:\w+ ){{0,2}}(?:difference|effect)|\b(?:both|all) {_GROUP}")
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
    if finding.subgroup or (finding.comparison == "within_group" and not _moved_in_no_arm(finding)):
        return None
    if finding.entered_by or not finding.span or (tabulated and not use.other_arms):
        return Attributed(finding, True) if _is_entered_for(finding, use, vocabulary) else None
    arm, comparator = (_side(name, use, vocabulary) for name in (finding.arm, finding.comparator))
    if finding.comparison == "association" or "other" in (arm, comparator):
        return None
    sentence = finding.span.quote.lower()
    # With no placebo, a comparator that has a name of its own is another treatment.
    is_rival = comparator == "unknown" and value_of(use.control) != "placebo"
    is_rival |= comparator == "unknown" and bool(_NOT_AN_ARM.search(finding.comparator or ""))
    if is_rival or NOT_THE_ARMS.search(sentence):
        return None
    tokens = words(sentence)
    names_control = not (_CONTROL_WORDS - {"p"}).isdisjoint(tokens)
    explicit = comparator == "control" or names_control or bool(_COMPARES_GROUPS.search(sentence))
    if finding.direction == "no_difference":
        is_misread = is_misread_null(finding, sentence)
        stands = not is_misread and _null_stands(finding, arm, comparator, explicit, use)
    elif is_doubtful(finding, sentence) or is_not_ours_alone(finding, sentence, use):
        stands = False
    elif arm == "control" and comparator in ("ours", "treated"):
        return Attributed(_turned_round(finding), True)
    else:
        if arm == "unnamed" and _is_only_about_ours(finding.span.quote, use, vocabulary):
            arm = "ours" if explicit or not use.other_arms else arm
        if comparator in ("unknown", "unnamed") and _outdoes_the_placebo(finding, sentence, use):
            comparator = "control"
        stands = _change_stands(finding, arm, comparator, explicit, use)
    return Attributed(finding, explicit) if stands else None


def _moved_in_no_arm(finding: Finding) -> bool:
    """If nothing changed in either group, the groups did not part."""
    is_null = finding.direction == "no_difference" and finding.span is not None
    return is_null and bool(finding.span and _IN_NO_ARM.search(finding.span.quote))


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
    if arm == "unknown" and _TRAINING.search(finding.arm or ""):
        return False
    is_compared = finding.comparison == "between_groups"
    if use.other_arms:
        return arm == "ours" and is_compared and comparator in ("control", "unnamed")
    return comparator == "control" or (arm in ("ours", "treated") and (is_compared or explicit))


def _outdoes_the_placebo(finding: Finding, sentence: str, use: SupplementUse) -> bool:
    """In a trial of two arms, what is compared with the placebo needs no name."""
    is_single = not use.other_arms and finding.comparison == "between_groups"
    return is_single and bool(_THAN_PLACEBO.search(sentence)) and not _ALL_ALIKE.search(sentence)


def _is_only_about_ours(sentence: str, use: SupplementUse, vocabulary: Vocabulary) -> bool:
    """As "Sleep was longer with zinc" is, though its subject is no arm."""
    if _ALL_ALIKE.search(sentence.lower()) or (use.other_arms and _is_paired(sentence, use)):
        return False
    return _side(sentence, use, vocabulary) == "ours"


def _is_paired(sentence: str, use: SupplementUse) -> bool:
    """An "and" may join arms unless the ingredient is the only treatment that the title names."""
    return " and " in sentence and (use.alone is not None or "ompared" not in sentence)


def _side(name: str | None, use: SupplementUse, vocabulary: Vocabulary) -> Side:
    if not name:
        return "unnamed"
    tokens = words(name)
    others = _ingredients_in(tokens, vocabulary) - _parts_of(use, vocabulary)
    if use.other_arms and (others or _COMBINED.search(_WITH_TRAINING.sub("", name))):
        is_listed = _EACH_OF.search(name) and _names_ours(tokens, use, vocabulary)
        return "ours" if is_listed else "other"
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
    named = not _parts_of(use, vocabulary).isdisjoint(_ingredients_in(tokens, vocabulary))
    # "The colostrum group" is short for bovine colostrum.
    own_name = words(vocabulary.ingredients[use.ingredient.value].name)
    short = (word for word in own_name if len(word) > 4 and word not in _TOO_COMMON)
    return named or any(label in tokens for label in (*use.labels, *short))


def _parts_of(use: SupplementUse, vocabulary: Vocabulary) -> set[str]:
    return {use.ingredient.value, *vocabulary.ingredients[use.ingredient.value].combines}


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
