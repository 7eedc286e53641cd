"""A claim and a paper, each as clauses with their terms and polarity, ready to be compared."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from evidence_atlas.domain.papers import Paper
from evidence_atlas.reading.sentences import Sentence, sentences_of
from evidence_atlas.wording.causal_cues import causal_cues
from evidence_atlas.wording.clauses import Clause, clauses_of, without_attribution
from evidence_atlas.wording.polarity import DIRECTION_OF, Polarity, polarity_of
from evidence_atlas.wording.terms import Keys, Lexicon, Term, abbreviations_in, keys_of
from evidence_atlas.wording.tokens import AUXILIARIES, tokens_of, word_set

_LINKING = AUXILIARIES | frozenset(DIRECTION_OF) | word_set("linked associated tied predicts")
_COMPARES = word_set("than compared versus vs")
_OPEN_QUESTION = re.compile(
    r"\b(?:whether|unclear|unknown|uncertain|controversial|not (?:well |fully )?(?:known|understood)"
    r"|hypothesi[sz]ed|to (?:determine|assess|evaluate|investigate|examine|test)|remains to be"
    r"|not (?:yet )?been (?:well |fully )?\w+ed|limited (?:data|information)|(?:was|were) (?:assessed|evaluated|examined|investigated)"
    r"|(?:is|are) (?:needed|required to confirm|warranted))\b|\?"
)


class Assertion(NamedTuple):
    """One clause of a claim."""

    tokens: tuple[str, ...]
    terms: list[Term]
    polarity: Polarity
    subject: list[Term]
    """What comes before the verb; empty when no verb was found."""
    outcome: list[Term]
    comparator: list[Term]
    verb_at: int

    @property
    def weight(self) -> float:
        return sum(term.weight for term in self.terms)


class Claim(NamedTuple):
    text: str
    tokens: tuple[str, ...]
    """Without attribution."""
    terms: list[Term]
    assertions: list[Assertion]


class Statement(NamedTuple):
    """One clause of a paper."""

    sentence: Sentence
    tokens: tuple[str, ...]
    terms: list[Term]
    polarity: Polarity
    is_exception: bool
    is_question: bool
    keys: Keys
    comparator_at: int
    sentence_keys: Keys
    nearby_keys: Keys
    """Of the sentences on either side, and the title."""


class Source(NamedTuple):
    paper: Paper
    statements: list[Statement]
    sentence_keys: list[Keys]
    title_keys: Keys
    keys: Keys


def claim_of(text: str, lexicon: Lexicon) -> Claim:
    tokens = without_attribution(text)
    clauses = clauses_of(tokens)
    assertions = [_assertion(clause.tokens, lexicon) for clause in clauses]
    terms = [term for assertion in assertions for term in assertion.terms]
    return Claim(text, tokens, terms, [assertion for assertion in assertions if assertion.terms])


def _assertion(tokens: tuple[str, ...], lexicon: Lexicon) -> Assertion:
    terms = lexicon.terms(tokens)
    heavy = [term for term in terms if term.is_topic]
    start = heavy[0].at if heavy else 0
    verbs = [cue.at for cue in causal_cues(tokens) if not cue.is_noun]
    verbs += [at for at, word in enumerate(tokens) if word in _LINKING]
    verb = min((at for at in verbs if at > start), default=0)
    than = _comparator_at(tokens)
    return Assertion(
        tokens,
        terms,
        polarity_of(tokens),
        subject=[term for term in heavy if term.at < verb],
        outcome=[term for term in heavy if verb <= term.at < than],
        comparator=[term for term in heavy if term.at > max(than, verb)],
        verb_at=verb,
    )


def _comparator_at(tokens: Sequence[str]) -> int:
    places = (
        at
        for at, word in enumerate(tokens[:-1])
        if at and word in _COMPARES and not tokens[at + 1][0].isdigit()
    )
    return next(places, len(tokens))


@lru_cache(maxsize=4)
def source_of(paper: Paper, lexicon: Lexicon) -> Source:
    sentences = [s for s in sentences_of(paper) if s.role != "other" or s.part == "body"]
    long_forms = abbreviations_in(" ".join(sentence.text for sentence in sentences))
    terms = partial(lexicon.terms, long_forms=long_forms)
    whole = [keys_of(terms(tokens_of(sentence.text))) for sentence in sentences]
    title = keys_of(terms(tokens_of(paper.title)))
    statements = []
    for at, sentence in enumerate(sentences):
        nearby = title.union(*whole[max(0, at - 1) : at + 2])
        for clause in clauses_of(tokens_of(sentence.text)):
            statements.append(_statement(sentence, clause, terms(clause.tokens), whole[at], nearby))
    return Source(paper, statements, whole, title, frozenset().union(*whole))


def _statement(
    sentence: Sentence, clause: Clause, terms: list[Term], own: Keys, nearby: Keys
) -> Statement:
    tokens = clause.tokens
    return Statement(
        sentence,
        tokens,
        terms,
        polarity_of(tokens),
        clause.is_exception,
        is_question=sentence.role == "aim" or bool(_OPEN_QUESTION.search(" ".join(tokens))),
        keys=keys_of(terms),
        comparator_at=_comparator_at(tokens),
        sentence_keys=own,
        nearby_keys=nearby,
    )
