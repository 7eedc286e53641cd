"""The job that a sentence does: from its section's heading, or else from its words and place."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from evidence_atlas.base.patterns import from_word_start, holds_any, regex

Role = Literal["title", "background", "aim", "methods", "results", "conclusion", "other", "unknown"]

# The first cue found wins, so "Methods and results" is mixed and "Main outcome measures" methods.
_ROLE_OF_HEADING: tuple[tuple[Role, str], ...] = (
    ("unknown", r"(?:method|design)s?\W+(?:and\W+)?(?:main |principal )?(?:result|finding)"),
    ("unknown", r"(?:result|finding)s?\W+(?:and\W+)?(?:conclusion|discussion)|^summary$|^abstract"),
    ("other", r"regist|funding|identifier|clinicaltrials|keyword|key word|acknowledg|ethic"
              r"|conflict|competing|disclosure|availability|supplementary|contribut|limitation"
              r"|level of evidence|copyright|abbreviation|financial|sponsor"),
    ("conclusion", r"conclu|interpretation|implication|^significance|relevance|discussion"),
    ("results", r"result|finding|synthesis|case (?:report|presentation|description)"),
    ("methods", r"method|design|setting|participant|patient|subject|intervention|measure"
                r"|material|exposure|data |selection|eligib|criteria|procedure|statistic"
                r"|population|sample|search|^(?:main |primary )?outcome|approach|animals"),
    ("aim", r"objective|\baims?\b|purpose|goal|hypothes|question"),
    ("background", r"background|introduction|context|importance|rationale"),
)  # fmt: skip

_AIM = from_word_start(
    r"(?:aim(?:s|ed)?|purposes?|objectives?|goals?) (?:of|was|were|is|to|at)\b|^to [a-z]+ "
    r"|(?:sought|set out|designed|conducted|undertaken|undertook|seeks) to\b|hypothesi[sz]e"
    r"|(?:we|study|trial|review|paper|work|article|investigation|research|analysis) "
    r"(?:\w+ly |therefore |thus |will |also )?(?:investigat|examin|evaluat|assess|test|explor"
    r"|compar|determin|describ|summari|discuss|stud)(?:e|es|ed|s|ied|ies|[sz]e[sd]?)?\b"
)
_METHODS = from_word_start(
    r"(?:was|were|will be) (?:\w+ly |then |also )?(?:randomi[sz]ed|assigned|allocated|divided"
    r"|enrolled|recruited|measured|assessed|evaluated|collected|conducted|performed|analy[sz]ed"
    r"|administered|used|included|determined|calculated|obtained|searched|given|recorded|taken"
    r"|followed|examined|tested|compared|fed|treated|monitored|investigated|studied|applied"
    r"|carried|selected|extracted|estimated|supplemented|defined|quantified|employed|asked)\b"
    r"|(?:participated|volunteered|underwent|ingested|completed|performed|received|consumed)\b"
    r"|we (?:\w+ly )?(?:conducted|used|searched|enrolled|recruited|randomi|assigned|measured"
    r"|included|analy|collected)|(?:outcomes?|end ?points?|measures?) (?:was|were|included)\b"
    r"|double-blind|cross-?over (?:design|study|trial)"
)
_STATISTIC = regex(r"p(?<!\w.)(?:[ -]values?)?\s?[<>=≤≥]|c(?<!\w.)(?:i\b|onfidence interval)")
_RESULTS = regex(
    r"\bsignificantly\b|\b(?:no|a|any|statistically) significant\b"
    r"|\bno (?:\w+ )?(?:differen|effect)"
    r"|\bdid not\b|\bwe (?:also )?(?:found|observed|identified)|\b(?:showed|revealed|resulted)\b"
    r"|\b(?:was|were) (?:\w+ly |also |not )?(?:higher|lower|greater|similar|observed|found|seen"
    r"|associated|correlated|increased|decreased|reduced|improved|unchanged|elevated|unaffected)"
    r"|\bresults (?:show|indicated|demonstrated)|\bdemonstrated\b"
)
_PAST_CHANGE = regex(r"\b(?:increased|decreased|reduced|improved|enhanced|occurred|had)\b")
_EARLIER_WORK = from_word_start(
    r"(?:has|have) (?:\w+ly |also |not |long )?(?:been|shown|suggested|reported|demonstrated"
    r"|found|indicated)\b|previous(?:ly)?\b|(?:prior|earlier|recent) (?:stud|research|work)"
    r"|(?:is|are|remains?) (?:\w+ly |still |well )?(?:known|unknown|unclear|thought|believed)"
)
_SUMS_UP = (
    "in conclusion", "in summary", "to conclude", "taken together", "collectively", "altogether",
)  # fmt: skip
_CONCLUDES = regex(r"\b(?:we|is|was|be) concluded?\b")
_INTERPRETS = from_word_start(
    r"(?:these|our|the|this|present) (?:results|findings|data|study|observations) "
    r"(?:\w+ly )?(?:suggest|indicate|support|highlight|demonstrate|provide|show|confirm)s?\b"
)
_NOTICES = ("©", "copyright ", "registered", "registration", "clinicaltrials.gov", "funded by")

_ORDER: tuple[Role, ...] = ("background", "aim", "methods", "results", "conclusion")


@lru_cache(maxsize=2048)
def role_of_heading(heading: str) -> Role:
    """Gives "unknown" when the heading does not settle it."""
    lower = heading.lower().strip()
    return next((role for role, cue in _ROLE_OF_HEADING if re.search(cue, lower)), "unknown")


def roles_in_order(sentences: Sequence[str], after: Role = "background") -> list[Role]:
    """Roles for a run of lower-cased sentences that has no heading.

    Abstracts move from background to conclusion, so each sentence takes the role that its own
    words suggest and one that suggests nothing continues the stage reached so far.
    """
    roles: list[Role] = []
    stage = after if after in _ORDER else "background"
    for index, lower in enumerate(sentences):
        role = _role_by_words(lower, stage, index, len(sentences))
        if role != "other" and _ORDER.index(role) > _ORDER.index(stage):
            stage = role
        roles.append(role)
    return roles


def states_aim(lower: str) -> bool:
    return bool(_AIM.search(lower))


def _role_by_words(lower: str, stage: Role, index: int, count: int) -> Role:
    is_late = index >= count // 2
    if is_late and (role := _closing_role(lower, stage)):
        return role
    if _STATISTIC.search(lower):
        return "results"
    if stage in ("background", "aim") and _AIM.search(lower):
        return "aim"
    if stage == "background" and _EARLIER_WORK.search(lower):
        return "background"
    if stage == "results" and index < count - 1:
        return stage
    may_report = stage != "background" or index > 0 or count < 4
    if may_report and _RESULTS.search(lower) and (stage != "background" or "ed " in lower):
        return "results"
    if stage != "results" and _METHODS.search(lower):
        return "methods"
    if stage != "background" and index >= count - 1:
        return "conclusion"
    if (is_late or count < 4) and _PAST_CHANGE.search(lower):
        return "results"
    return "methods" if stage == "aim" else stage


def _closing_role(lower: str, stage: Role) -> Role | None:
    if holds_any(lower, _NOTICES) and not _STATISTIC.search(lower):
        return "other"
    return "conclusion" if stage == "conclusion" or _draws_a_conclusion(lower) else None


def _draws_a_conclusion(lower: str) -> bool:
    if lower.startswith(_SUMS_UP) or _INTERPRETS.search(lower):
        return True
    return "conclude" in lower and bool(_CONCLUDES.search(lower))
