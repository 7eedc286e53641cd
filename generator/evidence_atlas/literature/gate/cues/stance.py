"""Whether a sentence stands behind its words, or denies, doubts or hedges them."""

import re

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set, words

_DENIAL = regex(
    r"\b(?:not|no|never|cannot|neither|nor|whether|if|unclear|unknown|rather than|instead of"
    r"|too (?:early|soon|small)|needed)\b|n['’]t\b"
)
_DISCLAIMER = regex(
    r"\b(?:whether|if|unclear|unknown|too (?:early|soon|small)|needed"
    r"|no (?:\w+ )?(?:proof|evidence))\b"
    r"|(?:not|n['’]t) (?:\w+ )?(?:that|show|prove|mean|say|tell|know|known|clear|establish|settle"
    r"|test)"
)
_HEDGE = regex(r"\b(?:may|might|could|possibly|perhaps|seem\w*|appear\w*(?! in)|would)\b")
_CAUTIONS = word_set("""
    not never cannot whether if unclear unknown uncertain unconfirmed unproven unchecked unsettled
    may might could would should possibly possible perhaps seem seems appear appears need needs
    needed preliminary provisional tentative caution cautiously yet until soon awaits awaiting
    pending open weak limited mixed""")
_METHOD = (
    r"(?:sample|design|sample size|bias|blinding|method|numbers|follow-up|measurement|dropout"
    r"|comparison group|control group|self-report|approach|records)s?"
)
_NO_CAUSE_OF_OURS = regex(
    rf"(?:[\w-]+ ){{0,3}}{_METHOD} (?!.* that |show|found|reveal|of )"
    r"|(?:this|it|the \w+) adds? to (?:what|our|the (?:picture|literature))"
    r"|the (?:authors|researchers|team) (?:think|argue|believe|suggest|propose|speculate|suspect)"
    r"|(?:\w+ )?(?:this|it) (?:matters|is (?:useful|important|relevant|of interest)) because"
    r"|(?:what|why|how|the (?:\w+ )?(?:cause|reason)s?) [^,]{0,60}"
    r"(?:unknown|unclear|not (?:yet )?(?:known|clear))\W*$"
)
_NEW_CLAUSE = regex(r"[;:]|\bbut\b|, (?:and|so|yet)\b|^(?:al)?though[^,]*,")


def clauses_of(lower: str) -> list[str]:
    return [clause.strip() for clause in _NEW_CLAUSE.split(lower)]


def is_cautious(clause: str) -> bool:
    """Whether any part of it denies, doubts or hedges."""
    return not _CAUTIONS.isdisjoint(words(clause)) or "n't" in clause


def owns_no_cause(lower: str) -> bool:
    """What it says of causes is about the study itself, the authors' opinion, or not known."""
    is_one_clause = not _NEW_CLAUSE.search(lower)
    return is_one_clause and bool(_NO_CAUSE_OF_OURS.match(lower))


def is_denied(lower: str, at: int) -> bool:
    """Whether the clause up to this point denies, or only asks about, what comes next."""
    return bool(_DENIAL.search(_clause_before(lower, at)))


def is_disclaimed(lower: str, at: int) -> bool:
    """ "It does not show that A causes B" is disclaimed. "A does not cause B" is a claim."""
    return bool(_DISCLAIMER.search(_clause_before(lower, at)))


def is_asserted(lower: str, at: int) -> bool:
    return not (is_denied(lower, at) or _HEDGE.search(_clause_before(lower, at)))


def first_asserted(pattern: re.Pattern[str], lower: str) -> str | None:
    found = pattern.finditer(lower)
    return next((one[0] for one in found if is_asserted(lower, one.end())), None)


def _clause_before(lower: str, at: int) -> str:
    return _NEW_CLAUSE.split(lower[:at])[-1]
