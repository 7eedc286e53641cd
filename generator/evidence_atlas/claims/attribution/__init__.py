"""An article's claims, each tied to the paper that it reports. No paper is read here."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from evidence_atlas.claims.attribution.main_study import main_study
from evidence_atlas.claims.attribution.threads import Line, lines_of
from evidence_atlas.claims.attribution.ties import Tie, ties_of
from evidence_atlas.claims.attribution.voices import voices_of
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.extraction import makes_a_claim
from evidence_atlas.claims.sentences import Sentence, references_of, sentences_of
from evidence_atlas.domain.articles import Article


class Story(NamedTuple):
    lines: Sequence[Line]
    main: Cited | None

    def knowing(self, authors: Iterable[str]) -> "Story":
        """With the paper's authors told apart from outside experts."""
        sentences = [line.sentence for line in self.lines]
        return Story(lines_of(sentences, voices_of(sentences, authors), self.main), self.main)

    def claims(self) -> Iterator[tuple[Line, Tie | None]]:
        ties = zip(self.lines, ties_of(self.lines, self.main), strict=True)
        return ((line, tie) for line, tie in ties if makes_a_claim(line.sentence))

    def papers(self) -> list[Cited]:
        """Those that a claim may be checked against, the main study first."""
        tied = (cited for _, tie in self.claims() if tie for cited in tie.cites)
        return list(dict.fromkeys(filter(None, (self.main, *tied))))

    def told_of(self, cited: Cited) -> str:
        """What the article says in the sentences that name this paper."""
        return " ".join(
            line.sentence.bare
            for line in self.lines
            if line.sentence.names(cited) or (cited == self.main and line.is_on_main_study)
        )


def story_of(article: Article, given: Cited | None = None) -> Story:
    """`given` stands in for whatever the article cites as its main study."""
    sentences = sentences_of(article)
    voices = voices_of(sentences)
    main = main_study(lines_of(sentences, voices), references_of(article), article.date)
    if given and main and not any(sentence.names(given) for sentence in sentences):
        sentences = [_recited(sentence, main, given) for sentence in sentences]
    return Story(lines_of(sentences, voices, given or main), given or main)


def _recited(sentence: Sentence, old: Cited, new: Cited) -> Sentence:
    return sentence._replace(cites=tuple(new if old.is_same(c) else c for c in sentence.cites))
