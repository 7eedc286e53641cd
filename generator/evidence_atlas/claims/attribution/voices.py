"""Whose findings a sentence gives, as far as its own words tell."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from evidence_atlas.claims.attribution import cues
from evidence_atlas.claims.attribution.speakers import speakers_of
from evidence_atlas.claims.citations.prose import authors_in
from evidence_atlas.claims.sentences import Sentence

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


def voices_of(sentences: Sequence[Sentence], authors: Iterable[str] = ()) -> list[Voice]:
    """`authors` are names known from the paper itself. Any other speaker is an outsider."""
    speakers = speakers_of(sentences)
    voices = [_voice(sentence.bare.lower()) for sentence in sentences]
    team = {name.lower() for name in authors}
    outsiders = set()
    for sentence, voice, speaker in zip(sentences, voices, speakers, strict=True):
        if voice == "outsider":
            outsiders.add(speaker)
        elif speaker and cues.SPEAKS_FOR_THE_TEAM.search(sentence.bare.lower()):
            team.add(speaker)
        elif any(speakers):
            team.update(name.lower() for name in authors_in(sentence.bare))
    team -= outsiders
    outsiders = {speaker for speaker in speakers if speaker and speaker not in team}
    return [
        "outsider" if outsiders & {speaker, *_opening_words(sentence)} else voice
        for sentence, voice, speaker in zip(sentences, voices, speakers, strict=True)
    ]


def _opening_words(sentence: Sentence) -> list[str]:
    """Where a name stands in "Dr Oak urged caution"."""
    return [word.lower() for word in sentence.bare.split(maxsplit=3)[:3] if word.istitle()]


@lru_cache(maxsize=1_000)
def _voice(lower: str) -> Voice:
    if cues.OUTSIDER.search(lower):
        return "outsider"
    another, earlier = cues.ANOTHER_STUDY.search(lower), cues.EARLIER_WORK.search(lower)
    if new := cues.NEW_STUDY.search(lower):
        # "Our previous work" holds both cues in one phrase.
        other = another or earlier
        if not (other and new.start() <= other.start() < new.end()):
            return "mixed" if other else "new_study"
        if new[0].startswith(("new", "latest")):
            return "new_study"
    if other := another or earlier:
        if cues.NAMES_THE_STUDY.search(lower, 0, other.start()):
            return "mixed"
        return "another_study" if another else "earlier_work"
    indefinite, definite = cues.A_STUDY.search(lower), cues.THE_STUDY.search(lower)
    # "The study, a randomised trial, ..." introduces nothing.
    if indefinite and not cues.NAMES_THE_STUDY.search(lower, 0, indefinite.start()):
        return "a_study"
    if definite:
        return "the_study"
    return "background" if cues.BACKGROUND.search(lower) else "plain"
