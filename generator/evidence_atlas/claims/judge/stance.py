"""Whether a clause of a paper points the same way as a clause of a claim."""

from collections.abc import Sequence
from typing import Literal

from evidence_atlas.claims.judge.statements import Assertion, Statement
from evidence_atlas.wording.opposites import opposed
from evidence_atlas.wording.polarity import OPPOSITE, REMOVALS, Pointer
from evidence_atlas.wording.terms import Term, keys_of, share_found
from evidence_atlas.wording.valence import as_amount

# The paper "denies" what the claim affirms, "affirms" what it denies, or "reverses" its direction.
# It "differs" when it is at odds with the claim in a way that a careful reader might reconcile.
Stance = Literal["agrees", "denies", "affirms", "reverses", "differs", "silent"]
OPPOSING = ("denies", "affirms", "reverses")

_REACH = 9


def stance_of(assertion: Assertion, statement: Statement) -> Stance:
    ours, theirs = assertion.polarity, statement.polarity
    if statement.is_question:
        return "silent"
    if ours.is_null:
        return _stance_on_null(assertion, statement)
    claimed = claimed_direction(assertion)
    if theirs.negated:
        return "denies"
    if theirs.sameness:
        return "denies" if claimed else "silent"
    contrary = bool(opposed(assertion.tokens, statement.tokens))
    if claimed is None:
        return "differs" if contrary else "agrees"
    found = _found_direction(assertion, statement)
    if found is None:
        return "silent"
    words = [term.word for term in assertion.outcome]
    claimed, found = as_amount(claimed, words), as_amount(found, words)
    if found not in (claimed, OPPOSITE[claimed]):
        return "silent"
    turns = contrary + _subject_turned(assertion, statement) + _sides_swapped(assertion, statement)
    if turns == 0:
        return "agrees" if found == claimed else "reverses"
    # "A is higher than B" is "B is lower than A".
    return "agrees" if turns == 1 and found != claimed else "differs"


def claimed_direction(assertion: Assertion) -> str | None:
    """The direction given to the outcome, rather than one that describes the subject."""
    pointers = (p for p in assertion.polarity.pointers if p.at >= assertion.verb_at)
    return next((pointer.direction for pointer in pointers), None)


def _stance_on_null(assertion: Assertion, statement: Statement) -> Stance:
    theirs = statement.polarity
    if theirs.is_null:
        return "agrees"
    found = _found_direction(assertion, statement)
    if assertion.polarity.sameness:
        return "affirms" if found else "silent"
    # "Does not raise" sits well with "lowers", and "unlikely to survive" with "most died".
    claimed = claimed_direction(assertion)
    if (claimed and found == OPPOSITE[claimed]) or opposed(assertion.tokens, statement.tokens):
        return "silent"
    return "affirms"


def _found_direction(assertion: Assertion, statement: Statement) -> str | None:
    """The direction word nearest to where the statement names the claim's outcome."""
    subject = _places(assertion.subject, statement)
    outcome = [at for at in _places(assertion.outcome, statement) if at not in subject]
    pointers = [p for p in statement.polarity.pointers if not _describes(p, subject, statement)]
    if not assertion.outcome:
        # "Deaths fell": the subject is what changed.
        outcome, pointers = subject, list(statement.polarity.pointers)
    reaches = [
        # A direction word more often comes before its outcome than after it.
        (at - p.at if p.at < at else (p.at - at) * 1.5, p.direction)
        for p in pointers
        for at in outcome
    ]
    distance, direction = min(reaches, default=(0, None))
    return direction if distance <= _REACH * 1.5 else None


def _places(terms: Sequence[Term], statement: Statement) -> list[int]:
    keys = keys_of(terms)
    return [term.at for term in statement.terms if term.keys & keys]


def _describes(pointer: Pointer, subject: list[int], statement: Statement) -> bool:
    """As "low" does in "low vitamin D" and in "low levels of vitamin D"."""
    following = (term.at for term in statement.terms if term.at > pointer.at and term.is_topic)
    at = next(following, None)
    return at in subject and not {"in", "with", "among", "by", "after", "for"}.intersection(
        statement.tokens[pointer.at : at]
    )


def _subject_turned(assertion: Assertion, statement: Statement) -> bool:
    """One speaks of the subject and the other of its lack."""
    if not assertion.outcome:
        return False
    ours = bool(REMOVALS.intersection(assertion.tokens[: assertion.verb_at])) or any(
        p.at < assertion.verb_at and p.direction == "down" for p in assertion.polarity.pointers
    )
    subject = _places(assertion.subject, statement)
    theirs = any(
        REMOVALS.intersection(statement.tokens[max(0, at - 2) : at + 3]) for at in subject
    ) or any(
        p.direction == "down" and _describes(p, subject, statement)
        for p in statement.polarity.pointers
    )
    return ours != theirs


def _sides_swapped(assertion: Assertion, statement: Statement) -> bool:
    """The claim's subject is what the paper compares against, or the other way round."""
    end = next(
        (
            at
            for at, word in enumerate(statement.tokens)
            if at > statement.comparator_at and word == ","
        ),
        len(statement.tokens),
    )
    behind = keys_of(term for term in statement.terms if statement.comparator_at < term.at < end)
    front = keys_of(term for term in statement.terms if not statement.comparator_at < term.at < end)

    def leans_behind(terms: list[Term]) -> float:
        return share_found(terms, behind) - share_found(terms, front)

    if assertion.comparator and leans_behind(assertion.comparator) < 0:
        return leans_behind(assertion.subject) > leans_behind(assertion.comparator)
    return leans_behind(assertion.subject) > 0
