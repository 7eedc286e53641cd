"""Whose findings a sentence gives, as far as its own words tell."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from evidence_atlas.claims.citations import prose
from evidence_atlas.claims.sentences import Sentence
from evidence_atlas.wording.tokens import any_of

Voice = Literal[
    "new_study",  # "the new study", "we found"
    "a_study",  # "a study of 500 nurses": this article's, or another
    "the_study",  # "the researchers", "participants": whichever is under discussion
    "mixed",  # the new study and earlier work in one sentence
    "another_study",  # "an earlier trial"
    "earlier_work",  # "studies have shown"
    "outsider",
    "background",
    "plain",
]

STUDY = (
    r"(?:study|trial|paper|analysis|meta-analysis|review|experiment|survey|report|preprint"
    r"|investigation)"
)
_WORK = rf"(?:{STUDY}|research|work|findings?|results?|experiments|data|evidence|discovery|tests)"
_MANY = r"(?:studies|trials|papers|reports|reviews|analyses)"
_DESCRIBED = r"(?:(?!of |in |to |and |the |that |for |with )[\w,'’-]+ )"
_TEAM = r"(?:researchers?|scientists?|investigators?|authors?|team|academics|colleagues)"
_SHOWN = (
    r"(?:shown|found|linked|suggested|indicated|reported|demonstrated|established|associated|tied)"
)
_FINDS = r"(?:f(?:ou|i)nds?|show(?:s|ed)?|suggests?|suggested|reveal(?:s|ed)?|says?|warns?|claims?)"
_OLDER = (
    r"(?:previous|prior|earlier|past|older|other|existing|separate|unrelated|different|similar)"
)

_NEW_STUDY = any_of(
    rf"(?:new|latest|current|present|our|fresh) {_DESCRIBED}{{0,3}}(?:{_WORK}|{_MANY})",
    rf"here,? we|we (?:\w+ ){{0,2}}(?:{_FINDS}|{_SHOWN}|observed?|saw|identif\w+|discover\w*"
    r"|demonstrate|report|conclude\w*|estimate\w*|provide|confirm\w*|detected)",
    r"published (?:online )?(?:today|this (?:week|month)|yesterday|(?:on )?\w+day)",
    rf"{_TEAM} (?:\w+ ){{0,8}}(?:have|has) now",
)
_ANOTHER_STUDY = any_of(
    rf"(?:{_OLDER}|another|a second|a third) {_DESCRIBED}{{0,3}}{STUDY}",
    rf"(?:another|a different|a separate) (?:team|group) of {_TEAM}",
    rf"(?:last year|years ago)\b.{{0,40}}\b{STUDY}|{STUDY}\b.{{0,30}}\b(?:last year|years ago)",
)
_EARLIER_WORK = any_of(
    rf"(?:{_OLDER}|some|several|many|most|numerous|multiple) {_DESCRIBED}{{0,2}}"
    rf"(?:{_MANY}|research|work|evidence|findings|experiments)",
    rf"(?<!the )(?<!these )(?<!new )(?:{_MANY}|research|evidence) (?:\w+ ){{0,4}}(?:ha(?:ve|s|d)) (?:\w+ )?{_SHOWN}",
    rf"(?<!the )(?<!these )(?<!new ){_MANY} (?:\w+ )?{_FINDS}",
    rf"previously,? (?:\w+ )?(?:{_SHOWN}|showed|identified|described)|{_SHOWN} previously|showed previously",
    rf"(?:had|has|have) (?:long|already|previously) (?:been )?(?:{_SHOWN}|known|thought)",
    rf"(?:has|have) (?:also )?been (?:{_SHOWN}|implicated|proposed)",
    rf"in (?:19|20)\d\d,? it was|until now|in the past|(?:body|decades|years) of {_DESCRIBED}?(?:research|evidence)",
)
_A_STUDY = any_of(rf"(?:an?|one) {_DESCRIBED}{{0,4}}{STUDY}", r"(?:research|data) published")
_THE_STUDY = any_of(
    rf"(?:the|this|these|that|their|his|her|its|whose) {_DESCRIBED}{{0,3}}{_WORK}",
    rf"{_TEAM}|(?:{_WORK}|they) (?:also |then )?(?:{_FINDS}|discovered|observed|concluded|saw|noted)",
    r"participants?|volunteers?|respondents?|enrollees|(?:study|the) subjects|placebo|et al",
    rf"the {_DESCRIBED}{{0,3}}(?:groups?|arm|cohort|mice|rats|animals|rodents|monkeys)",
    r"published in|in the journal|(?:was|were) found to",
)
_BACKGROUND = any_of(
    r"according to (?:the )?(?:cdc|nhs|nih|fda|who\b(?! )|world health|centers for|national|american|charity)",
    r"(?:world health organi[sz]ation|cdc|nhs|fda|guidelines?|charity|officials?) (?:\w+ ){0,2}"
    r"(?:says?|estimates?|recommends?|advises?|warns?|states?)",
    r"(?:is|are) (?:already |well |widely |also |generally )?(?:known|thought|believed|estimated|recommended)",
    r"(?:leading|major|main|common|commonest|biggest) (?:cause|killer|form|type)s? of",
    r"(?:affects?|affecting|kills?|diagnosed|suffers?|lives? with|dies?)\b.{0,80}"
    r"\b(?:millions?|worldwide|globally|(?:each|every) year|annually|in the (?:uk|us|u\.s|united))",
    r"millions?\b.{0,60}\b(?:suffer|live with|have|die|are affected|are diagnosed|take)",
    r"(?:is|are) (?:an?|the) (?:\w+ ){0,3}(?:condition|disease|disorder|infection|hormone|mineral)",
    r"(?:is|are) (?:\w+ly |often )?(?:used|prescribed) (?:to|for|as)|(?:symptoms|side.effects) (?:\w+ ){0,4}include",
)
_OUTSIDER = any_of(
    r"(?:not|wasn['’]t|weren['’]t) (?:\w+ )?(?:involved|part of|affiliated|connected|associated with the (?:study|research))",
    r"(?:did not|didn['’]t) (?:work on|take part|participate)|no (?:role|part|involvement) in",
    r"(?:independent|outside|other|some) (?:experts?|researchers?|scientists?|doctors)",
    r"commenting on|commented|(?:accompanying|linked|an) (?:editorial|commentary)|critics|sceptics|skeptics",
    r"spokes(?:man|woman|person)|experts (?:say|recommend|advise|believe)",
)
_SAYS = r"(?:said|says|told|added|adds|explain(?:s|ed)|note[sd]|warn(?:s|ed)|argue[sd]|believes|caution(?:s|ed))"
_SPEAKER = re.compile(
    rf"\b(?:{_SAYS}(?<!told)|[Aa]ccording to) (?:[a-z-]+ ){{0,3}}({prose.NAME})"
    rf"|(?:^|[”\"’',] )({prose.NAME})(?:(?:,| of| from| at)[^“”\"]{{0,200}}?)? {_SAYS}\b"
)
_SAME_SPEAKER = re.compile(rf"\b(?:[Hh]e|[Ss]he) (?:also )?(?:{_SAYS}|pointed)\b|^[“\"‘']")
_NOT_A_SPEAKER = re.compile(rf"(?i:{_TEAM}|they|we|it|he|she|but|however|experts|doctors|{_WORK})$")
_SPEAKS_FOR_THE_TEAM = any_of(
    r"our (?:\w+ )?(?:study|trial|findings|results|research|data|work)", r"we found"
)


def voices_of(sentences: Sequence[Sentence], authors: Iterable[str] = ()) -> list[Voice]:
    """`authors` are family names known from the paper itself."""
    speakers = _speakers(sentences)
    team = {name.lower() for name in authors}
    outsiders = set()
    for sentence, speaker in zip(sentences, speakers, strict=True):
        lower = sentence.bare.lower()
        if _OUTSIDER.search(lower):
            outsiders.add(speaker)
        else:
            team.update(name.lower() for name in prose.authors_in(sentence.bare))
            if speaker and _SPEAKS_FOR_THE_TEAM.search(lower):
                team.add(speaker)
    team -= outsiders
    return [
        "outsider" if speaker and speaker not in team else _voice(sentence.bare.lower())
        for sentence, speaker in zip(sentences, speakers, strict=True)
    ]


def _voice(lower: str) -> Voice:
    if _OUTSIDER.search(lower):
        return "outsider"
    another, earlier = _ANOTHER_STUDY.search(lower), _EARLIER_WORK.search(lower)
    if new := _NEW_STUDY.search(lower):
        if earlier and new.start() <= earlier.start() < new.end():
            return "new_study" if new[0].startswith(("new", "latest")) else "earlier_work"
        return "mixed" if another or earlier else "new_study"
    if another or earlier:
        return "another_study" if another else "earlier_work"
    indefinite, definite = _A_STUDY.search(lower), _THE_STUDY.search(lower)
    if indefinite and not (
        definite and definite.start() < indefinite.start() and definite[0][:2] == "th"
    ):
        return "a_study"
    if definite:
        return "the_study"
    return "background" if _BACKGROUND.search(lower) else "plain"


def _speakers(sentences: Sequence[Sentence]) -> list[str | None]:
    """For each sentence, the family name of the person whose words or views it gives."""
    named = [_speaker_named(sentence.bare) for sentence in sentences]
    of_paragraph = {s.paragraph: name for s, name in zip(sentences, named, strict=True) if name}
    speakers: list[str | None] = []
    last, in_quote, paragraph = None, False, -1
    for sentence, name in zip(sentences, named, strict=True):
        in_quote = in_quote and sentence.paragraph == paragraph
        paragraph = sentence.paragraph
        if (
            not name
            and sentence.kind == "paragraph"
            and (in_quote or _SAME_SPEAKER.search(sentence.bare))
        ):
            name = of_paragraph.get(paragraph, last)
        speakers.append(name)
        last = name or last
        in_quote ^= len(re.findall(r"[“”\"]|(?<!\w)['‘]|(?<=[.,?!])['’]", sentence.bare)) % 2 == 1
    return speakers


def _speaker_named(sentence: str) -> str | None:
    for found in _SPEAKER.finditer(sentence):
        name = prose.family_name(found[1] or found[2])
        # "Coffee, the study says" opens with a capital too.
        is_opening_word = found.start() == 0 and found[2] == name and "," in found[0]
        if name and not is_opening_word and not _NOT_A_SPEAKER.match(name):
            return name.lower()
    return None
