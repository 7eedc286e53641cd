"""A whole article: find its claims, tie each to a paper, and judge it."""

from collections.abc import Iterator
from functools import cache

from evidence_atlas.base.model import digest
from evidence_atlas.base.phrases import words
from evidence_atlas.claims.attribution import story_of
from evidence_atlas.claims.attribution.speakers import without_speaker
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

_Outcome = tuple[CitedSource | None, Verdict]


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
        self._finder, self._content, self._reader = finder, content, reader
        self._text = article.text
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
        text = without_speaker(line.sentence.bare)
        outcomes = filter(None, [self._against(text, c, tie) for c in tie.cites] if tie else [])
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

    def _against(self, claim: str, cited: Cited, tie: Tie) -> _Outcome | None:
        """None where a loose tie turns out not to hold."""
        found, subject = self._find(cited), self._subject(cited)
        is_loose, is_prominent = tie.firmness == "loose", tie.rule != "same_topic"
        if isinstance(found, Missing) or not found.has_text:
            if is_loose and not (is_prominent or subject.covers(claim)):
                return None
            reason = found if isinstance(found, Missing) else Missing("NO_ABSTRACT")
            return self._source(cited, found), NotChecked.because(*reason)
        is_near = tie.firmness == "firm" or subject.touches(claim)
        if is_loose and not is_near:
            return None
        verdict = self._verdict(claim, found, tie.firmness == "firm" and not found.source.inferred)
        is_clear = subject.is_told_by(claim, is_prominent) if is_loose else is_near
        if not (is_clear or is_prominent or isinstance(verdict, Supported)):
            return None
        if isinstance(verdict, NotSupported) and not (
            is_clear and found.certain and tie.may_accuse
        ):
            verdict = _without_accusation(verdict)
        return self._source(cited, found), verdict

    def _verdict(self, claim: str, found: Found, firm: bool) -> Verdict:
        verdict = self._judged(claim, found, firm)
        if found.paper.with_body or "NOT_IN_SOURCE" not in (f.code for f in findings_in(verdict)):
            return verdict
        fuller = self._finder.with_full_text(found)
        return self._judged(claim, fuller or found, firm=fuller is not None)

    def _judged(self, claim: str, found: Found, firm: bool) -> Verdict:
        reading = found.reading or self._reader.read(found.paper)
        return judge(claim, found.paper, reading, self._content, self._reader, self._text, firm)

    def _find_and_read(self, cited: Cited) -> Found | Missing:
        found = self._finder.find(cited)
        if isinstance(found, Found) and found.reading is None:
            return found._replace(reading=self._reader.read(found.paper))
        return found

    def _subject_of(self, cited: Cited) -> Subject:
        found = self._find(cited)
        paper = found.paper if isinstance(found, Found) else None
        return Subject(lexicon_of(self._content.synonyms), self._story.told_of(cited), paper)

    def _source(self, cited: Cited, found: Found | Missing) -> CitedSource | None:
        names = ("doi", "pmid", "pmcid", "registration", "url")
        as_cited = {name: value for name in names if (value := getattr(cited, name))}
        if isinstance(found, Missing) and not as_cited:
            return None
        source = found.source if isinstance(found, Found) else CitedSource()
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
