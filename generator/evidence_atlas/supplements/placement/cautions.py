"""Wording that makes a finding unsafe to count, whichever arm it is about."""

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.supplement_use import SupplementUse

# Sentences that are not about the trial's arms as they were randomised.
NOT_THE_ARMS = regex(
    r"sub-?group|subset|stratif|genotype|carriers|homozyg|responders|consumers|healthy controls"
    r"|based on baseline|(?:low|high)(?:est|er)? baseline|within[ -](?:each )?group(?:,| analys)"
    r"|percentile|effect modif|(?:among|in) \w+ with (?:\w+ ){0,3}(?:[<>≤≥]|below|above)"
    r"|\bmice\b|\brats\b|exploratory|\b(?:race,|ethnicity|demographic|age, (?:sex|gender))"
    r"|among \w+ who\b|\bin those (?:with|who)\b|only in (?:the )?(?:wo|fe)?m(?:en|ales)"
)
_NULL_OF_OTHER_ARMS = regex(
    r"(?:unchanged|stable|no \w* ?changes?) in the (?:placebo|control)|group, in which no"
    r"|^(?:\w+, )?(?:for|in) (?:the )?(?:pla?|placebo) group"
    r"|(?:whereas|while|but) (?:the )?(?:placebo|control) group (?:did not|showed no)"
    r"|(?:across|between|among) (?:the )?(?:different )?(?:\w+ )?dos(?:es|ages)\b"
    r"|dose-dependent diff"
    r"|(?:between|both) (?:the )?(?:two )?(?:supplement\w*|dos\w+) groups"
)
_NULL_OF_ONE_ARM = regex(
    r"\b(?:whereas|while|but)\b.{0,60}(?:increase|decrease|reduc|improve|rose|fell).{0,60}"
    r"\bin (?:the )?(?:pla?\b|placebo|control)"
)
_NEGATED = regex(
    r"\b(?:no|not|non|nor|neither|none|without|ns|similar\w*|same|comparable|equal\w*|equivalent"
    r"|un\w+|fail\w*|lack\w*|trend\w*|tend\w*|insignifican\w*|nonsignifican\w*|absence|little"
    r"|ineffective|trivial|stable|remained|independent\w*"
    r"|regardless|irrespective|only|except)\b|n't"
)
SIGNIFICANT_P = regex(r"\b[pP]\s?(?:[<≤]\s?0?\.0|=\s?0?\.0[0-4])")
_DENIAL = regex(r"\b(?:no|not|non\w*|without|unchanged|unaltered|similar\w*|equal\w*|tend\w+)\b")
_OF_THE_ARMS = regex(
    r"(?:between|among|across)[ -](?:[\w-]+ ){0,3}(?:group|condition|treatment|trial|arm)"
    r"|interaction|intergroup|(?:group|treatment) (?:effect|differ)|(?:both|all) (?:groups|trials)"
    r"|effect (?:of|from) (?!\w* ?(?:mode|sex|time|genotype|dose))|\bby (?:treatment|supplement)"
)
_SAFETY_CHECK = regex(
    r"safety (?:param|indic|lab|meas|marker)|well[ -]tolerated"
    r"|(?:side[ -]effects|adverse \w+),? (?:such as|including|like)"
)
_NO_GROUP_EFFECT = regex(
    r"\bno (?:significant )?(?:treatment|group|interaction)[ -](?:main )?effect"
    r"|not significantly different between|no significant differences between|correlat"
    r"|superior to|^both [\w-]+ and [\w-]*pla"
    r"|\bno group or|both the placebo and|(?:in|for) both (?:groups|conditions)|with either"
)
_SHORT_OF_SIGNIFICANCE = regex(r"not (?:statistically )?significant|\btrend|\btend(?:ed|ency)")
_NEARLY_SIGNIFICANT = regex(r"(?:nearly|almost|approach\w+) (?:statistical\w* )?significan")
_SIGNIFICANT = regex(r"\bp\s?[<≤=]|significantly")
_TOGETHER = regex(r"combin|together")
_DOUBTFUL = regex(
    r"\b(?:minimal|little|negligible|limited|trivial|marginal|may|might"
    r"|necessary|warranted|potential\w*|possibl[ey])\b"
)
_HARMS = regex(r"[Aa]dverse|[Ss]ide")


def is_misread_null(finding: Finding, sentence: str) -> bool:
    is_excepted = finding.outcome.lower().partition(" (")[0] in sentence.partition(" except ")[2]
    is_of_others = not (finding.arm and finding.comparator) and _NULL_OF_OTHER_ARMS.search(sentence)
    # A change that is worded as one, and undone only by a borderline number, is neither.
    is_unsaid = not (_NEGATED.search(sentence) or finding.estimate)
    is_of_one_arm = not finding.comparator and _NULL_OF_ONE_ARM.search(sentence)
    is_routine = _SAFETY_CHECK.search(sentence) and not _HARMS.search(finding.outcome)
    is_misread = is_excepted or is_of_others or is_unsaid or is_of_one_arm or is_routine
    return bool(is_misread) or _denies_something_else(finding, sentence)


def _denies_something_else(finding: Finding, sentence: str) -> bool:
    """As in "it rose (p < 0.01), with no effect of sex": the denial must be about the arms."""
    at = sentence.find(finding.outcome.lower().partition(" (")[0])
    denial = _DENIAL.search(sentence)
    if at < 0 or not denial or not SIGNIFICANT_P.search(sentence, at, denial.start()):
        return False
    return not _OF_THE_ARMS.search(sentence, max(at, denial.start() - 45))


def is_not_ours_alone(finding: Finding, sentence: str, use: SupplementUse) -> bool:
    is_shared = _NO_GROUP_EFFECT.search(sentence) or (use.other_arms and _TOGETHER.search(sentence))
    return bool(is_shared) and not finding.comparator


def is_doubtful(finding: Finding, sentence: str) -> bool:
    falls_short = _SHORT_OF_SIGNIFICANCE.search(sentence) and not _SIGNIFICANT.search(sentence)
    hedged = _DOUBTFUL.search(sentence) or _NEARLY_SIGNIFICANT.search(sentence)
    is_tested = finding.comparator and "significantly" in sentence and not finding.hedged
    return bool(falls_short or (hedged and not is_tested)) and not finding.estimate
