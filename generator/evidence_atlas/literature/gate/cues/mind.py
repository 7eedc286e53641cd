"""Putting an illness down to the mind."""

from evidence_atlas.base.patterns import any_of, holds_any, regex
from evidence_atlas.base.phrases import word_set, words
from evidence_atlas.literature.gate.cues.stance import is_denied

_MIND = (
    r"(?:psycholog\w+|psychiatric|psychosocial|emotional|mental|anxiety|depression|stress|fear"
    r"|beliefs?|thoughts|thinking|attitudes?|expectations?|catastrophi\w+|deconditioning|inactivity"
    r"|personality|perfectionism|avoidance|worry\w*|the mind|unfit|mindset)"
)
_ILLNESS = (
    r"(?:illness|condition|syndrome|disease|symptoms|fatigue|cfs|me/cfs|long[ -]covid|disorder)"
)
_PSYCHOSOMATIC = any_of(
    r"psychosomatic(?! (?:rehab|clinic|medicine|depart|hospital|inpatient|care|treatment|ward))",
    r"psychogenic|somatoform|somati[sz]ation|functional somatic|hysteri\w+|hypochondria\w*",
    r"(?:all )?in (?:the|their|patients'?) (?:minds?|heads?)(?! and neck)|imagin(?:ed|ary)",
    r"(?:psycholog\w+|mental|emotional|behaviou?ral) (?:in )?"
    r"(?:origins?|nature|basis|roots?|a?etiology)",
    r"(?:is|as) (?:\w+ly )?(?:an? )?(?:\w+ly )?(?:psychological|psychiatric|mental|behaviou?ral)"
    r"(?: (?:health )?(?:illness|disorder|condition|problem|issue|phenomenon|disease)"
    r"|(?=[.,]| rather))",
    rf"{_ILLNESS} (?:[\w/-]+ ){{0,4}}(?:(?:caused|maintained|perpetuated|driven|explained|sustained"
    rf"|produced|kept going|fuelled) by|(?:stems?|results?|arises?|comes?) from|due to|rooted in"
    rf"|down to|(?:a|the) (?:product|result|form|manifestation) of) (?:[\w'-]+ ){{0,3}}{_MIND}",
    rf"{_MIND} (?:\w+ ){{0,4}}(?:causes?|maintains?|perpetuates?|drives?|underlies?|sustains?"
    r"|keeps?|prolongs?|creates?|explains?|behind)"
    rf" (?:[\w'-]+ ){{0,2}}{_ILLNESS}",
    rf"{_MIND}(?:,| \w+,) (?:not|rather than) (?:an? |the )?"
    r"(?:disease|illness|virus|biology|physical|body)",
    rf"(?:is|are|reflects?) (?:really|just|simply|merely|only|nothing but) (?:an? )?{_MIND}",
    rf"{_MIND} (?:by another name|in disguise)|(?:believe|think|convinced) (?:that )?they are "
    r"(?:ill|sick)",
    r"(?:somatic symptom|conversion|bodily distress|factitious|functional) (?:disorder|syndrome)s?",
    r"learn(?:ed|t) (?:behaviou?r|response|illness|habit)|imagin(?:e|es|ing)|malinger\w*|neurosis"
    r"|neurotic",
    r"mind over (?:matter|body)|(?:state|trick|product|creation) of (?:the )?mind|sociogenic"
    r"|psychosocial illness|mind-body,? (?:\w+ )?(?:illness|disorder|condition|syndrome)",
    rf"{_MIND} is (?:the|a|its) (?:\w+ )?(?:cause|root|source|reason|explanation)",
    r"(?:think|talk|worry|believe|will)(?:s|ed)? (?:themselves|yourself) (?:ill|sick|into)",
    r"(?:unhelpful|dysfunctional|false|faulty|maladaptive) (?:illness )?(?:beliefs|cognitions)",
)
_NO_BODILY_CAUSE = regex(
    r"\b(?:no|without an?y?|not an?) (?:\w+ )?(?:physical|organic|biological|bodily|real) "
    r"(?:cause|basis|illness|disease)|\bnothing (?:is )?physically wrong"
    r"|\bnot (?:\w+ )?(?:physically|really|truly|medically) (?:ill|sick|unwell)"
)
# The patterns above are slow, and cannot match without one of these.
_STEMS_OF_THE_MIND = (
    "psych", "somat", "hyster", "hypochond", "mind", "head", "imagin", "mental", "emotion",
    "behavio", "anxiety", "depression", "stress", "fear", "belie", "thought", "think", "convinc",
    "attitude", "expect", "catastroph", "decondition", "inactiv", "personality", "perfection",
    "avoidance", "worry", "unfit", "cognitions", "conversion", "factitious", "functional", "learn",
    "malinger", "neuros", "neurotic", "sociogenic", "physical", "organic", "biological", "bodily",
    "real", "truly", "medically",
)  # fmt: skip
_DENIED_INSIDE = regex(
    r"\b(?:not|never|cannot|no) (?:\w+ )?(?:\w+ed|due|a|an|causes?|explains?|drives?|stems?) "
    r"(?!illness|disease|virus)"
)
_DISPUTES = regex(
    r"dismiss|stigma|wrongly|mistaken|misdiagnos|misattribut|mislabel|misconce|challeng|refut"
    r"|disput|reject|against|contradict|historic|myth|gaslight|disbelie|label|\btold\b|harm"
    r"|psychologi[sz]|controvers|debate|recogni[sz]ed|inconsistent with|\bonce\b"
    r"|\boften (?:seen|viewed|regarded)"
)

# In our own voice the mind may be measured, linked or affected. Anything else said of it counts.
_OF_THE_MIND = any_of(
    _MIND,
    r"minds?|psyche|emotions?|feelings|distress|trauma\w*|anxious|nerves|nervous(?! system)|panic",
    r"afraid|fear\w+|worri\w+|believ\w+|thinks?|expects?|suggestion|nocebo|willpower|motivation",
    r"attention[ -]seek\w+|lonel\w+|unhapp\w+|pessimis\w+|perfectionis\w+|coping|outlook|habits?",
    r"decondition\w+|out of (?:shape|condition)|lack of (?:fitness|exercise|effort)|laz(?:y|iness)",
    r"exaggerat\w+|fak(?:e|es|ing)|pretend\w*|sick role|self-inflicted|burnout|social media",
)
_BLAMES_THE_ILL = any_of(
    r"(?:patients|people|sufferers) (?:[\w/-]+ ){0,6}"
    r"(?:too much|(?:because|if|as if) they|themselves|simply|merely|choose to|learn(?:ed|t)? to)"
)
_NOT_THE_MIND = any_of(
    r"(?:oxidative|cell\w*|orthostatic|physical|physiological) stress|stress (?:test|hormone)\w*",
    r"(?:authors|researchers|team|scientists) (?:think|believe|expect|stress)|respiratory distress",
    r"(?:the|small|damaged) nerves|(?:keep|bear|kept|borne) in mind|mental (?:fatigue|effort)",
)
_ONLY_DESCRIBES = word_set("""
    had reported described said measured assessed scored scores tested compared studied included
    include includes including covers examined asked looked found linked associated related
    correlated common likely levels rates higher lower also such together alongside
    affect affects affected impact toll problems trouble difficulty difficulties memory
    questionnaire questionnaires trial support population intervention comparator were was""")


def psychologising_in(lower: str) -> str | None:
    """A hedge does not excuse it. A sentence that disputes the view, or denies it, is passed."""
    if not holds_any(lower, _STEMS_OF_THE_MIND):
        return None
    if found := _NO_BODILY_CAUSE.search(lower):
        return None if _DISPUTES.search(lower) else found[0]
    for found in _PSYCHOSOMATIC.finditer(lower):
        if not (
            _DISPUTES.search(lower)
            or is_denied(lower, found.start() + 1)
            or _DENIED_INSIDE.search(found[0])
        ):
            return found[0]
    return None


def leans_on_the_mind(lower: str) -> str | None:
    """Stricter than `psychologising_in`, and too strict for the authors' own sentences."""
    if not _ONLY_DESCRIBES.isdisjoint(words(lower)) or _DISPUTES.search(lower):
        return None
    rest = _NOT_THE_MIND.sub("", lower)
    found = _OF_THE_MIND.search(rest) or _BLAMES_THE_ILL.search(rest)
    return found[0] if found and not is_denied(rest, found.start()) else None
