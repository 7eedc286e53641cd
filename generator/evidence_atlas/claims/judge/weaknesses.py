"""How close a paper's sentence must be to a claim before it counts as backing it."""

from evidence_atlas.base.patterns import any_of, regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.claims.judge.case import Case
from evidence_atlas.claims.judge.matching import Match
from evidence_atlas.wording.quantities import quantities_in
from evidence_atlas.wording.terms import share_found, stem

ENOUGH = 0.3
# Each weakness of a match asks for steps of this much more closeness, and each strength for less.
STEP = 0.06
_MOST_STEPS_DOWN = 2

_MODEST = word_set("may might could can some possible")
_RANKS = word_set("most majority few minority half first largest biggest highest lowest best worst")
_SUPERLATIVE = any_of(
    r"largest|biggest|highest|lowest|best|worst|(?<!at )least|(?:the|is|are) (?:most|first)"
)
_ANY_RANKING = any_of(r"\w{3,}est|best|worst|most|least|first")
# A gene, a drug's code or a proper noun: there is no other way to say it.
_PROPER_NAME = regex(r"(?<=\s)[A-Z][a-z]{3,}|\b\w*[A-Z]\w*[A-Z\d]\w*")
# One of a kind cannot stand for another.
_SPECIES = """
    mouse mice rat hamster ferret rabbit pig dog cat monkey macaque bat pangolin elephant camel
    snake bird mink cattle horse sheep zebrafish drosophila yeast"""
_ORGANS = """
    breast prostate bowel colon colorectal lung liver kidney renal pancreatic ovarian cervical
    bladder stomach gastric skin thyroid brain"""
_SEXES, _AGES = "men women", "children adults"
_MONTHS = "january february march april june july august september october november december"


def closeness_needed(match: Match, case: Case) -> float:
    steps = _of_the_sentence(match, case) + _of_the_paper(case) - _strengths(match, case)
    return ENOUGH + STEP * max(steps, -_MOST_STEPS_DOWN)


def swaps_a_name(case: Case) -> bool:
    """The claim names one species, organ, sex or age group, and the paper only others."""
    return any(_swaps(kind, case) for kind in (_SPECIES, _ORGANS, _SEXES, _AGES))


def _swaps(kind: str, case: Case) -> bool:
    members = set(map(stem, kind.split()))
    named = members & {stem(term.word) for term in case.topics}
    return bool(named and named <= _missing(case) and members & case.source.keys)


def _missing(case: Case) -> set[str]:
    return {stem(term.word) for term in case.topics if not term.keys & case.source.keys}


def _of_the_sentence(match: Match, case: Case) -> int:
    assertion, statement = case.compared[0][0], match.statement
    goes_down = any(p.direction in ("down", "worse") for p in statement.polarity.pointers)
    ranks_alone = _SUPERLATIVE.search(" ".join(assertion.tokens)) and not _ANY_RANKING.search(
        " ".join(statement.tokens)
    )
    weaknesses = (
        match.subject_share == 0,
        match.outcome_share < 2 / 3,
        not match.is_finding,
        match.closeness < case.matches[0].closeness - 2 * STEP,
        bool(_RANKS.intersection(case.claim.tokens).difference(statement.tokens)),
        # Any two denials agree in form, whatever each denies.
        assertion.polarity.is_null,
        goes_down and not (assertion.direction or assertion.polarity.is_null),
    )
    return sum(weaknesses) + 3 * bool(ranks_alone)


def _of_the_paper(case: Case) -> int:
    keys = case.source.keys
    names = (case.keys_in(name) for name in _PROPER_NAME.findall(case.claim.text))
    return (
        any(name and not name & keys for name in names)
        + (share_found(case.compared[0][0].subject[-1:], keys) == 0)
        # A sentence of an article also carries the words of its story.
        + (1 if case.article else 2) * (len(_missing(case)) >= 3)
        + 3 * _swaps(_MONTHS, case)
    )


def _strengths(match: Match, case: Case) -> int:
    """A modest claim asks less of its source, and a shared figure ties the two together."""
    given = quantities_in(match.statement.sentence.text)
    shares_a_figure = any(any(map(q.stands_for, given)) for q in quantities_in(case.claim.text))
    return 2 * bool(_MODEST.intersection(case.claim.tokens)) + shares_a_figure
