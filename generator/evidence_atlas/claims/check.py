"""A whole article: find its claims, tie each to a paper, and judge it."""

from collections.abc import Iterator
from functools import cache

from evidence_atlas.base.model import digest
from evidence_atlas.base.phrases import words
from evidence_atlas.claims.attribution import story_of
from evidence_atlas.claims.attribution.threads import Line
from evidence_atlas.claims.attribution.ties import Tie
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.extraction import is_about_health
from evidence_atlas.claims.finder import Finder, Found, Missing
from evidence_atlas.claims.judge import judge
from evidence_atlas.claims.questions import questions_about
from evidence_atlas.claims.subject import Subject
from evidence_atlas.content import Content
from evidence_atlas.domain.articles import Article
from evidence_atlas.domain.reports import CheckedClaim, CitedSource
from evidence_atlas.domain.verdicts import (
    NotChecked,
    NotSupported,
    Supported,
    Verdict,
    findings_in,
    quoted_by,
)
from evidence_atlas.reading.interface import Reader
from evidence_atlas.wording.strength import strength_of
from evidence_atlas.wording.terms import lexicon_of

VERSION = "1"

_UNTIED = {
    "earlier_work": "The sentence is about earlier work, and cites none.",
    "another_study": "The sentence is about another study, which it does not identify.",
    "outsider": "The sentence gives the view of someone who is not known to be an author.",
    "background": "The sentence gives background, and cites no source for it.",
}
_TOO_LOOSE = (
    "It may differ from the paper, but the article does not clearly credit it to the paper."
)
_KINDEST_FIRST = (Supported, NotChecked, NotSupported)


def check_article(
    article: Article, finder: Finder, content: Content, reader: Reader, given: Cited | None = None
) -> list[CheckedClaim]:
    """`given` stands in for whatever the article cites as its main study."""
    return list(_Check(article, finder, content, reader, given).claims())


class _Check:
    def __init__(
        self,
        article: Article,
        finder: Finder,
        content: Content,
        reader: Reader,
        given: Cited | None,
    ) -> None:
        self._text, self._finder, self._content, self._reader = (
            article.text,
            finder,
            content,
            reader,
        )
        self._find, self._subject = cache(self._find_and_read), cache(self._subject_of)
        self._story = story_of(article, given)
        found = self._find(self._story.main) if self._story.main else None
        if isinstance(found, Found):
            self._story = self._story.knowing(_names_of_authors(found))

    def claims(self) -> Iterator[CheckedClaim]:
        seen = set()
        for line, tie in self._story.claims():
            sentence = line.sentence
            name = digest(*words(sentence.bare))[:8]
            if name in seen:
                continue
            claim = self._checked(f"c-{name}", line, tie)
            if claim.source or is_about_health(sentence.bare, self._content):
                seen.add(name)
                yield claim

    def _checked(self, name: str, line: Line, tie: Tie | None) -> CheckedClaim:
        text = line.sentence.bare
        outcomes = [self._against(text, cited, tie) for cited in self._held(text, tie) if tie]
        # A sentence with several sources misreports them only if it misreports each.
        source, verdict = min(
            outcomes,
            key=lambda outcome: _KINDEST_FIRST.index(type(outcome[1])),
            default=(None, NotChecked.because("NO_CITATION", _UNTIED.get(line.voice, ""))),
        )
        title = source.title if source else ""
        return CheckedClaim(
            id=name,
            text=line.sentence.text,
            strength=strength_of(text),
            source=source,
            attribution=tie.rule if tie and source else None,
            verdict=verdict,
            questions=questions_about(text, title, self._content.vocabulary, self._finder),
        )

    def _held(self, claim: str, tie: Tie | None) -> list[Cited]:
        """The tie's papers, without those to which a loose tie does not hold."""
        if tie is None:
            return []
        return [c for c in tie.cites if tie.firmness != "loose" or self._subject(c).covers(claim)]

    def _against(self, claim: str, cited: Cited, tie: Tie) -> tuple[CitedSource | None, Verdict]:
        found = self._find(cited)
        if isinstance(found, Missing):
            return self._source(cited, None), NotChecked.because(*found)
        firm = tie.firmness == "firm" and not found.source.inferred
        verdict = self._judged(claim, found, firm)
        if not found.paper.with_body and "NOT_IN_SOURCE" in (f.code for f in findings_in(verdict)):
            fuller = self._finder.with_full_text(found)
            verdict = self._judged(claim, fuller or found, firm=fuller is not None)
        if isinstance(verdict, NotSupported) and not self._may_accuse(claim, cited, tie, found):
            verdict = _without_accusation(verdict)
        return self._source(cited, found), verdict

    def _judged(self, claim: str, found: Found, firm: bool) -> Verdict:
        reading = found.reading or self._reader.read(found.paper)
        return judge(claim, found.paper, reading, self._content, self._reader, self._text, firm)

    def _may_accuse(self, claim: str, cited: Cited, tie: Tie, found: Found) -> bool:
        if tie.firmness == "loose":
            return found.certain and self._subject(cited).is_restated_by(claim)
        return found.certain and (tie.firmness == "firm" or self._subject(cited).touches(claim))

    def _find_and_read(self, cited: Cited) -> Found | Missing:
        found = self._finder.find(cited)
        if isinstance(found, Found) and found.reading is None:
            return found._replace(reading=self._reader.read(found.paper))
        return found

    def _subject_of(self, cited: Cited) -> Subject:
        found = self._find(cited)
        paper = found.paper if isinstance(found, Found) else None
        return Subject(lexicon_of(self._content.synonyms), self._story.told_of(cited), paper)

    def _source(self, cited: Cited, found: Found | None) -> CitedSource | None:
        names = ("doi", "pmid", "pmcid", "registration", "url")
        as_cited = {name: value for name in names if (value := getattr(cited, name))}
        if not (found or as_cited):
            return None
        source = found.source if found else CitedSource()
        return source.model_copy(update={**as_cited, "main": cited == self._story.main})


def _names_of_authors(found: Found) -> list[str]:
    """Every part of each name, since files do not always say which is the family name."""
    return [part for name in found.paper.main.authors for part in name.partition(",")[0].split()]


def _without_accusation(verdict: NotSupported) -> NotChecked:
    return NotChecked(
        reason="SUPPORT_UNCLEAR",
        basis=_TOO_LOOSE,
        nearest=quoted_by(verdict),
        checks_not_run=verdict.checks_not_run,
    )
