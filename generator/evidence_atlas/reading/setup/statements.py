"""The sentences in which the authors say what they asked and what they conclude."""

from evidence_atlas.domain.facts import Span
from evidence_atlas.reading.cues import Cues

_SMALL_PRINT = ("regist", "copyright", "©", "funded by", "funding", "http", "clinicaltrials")
_SHORTEST = 25


def aim_of(cues: Cues) -> Span | None:
    aims = [s for s in cues.sentences if s.role == "aim" and len(s.text) >= _SHORTEST]
    # An "Objective" section often opens with background.
    stated = (s for s in aims if s.lower.startswith("to ") or cues.holds(s, "this_study"))
    aim = next(stated, aims[-1] if aims else None)
    return aim.span if aim else None


def conclusion_of(cues: Cues) -> Span | None:
    closing = [
        sentence
        for sentence in cues.sentences
        if sentence.role == "conclusion"
        and len(sentence.text) >= _SHORTEST
        and not any(word in sentence.lower for word in _SMALL_PRINT)
    ]
    return closing[0].span if closing else None
