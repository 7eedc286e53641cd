"""Cuts a sentence into clauses that each make one statement."""

import re
from collections.abc import Iterator
from itertools import pairwise

from evidence_atlas.base.patterns import regex
from evidence_atlas.reading.findings.tokens import Tokens

# Patterns over a sentence's shape: see the lexicon.
_CUE = "[VJNDFER]"
_LEAD_IN = regex(r"(?:[^VJNDF!]|Dw)*?[hs]z*r")  # "Our results showed that"
_HARD_BREAK = regex(
    rf";(?=[^;]*[ahsVJNDFER])|x|,l|r(?<=[hs]r)|l(?=[dwAe]*[ahVF])"
    rf"|,(?=m[dz!uyn_]*(?:{_CUE}|G?D))|(?=(?:m!|(?<=[wKM])!)z*G?[DN])"  # ", with no difference"
)
VERB = regex(r"[ahsFR]|(?<=[wbACGIMKB_zT!])V")
_PREDICATE = regex(r"[ahsVJNDFER]")
_JOINT = regex(r",&|&(?!(?<=z&)z)|,")  # but not in "safely and effectively"
_BARE_PREDICATE = regex(r"(?:[zd!nb_e]|uy?)*(?:[ahsVJFER]|G?[ND])")
_OPENING = regex(r"[z,]*l[^;]*?,(?=[dzn]*[wACIGe]+b?z*[ahVF])")  # "When taken daily,"
_MORE_VALUES = regex(r"M+an")  # was 4 "and in the placebo group was 6"
_ASIDE = regex(r",(?:l[^,]*|z+),(?=z*[ahVFJ])")  # ", when taken daily,"
_BUT = Tokens(["but"], ["but"], "x", "x")
_EXCEPTION = regex(r",?(?:x!|,!)([^ahsVFJ,]*),?(?=[z_MKb]*[ahVF])")


def clauses_of(tokens: Tokens) -> Iterator[Tokens]:
    """In order. A clause may lack the subject or verb that it shares with the one before."""
    if lead_in := _LEAD_IN.match(tokens.shape):
        tokens = tokens.cut(lead_in.end(), len(tokens.shape))
    if opening := _OPENING.match(tokens.shape):
        tokens = tokens.without(0, opening.end())
    if aside := _ASIDE.search(tokens.shape):
        tokens = tokens.without(*aside.span())
    tokens = _with_exception_last(tokens)
    shape = tokens.shape
    breaks = [0, *(match.start() for match in _HARD_BREAK.finditer(shape)), len(shape)]
    for start, end in pairwise(breaks):
        for first, last in pairwise([start, *_soft_breaks(shape, start, end), end]):
            if first < last:
                yield tokens.cut(first, last)


def _with_exception_last(tokens: Tokens) -> Tokens:
    """Reads "Pain, but not sleep, improved" as "Pain improved, but not sleep"."""
    match = _EXCEPTION.search(tokens.shape) if "!" in tokens.shape else None
    if not match or not match[1] or _PREDICATE.search(tokens.shape, 0, match.start()):
        return tokens
    if tokens.words[match.start(1) - 1] != "not":
        return tokens
    exception = tokens.cut(match.start(1) - 1, match.end(1))
    return tokens.without(*match.span()).then(_BUT).then(exception)


def _soft_breaks(shape: str, start: int, end: int) -> Iterator[int]:
    """The commas and "and"s that part two statements, and not two items of a list."""
    if not _JOINT.search(shape, start, end):
        return
    predicates = [match.start() for match in _PREDICATE.finditer(shape, start, end)]
    clause_start, is_elliptical = start, False
    for previous, following in pairwise(predicates):
        joints = list(_JOINT.finditer(shape, previous, following))
        if not joints:
            continue
        if _MORE_VALUES.match(shape, joints[-1].end()):
            continue
        has_verb = bool(VERB.search(shape, clause_start, joints[0].start())) or is_elliptical
        if _BARE_PREDICATE.match(shape, joints[-1].end()):
            is_elliptical = has_verb or shape[previous] in "VJ"
            if is_elliptical:
                yield (clause_start := joints[-1].start())
        elif has_verb and shape[previous] == shape[following] == "J":  # "and lactate lower"
            yield (clause_start := joints[-1].start())
        elif has_verb and VERB.search(shape, joints[-1].end(), end):
            is_elliptical = False
            yield (clause_start := _start_of_subject(shape, previous, joints))


def _start_of_subject(shape: str, previous: int, joints: list[re.Match[str]]) -> int:
    """Where one clause's objects end and the next clause's subject begins."""
    for joint in joints:
        has_objects = "w" in shape[previous : joint.start()]
        if joint[0] == ",&" or not has_objects or shape[joint.start() - 1] in "KBM":
            return joint.start()
    return joints[-1].start()
