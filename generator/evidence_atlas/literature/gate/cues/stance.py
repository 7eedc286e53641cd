"""Whether a sentence stands behind its words, or denies, doubts or hedges them."""

import re

_DENIAL = re.compile(
    r"\b(?:not|no|never|cannot|neither|nor|whether|if|unclear|unknown|rather than|instead of"
    r"|too (?:early|soon|small)|needed)\b|n['’]t\b"
)
_DISCLAIMER = re.compile(
    r"\b(?:whether|if|unclear|unknown|too (?:early|soon|small)|needed"
    r"|no (?:\w+ )?(?:proof|evidence))\b"
    r"|(?:not|n['’]t) (?:\w+ )?(?:that|show|prove|mean|say|tell|know|known|clear|establish|settle"
    r"|test)"
)
_HEDGE = re.compile(r"\b(?:may|might|could|possibly|perhaps|seem\w*|appear\w*|would)\b")
_NEW_CLAUSE = re.compile(r"[;:]|\bbut\b|, (?:and|so|yet)\b|^(?:al)?though[^,]*,")


def either(*alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(alternatives)})\b")


def is_denied(lower: str, at: int) -> bool:
    """Whether the clause up to this point denies, or only asks about, what comes next."""
    return bool(_DENIAL.search(_clause_before(lower, at)))


def is_disclaimed(lower: str, at: int) -> bool:
    """ "It does not show that A causes B" is disclaimed. "A does not cause B" is a claim."""
    return bool(_DISCLAIMER.search(_clause_before(lower, at)))


def is_asserted(lower: str, at: int) -> bool:
    return not (is_denied(lower, at) or _HEDGE.search(_clause_before(lower, at)))


def first_asserted(pattern: re.Pattern[str], lower: str) -> str | None:
    return next((one[0] for one in pattern.finditer(lower) if is_asserted(lower, one.end())), None)


def _clause_before(lower: str, at: int) -> str:
    return _NEW_CLAUSE.split(lower[:at])[-1]
