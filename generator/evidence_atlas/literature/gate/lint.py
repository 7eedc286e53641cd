"""The gate: faults in a draft's own wording, whoever wrote it."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from evidence_atlas.domain.studies import Check, Classification, Summary
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate import cues
from evidence_atlas.literature.gate.design import beyond_design, preprint_as_settled
from evidence_atlas.literature.gate.population import wrong_population
from evidence_atlas.reading.sentences import split_sentences
from evidence_atlas.wording.quantities import Quantity, numbers_not_in, quantities_in

_PROPORTIONS = {
    r"half|halved": r"half|halve|\b(?:4[5-9]|5[0-5])(?:\.\d+)? ?%",
    r"twice|doubled": r"twice|doubl|two-?fold|2-fold|times",
    r"tripled|trebled": r"tripl|trebl|three-?fold|3-fold|times",
    r"a third of": r"third|\b3[0-6](?:\.\d+)? ?%",
    r"a quarter of": r"quarter|\b2[2-8](?:\.\d+)? ?%",
}
_ANY_PROPORTION = re.compile(rf"\b(?:{'|'.join(f'({said})' for said in _PROPORTIONS)})\b")
_SHORTEST_COPY = 40

Fault = tuple[Check, str]


def faults_in(summary: Summary, study: Dossier, kind: Classification) -> Iterator[Fault]:
    for sentence, is_claim in dict.fromkeys(own_sentences(summary)):
        for check, test in (
            _OF_ANY_SENTENCE | _OF_A_CLAIM if is_claim else _OF_ANY_SENTENCE
        ).items():
            if why := test(sentence, study, kind):
                yield check, f"{why} In: “{sentence}”"
    for quote in quotations(summary):
        if cue := cues.advice_in(quote.lower()):
            yield "advice", f"“{cue}” passes on the authors' advice. In: “{quote}”"
    if _copied_length(summary, study) > study.content.policy.quoting.most_share * len(
        study.abstract
    ):
        yield "copied_text", "It reproduces most of the abstract."


def own_sentences(summary: Summary) -> Iterator[tuple[str, bool]]:
    """Each with whether it asserts anything: a question does not, nor does "That X works"."""
    for field, statement in summary.statements():
        for sentence in _split(statement.text):
            is_listed = field == "does_not_prove" and sentence.startswith("That ")
            is_asked = sentence.endswith("?") or sentence.startswith("Whether ")
            yield sentence, not (is_listed or is_asked)


def quotations(summary: Summary) -> list[str]:
    return list(dict.fromkeys(one.quote.quote for _, one in summary.statements() if one.quote))


def _advice(sentence: str, study: Dossier, kind: Classification) -> str | None:
    return _advises(sentence)


def _ranking(sentence: str, study: Dossier, kind: Classification) -> str | None:
    return _ranks(sentence)


def _number_not_in_source(sentence: str, study: Dossier, kind: Classification) -> str | None:
    figures, proportions = _amounts_in(sentence)
    for said, signs in proportions:
        if not re.search(signs, study.facts_and_source.lower()):
            return f"“{said}” is not in the paper."
    if not figures:
        return None
    criteria = kind.case_definition.criteria if kind.case_definition else ()
    named = " ".join(fact.value for fact in criteria)
    # The facts' own words hold nearly every figure, and are far quicker to search than the paper.
    for source in (f"{study.facts} {named}", study.facts_and_source):
        missing = numbers_not_in(sentence, source) or _in_other_units(figures, source)
        if not missing:
            return None
    return f"“{missing[0]}” is not in the paper."


def _in_other_units(figures: tuple[Quantity, ...], source: str) -> list[str]:
    """ "12 months", where the paper has only "12 weeks"."""
    measured = [figure for figure in figures if figure.unit]
    given = quantities_in(source) if measured else []
    return [one.words for one in measured if not any(map(one.stands_for, given))]


def _copied_length(summary: Summary, study: Dossier) -> int:
    own = " ".join(one.text for _, one in summary.statements())
    quoted = quotations(summary)
    return sum(
        len(text)
        if len(text) >= _SHORTEST_COPY and text[:-1] in own
        else max(
            (min(len(quote), len(text)) for quote in quoted if quote in text or text in quote),
            default=0,
        )
        for text in (sentence.text for sentence in study.sentences)
    )


# Most sentences recur from page to page, so what depends on their words alone is remembered.
_split = lru_cache(maxsize=1024)(split_sentences)


@lru_cache(maxsize=1024)
def _advises(sentence: str) -> str | None:
    cue = cues.advice_in(sentence.lower()) or cues.command_in(sentence.lower())
    return cue and f"“{cue}” tells the reader what to do."


@lru_cache(maxsize=1024)
def _ranks(sentence: str) -> str | None:
    cue = cues.ranking_in(sentence.lower())
    return cue and f"“{cue}” ranks a treatment or judges a study."


@lru_cache(maxsize=1024)
def _amounts_in(sentence: str) -> tuple[tuple[Quantity, ...], tuple[tuple[str, str], ...]]:
    """The figures; and each proportion in words, with the signs in a paper that would allow it."""
    signs = list(_PROPORTIONS.values())
    found = _ANY_PROPORTION.finditer(sentence.lower())
    proportions = tuple((one[0], signs[(one.lastindex or 1) - 1]) for one in found)
    return tuple(quantities_in(sentence)), proportions


_Test = Callable[[str, Dossier, Classification], str | None]
_OF_ANY_SENTENCE: dict[Check, _Test] = {
    "advice": _advice,
    "number_not_in_source": _number_not_in_source,
}
_OF_A_CLAIM: dict[Check, _Test] = {
    "beyond_design": beyond_design,
    "wrong_population": wrong_population,
    "preprint_as_settled": preprint_as_settled,
    "ranking": _ranking,
}
