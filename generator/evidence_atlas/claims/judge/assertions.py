"""A claim as clauses, each with a subject, an outcome and a polarity."""

from typing import NamedTuple

from evidence_atlas.base.patterns import any_of, regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.wording.causes.cues import causal_cues
from evidence_atlas.wording.clauses import (
    clauses_of,
    comparator_at,
    is_open_question,
    without_attribution,
)
from evidence_atlas.wording.polarity import DIRECTION_OF, Polarity, polarity_of
from evidence_atlas.wording.terms import Lexicon, Term
from evidence_atlas.wording.tokens import AUXILIARIES

_LINKING = AUXILIARIES | frozenset(DIRECTION_OF) | word_set("linked associated tied predicts")
_AMOUNTS = word_set("more less fewer higher low high longer shorter")
# In "helps older people lose weight", these say whom the outcome befalls.
WHO = word_set("older elderly adults children women men teenagers young")
STAND_INS = word_set("drug drugs medicine pill pills supplement supplements")
_BY_MEANS_OF = regex(
    r"^(?:\w+ ){1,3}(?:prevented|reduced|lowered|cut|halved|improved|eased|increased|raised|caused)"
    r" (?:simply )?by(?= [a-z])(?! half| about| nearly| almost| more| up| around| an? | over)"
    r"|\bby (?:taking|eating|drinking|using)\b"
)
_LONGER_LIFE = any_of(
    r"liv(?:e[sd]?|ing) longer|(?:a )?longer li(?:fe|ves)|sav(?:e[sd]?|ing) (?:\w+ of )?lives",
    r"(?:extends?|prolongs?|lengthens?) (?:your )?life(?! span| expectancy)",
)
_MEASURES_LIFE = any_of(r"life ?span|life expectancy|longevity|survival|liv\w+ longer")
_SECOND_VERB = regex(
    r" and (?=(?:reduces|raises|lowers|increases|cuts|boosts|improves|prevents|worsens) (?!in ))"
)


class Assertion(NamedTuple):
    """One clause of a claim."""

    tokens: tuple[str, ...]
    terms: list[Term]
    polarity: Polarity
    verb_at: int
    """0 when no verb was found. The subject is then empty."""
    subject: list[Term]
    outcome: list[Term]
    comparator: list[Term]

    @property
    def is_question(self) -> bool:
        return is_open_question(self.tokens)

    @property
    def weight(self) -> float:
        return sum(term.weight for term in self.terms)

    @property
    def directions(self) -> list[str]:
        """Those given to the outcome, rather than any that describes the subject."""
        return [p.direction for p in self.polarity.pointers if p.at >= self.verb_at]

    @property
    def direction(self) -> str | None:
        """In "good at preventing falls", what counts is that falls go down."""
        amounts = [way for way in self.directions if way in ("up", "down")]
        return next(iter(amounts or self.directions), None)


class Claim(NamedTuple):
    text: str
    tokens: tuple[str, ...]
    """Without attribution."""
    assertions: list[Assertion]


def claim_of(text: str, lexicon: Lexicon, abstract: str) -> Claim:
    tokens = without_attribution(text)
    said = _in_terms_of_deaths(" ".join(tokens), abstract)
    assertions: list[Assertion] = []
    for clause, _ in clauses_of(tuple(_SECOND_VERB.sub(" ; ", said).split())):
        # "Aspirin prevents clots but raises bleeding": the second clause borrows its subject.
        if assertions and clause[0] in _LINKING:
            clause = assertions[0].tokens[: assertions[0].verb_at] + clause
        assertions.append(_assertion(clause, lexicon))
    return Claim(text, tokens, [assertion for assertion in assertions if assertion.terms])


def _in_terms_of_deaths(claim: str, abstract: str) -> str:
    """A paper that counts deaths says "lower mortality" where news says "live longer"."""
    if not _LONGER_LIFE.search(claim) or _MEASURES_LIFE.search(abstract):
        return claim
    return _LONGER_LIFE.sub("lower mortality", claim)


def _verb_at(tokens: tuple[str, ...], after: int) -> int:
    """In "eating less is linked to gout", "less" belongs to the subject."""
    verbs = {cue.at for cue in causal_cues(tokens) if not cue.is_noun}
    verbs |= {at for at, word in enumerate(tokens) if word in _LINKING}
    first, *rest = sorted(at for at in verbs if at > after or _is_after_a_stand_in(tokens, at)) or [
        0
    ]
    if tokens[first] in _AMOUNTS and rest and tokens[rest[0]] not in _AMOUNTS:
        return rest[0] if "than" not in tokens[first : rest[0]] else first
    return first


def _is_after_a_stand_in(tokens: tuple[str, ...], at: int) -> bool:
    """As "cuts" is in "the drug cuts strokes"."""
    return at > 0 and tokens[at - 1] in (*STAND_INS, "it")


def _agent(tokens: tuple[str, ...], verb: int, following: list[Term]) -> list[Term]:
    """The "kale" of "gout is prevented by kale" and of "you can prevent gout by eating kale"."""
    by = _BY_MEANS_OF.search(" ".join(tokens[verb:])) if verb else None
    if by is None:
        return []
    start = verb + by.string.count(" ", 0, by.end())
    return [term for term in following if term.at > start]


def _assertion(tokens: tuple[str, ...], lexicon: Lexicon) -> Assertion:
    terms = lexicon.terms(tokens)
    topics = [term for term in terms if term.is_topic]
    verb = _verb_at(tokens, after=topics[0].at if topics else 0)
    than = comparator_at(tokens)
    subject = [term for term in topics if term.at < verb]
    outcome = [term for term in topics if verb <= term.at < than]
    if agent := _agent(tokens, verb, outcome):
        subject, outcome = agent, [term for term in outcome if term not in agent] or subject
    return Assertion(
        tokens,
        terms,
        polarity_of(tokens),
        verb,
        subject=subject,
        outcome=[term for term in outcome if term.word not in WHO] or outcome,
        comparator=[term for term in topics if term.at > max(than, verb)],
    )
