"""A paper as clauses, each with its terms and polarity, ready to be set against a claim."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.judge.assertions import WHO
from evidence_atlas.domain.findings import Direction, Finding
from evidence_atlas.domain.papers import Paper
from evidence_atlas.reading.sentences import Sentence, sentences_of
from evidence_atlas.wording.causes.cues import causal_cues
from evidence_atlas.wording.clauses import clauses_of, is_open_question
from evidence_atlas.wording.polarity import Polarity, polarity_of
from evidence_atlas.wording.terms import (
    Keys,
    Lexicon,
    Term,
    abbreviations_in,
    compounds,
    keys_of,
    stem,
)
from evidence_atlas.wording.tokens import AUXILIARIES, tokens_of

# In tokens. Anything longer is a list or a table that has lost its layout.
_LONGEST_SENTENCE = 400
_PRIMARY = r"primary (?:composite |efficacy )?(?:outcome|end ?point)"
# After "falls were fewer, but", this leaves nothing asserted.
_TAKES_IT_BACK = regex(
    r"(?:(?:this|these|the) (?:differences? |effects? |results? )?)?(?:was |were |did )?"
    r"not (?:reach )?(?:statistical(?:ly)? )?significan\w+$"
)
_DEFINES_PRIMARY = regex(rf"{_PRIMARY} (?:measure )?(?:was|is) ([^;(]{{3,200}})")


class Setting(NamedTuple):
    """What the clauses of one sentence share."""

    sentence: Sentence
    keys: Keys
    nearby_keys: Keys
    """Of the sentences on either side too, and of the title."""
    is_background: bool
    """It says what was known before the study."""
    measured: Direction | None
    """The direction of the findings read from its figures, if they all have one."""


class Statement(NamedTuple):
    """One clause of a paper."""

    setting: Setting
    tokens: tuple[str, ...]
    terms: list[Term]
    keys: Keys
    polarity: Polarity
    is_exception: bool
    excepted: list[Term]
    """The "B" of "A, but not B", for both clauses."""
    asserts: bool
    """False for an aim, an open question, or a title such as "Effect of X on Y"."""

    @property
    def sentence(self) -> Sentence:
        return self.setting.sentence


class Source(NamedTuple):
    settings: list[Setting]
    statements: list[Statement]
    title_keys: Keys
    keys: Keys
    compounds: frozenset[tuple[str, str]]
    """As pairs of stems."""


@lru_cache(maxsize=4)
def source_of(
    paper: Paper,
    findings: tuple[Finding, ...],
    lexicon: Lexicon,
    acronyms: tuple[tuple[str, tuple[str, ...]], ...],
) -> Source:
    """`acronyms` are those that a claim uses and the paper only spells out."""
    sentences = [s for s in sentences_of(paper) if s.role != "other" or s.part == "body"]
    long_forms = abbreviations_in(" ".join(sentence.text for sentence in sentences))
    lexicon = lexicon.with_abbreviations(dict(acronyms) | long_forms)
    primary = _primary_outcome(sentences)
    tokens = [_spelt_out(sentence, primary) for sentence in sentences]
    keys = [lexicon.keys(each) for each in tokens]
    title = lexicon.keys(tokens_of(paper.title))
    own_work = [at for at, s in enumerate(sentences) if s.role in ("aim", "methods", "results")]
    last_own = max(own_work, default=0)
    settings = [
        Setting(
            sentence,
            keys[at],
            title.union(*keys[max(0, at - 1) : at + 2]),
            is_background=sentence.role == "background" and at < last_own,
            measured=_measured(sentence, findings),
        )
        for at, sentence in enumerate(sentences)
    ]
    statements = [
        statement
        for setting, own in zip(settings, tokens, strict=True)
        for statement in _statements(setting, own, lexicon)
    ]
    pairs = frozenset(
        (stem(a.word), stem(b.word)) for s in statements for a, b in compounds(s.terms)
    )
    return Source(settings, statements, title, frozenset().union(*keys), pairs)


def _primary_outcome(sentences: list[Sentence]) -> str:
    """What the methods say that it is, or nothing."""
    methods = (" ".join(tokens_of(s.text)) for s in sentences if s.role == "methods")
    definition = next(filter(None, map(_DEFINES_PRIMARY.search, methods)), None)
    return definition[1].replace(",", " ") if definition else ""


def _spelt_out(sentence: Sentence, primary: str) -> tuple[str, ...]:
    """A result's tokens, with "the primary outcome" replaced by what it stands for."""
    tokens = tokens_of(sentence.text)
    if not primary or sentence.role != "results":
        return tokens
    return tuple(re.sub(_PRIMARY, primary, " ".join(tokens), count=1).split())


def _measured(sentence: Sentence, findings: tuple[Finding, ...]) -> Direction | None:
    own = [f for f in findings if f.span and f.span.quote == sentence.text]
    has_figures = any(finding.estimate or finding.numbers for finding in own)
    directions = {finding.direction for finding in own}
    return directions.pop() if has_figures and len(directions) == 1 else None


def _statements(setting: Setting, whole: tuple[str, ...], lexicon: Lexicon) -> Iterator[Statement]:
    clauses = clauses_of(whole[:_LONGEST_SENTENCE])
    excepted = [
        term
        for clause in clauses
        if clause.is_exception
        for term in lexicon.terms(clause.tokens)
        if term.is_topic and term.word not in WHO
    ]
    sequels = [*(" ".join(clause.tokens) for clause in clauses[1:]), ""]
    for (tokens, is_exception), sequel in zip(clauses, sequels, strict=False):
        terms = lexicon.terms(tokens)
        asserts = _asserts(tokens, setting.sentence) and not _TAKES_IT_BACK.match(sequel)
        yield Statement(
            setting,
            tokens,
            terms,
            keys_of(terms),
            polarity_of(tokens),
            is_exception,
            excepted,
            asserts,
        )


def _asserts(tokens: tuple[str, ...], sentence: Sentence) -> bool:
    if sentence.role == "aim" or is_open_question(tokens):
        return False
    if sentence.role != "title" or AUXILIARIES.intersection(tokens):
        return True
    return any(not cue.is_noun for cue in causal_cues(tokens))
