"""A claim that goes beyond its study: to people from animals or cells, to cause from a link."""

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.judge.case import Case
from evidence_atlas.claims.judge.matching import Match
from evidence_atlas.reading.sentences import split_sentences
from evidence_atlas.wording.checks import Mismatch, cause_from_observation, wrong_subjects
from evidence_atlas.wording.strength import strength_of, wording_of
from evidence_atlas.wording.subjects import spoken_of

_OWN_ACCOUNT = regex(
    r"\b[Ww]e (?:\w+ )?(?:found|find|show(?:ed)?|observed|report|used?|present|demonstrated?)\b"
    r"|\b(?:Here|In this study),? we\b|\b[Oo]ur (?:results|findings|study|data)\b"
    r"|\bauthors of this study\b"
)
_QUOTATION = regex(r"\b(?:said|says|told)\b|[“\"](?:We|Our)\b")
# Beside a p-value or called preliminary, "increased" describes an estimate.
_QUALIFIED = regex(r"\b(?:[Pp] ?[=<] ?0?\.|preliminary evidence)")
_HEADLINE_WORDS = 14
_RETELLS = 0.35
_REPEATS = 0.6
_NEARLY_QUOTES = 0.8


def beyond_subjects(case: Case) -> Mismatch | None:
    claim = case.claim.text
    # In an article, what a sentence leaves unsaid counts only if it is as short as a headline.
    implied = not case.article or len(case.claim.tokens) <= _HEADLINE_WORDS
    mismatch = wrong_subjects(claim, case.reading, implied)
    # A computer model can be fed with laboratory data and still be a model of people.
    if mismatch is None or case.reading.trait("modelling"):
        return None
    if not implied and _is_the_authors_own_account(case):
        return None
    names_people = spoken_of(claim) == "human"
    for match in _repeated(case):
        # A laboratory paper says things about people too, and those may be passed on.
        theirs = spoken_of(match.statement.sentence.text)
        nearly_quotes = theirs is None and match.closeness >= _NEARLY_QUOTES
        if (theirs == "human" and not _drops_the_hedge(claim, match)) or (
            not names_people and (nearly_quotes or match.statement.setting.is_background)
        ):
            return None
    # Once an article says that the work was in animals, only a flat claim about people misleads.
    if any(spoken_of(s) in ("animal", "in_vitro") for s in split_sentences(case.article)):
        is_flat = wording_of(claim).strength in ("direct_causal", "correlational")
        return mismatch if names_people and is_flat and _repeated(case, _RETELLS) else None
    return mismatch


def _drops_the_hedge(claim: str, match: Match) -> bool:
    """The paper says that its result may hold for people, and the claim that it does."""
    theirs = strength_of(match.statement.sentence.text)
    return match.is_finding and theirs == "conditional_causal" and wording_of(claim).asserts_cause


def beyond_design(case: Case) -> Mismatch | None:
    mismatch = cause_from_observation(case.claim.text, case.reading)
    if mismatch is None or _is_the_authors_own_account(case):
        return None
    if case.article and _QUALIFIED.search(case.claim.text):
        return None
    for match in _repeated(case):
        # A cause that the paper passes on as known is not a finding of this study. And an article
        # that repeats the authors' own causal words has reported them faithfully.
        is_excused = match.statement.setting.is_background or case.article
        if is_excused and wording_of(match.statement.sentence.text).strength == "direct_causal":
            return None
    return mismatch


def _is_the_authors_own_account(case: Case) -> bool:
    """Authors who sum up their paper, rather than being quoted on it, are its own wording."""
    return bool(_OWN_ACCOUNT.search(case.article)) and not _QUOTATION.search(case.article)


def _repeated(case: Case, closeness: float = _REPEATS) -> list[Match]:
    """The paper's clauses that the claim repeats."""
    return [m for m in case.matches if m.stance == "agrees" and m.closeness >= closeness]
