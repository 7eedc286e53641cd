"""A sentence cut into the clauses that can each be true or false."""

import re
from typing import NamedTuple

from evidence_atlas.wording.polarity import DIRECTION_OF
from evidence_atlas.wording.tokens import AUXILIARIES, tokens_of, word_set

_SPEAKER = (
    r"stud(?:y|ies)|research\w*|scientists?|team|authors?|experts?|paper|report|trial|analysis"
    r"|review|findings?|results?|data|evidence|survey|officials?|investigators?|doctors|models?"
    r"|professor|prof|dr|colleagues|experiments?|figures|they|we|he|she|university"
)
_SAYS = (
    r"f(?:ou|i)nds?|show(?:s|ed|n|ing)?|suggest(?:s|ed|ing)?|reveal(?:s|ed)?|report(?:s|ed)?|says?|said"
    r"|conclude[sd]?|indicate[sd]?|discovered|claims?|claimed|warn(?:s|ed)?|confirm(?:s|ed)?"
    r"|demonstrate[sd]?|estimate[sd]?|note[sd]?|believes?|wrote|determined|observed|told"
)
_LEAD_IN = re.compile(
    rf"^(?:\S+ ){{0,12}}?(?:{_SPEAKER}) (?:(?:\S+ ){{0,22}}?(?:{_SAYS}) that|(?:\S+ ){{0,14}}?(?:{_SAYS})) (?=\S+ \S+ \S)"
)
_SIGN_OFF = re.compile(
    rf"(?: ,)? according to .*| , (?:{_SAYS}) .*| , (?:[^ ,]+ ){{0,8}}(?:{_SPEAKER}) (?:\S+ ){{0,14}}(?:{_SAYS})$"
)
_OPENING_CREDIT = re.compile(
    r"^(?:according to|in (?:a|the|one|their) (?:\w+ ){0,2}(?:study|paper))[^,]*, "
)
_PUBLISHED = re.compile(r" (?:, )?(?:also )?published (?:\w+ )?(?:in|on|by) [^,]*,?")
_BRACKET = re.compile(r" ?\( [^()]{0,300}\)")
_BREAK = re.compile(
    r" (?:, )?(?:;|but(?! not| also)|whereas|while|although|though|however|yet(?<!not yet)|despite) "
    r"| , (?:and(?= (?:\S+ ){0,6}(?:was|were|is|are|had|did|[a-z]+ed) )|with(?= no)) | (?:and|with|without) (?=(?:\w+ )?(?:no|not|neither) )| (?=without (?:\w+ing|any|an?|significant) )"
)
_EXCEPTION = re.compile(r" (?:, )?(?:but|and|though|although) not ")
_OPENING_CONCESSION = re.compile(r"^(?:although|though|while|whereas|despite) ([^,]*) , ")
_RESUMES = AUXILIARIES | frozenset(DIRECTION_OF) | word_set(", ; significantly")


class Clause(NamedTuple):
    tokens: tuple[str, ...]
    is_exception: bool = False
    """The "B" of "A, but not B", which borrows the rest of its sentence."""


def without_attribution(sentence: str) -> tuple[str, ...]:
    """The tokens of what is claimed, without who says so or where it was published."""
    text = _OPENING_CREDIT.sub("", " ".join(tokens_of(sentence)))
    return tuple(_PUBLISHED.sub("", _LEAD_IN.sub("", _SIGN_OFF.sub("", text))).split())


def clauses_of(tokens: tuple[str, ...]) -> list[Clause]:
    text = _OPENING_CONCESSION.sub(r"\1 ; ", _BRACKET.sub("", " ".join(tokens)))
    first, *rest = _EXCEPTION.split(text)
    exceptions = []
    for piece in rest:
        words = piece.split()
        end = next((at for at, word in enumerate(words) if at and word in _RESUMES), len(words))
        exceptions.append(Clause(("not", *words[:end]), is_exception=True))
        first = " ".join([first, *words[end:]])
    return [Clause(tuple(piece.split())) for piece in _BREAK.split(first) if piece] + exceptions
