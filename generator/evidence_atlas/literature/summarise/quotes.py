"""Which of the authors' sentences to quote, within a share of the abstract."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import filterfalse, islice

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.readings import TRIALS
from evidence_atlas.domain.studies import Statement
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate.cues import advice_in
from evidence_atlas.literature.gate.design import earns_cause
from evidence_atlas.literature.summarise import quotable
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.wording.strength import wording_of

SHORTEST_QUOTE = 30
LONGEST_QUOTE = 420
EASY_LENGTH = 220
RESULTS_CONSIDERED = 4

_FIGURE_OR_SYMBOL = regex(r"[\d.]+|[A-Z]{2,}")

Quoted = tuple[Statement, ...]


class Quotes:
    """Ask in order of importance. A sentence that is already quoted costs nothing more."""

    def __init__(self, study: Dossier) -> None:
        self._study, self._taken = study, set[str]()
        rules, length = study.content.policy.quoting, len(study.abstract)
        self._usual, self._most = rules.usual_share * length, rules.most_share * length
        findings = study.reading.findings
        self._findings = {one.span.quote for one in findings if one.span}
        self._primary = {one.span.quote for one in findings if one.span and one.primary}
        self._closing = study.with_role("conclusion")

    def headline(self) -> Quoted:
        """The one sentence that best tells a tired reader what was found."""
        if self._study.design == "protocol":
            return self._aim()
        if not self._study.has_results:
            telling = sorted(filterfalse(quotable.talks_of_itself, self._closing), key=_is_long)
            views = filter(self._stands_alone, telling)
            return self._first(views, "The authors write:") or self._aim() or self._last_word()
        for sentence in self._headlines():
            verb = "say" if sentence.role == "conclusion" else "found"
            if quoted := self._first([sentence], f"The authors {verb}:"):
                return (*quoted, *self._proviso(sentence))
        return self._last_word()

    def results(self, most: int) -> Quoted:
        spans = (self._take(one, one.text) for one in self._results)
        return tuple(Statement(quote=span) for span in islice(filter(None, spans), most))

    def conclusion(self) -> Quoted:
        views = filterfalse(quotable.only_asks_for_more, self._closing[:2])
        return self._first(sorted(views, key=quotable.talks_of_itself), "In the authors' view:")

    def reason(self) -> Quoted:
        gaps = filter(quotable.names_a_gap, self._study.with_role("background"))
        clear = (one for one in gaps if not quotable.leans_back(one))
        return self._first(clear, "The authors' starting point:") or self._aim()

    def open_question(self) -> Quoted:
        closing = self._closing or self._study.sentences[-1:]
        return self._first(filter(quotable.only_asks_for_more, closing), "The authors write:")

    def limitation(self) -> Quoted:
        closing = self._study.with_role("conclusion", "other")
        return self._first(filter(quotable.admits_a_limit, closing), "The authors note:")

    def _headlines(self) -> Iterator[Sentence]:
        """Best first. The authors' own conclusion is the fairest digest, if it says something."""
        middling = []
        for sentence in filter(self._stands_alone, filter(self._is_telling, self._closing[:3])):
            if not _is_long(sentence) and not quotable.names_no_groups(sentence):
                yield sentence
            middling.append(sentence)
        yield from sorted([*middling, *self._results], key=self._effort)

    def _is_telling(self, sentence: Sentence) -> bool:
        is_vague = sentence.text not in self._findings and quotable.talks_of_itself(sentence)
        return not is_vague and (self._study.design in TRIALS or self._reports(sentence))

    def _proviso(self, sentence: Sentence) -> Quoted:
        """Half of "It helped. However, ..." would mislead."""
        following = (
            self._closing[self._closing.index(sentence) + 1 :] if sentence in self._closing else []
        )
        turning = [
            one for one in following[:1] if quotable.turns(one) and not quotable.asks_for_more(one)
        ]
        span = self._take(turning[0], turning[0].text, self._most) if turning else None
        return (Statement(text="They add:", quote=span),) if span else ()

    def _effort(self, sentence: Sentence) -> float:
        """To read it, less a bonus for being the main result."""
        text = quotable.trimmed(sentence)
        place = self._results.index(sentence) if sentence in self._results else -1
        is_main = (sentence.text in self._primary) + (sentence.text in self._findings)
        clutter = 0.2 * len(_FIGURE_OR_SYMBOL.findall(text)) + 2 * quotable.names_no_groups(
            sentence
        )
        return len(text) / 100 + clutter + 1.5 * place - 2 * is_main

    @cached_property
    def _results(self) -> list[Sentence]:
        """The main outcome first, and then in the authors' order."""
        if not self._study.has_results:
            return []
        sentences = self._study.sentences
        stated = [
            one
            for one in sentences
            if one.role == "results" or (one.text in self._findings and one.role != "conclusion")
        ]
        unlabelled = (one for one in sentences[len(sentences) // 2 :] if one.role == "methods")
        ordered = sorted(stated or unlabelled, key=lambda one: one.text not in self._primary)
        clear = (one for one in ordered if self._reports(one) and not quotable.leans_back(one))
        return list(islice(clear, RESULTS_CONSIDERED))

    def _reports(self, sentence: Sentence) -> bool:
        if sentence.text in self._primary:
            return True
        is_result = sentence.text in self._findings or quotable.sounds_like_a_result(sentence)
        return is_result and not quotable.is_housekeeping(sentence)

    def _stands_alone(self, sentence: Sentence) -> bool:
        """A causal conclusion that the design cannot bear stays out of the plain summary."""
        if quotable.leans_back(sentence) or quotable.only_asks_for_more(sentence):
            return False
        return earns_cause(self._study) or not wording_of(sentence.text).asserts_cause

    def _aim(self) -> Quoted:
        aim = self._study.reading.aim
        read = [one for one in self._study.sentences if aim and one.text == aim.quote]
        stated = (
            one for one in read or self._study.with_role("aim") if one.text not in self._taken
        )
        return self._first(filter(quotable.states_an_aim, stated), "The authors' aim:")

    def _last_word(self) -> Quoted:
        if self._study.has("guideline"):
            return ()
        body = [one for one in self._study.sentences if one.role != "other"]
        closing = sorted([*self._closing, *body[:-4:-1]], key=quotable.talks_of_itself)
        return self._first(filter(self._stands_alone, closing), "The authors write:")

    def _first(self, sentences: Iterable[Sentence], lead: str) -> Quoted:
        for sentence in sentences:
            if span := self._take(sentence, quotable.trimmed(sentence)):
                said = "The authors suggest:" if quotable.only_suggests(sentence) else lead
                return (Statement(text=said, quote=span),)
        return ()

    def _take(self, sentence: Sentence, text: str, limit: float = 0) -> Span | None:
        if sentence.text not in self._taken:
            used = sum(map(len, self._taken)) + len(sentence.text)
            fits = used <= (limit or (self._usual if self._taken else self._most))
            if not (fits and SHORTEST_QUOTE <= len(text) <= LONGEST_QUOTE):
                return None
            if advice_in(sentence.lower):
                return None
        self._taken.add(sentence.text)
        return Span(record=sentence.record, quote=text)


def _is_long(sentence: Sentence) -> bool:
    return len(quotable.trimmed(sentence)) > EASY_LENGTH
