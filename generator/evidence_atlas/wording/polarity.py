"""Which way a clause points: up or down, better or worse, affirmed or denied."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.wording.tokens import NEGATIONS, inflections, word_set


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
        dampen stop deactivate discourage""",
        """low lowest less fewer smaller shorter slower fell fallen least reduction reductions protective
        protection prevention downregulation inversely inverse negatively suppression""",
    ),
    "better": _forms(
        "improve benefit relieve alleviate ameliorate ease cure heal restore rescue outperform",
        "better best improvement improvements amelioration beneficial superior favourable favorable good relief",
    ),
    "worse": _forms(
        "worsen harm impair exacerbate aggravate deteriorate disrupt compromise",
        "worse worst poor poorer poorly harmful detrimental inferior deleterious bad",
    ),
}
DIRECTION_OF = {word: name for name, words in _DIRECTIONS.items() for word in words}
OPPOSITE = {"up": "down", "down": "up", "better": "worse", "worse": "better"}

DENIALS = NEGATIONS | word_set("""
    unable unlikely fail fails failed ineffective unchanged unaffected unaltered nonsignificant
    insignificant useless impossible incapable dispensable unnecessary rarely seldom hardly
    negligible insufficient""")
_DENYING_PHRASE = re.compile(
    r"\b(?:little(?! is)|non significant\w*|independent of|unrelated to|very few"
    r"|lack(?:s|ed)? (?:of )?(?:effect|association|evidence|validity)|lacked|(?:is|are|was|were) lacking)\b"
)
_SAMENESS = re.compile(
    r"\b(?:(?<!manner )similar(?! (?:tests|results|findings|studies))|equal|equally|equivalent|comparable|identical"
    r"|(?:is|are|was|were|about|stayed|remained) the same(?! species)|same (?:\w+ ){1,4}as|regardless of|in line with"
    r"|(?<!times )(?<!twice )(?<!half )(?<!least )as (?:likely|effective|common|\w+ious|susceptible))\b"
)
# A "no" or "not" that denies nothing about the result.
_IDLE_NEGATION = re.compile(
    r"\bnot (?:only|just|yet|previously|all|always|necessarily|to|without|solely)\b|\b(?:or|if) not?\b"
    r"|\bno (?:more|less|fewer) than \d|\bnever (?:smok|us|drink)\w+|\bno (?:symptoms|other|matter)"
    r"|\bwould not have|\b(?:heart|kidney|renal|liver|respiratory|organ|treatment) fail\w+"
    r"|\b(?:who|whom|whose \w+(?: \w+)?|which(?: it| its)?|those|when|if|with|while|(?:[a-z]+s|people|mice) that) "
    r"(?:(?:do|did|does|are|were|is|was|ha\w+|can) )?(?:not|no|never|fail\w*|unable)\b"
)
_COMPARATOR = re.compile(
    r"(?<=\w) (?:than|compared (?:with|to)|versus|vs|relative to) [^,]{0,60}?(?= , |$| (?:was|were|did|is|are|had) )"
)
# A direction word that gives no direction: part of a name, or of an amount.
_IDLE_DIRECTION = re.compile(
    r"(?:more|less|fewer|greater) than (?:\d\w*|half|one|two|three|four|five|ten|a)\b|least (?!likely|risk|at )|high resolution|(?:more|less) effective"
    r"|(?:high|low|higher|lower) (?:dose|density|income|quality|certainty|respiratory|back|limb|extremity|school|grade|throughput|blood pressure$)"
    r"|high blood pressure|double (?:blind|mask|strand)|limited (?:data|information|evidence)|triple \w+ therapy|protective (?:clothing|equipment)"
)
_IDLE_AFTER = word_set("or cognitive functional no live give gives gave")
# Taking a thing away turns round what is said of it.
REMOVALS = word_set("""
    lack lacking lacks loss deficiency deficient knockout knockdown deletion depletion ablation
    absence inhibition inhibiting blockade blocking silencing inactivation downregulation
    disruption removal withdrawal stopping quitting cessation lifting without""")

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


def polarity_of(tokens: Sequence[str]) -> Polarity:
    asserted = _IDLE_NEGATION.sub("", _COMPARATOR.sub("", " ".join(tokens)))
    negated = bool(DENIALS.intersection(asserted.split()) or _DENYING_PHRASE.search(asserted))
    pointers = tuple(
        Pointer(at, DIRECTION_OF[word])
        for at, word in enumerate(tokens)
        if word in DIRECTION_OF
        and not (at and tokens[at - 1] in _IDLE_AFTER)
        and not _IDLE_DIRECTION.match(" ".join(tokens[at : at + 3]))
    )
    sameness = not pointers and bool(_SAMENESS.search(asserted))
    # "Not the same" says that they differ.
    return Polarity(negated and not sameness, sameness and not negated, pointers)
