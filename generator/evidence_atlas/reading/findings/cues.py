"""The words that say which way an outcome went, and how surely."""

from typing import NamedTuple

from evidence_atlas.base.phrases import word_set
from evidence_atlas.base.verbs import verbs


class Sense(NamedTuple):
    sign: int
    is_quality: bool = False
    """Better or worse, rather than more or less."""

    def times(self, other: "Sense") -> "Sense":
        """The opposite way if `other` is down or worse."""
        return Sense(self.sign * other.sign, self.is_quality or other.is_quality)

    def of(self, change: "Sense") -> "Sense":
        """A "better" "reduction" is still a fall, and a "smaller" "improvement" is worse."""
        return Sense(self.sign * change.sign, change.is_quality)


UP, DOWN, BETTER, WORSE = Sense(1), Sense(-1), Sense(1, True), Sense(-1, True)


CUES: tuple[tuple[str, Sense, frozenset[str]], ...] = (
    (
        "V",
        UP,
        verbs(
            "increase raise elevate augment boost prolong extend lengthen promote stimulate"
            " upregulate up-regulate double triple accelerate potentiate preserve heighten"
            " strengthen"
        )
        | word_set("rose rises risen grew gained"),
    ),
    (
        "V",
        DOWN,
        verbs(
            "decrease reduce decline diminish attenuate suppress inhibit shorten lessen blunt"
            " prevent downregulate down-regulate halve mitigate slow abolish eliminate minimize"
            " minimise counteract"
        )
        | word_set(
            "depressed lowered lowers lowering fell fallen dropped cut cuts slashes slashed lost"
            " protect_against protects_against protected_against protective_against"
        ),
    ),
    (
        "V",
        BETTER,
        verbs("improve enhance ameliorate alleviate relieve ease restore") | word_set("benefited"),
    ),
    ("V", WORSE, verbs("worsen impair deteriorate exacerbate aggravate")),
    (
        "J",
        UP,
        word_set(
            "higher greater larger longer more bigger stronger heavier highest greatest largest"
            " longest thicker deeper wider farther steeper more_frequent more_frequently"
            " more_common more_commonly more_often more_prevalent more_likely more_pronounced"
            " more_severe more_marked more_intense"
        ),
    ),
    (
        "J",
        DOWN,
        word_set(
            "lower smaller shorter less fewer lesser weaker lowest smallest shortest earlier"
            " sooner thinner cheaper milder less_frequent less_frequently less_common"
            " less_commonly less_often less_prevalent less_likely less_pronounced less_severe"
            " less_marked less_intense"
        ),
    ),
    (
        "J",
        BETTER,
        word_set(
            "better superior best faster quicker more_effective more_efficacious more_effectively"
            " more_favorable more_favourable more_rapid more_rapidly outperformed more_quickly"
            " more_beneficial more_successful beneficial_effect beneficial_effects positive_effect"
            " positive_effects favorable_effects favourable_effects favorable_effect"
            " favourable_effect ergogenic_effect ergogenic_effects"
        ),
    ),
    (
        "J",
        WORSE,
        word_set(
            "worse poorer inferior worst slower less_effective less_favorable less_favourable"
            " detrimental_effect detrimental_effects"
        ),
    ),
    (
        "N",
        UP,
        word_set(
            "elevation elevations rise_in rise_of increment increments prolongation upregulation"
            " gain_in gains"
        ),
    ),
    (
        "N",
        DOWN,
        word_set(
            "reduction reductions drop_in fall_in loss_in decrement decrements attenuation"
            " suppression shortening downregulation"
        ),
    ),
    ("N", BETTER, word_set("improvement improvements enhancement enhancements amelioration")),
    ("N", WORSE, word_set("deterioration")),
)

SENSES = {term: sense for _, sense, group in CUES for term in group}

ASSOCIATION_NOUNS = word_set(
    "association associations correlation correlations relationship relationships relation link"
)
SIGNIFICANT = word_set("significant significantly significance")
INSIGNIFICANT = word_set(
    "nonsignificant non-significant nonsignificantly non-significantly insignificant"
    " insignificantly non-statistically numerically"
)
RELIEF = verbs("ameliorate alleviate relieve ease")
"""Their object is something bad, whatever its name."""
FAVOURING = word_set("in_favor_of in_favour_of favoring favouring")
INVERSE = word_set("inverse inversely negatively negative_correlation negative_association")
HEDGES = word_set(
    "may might could possibly potentially probably likely appear appears appeared seem"
    " seems seemed perhaps can"
)
