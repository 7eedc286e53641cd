"""Whether fewer than one in five of those who started were lost."""

import re
from collections.abc import Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact
from evidence_atlas.reading.cues import fact, holding
from evidence_atlas.reading.numbers import NUMBER, parse_number
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.setup.counts import PEOPLE

MOST_LOST = 0.2
# A larger share is more likely our misreading than the trial's loss.
_IMPLAUSIBLE = 0.7

_CUES = (
    "complet",
    "drop",
    "withdr",
    "lost ",
    "attrition",
    "finish",
    "discontinu",
    "were analy",
    "included in the",
    "retention",
    "left the",
    "available for",
)
_PLANNED = regex(
    r"assum|anticipat|expect|allow|account for|compensat|power|sample size|extension|offered|\bif\b"
)
_WHOLE_TRIAL = (
    r"(?:completed|finished)(?: (?:the|this|all|both) (?:[\w-]+ ){0,3}?(?:study|trial|protocol"
    r"|intervention|treatment|follow-up|program|period|phase|arm|visit)"
    r"| \d+ \w+s of (?:treatment|follow-up)| follow-up| treatment"
    r"|[.,;])"
)
_ANALYSED = r"(?:were|was) (?:included in the (?:final |data )?analys|analy[sz]ed[.,;])"
_LEFT = (
    r"(?:dropped out|withdrew|had withdrawn|(?:were|was) lost (?:to|during)"
    r"|did not complete|failed to complete the (?:study|trial)"
    r"|(?:discontinued|left) the (?:study|trial))"
)
_COUNT = (
    rf"(?<![\w.,/-])(?P<count>{NUMBER})(?:(?: of| out of|/) ?(?:the )?(?P<of>{NUMBER}))?"
    r"(?: \((?P<early>[\d.·]+) ?%\))?(?: (?:[a-z-]+ ){0,2}?"
    rf"(?:{PEOPLE}|participant|subject|patient))?"
    r"(?: \((?:(?P<late>[\d.·]+) ?%|[^()]{1,80})\))?"
)
_NONE_LOST = regex(
    r"\bno (?:drop-?outs|withdrawals|loss(?:es)? to follow"
    rf"|(?:participant|patient|subject)s? {_LEFT}(?! (?:due|because|for|owing)))"
    rf"|\ball (?:the |of the )?(?:[\w-]+ ){{0,2}}{PEOPLE} (?:who were \w+ |successfully )?"
    r"completed (?:the (?:study|trial|intervention)|(?:all|both) (?:\w+ )?(?:conditions|trials))"
    r"|(?:;|\band) all completed the (?:study|trial)"
)
_RATE = regex(
    r"(?P<kind>drop-?out|attrition|withdrawal|retention|completion) rates? (?:was|of|were) "
    r"(?:only |low,? \(?)?(?P<percent>[\d.·]+) ?%"
)
_PERCENT_STAYED = regex(
    rf"(?<![\w.·-])(?P<percent>{NUMBER}) ?(?:%|per ?cent)\)? (?:of (?:the )?{PEOPLE} )?"
    rf"{_WHOLE_TRIAL}"
)
_OUTCOME_KNOWN = regex(
    r"(?:^|, |primary )outcomes? (?:data )?(?:were|was) available for "
    rf"{NUMBER} (?:{PEOPLE} )?\((?P<percent>[\d.·]+) ?%\)"
)
_STAYED = regex(rf"{_COUNT},? (?:who |had |successfully )?(?:{_WHOLE_TRIAL}|{_ANALYSED})")
_GONE = regex(rf"{_COUNT} (?:in the (?:[\w-]+ ){{1,4}}group )?{_LEFT}")
_PER_ARM = regex(r"\b(?:group|arm)s?\b|respectively")


def low_attrition(sentences: Sequence[Sentence], started: int | None) -> Fact[bool] | None:
    """Those who stayed say more than those who left, who are often listed reason by reason."""
    about = [s for s in holding(sentences, *_CUES) if not _PLANNED.search(s.lower)]
    for sentence in about:
        lost = _share_lost(sentence, started)
        if lost is not None and 0 <= lost < _IMPLAUSIBLE:
            return fact(round(lost, 6) < MOST_LOST, sentence)
    none_lost = (fact(True, s) for s in about if _NONE_LOST.search(s.lower))
    return (_from_leavers(about, started) if started else None) or next(none_lost, None)


def _share_lost(sentence: Sentence, started: int | None) -> float | None:
    lower = sentence.lower
    if rate := _RATE.search(lower):
        share = (parse_number(rate["percent"]) or 0) / 100
        return 1 - share if rate["kind"] in ("retention", "completion") else share
    if not re.search(r"completed|finished|available|were (?:included in|analy)", lower):
        return None
    if stayed := _PERCENT_STAYED.search(lower) or _OUTCOME_KNOWN.search(lower):
        return 1 - (parse_number(stayed["percent"]) or 0) / 100
    if not (stayed := _STAYED.search(lower)):
        return None
    if percent := stayed["early"] or stayed["late"]:
        return 1 - (parse_number(percent) or 0) / 100
    count, whole = parse_number(stayed["count"]), parse_number(stayed["of"] or "") or started
    # "Twelve men completed the study" gives the size, and nothing on how many began.
    if not count or not whole or (count == whole and not stayed["of"]):
        return None
    is_one_arm = _PER_ARM.search(lower) or re.search(r"\band $", lower[: stayed.start()])
    return None if is_one_arm and count < 0.8 * whole else 1 - count / whole


def _from_leavers(about: list[Sentence], started: int) -> Fact[bool] | None:
    """Low attrition is granted only on a total that errs on the high side."""
    left = {
        sentence: sum(parse_number(match["count"]) or 0 for match in _GONE.finditer(sentence.lower))
        for sentence in about
        if re.search(_LEFT, sentence.lower)
    }
    if not any(left.values()):
        return None
    sentence = max(left, key=lambda sentence: left[sentence])
    if MOST_LOST <= left[sentence] / started < _IMPLAUSIBLE:
        return fact(False, sentence)
    arms = 2 if _PER_ARM.search(sentence.lower) else 1
    return fact(True, sentence) if arms * sum(left.values()) < MOST_LOST * started else None
