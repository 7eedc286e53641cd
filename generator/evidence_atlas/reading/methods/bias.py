"""The six risk-of-bias items, as far as a trial's own words settle them."""

import re
from collections.abc import Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.readings import BiasItems
from evidence_atlas.reading.cues import fact, holding
from evidence_atlas.reading.methods.attrition import low_attrition
from evidence_atlas.reading.methods.registrations import registered_in_advance
from evidence_atlas.reading.sentences import Sentence

_SOUND_SEQUENCE = regex(
    r"computer[- ]?(?:generat|based|assisted|program|random|algorithm|software)|computeri[sz]ed"
    r"|(?:by|using|with|via) (?:a )?computer|random(?:i[sz]ed|i[sz]ation)?[- ](?:number|digit)"
    r"|permuted|blocks? (?:size|length|of (?:\d|two|four|six|eight|ten))|block(?:ed)?[- ]randomi"
    r"|minimi[sz]ation|\bcoin\b|\bdice\b|lottery|drawing (?:of )?lots|shuffl"
    r"|interactive (?:web|voice)"
    r"|randomizer|random\.org|randomi[sz]ation\.com|sealed ?envelope\.com|\bexcel\b|redcap"
    r"|(?:web-based|online|internet-based|centrali[sz]ed|central|electronic) (?:\w+ )?"
    r"(?:randomi|system|tool|program)"
    r"|(?:randomi[sz]ation|allocation|random) (?:\w+ )?(?:software|program|generator|table|website)"
    r"|generated (?:\w+ ){0,3}(?:using|with|in|by) (?:\w+ ){0,3}(?:software|sas|stata|spss|r\b)"
)
_UNSOUND_SEQUENCE = regex(
    r"(?:assigned|allocated) alternately|alternately (?:assigned|allocated)|quasi-?random"
    r"|(?:by|according to|based on) (?:their |the )?(?:date of birth|birth date|day of the week"
    r"|order of (?:admission|arrival|enrol)|(?:odd|even)\b|(?:hospital|record) number)"
)
_BOTH_BLIND = regex(r"(?:double|triple|quadruple)[- ‐]{0,2}(?:blind|mask|dummy)")
_KEPT_BLIND = regex(r"(?<!not )(?<!un)(?:blind(?:ed)?|masked|unaware)\b")
_PARTICIPANTS = regex(r"participants|patients|subjects|parents|volunteers|women|children")
_STAFF = regex(r"investigator|researcher|staff|personnel|assessor|clinician|physician|team")
_ONE_SIDED = regex(
    r"not (?:be |possible )|but not|(?:to|of) (?:the )?(?:participant|patient|subject)s"
)
_RANDOM_OTHERWISE = regex(r"randomly (?:selected|sampled)|random[- ](?:effect|intercept|sampl)")
_NOT_BLIND = regex(
    r"open[- ]label|single[- ‐]?(?:blind|mask)"
    r"|\b(?:un|non-?)(?:blind|mask)ed,? (?:\w+,? ){0,3}(?:trial|study)"
    r"|(?:participants|patients|study|trial) (?:\w+ ){0,3}(?:were|was) not (?:blind|mask)"
    r"|\bno (?:blinding|masking)\b|(?:not possible|impossible|not attempt) to (?:blind|mask)"
)
_OPEN_PHASE = regex(r"extension|run-in|followed by|open[- ]label (?:phase|period)")
_DUMMY = ("placebo", "sham", "dummy", "identical in", "indistinguishable")
_INTENTION = regex(
    r"intent(?:ion)?[- ‐–]to[- ‐–]treat|\bm?itt (?:analys|popul|princip|basis|set)"
    r"|full analysis set"
    r"|all (?:\w+ )?randomi[sz]ed \w+ were (?:included in (?:the|all) (?:\w+ )?analys|analy[sz]ed)"
    r"|analy[sz]ed (?:in|according to) the (?:\w+ )?(?:group|arm)s? to which they (?:were|had been)"
)
_NO_INTENTION = regex(r"\b(?:not?|rather than|instead of|without|lack of) (?:\w+ ){0,3}intent")
_PER_PROTOCOL = regex(
    r"per[- ]protocol (?:analys|basis|approach|population)"
    r"|analy[sz]\w+ (?:\w+ ){0,3}per[- ]protocol"
    r"|(?:complian|adheren|failing to complete)[^.]{0,80}excluded from (?:the )?(?:final )?analys"
    r"|excluded from (?:the )?(?:final )?analys[^.]{0,40}(?:complian|adheren)"
    r"|only (?:\w+ ){1,3}(?:who|that) completed[^.]{0,60}analy"
)
_AS_REGISTERED = regex(
    r"(?:pre-?registered|registered) primary (?:outcome|end ?point)|primary "
    r"(?:outcome|end ?point)s?[^.]{0,40}\b(?:as|was|were) (?:pre-?)?registered (?:in|at|with|on)"
)
_OUTCOME_CHANGED = regex(
    r"primary (?:outcome|end ?point)s? (?:measure )?(?:was|were) (?:\w+ )?"
    r"(?:changed|amended|switched)"
)


def bias_of(sentences: Sequence[Sentence], started: int | None) -> BiasItems:
    return BiasItems(
        randomisation_method=randomisation_method(sentences),
        double_blind_placebo=double_blind_placebo(sentences),
        registered_in_advance=registered_in_advance(sentences),
        outcome_as_registered=_either(
            holding(sentences, "primary"), _AS_REGISTERED, _OUTCOME_CHANGED
        ),
        low_attrition=low_attrition(sentences, started),
        intention_to_treat=intention_to_treat(sentences),
    )


def randomisation_method(sentences: Sequence[Sentence]) -> Fact[bool] | None:
    about = holding(sentences, "random", "allocat", "assigned")
    allocating = [sentence for sentence in about if not _RANDOM_OTHERWISE.search(sentence.lower)]
    return _either(allocating, _SOUND_SEQUENCE, _UNSOUND_SEQUENCE)


def double_blind_placebo(sentences: Sequence[Sentence]) -> Fact[bool] | None:
    about = holding(sentences, "blind", "mask", "open", "unaware", "dummy")
    both = next((s for s in about if _BOTH_BLIND.search(s.lower)), None)
    is_open = (s for s in about if _NOT_BLIND.search(s.lower) and not _OPEN_PHASE.search(s.lower))
    if not both and (opened := next(is_open, None)):
        return fact(False, opened)
    both = both or next((s for s in about if _names_both_sides(s.lower)), None)
    return fact(True, both) if both and holding(sentences, *_DUMMY) else None


def intention_to_treat(sentences: Sequence[Sentence]) -> Fact[bool] | None:
    for sentence in holding(sentences, "intent", "itt ", "analys", "analyz"):
        if _INTENTION.search(sentence.lower):
            return fact(not _NO_INTENTION.search(sentence.lower), sentence)
    # An abstract may give the per-protocol result and leave the other to the full text.
    in_body = (s for s in holding(sentences, "protocol", "analys") if s.part == "body")
    return next((fact(False, s) for s in in_body if _PER_PROTOCOL.search(s.lower)), None)


def _names_both_sides(lower: str) -> bool:
    is_named = all(pattern.search(lower) for pattern in (_KEPT_BLIND, _PARTICIPANTS, _STAFF))
    return is_named and not _ONE_SIDED.search(lower)


def _either(
    sentences: list[Sentence], met: re.Pattern[str], unmet: re.Pattern[str]
) -> Fact[bool] | None:
    for value, pattern in ((False, unmet), (True, met)):
        for sentence in sentences:
            if pattern.search(sentence.lower):
                return fact(value, sentence)
    return None
