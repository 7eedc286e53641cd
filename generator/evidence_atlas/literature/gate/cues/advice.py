"""Telling patients, or their doctors, what to do."""

from functools import lru_cache

from evidence_atlas.base.patterns import any_of, regex
from evidence_atlas.base.phrases import word_set, words

_OBLIGES = any_of(
    r"should(?:n.t)?|ought|must(?:n.t)?|needs? to|ha(?:ve|s) to|would (?:do well|be wise)"
    r"|had better",
    r"(?:we|is|are|be|authors?|experts?|doctors) (?:\w+ly |therefore |thus |not )?"
    r"(?:recommend|advis|urg|encourag)(?:e|es|ed|able|s)?",
    r"(?:may|might) (?:want|wish|like) to|(?:can|could|may|might) (?:safely \w+|try|consider)",
    r"(?:can|could|may|might) be (?:considered|offered|prescribed) (?:as|for|in|to)",
    r"worth (?:\w+ing|a try|a go)|(?:good|bad) (?:idea|option|choice)|makes sense to",
    r"(?:best|wise|sensible|prudent|safest|safe|reasonable) to|best avoided|no reason not to",
)
# What researchers should do, and how a result should be read, is no advice to patients.
_TO_RESEARCHERS = regex(
    r"\b(?:research|researchers|stud(?:y|ies)|trials?|work|investigations?|rcts|results?|findings?)"
    r" (?:(?!patient|people|that|suggest|show)[\w-]+ ){0,6}(?:should|must|needs?|ha(?:ve|s) to)\b"
    r"|\b(?:should|must|needs? to|ha(?:ve|s) to) (?:\w+ )?be (?:\w+ly |further )?"
    r"(?:interpreted|read|viewed|treated with caution|treated as|checked|reviewed"
    r"|confirmed|replicated|repeated|studied|investigated|explored|validated|verified|noted"
    r"|tested in)"
    r"|\b(?:the|a|urgent) need to|\bworth noting"
)
# `_OBLIGES` is slow, and cannot match without one of these.
_OBLIGING = word_set("""
    should shouldn ought must mustn need needs has have would had recommend recommends
    recommended recommendable advise advises advised advisable urge urges urged encourage
    encourages encouraged may might can could worth idea option choice sense best wise sensible
    prudent safest safe reasonable reason""")
# Too common in abstracts to count against a quotation.
_COUNSEL = any_of(
    r"you|your|yourself|(?:our|my|the best|general) (?:advice|recommendation|tip)"
    r"|we (?:suggest|say)",
    r"(?:best|right|smart|sensible|safest|wisest|first) "
    r"(?:thing|course|step|move|bet|plan|approach)",
    r"better off|better to|no need|(?:important|vital|essential|crucial|helpful|key|is time"
    r"|pays) to(?! (?:note|know|understand|many|people|patients|those)\b)",
    r"it(?: is|['’]s) (?:important|vital|essential|crucial|best|time|wise) (?:that|for)",
    r"deserves?|(?:is|are) (?:a must|the way)|(?:can|could) (?:benefit from|do with)|why not|let's",
)
_VERBS = word_set("""
    take try avoid stop start ask talk speak consult consider keep make be add eat drink switch
    get go give stay see seek choose push aim cut stick buy begin remember discuss increase
    reduce limit rest use pace check continue build skip swap think exercise walk sleep steer
    book visit call tell request insist demand follow pick opt look listen lie sit move quit
    wait hold leave put spend save lower raise double combine include protect watch monitor
    ignore forget bring find slow plan train join contact order prescribe offer treat boost top
    turn come have do let""")
# What follows one of those words when it is a noun: "Exercise was...", "Sleep problems...".
_AFTER_A_NOUN = regex(
    r"(?:of|in|and|or)\b|(?:[\w-]+,? ){0,4}?(?:was|were)\b"
    r"|(?:[\w-]+ ){0,2}?(?:is|are|has|had|did|does|can|may"
    r"|might|could|fell|rose|[a-z]+ed)\b(?<!need)"
)
_OBJECTS = word_set("a an the your this it some more less plenty to with out up for about that")
_CLAUSE_OPENING = regex(
    r"(?:^(?:if|when|before|for|to)\b[^,]{0,80}, |^|[;:] |, (?:so|then) )"
    r"(?:please |always |never |do not |don['’]t |just |so )?([a-z]+)(?: |[.!]?$)"
)


@lru_cache(maxsize=64)
def advice_in(lower: str) -> str | None:
    """What anyone, the authors included, says that patients or doctors should do."""
    if _OBLIGING.isdisjoint(words(lower)):
        return None
    found = _OBLIGES.search(lower) and _OBLIGES.search(_TO_RESEARCHERS.sub("", lower))
    return found[0] if found else None


def command_in(lower: str) -> str | None:
    """An order, or a word to the reader."""
    if found := _COUNSEL.search(lower):
        return found[0]
    for opening in _CLAUSE_OPENING.finditer(lower):
        if opening[1] in _VERBS:
            rest = lower[opening.end() :]
            if rest.partition(" ")[0] in _OBJECTS or not _AFTER_A_NOUN.match(rest):
                return opening[1]
    return None
