"""Trial registration numbers, and whether the paper says that registration came first."""

import re
from collections.abc import Iterator, Sequence

from evidence_atlas.base.dates import MONTHS
from evidence_atlas.base.patterns import holds_any, regex
from evidence_atlas.domain.facts import Fact, Span
from evidence_atlas.domain.identifiers import clean_registration
from evidence_atlas.domain.papers import Paper
from evidence_atlas.reading.cues import fact, holding
from evidence_atlas.reading.sentences import Sentence

_REGISTRIES = (
    r"NCT ?\d{7,8}", r"ISRCTN ?\d{8}", r"ACTRN ?\d{14}", r"ChiCTR-?(?:[A-Z]{2,4}-)?\d{8,10}",
    r"IRCT ?\d{8,16}N\d{1,3}", r"CTRI/\d{4}/\d{2,3}/\d{6}", r"DRKS ?\d{8}", r"UMIN ?\d{9}",
    r"jRCTs?\d{9,10}", r"KCT ?\d{7}", r"NTR ?\d{3,4}", r"NL-OMON\d{5}", r"PACTR ?\d{15,16}",
    r"TCTR ?\d{11}", r"RBR-\w{6,8}", r"SLCTR/\d{4}/\d{3}", r"CRD ?42\d{9,10}", r"INPLASY\d{9}",
)  # fmt: skip
_NUMBER = regex(rf"(?<![A-Z])(?:{'|'.join(_REGISTRIES)})(?!\d)")
_EUDRACT = regex(r"\b20\d\d-\d{6}-\d\d\b")
# Every registry's prefix holds one of these, which are far quicker to look for.
_MARKS = ("CT", "DRKS", "UMIN", "NTR", "OMON", "RBR-", "CRD", "INPLASY", "udra", "UDRA")
_OTHERS_TRIAL = regex(r"\b(?:ongoing|previous|another|other|earlier) (?:\w+ ){0,2}(?:trial|stud)")

_IN_ADVANCE = regex(
    r"prospectively,? regist|\bpre-?regist|prospective(?: trial)? registration"
    r"|registered prospectively"
    r"|regist\w+ [^.;]{0,90}(?:before|prior to) (?:the )?(?:\w+ ){0,3}"
    r"(?:enrol|recruit|start|commenc|inclusion|initiat|data collection|first)"
)
_AFTERWARDS = regex(
    r"retrospectively,? regist|registered retrospectively|retrospective (?:trial )?registration"
    r"|(?:trial|study) was not (?:prospectively |pre-?)?regist|not (?:prospectively |pre-?)regist"
)
_MONTH = f"(?:{'|'.join(MONTHS)})"
_MONTH_AND_YEAR = regex(rf"\b({_MONTH})(?: \d\d?(?:st|nd|rd|th)?)?,? ((?:19|20)\d\d)")
_REGISTERED_ON = regex(
    r"regist(?:(?!approv|conduct|recruit|enrol).){0,120}?(?:\bon|\bin|date:?|ered|ration:"
    rf"|\d{{6}}\)?[,;]?) (?:\d\d?\w{{0,2}} )?{_MONTH_AND_YEAR.pattern}"
)
_RAN_FROM = regex(
    r"(?:recruit|enrol|conducted|carried out|took place|randomi[sz]ed)[^.]{0,120}?"
    rf"(?:\b(?:between|from) (?:\d\d?(?:st|nd|rd|th)? )?(?=[a-z])|\((?={_MONTH} ?[–-]))"
    r"|^(?:between|from) (?:\d\d? )?(?=.*(?:recruit|enrol|random))"
)
_MONTHS_OF_ONE_YEAR = regex(rf"({_MONTH})(?: ?[–-] ?| and | to )({_MONTH}),? ((?:19|20)\d\d)")


def registrations_of(paper: Paper, sentences: Sequence[Sentence]) -> tuple[Fact[str], ...]:
    """From the text first, so that each number has a sentence where there is one."""
    found: dict[str, Fact[str]] = {}
    for written, source in _numbers(paper, sentences):
        if number := clean_registration(written):
            found.setdefault(number, fact(number, source))
    return tuple(found.values())


def registered_in_advance(sentences: Sequence[Sentence]) -> Fact[bool] | None:
    """A number alone does not show it: many trials are registered after they end."""
    about = holding(sentences, "regist")
    for met, pattern in ((False, _AFTERWARDS), (True, _IN_ADVANCE)):
        for sentence in about:
            if pattern.search(sentence.lower):
                return fact(met, sentence)
    return _by_dates(about, sentences)


def _numbers(paper: Paper, sentences: Sequence[Sentence]) -> Iterator[tuple[str, Sentence | Span]]:
    whole = " ".join([sentence.text for sentence in sentences])
    marks = [mark for mark in _MARKS if mark in whole]
    for sentence in sentences if marks else ():
        if not holds_any(sentence.text, marks) or _OTHERS_TRIAL.search(sentence.lower):
            continue
        numbers = _NUMBER.findall(sentence.text)
        if "eudra" in sentence.lower or "euctr" in sentence.lower:
            numbers += _EUDRACT.findall(sentence.text)
        yield from ((number, sentence) for number in numbers)
    for record in paper.records:
        yield from ((n, Span(record=record.key, quote=n)) for n in record.registrations if n)


def _by_dates(about: list[Sentence], sentences: Sequence[Sentence]) -> Fact[bool] | None:
    """Registration in the very month that the trial began settles nothing."""
    dates = [(s, _month(dated)) for s in about if (dated := _REGISTERED_ON.search(s.lower))]
    began = next(filter(None, map(_start_month, sentences)), None) if dates else None
    return next((fact(month < began, s) for s, month in dates if began and month != began), None)


def _start_month(sentence: Sentence) -> tuple[int, int] | None:
    opening = _RAN_FROM.search(sentence.lower)
    if not opening:
        return None
    if months := _MONTHS_OF_ONE_YEAR.match(sentence.lower, opening.end()):
        first, last = MONTHS.index(months[1]), MONTHS.index(months[2])
        return int(months[3]) - (first > last), first  # "November to March 2020" began in 2019
    dated = _MONTH_AND_YEAR.match(sentence.lower, opening.end())
    return _month(dated) if dated else None


def _month(dated: re.Match[str]) -> tuple[int, int]:
    return int(dated[2]), MONTHS.index(dated[1])
