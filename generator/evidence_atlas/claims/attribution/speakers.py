"""Who is quoted, and what they are quoted as saying."""

from collections.abc import Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.attribution.cues import TEAM, WORK
from evidence_atlas.claims.citations.prose import NAME, family_name
from evidence_atlas.claims.sentences import Sentence

_SAYS = (
    r"(?:said|says|added|adds|explain(?:s|ed)|note[sd]|warn(?:s|ed)|argue[sd]|believes|thinks"
    r"|caution(?:s|ed)|continued|commented|pointed out)"
)
_AFFILIATION = r"(?:,| of| from| at)[^“”\"]{0,200}?(?<!researchers)(?<!study)(?<!they)"
_SPEAKER = regex(
    rf"\b(?:{_SAYS}|[Aa]ccording to|hailed by) (?:[a-z-]+ ){{0,3}}({NAME})"
    rf"|(?:^|[”\"’',] )({NAME})(?:{_AFFILIATION})? (?:{_SAYS}|told)\b"
)
_SAME_SPEAKER = regex(rf"\b(?:[Hh]e|[Ss]he) (?:also )?(?:{_SAYS}|told)\b|^[“\"‘']")
_NOT_A_SPEAKER = regex(rf"(?:{TEAM}|{WORK}|they|we|it|s?he|that|this|but|experts|doctors)$")
_QUOTATION_MARK = regex(r"[“”\"]|(?<!\w)['‘]|(?<=[.,?!])['’]")
_DATELINE = regex(r"^[A-Z]{4,}[A-Z ]{0,30}(?:,| \()[^–—]{0,60}? ?(?:[–—]|-- | - ) ?")
_CREDIT_BEFORE = regex(rf"[^“”\"]{{0,300}}?\b{_SAYS}[:,] ?[“\"‘']")
_CREDIT_AFTER = regex(rf",[”\"’'] [^“”\"]{{0,60}}?\b(?:{_SAYS}|told)\b[^“”\"]{{0,300}}$")


def speakers_of(sentences: Sequence[Sentence]) -> list[str | None]:
    """For each sentence, the lower-cased family name of the person whose view it gives."""
    named = [_speaker_named(sentence.bare) for sentence in sentences]
    of_paragraph = {s.paragraph: name for s, name in zip(sentences, named, strict=True) if name}
    speakers: list[str | None] = []
    last, in_quote, paragraph = None, False, -1
    for sentence, name in zip(sentences, named, strict=True):
        in_quote = in_quote and sentence.paragraph == paragraph
        paragraph = sentence.paragraph
        is_speech = in_quote or _SAME_SPEAKER.search(sentence.bare)
        if not name and sentence.kind == "paragraph" and is_speech:
            name = of_paragraph.get(paragraph, last)
        speakers.append(name)
        last = name or last
        in_quote ^= len(_QUOTATION_MARK.findall(sentence.bare)) % 2 == 1
    return speakers


def without_speaker(sentence: str) -> str:
    """A dateline and a speaker's job title are no part of what is claimed."""
    sentence = _DATELINE.sub("", sentence)
    credit = _CREDIT_BEFORE.match(sentence)
    return _CREDIT_AFTER.sub(".", sentence[credit.end() if credit else 0 :])


def _speaker_named(sentence: str) -> str | None:
    for found in _SPEAKER.finditer(sentence):
        name = family_name(found[1] or found[2])
        # "Coffee, the label says" opens with a capital too.
        is_opening_word = found.start() == 0 and found[2] == name and "," in found[0]
        if name and not is_opening_word and not _NOT_A_SPEAKER.match(name.lower()):
            return name.lower()
    return None
