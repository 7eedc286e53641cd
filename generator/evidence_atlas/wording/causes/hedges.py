"""Whether a hedge such as "may" or "appears to" governs the words that state a cause."""

from evidence_atlas.base.patterns import any_of
from evidence_atlas.base.phrases import word_set
from evidence_atlas.wording.causes.cues import Cue

MODAL_HEDGES = word_set("may might could")
CLAUSE_STARTS = word_set("that ; : but although while whereas because and")

_HEDGES = MODAL_HEDGES | word_set("""
    appear appears appeared seem seems seemed probably perhaps possibility likely unlikely thought
    believed should hope hopes promise suspected""")
# These hedge only the next few words: "a possible cause", but not "a possible virus causes".
_NEAR_HEDGES = word_set("possibly potentially possible probable potential promising")
_CONCEDES = word_set("although though while")
_NEAR = 3
_POSSIBILITY = any_of("potential (?:to|of|for)|possible (?:to|that)")
_LONGEST_CLAUSE, _LEAD_IN = 10, 8
_THE_MONTH = any_of(r"may(?= \d| issue| edition)|(?<=\bin )may|(?<=\bthe )may")
# What follows is reported as fact, however the report is introduced.
_REPORTS = any_of(r"(?:knows?|shows?|found|finds?|reports?|reveals?) that")


def is_hedged(tokens: tuple[str, ...], cue: Cue, is_main: bool) -> bool:
    if "may" in tokens:
        tokens = tuple(_THE_MONTH.sub("month", " ".join(tokens)).split())
    words = cue.words.split()
    # In "makes you seem taller", seeming is the effect.
    own = words[:1] if words[0].startswith("mak") else words
    before = _REPORTS.split(" ".join(clause_before(tokens, cue.at)))[-1].split()
    if _HEDGES.intersection(before + own) or _NEAR_HEDGES.intersection(before[-_NEAR:] + own):
        return True
    if _POSSIBILITY.search(" ".join(before)):
        return True
    if cue.is_noun or not is_main:
        lead_in = " ".join(tokens)
    else:
        lead_in = _REPORTS.split(" ".join(tokens[max(0, cue.at - _LEAD_IN) : cue.at]))[-1]
    return "can" not in before + own and not MODAL_HEDGES.isdisjoint(lead_in.split())


def clause_before(tokens: tuple[str, ...], at: int) -> list[str]:
    start = max((i for i in range(at - 2) if tokens[i] in CLAUSE_STARTS), default=0)
    if tokens[start] in _CONCEDES and "," in tokens[start:at]:
        start = tokens.index(",", start)
    return list(tokens[max(start, at - _LONGEST_CLAUSE) : at])
