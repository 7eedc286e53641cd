"""Checked claims in the terminal: the verdict, the paper's own words, and what is left open."""

import shutil
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from evidence_atlas.base.plurals import counted
from evidence_atlas.cli.console import say
from evidence_atlas.content import Content
from evidence_atlas.domain.reports import ATTRIBUTIONS, CheckedClaim, CitedSource
from evidence_atlas.domain.verdicts import NotChecked, findings_in, quoted_by
from evidence_atlas.wording.absolute_risk import in_words

if TYPE_CHECKING:
    from evidence_atlas.corpus import Corpus

_STATUSES = ("SUPPORTED", "NOT_SUPPORTED", "NOT_CHECKED")
_LABEL_WIDTH = 14
_WIDEST = 110


class ClaimPrinter:
    def __init__(self, content: Content, corpus: "Corpus | None") -> None:
        self._content, self._corpus = content, corpus
        self._said: set[tuple[object, str]] = set()

    def show(self, claim: CheckedClaim) -> None:
        verdict = claim.verdict
        say(f"{verdict.status.replace('_', ' ')} ({verdict.reason}) [{claim.id}]")
        for label, text in self._lines(claim):
            say(_wrapped(label, text))
        say()

    def sum_up(self, claims: Sequence[CheckedClaim], offer_network: bool) -> None:
        counts = Counter(claim.verdict.status for claim in claims)
        tally = ", ".join(f"{counts[one]} {one.replace('_', ' ').lower()}" for one in _STATUSES)
        say(f"{counted(len(claims), 'claim')}: {tally}.")
        say("A verdict is about faithful reporting, and is no rating of the research.")
        if offer_network and any(claim.verdict.reason == "FETCH_FAILED" for claim in claims):
            say("Add --network to fetch the cited papers, or supply one with --source FILE.")
        elif all(claim.verdict.reason == "NO_CITATION" for claim in claims):
            say("If you know the study, name it with --source ID_OR_FILE.")

    def _lines(self, claim: CheckedClaim) -> Iterator[tuple[str, str]]:
        verdict, quoted = claim.verdict, quoted_by(claim.verdict)
        yield "Claim", claim.text
        if claim.source:
            yield "Source", _source_in_words(claim.source, self._is_new(claim, "source"))
        if quoted:
            yield "Nearest" if isinstance(verdict, NotChecked) else "Paper", f"“{quoted.quote}”"
        for finding in findings_in(verdict):
            is_omission = finding in verdict.omissions
            if not is_omission or self._is_new(claim, finding.why):
                proof = f" “{finding.span.quote}”" if finding.span != quoted else ""
                label = "Left out" if is_omission else "Problem"
                yield label, f"{finding.code}: {finding.why}{proof}"
        if verdict.absolute_risk:
            yield "Risk", in_words(verdict.absolute_risk)
        confidence = f" Confidence: {verdict.confidence:.0%}." if verdict.confidence else ""
        yield "Why", verdict.basis + confidence
        if claim.attribution and claim.attribution != "given":
            yield "Tied because", ATTRIBUTIONS[claim.attribution]
        gaps = [gap for gap in verdict.checks_not_run if quoted and self._is_new(claim, gap)]
        if gaps:
            yield "Not run", " ".join(gaps)
        yield from (("All trials", line) for line in self._scores(claim))

    def _is_new(self, claim: CheckedClaim, remark: str) -> bool:
        """What holds for a whole paper is said once."""
        key = (claim.source or claim.id, remark)
        is_new = key not in self._said
        self._said.add(key)
        return is_new

    def _scores(self, claim: CheckedClaim) -> Iterator[str]:
        if not (self._corpus and claim.questions):
            return
        from evidence_atlas.scoring.words import score_text

        vocabulary = self._content.vocabulary
        standings = self._corpus.history.standings("question", self._content.run_statuses)
        for question in map(self._corpus.questions.__getitem__, claim.questions):
            status, trials = standings[question.id].status, question.as_studied.trials
            if status != "invalid":
                yield (
                    f"{vocabulary.ingredients[question.ingredient].name}, "
                    f"{vocabulary.outcomes[question.outcome].name}, {question.population_name} "
                    f"({counted(trials, 'trial')}, {status}; apart from the verdict): "
                    f"{score_text(question.as_studied)}"
                )


def _source_in_words(source: CitedSource, in_full: bool) -> str:
    name = (
        (source.doi and f"doi:{source.doi}")
        or (source.pmid and f"PMID {source.pmid}")
        or (source.pmcid or source.registration or source.url)
    )
    parts = (
        "RETRACTED." if source.retracted else "",
        "PREPRINT, not peer reviewed." if source.preprint else "",
        source.title if in_full or not name else "",
        name,
        "(the one paper that fits the article's description)" if source.inferred else "",
    )
    return " ".join(filter(None, parts))


def _wrapped(label: str, text: str) -> str:
    # A pipe gets whole lines, so that a quotation can be searched for.
    width = min(_WIDEST, shutil.get_terminal_size().columns) if sys.stdout.isatty() else sys.maxsize
    return textwrap.fill(
        text,
        max(width, 3 * _LABEL_WIDTH),
        initial_indent=f"  {label:<{_LABEL_WIDTH}}",
        subsequent_indent=" " * (_LABEL_WIDTH + 2),
        break_long_words=False,
        break_on_hyphens=False,
    )
