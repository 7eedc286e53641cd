"""Which way a clause points: up or down, better or worse, affirmed or denied."""

from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.base.patterns import any_of, regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.base.verbs import inflections
from evidence_atlas.wording.tokens import NEGATIONS


def _forms(verbs: str, others: str) -> frozenset[str]:
    inflected = (form for verb in verbs.split() for form in (verb, *inflections(verb)))
    return frozenset(inflected) | word_set(others)


_DIRECTIONS = {
    "up": _forms(
        """increase raise elevate boost double triple quadruple enhance promote stimulate induce
        accelerate upregulate augment extend prolong lengthen heighten amplify activate facilitate
        potentiate trigger exceed encourage""",
        """higher high highest greater greatest more larger longer faster rise rises rose rising
        elevation excess twice induction upregulation enhancement positively""",
    ),
    "down": _forms(
        """decrease reduce lower cut slash halve diminish lessen inhibit suppress prevent protect
        attenuate slow shorten decline drop downregulate block curb limit abolish abrogate
        eliminate repress shrink weaken restrict delay avert mitigate minimize minimise impede
        dampen stop deactivate discourage trim curtail wane""",
        """low lowest less fewer smaller shorter slower fell fallen least reduction reductions
        protective protection prevention preventive preventative downregulation inversely inverse
        negatively suppression""",
    ),
    "better": _forms(
        "improve benefit relieve alleviate ameliorate ease cure heal restore rescue outperform",
        """better best improvement improvements amelioration beneficial superior favourable
        favorable good relief""",
    ),
    "worse": _forms(
        "worsen harm impair exacerbate aggravate deteriorate disrupt compromise",
        "worse worst poor poorer poorly harmful detrimental inferior deleterious bad",
    ),
}
DIRECTION_OF = {word: name for name, words in _DIRECTIONS.items() for word in words}
_SIGNS = {"positive": "up", "negative": "down"}
OPPOSITE = {"up": "down", "down": "up", "better": "worse", "worse": "better"}

DENIALS = NEGATIONS | word_set("""
    unable unlikely fail fails failed ineffective unchanged unaffected unaltered nonsignificant
    insignificant useless impossible incapable dispensable unnecessary rarely seldom hardly
    negligible insufficient""")
_DENYING_PHRASE = any_of(
    r"^without (?:\w+ing|any|significant)",
    r"(?<!\bas )(?<!too )(?<!ing )(?<!eat )(?<!get )little(?! is)",
    r"non significant\w*|independent of|unrelated to|very few|lacked",
    r"lacks? (?:of )?(?:effect|association|evidence|validity)|(?:is|are|was|were) lacking",
    r"too \w+ to",
)
_SAMENESS = any_of(
    r"(?<!manner )similar(?! (?:tests|results|findings|studies))",
    r"similarly$|similarit\w+|equal|equally|equivalent|comparable|identical|in line with",
    r"(?:is|are|was|were|about|stayed|remained) the same(?! species)|same (?:\w+ ){1,4}as",
    r"(?<!times )(?<!twice )(?<!half )(?<!least )as (?:likely|effective|common|\w+ious)",
)
_DESCRIBES_A_GROUP = (
    r"(?:who|whom|whose \w+(?: \w+)?|which(?: it| its)?|those|when|if|with|while"
    r"|(?:[a-z]+s|people|mice) that) (?:(?:do|did|does|are|were|is|was|ha\w+|can) )?"
)
# A "no" or "not" that denies nothing about the result.
_IDLE_NEGATION = any_of(
    r"not (?:only|just|yet|previously|all|always|necessarily|to|without|solely)|(?:or|if) not?",
    r"no (?:more|less|fewer) than \d\w*|never (?:smok|us|drink)\w+|no (?:symptoms|other|matter)",
    r"would not have|not [a-z]+ing (?:any|an?|the)",
    r"(?:heart|kidney|renal|liver|respiratory|organ|treatment) fail\w+",
    rf"{_DESCRIBES_A_GROUP}(?:not|no|never|fail\w*|unable)",
)
_COMPARATOR = regex(
    r"(?<=\w) (?:than|compared (?:with|to)|versus|vs|relative to) [^,]{0,60}?"
    r"(?= , |$|(?<!who)(?<!that) (?:was|were|did|is|are|had) )"
)
# A direction word that gives no direction: part of a name, or of an amount.
_IDLE_DIRECTION = any_of(
    r"(?:more|less|fewer|greater) than (?:\d\w*|half|one|two|three|four|five|ten|a)",
    r"least(?! likely| risk| at )|(?:more|less) effective|high blood pressure",
    r"(?:high|low)(?:er)? (?:doses?|density|income|quality|certainty|resolution|grade|throughput)",
    r"(?:high|low)(?:er)? (?:respiratory|back|limbs?|extremity|school)",
    r"double (?:blind|mask|strand)\w*|triple \w+ therapy|protective (?:clothing|equipment)",
    r"limited (?:data|information|evidence)",
)
# "Among patients at high risk" says who took part, not what happened to them.
_PEOPLE = "patients|people|persons|adults|those|individuals|participants|women|men|children"
_WHO_TOOK_PART = any_of(rf"(?:among|in|for|of|to) (?:\w+ )?(?:{_PEOPLE}) at$")
_IDLE_AFTER = word_set("or cognitive functional no give gives gave")
# Taking a thing away turns round what is said of it.
REMOVALS = word_set("""
    lack lacking lacks loss deficiency deficient knockout knockdown deletion depletion ablation
    absence inhibition inhibiting blockade blocking silencing inactivation downregulation
    disruption removal withdrawal stopping quitting cessation lifting without little short
    insufficient inadequate deprivation skipping avoid avoiding avoided""")

POLAR_WORDS = frozenset(DIRECTION_OF) | DENIALS


class Pointer(NamedTuple):
    at: int
    direction: str


class Polarity(NamedTuple):
    negated: bool
    """It says that something is not so."""
    sameness: bool
    """It says that two things are alike."""
    pointers: tuple[Pointer, ...]

    @property
    def is_null(self) -> bool:
        return self.negated or self.sameness


def _sign_of_link(tokens: Sequence[str], at: int) -> str | None:
    """Of "a positive association", but not of "a positive test"."""
    is_link = " ".join(tokens[at + 1 : at + 2]).startswith(("associat", "correlat", "relation"))
    return _SIGNS[tokens[at]] if is_link else None


def polarity_of(tokens: Sequence[str]) -> Polarity:
    asserted = _IDLE_NEGATION.sub("", _COMPARATOR.sub("", " ".join(tokens)))
    negated = bool(DENIALS.intersection(asserted.split()) or _DENYING_PHRASE.search(asserted))
    pointers = tuple(
        Pointer(at, way)
        for at, word in enumerate(tokens)
        if (way := DIRECTION_OF.get(word) or (word in _SIGNS and _sign_of_link(tokens, at)))
        and not (at and tokens[at - 1] in _IDLE_AFTER)
        and not (
            tokens[at - 1] == "at" and _WHO_TOOK_PART.search(" ".join(tokens[max(0, at - 4) : at]))
        )
        and not _IDLE_DIRECTION.match(" ".join(tokens[at : at + 3]))
    )
    sameness = not pointers and bool(_SAMENESS.search(asserted))
    # "Not the same" says that they differ.
    return Polarity(negated and not sameness, sameness and not negated, pointers)
