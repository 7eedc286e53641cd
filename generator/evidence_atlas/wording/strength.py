"""How strongly a sentence is worded: no link, a link, a possible cause or a cause."""

import re
from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.domain.verdicts import Strength
from evidence_atlas.wording.causal_cues import causal_cues
from evidence_atlas.wording.tokens import tokens_of, word_set

_HEDGES = word_set("""
    may might could appear appears appeared seem seems seemed possibly potentially probably perhaps
    possible potential possibility likely unlikely thought believed would should if hope hopes
    promise promising suspected""")
# A cause after one of these is being asked about, not asserted.
_QUESTIONS = word_set("""
    whether examine examines examined examining investigate investigates investigated investigating
    explore explores explored evaluate evaluates evaluated assess assesses assessed aim aims aimed
    determine unclear unknown hypothesis hypothesised hypothesized analyzed analysed""")
_SIDE_CLAUSE = word_set("which who whose where when because although while whereas")
_LINK = (
    r"associat\w+|link(?:s|ed|ing)?|correlat\w+|relationships?|related to|tied? to|ties|predict\w*"
)
_ODDS = (
    r"(?:more|less|as|most|least) (?:likely|prone|common|often|frequent\w*|susceptible)|likelier"
)
_RISK = r"risk factors?|at (?:\w+ ){0,3}risk|connect(?:ed|ions?)|markers?|signs? of|indicators?"
_COMPARATIVE = (
    r"higher|lower|greater|increased|decreased|reduced|elevated|fewer|better|worse|poorer|longer"
    r"|shorter|similar|twice|times|var(?:y|ies|ied)|differ\w*|(?:more|less) (?!than)\w+|high risk"
)
_EXPLICIT_LINK = re.compile(rf"\b(?:{_LINK}|{_ODDS}|{_RISK})\b")
_COMPARISON = re.compile(rf"\b(?:{_COMPARATIVE})\b")


class Wording(NamedTuple):
    strength: Strength
    cue: str = ""
    """The words that state the cause."""
    plain: bool = False
    """A cause in the main clause, with no talk of a mere link beside it."""


def strength_of(sentence: str) -> Strength:
    return wording_of(sentence).strength


@lru_cache(maxsize=256)
def wording_of(sentence: str) -> Wording:
    tokens = tokens_of(sentence)
    text = " ".join(tokens)
    link = _EXPLICIT_LINK.search(text)
    link_at = text.count(" ", 0, link.start()) if link else None
    for at, cue in causal_cues(tokens):
        before = tokens[:at]
        if _QUESTIONS.intersection(before) or tokens[-1] == "?":
            break
        aside = bool(_SIDE_CLAUSE.intersection(before[-3:]))
        if link_at is not None and (aside or link_at < at) and not _hedged(before[-4:]):
            continue
        if _hedged(before):
            return Wording("conditional_causal", cue)
        return Wording("direct_causal", cue, plain=not aside)
    asked = _QUESTIONS.intersection(tokens[: link_at or 0])
    if (link and not asked) or (not link and _COMPARISON.search(text)):
        return Wording("correlational")
    return Wording("none")


def _hedged(words: tuple[str, ...]) -> bool:
    return not _HEDGES.isdisjoint(words[-10:])
