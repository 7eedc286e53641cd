"""A sentence cut into the clauses that can each be true or false."""

from typing import NamedTuple

from evidence_atlas.base.patterns import any_of, regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.wording.polarity import DIRECTION_OF
from evidence_atlas.wording.tokens import AUXILIARIES, tokens_of

_SPEAKER = (
    r"stud(?:y|ies)|research\w*|scientists?|team|authors?|experts?|paper|report|trial|analysis"
    r"|review|findings?|results?|data|evidence|survey|officials?|investigators?|doctors|models?"
    r"|professor|prof|dr|colleagues|experiments?|figures|they|we|he|she|university"
)
_SAYS = (
    r"f(?:ou|i)nds?|show(?:s|ed|n|ing)?|suggest(?:s|ed|ing)?|reveal(?:s|ed)?|report(?:s|ed)?"
    r"|says?|said|conclude[sd]?|indicate[sd]?|discovered|claims?|claimed|warn(?:s|ed)?"
    r"|confirm(?:s|ed)?|demonstrate[sd]?|estimate[sd]?|note[sd]?|believes?|wrote|determined"
    r"|observed|told"
)
_THAT = rf"(?:\S+ ){{0,25}}?(?:{_SAYS}|concluding|claiming|noting) (?:\w+ ){{0,2}}?that"
_LEAD_IN = regex(
    rf"^(?:[^ ;:]+ ){{0,12}}?(?:{_SPEAKER}) (?:{_THAT}|(?:\S+ ){{0,14}}?(?:{_SAYS})) (?=\S+ \S+ \S)"
)
_SIGN_OFF = regex(
    rf"(?: ,)? according to .*| , (?:{_SAYS}) (?!that|:).*| , (?:[^ ,]+ ){{1,4}}(?:said|says) $"
    rf"| , (?:[^ ,]+ ){{0,8}}(?:{_SPEAKER}) (?:\S+ ){{0,14}}(?:{_SAYS}) $"
)
# "Kale prevents gout, study finds: ..." makes its claim first.
_HEADLINE_CREDIT = regex(rf" , (?:{_SPEAKER}) (?:{_SAYS}) [:;] ")
_OPENING_CREDIT = regex(
    r"^(?:according to|in (?:a|the|one|their) (?:\w+ ){0,2}(?:study|paper))[^,]*, "
)
_PUBLISHED = regex(
    r" (?:, )?(?:also )?(?:published|writing) (?:[^ ,]+ ){0,12}?"
    r"(?:,|$|(?=(?:found|finds?|shows?|suggests?) ))"
)

_BRACKET = regex(r" ?\( [^()]{0,300}\)")
_CONTRAST = r"but(?! not| also)|whereas|while|although|though|however|yet(?<!not yet)|despite"
_NEW_SUBJECT = r"(?:\S+ ){0,6}(?:was|were|is|are|had|did|[a-z]+ed) "
_BREAK = regex(
    rf" (?:, )?(?:;|and that|{_CONTRAST}) | , (?:and(?= {_NEW_SUBJECT})|with(?= no)) "
    r"| (?:and|without) (?=(?:\w+ )?(?:no|not|neither) )"
    r"| (?=without (?:\w+ing|any|an?|significant) )"
)
_EXCEPTION = regex(r" (?:, )?(?:but|and|though|although) not ")
_OPENING_CONCESSION = regex(r"^(?:although|though|while|whereas|despite) ([^,]*) , ")
_RESUMES = AUXILIARIES | frozenset(DIRECTION_OF) | word_set(", ; significantly")
# "Higher than normal levels of iron" compares with no other group.
_THE_USUAL = word_set("normal usual average expected")
_COMPARES = word_set("than compared versus vs")
_OPEN_QUESTION = any_of(
    r"whether|unclear|unknown|uncertain|controversial|hypothesi[sz]ed|is assumed",
    r"not (?:well |\w+ly |much is )?(?:known|understood|clear|possible to)",
    r"remain(?:s|ed) to be|not (?:yet )?been \w+ \w+ed",
    r"to (?:determine|assess|evaluate|investigate|examine|test|understand|estimate|explore)",
    r"limited (?:data|information)|(?:was|were|been) (?:assessed|evaluated|examined|investigated)",
    r"we (?:\w+ly )?(?:elucidate|describe|discuss|review|explore|examine|investigate)d?(?! that)",
    r"(?:is|are|be) (?:needed|required to (?:confirm|address)|warranted)",
)


class Clause(NamedTuple):
    tokens: tuple[str, ...]
    is_exception: bool = False
    """The "B" of "A, but not B", which borrows the rest of its sentence."""


def without_attribution(sentence: str) -> tuple[str, ...]:
    """The tokens of what is claimed, without who says so or where it was published."""
    text = _HEADLINE_CREDIT.sub(" ; ", " ".join(tokens_of(sentence)))
    for credit in (_OPENING_CREDIT, _PUBLISHED, _LEAD_IN, _SIGN_OFF):
        text = credit.sub(" ", " ".join(text.split()) + " ")
    return tuple(text.split())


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


def comparator_at(tokens: tuple[str, ...]) -> int:
    """The place of "than" or the like; past the end if nothing is compared."""
    places = (
        at
        for at, word in enumerate(tokens[:-1])
        if at and word in _COMPARES and not tokens[at + 1][0].isdigit()
        if tokens[at + 1] not in _THE_USUAL
    )
    return next(places, len(tokens))


def is_open_question(tokens: tuple[str, ...]) -> bool:
    """It says what is unknown or was looked into, not what is so."""
    return "?" in tokens or bool(_OPEN_QUESTION.search(" ".join(tokens)))
