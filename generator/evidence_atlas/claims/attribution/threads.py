"""Which study is under discussion at each sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.attribution.voices import Voice
from evidence_atlas.claims.citations import prose
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.sentences import Sentence

STUDY_VOICES: frozenset[Voice] = frozenset({"new_study", "a_study", "the_study", "mixed"})

# A story names its study near the top. A study first met lower down is one of several.
_OPENING_PARAGRAPHS = 6
_REFERS_BACK = regex(r"(?:(?:However|But|And|Yet),? )?(?:(?:[Ii]n )?[Tt]hat|[Ii]t|[Tt]hose) ")


class Digression(NamedTuple):
    """A passage on other work than the main study."""

    opening: Sentence
    is_one_study: bool
    cites: tuple[Cited, ...]
    """The first that the passage gives, which need not be in its opening sentence."""


class Line(NamedTuple):
    sentence: Sentence
    voice: Voice
    digression: Digression | None

    @property
    def is_on_main_study(self) -> bool:
        return self.voice in STUDY_VOICES and self.digression is None


def lines_of(
    sentences: Sequence[Sentence], voices: Sequence[Voice], main: Cited | None = None
) -> list[Line]:
    """`main` is the main study's citation, once that is known."""
    return list(map(_Reader(voices, main).next_line, sentences, voices))


class _Reader:
    """What someone who has read this far knows of the studies."""

    def __init__(self, voices: Sequence[Voice], main: Cited | None) -> None:
        self._main = main
        self._has_new_study = "new_study" in voices
        self._has_one_study = voices.count("a_study") == 1
        self._digression: Digression | None = None
        self._introduced = False
        self._journal = ""
        self._identified = False

    def next_line(self, sentence: Sentence, voice: Voice) -> Line:
        if self._opens_digression(sentence, voice):
            is_one_study = voice == "another_study" or voice in STUDY_VOICES
            self._digression = Digression(sentence, is_one_study, sentence.cites)
        elif self._digression and not self._goes_on(self._digression, sentence, voice):
            self._digression = None
        elif self._digression and not self._digression.cites:
            self._digression = self._digression._replace(cites=sentence.cites)
        line = Line(sentence, voice, self._digression)
        if line.is_on_main_study:
            self._introduced |= voice != "the_study" or sentence.paragraph < _OPENING_PARAGRAPHS
            self._journal = self._journal or prose.journal_in(sentence.bare)
            self._identified |= bool(self._journal or sentence.cites)
        return line

    def _cites_main(self, sentence: Sentence) -> bool:
        return self._main is not None and sentence.names(self._main)

    def _opens_digression(self, sentence: Sentence, voice: Voice) -> bool:
        if self._cites_main(sentence):
            return False
        if voice in ("another_study", "earlier_work"):
            return True
        if self._main and sentence.cites and voice != "the_study":
            return any(
                cited.doi or cited.pmid or cited.pmcid or cited.url for cited in sentence.cites
            )
        if voice not in ("a_study", "new_study"):
            return False
        journal = prose.journal_in(sentence.bare)
        if journal and self._journal:
            return journal != self._journal
        if voice == "new_study" or sentence.kind == "headline":
            return False
        if self._identified or (self._has_new_study and prose.year_in(sentence.bare)):
            return True
        is_early = sentence.paragraph < _OPENING_PARAGRAPHS
        return not (is_early or self._has_one_study or (self._introduced and journal))

    def _goes_on(self, digression: Digression, sentence: Sentence, voice: Voice) -> bool:
        if voice in ("new_study", "mixed", "a_study") or self._cites_main(sentence):
            return False
        if sentence.kind != "paragraph":
            return False
        distance = sentence.paragraph - digression.opening.paragraph
        if not digression.is_one_study:
            return distance == 0 and (voice != "the_study" or bool(digression.cites))
        if not self._introduced:
            return distance == 0 or (voice == "the_study" and bool(digression.cites))
        refers_back = voice == "the_study" or _REFERS_BACK.match(sentence.bare)
        return distance == 0 or (distance == 1 and bool(refers_back))
