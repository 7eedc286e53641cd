"""Which of the authors' sentences to quote, within a share of the abstract."""

import re
from collections.abc import Iterable
from functools import cached_property

from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.studies import Statement
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate.cues import advice_in
from evidence_atlas.literature.gate.design import earns_cause
from evidence_atlas.literature.scope import words_of
from evidence_atlas.literature.summarise.phrases import unfamiliar_short_forms
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.wording.strength import wording_of

LONGEST_QUOTE = 420
_SHORTEST_QUOTE = 30

_LEAD_IN = re.compile(
    r"(?:In (?:conclusion|summary|addition|contrast)|Overall|However|Taken together|Collectively"
    r"|Furthermore|Moreover|Additionally|Importantly|Interestingly|Notably|Thus|Therefore|Finally), "
)
_CLOSING_FIGURES = re.compile(r" ?\((?=[^()]*\d)[^()]{1,200}\)\.?$")
_NARROWING = re.compile(r"\b(?:n\.?s|not|non|only|except)\b|p ?[>≥]|p ?= ?0?\.(?:[1-9]|0[5-9])")
_LEANS_BACK = re.compile(
    r"(?:this|these|those|such|it|its|they|their|both|the (?:same|latter|former|other)|similar\w*"
    r"|of (?:these|those|them)|no other|other|also|conversely|nevertheless)\b"
    r"(?! (?:\w+ )?(?:study|trial|results|findings|data|review|meta-analysis|analysis|work|case))"
)
_MORE_RESEARCH = re.compile(
    r"\b(?:further|future|more|additional|larger|longer|prospective|controlled) (?:[\w-]+,? ){0,4}"
    r"(?:research|stud(?:y|ies)|trials?|investigations?|work|evaluation|validation|rcts)\b"
    r"(?<!further study showed)|\bwarrant|\bremains? to be\b"
)
_CALLS_FOR = re.compile(r"need|requir|warrant|should|necessary|remains? to be|call|must|merit")
_OWN_LIMIT = re.compile(r"limitation|limited by|interpreted with caution|small sample size")
_GAP = re.compile(
    r"little is known|unknown|unclear|poorly understood|not (?:\w+ ){0,2}(?:known|understood|studied"
    r"|established|investigated|clear)|\black|\bno (?:\w+ )?(?:treatment|therap|cure|stud|data)"
    r"|controvers|conflicting|inconsistent|limited|scarce|few studies|uncertain|elusive|urgent"
)
_REPORTS = re.compile(
    r"associated|correlat|linked|higher|lower|greater|increas|decreas|reduc|improv|differ|\bno\b"
    r"|\bnot\b|effect|common|frequen|prevalen|\bmore\b|\bless\b|similar|showed|found|revealed"
    r"|reported|identified|safe|tolerat|impair|enhanc|risk|experienc|persist|benefi|%"
)
_HOUSEKEEPING = re.compile(
    r"(?:were|was|we) (?:\w+ly )?(?:included|enrolled|recruited|randomi|analy[sz]ed|screened"
    r"|retrieved|selected|eligible)|(?:mean|median|average) age|inclusion criteria|completed the"
    r"|at baseline|baseline characteristics|participated|a total of"
)
_TALKS_OF_ITSELF = re.compile(
    r"highlight|underscore|underline|emphasi|importan|insight|\bneed|implication|\binform\b"
    r"|contribut\w+ to (?:the|our)|crucial|essential|first (?:study|report|to)|will |awareness"
)
_DIGIT = re.compile(r"\d+")

Quoted = tuple[Statement, ...]


class Quotes:
    """Ask in order of importance. A sentence that is already quoted costs nothing more."""

    def __init__(self, study: Dossier) -> None:
        self._study, self._taken = study, dict[str, Span]()
        rules, length = study.content.policy.quoting, len(study.abstract)
        self._usual, self._most = rules.usual_share * length, rules.most_share * length
        findings = study.reading.findings
        self._findings = {one.span.quote for one in findings if one.span}
        self._primary = {one.span.quote for one in findings if one.span and one.primary}
        self._title = {word for word in words_of(study.paper).title if len(word) > 4}

    def headline(self) -> Quoted:
        """The one sentence that best tells a tired reader what was found."""
        study = self._study
        if study.design == "protocol":
            return self._aim()
        has_results = study.is_primary or study.design == "systematic_review"
        candidates = self._outcomes if has_results else study.with_role("conclusion")
        for sentence in sorted(candidates, key=self._headline_rank):
            if self._headline_rank(sentence) < _UNFIT and not self._overreaches(sentence):
                verb = "conclude" if sentence.role == "conclusion" else "report"
                lead = f"The authors {verb if has_results else 'write'}:"
                if quoted := self._first([sentence], lead):
                    return quoted
        return () if has_results else self._aim()

    def results(self, most: int) -> Quoted:
        found: Quoted = ()
        for sentence in self._results:
            if len(found) < most:
                found += self._first([sentence], "", whole=True)
        return found

    def conclusion(self) -> Quoted:
        closing = [one for one in self._study.with_role("conclusion") if not _asks_for_more(one)]
        return self._first(closing[:2], "In the authors' view:")

    def reason(self) -> Quoted:
        gaps = (
            one
            for one in self._study.with_role("background")
            if _GAP.search(one.lower) and not _leans_back(one)
        )
        return self._first(gaps, "The authors' starting point:") or self._aim()

    def open_question(self) -> Quoted:
        closing = self._study.with_role("conclusion") or self._study.sentences[-1:]
        return self._first(filter(_asks_for_more, closing), "The authors write:")

    def limitation(self) -> Quoted:
        admitted = (
            one
            for one in self._study.with_role("conclusion", "other")
            if "limitation" in one.label.lower()
            or (_OWN_LIMIT.search(one.lower) and "stud" in one.lower)
        )
        return self._first(admitted, "The authors note:")

    @cached_property
    def _outcomes(self) -> list[Sentence]:
        """The sentences that may say what was found."""
        sentences = self._study.sentences
        found = [
            one
            for one in sentences
            if one.role in ("results", "conclusion") or one.text in self._findings
        ]
        return found or [one for one in sentences[len(sentences) // 2 :] if one.role != "aim"]

    @cached_property
    def _results(self) -> list[Sentence]:
        """The main outcome first, and then in the authors' order."""
        if not (self._study.is_primary or self._study.design == "systematic_review"):
            return []
        reported = [
            one
            for one in self._outcomes
            if one.role != "conclusion" and self._reports_a_result(one) and not _leans_back(one)
        ]
        return sorted(reported, key=lambda one: one.text not in self._primary)

    def _reports_a_result(self, sentence: Sentence) -> bool:
        if _HOUSEKEEPING.search(sentence.lower):
            return sentence.text in self._primary
        return sentence.text in self._findings or bool(_REPORTS.search(sentence.lower))

    def _headline_rank(self, sentence: Sentence) -> float:
        return self._ranks[sentence]

    @cached_property
    def _ranks(self) -> dict[Sentence, float]:
        closing = self._study.with_role("conclusion")
        first = {*closing[:1], *self._results[:1]}
        return {one: self._rank(one, one in first) for one in (*self._outcomes, *closing)}

    def _rank(self, sentence: Sentence, comes_first: bool) -> float:
        """Lower is better. The authors' own first conclusion is the fairest digest of a study."""
        text, lower = _trimmed(sentence), sentence.lower
        shared = sum(word in lower for word in self._title)
        merits = (
            3.0 * (sentence.role == "conclusion")
            + 2.0 * comes_first
            + 1.5 * (sentence.text in self._findings)
            + 1.5 * (sentence.text in self._primary)
            + 0.4 * min(shared, 4)
        )
        faults = (
            max(len(text) - 160, 0) / 50
            + 0.3 * min(len(_DIGIT.findall(text)), 12)
            + 0.5 * len(set(unfamiliar_short_forms(text, self._study)))
            + 4.0 * _leans_back(sentence)
            + 4.0 * (not self._reports_a_result(sentence))
            + 4.0 * bool(_TALKS_OF_ITSELF.search(lower))
            + 6.0 * _asks_for_more(sentence)
        )
        return faults - merits

    def _overreaches(self, sentence: Sentence) -> bool:
        """A causal conclusion that the design cannot bear stays out of the plain summary."""
        if sentence.role != "conclusion" or earns_cause(self._study):
            return False
        return wording_of(sentence.text).asserts_cause

    def _aim(self) -> Quoted:
        aim = self._study.reading.aim
        stated = (one for one in self._study.sentences if aim and one.text == aim.quote)
        return self._first(stated, "The authors' aim:")

    def _first(self, sentences: Iterable[Sentence], lead: str, whole: bool = False) -> Quoted:
        for sentence in sentences:
            if span := self._take(sentence, sentence.text if whole else _trimmed(sentence)):
                return (Statement(text=lead, quote=span),)
        return ()

    def _take(self, sentence: Sentence, text: str) -> Span | None:
        if sentence.text not in self._taken:
            used = sum(map(len, self._taken)) + len(sentence.text)
            fits = used <= (self._usual if self._taken else self._most)
            if not fits or not _SHORTEST_QUOTE <= len(text) <= LONGEST_QUOTE:
                return None
            if advice_in(sentence.lower):
                return None
        self._taken[sentence.text] = span = Span(record=sentence.record, quote=text)
        return span


_UNFIT = 8.0


def _trimmed(sentence: Sentence) -> str:
    """Without a linking word in front or figures behind, unless they change what it says."""
    lead = _LEAD_IN.match(sentence.text)
    text = sentence.text[lead.end() if lead else 0 :]
    figures = _CLOSING_FIGURES.search(text, max(len(text) - 205, 0)) if ")" in text[-2:] else None
    if figures and not _NARROWING.search(figures[0].lower()):
        return text[: figures.start()]
    return text


def _leans_back(sentence: Sentence) -> bool:
    """It cannot be understood without the sentence before."""
    lead = _LEAD_IN.match(sentence.text)
    return bool(_LEANS_BACK.match(sentence.lower, lead.end() if lead else 0))


def _asks_for_more(sentence: Sentence) -> bool:
    return bool(_CALLS_FOR.search(sentence.lower) and _MORE_RESEARCH.search(sentence.lower))
