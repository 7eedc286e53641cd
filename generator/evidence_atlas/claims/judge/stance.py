"""Whether a clause of a paper points the same way as a clause of a claim."""

from collections.abc import Sequence
from typing import Literal

from evidence_atlas.base.patterns import any_of
from evidence_atlas.base.phrases import word_set
from evidence_atlas.claims.judge.assertions import Assertion
from evidence_atlas.claims.judge.statements import Statement
from evidence_atlas.wording.clauses import comparator_at
from evidence_atlas.wording.opposites import opposed
from evidence_atlas.wording.polarity import DENIALS, OPPOSITE, REMOVALS, Pointer
from evidence_atlas.wording.quantities import quantities_in
from evidence_atlas.wording.strength import strength_of
from evidence_atlas.wording.terms import Term, keys_of, share_found
from evidence_atlas.wording.valence import as_amount, is_unwanted

# The paper "denies" what the claim affirms, "affirms" what it denies, or "reverses" its direction.
# It "differs" when it is at odds with the claim in a way that a careful reader might reconcile.
Stance = Literal["agrees", "denies", "affirms", "reverses", "differs", "silent"]
OPPOSING = ("denies", "affirms", "reverses")

# How many words may lie between a direction or a denial and the outcome that it governs.
_REACH = 14
_MEASURED = {"increased": "up", "decreased": "down"}
# With no direction word, "is associated with cancer" means more cancer.
_IMPLIES_MORE = word_set("""
    associated association linked required necessary essential causes caused leads led mediates
    drives risk risks predictor predictors predicted""")
_MOST = any_of(r"majority|most of|^most|nearly all|almost all")
_FEW = any_of(r"minority|^few|very few")
_CAUSES = word_set("cause causes caused")
_LINKS = word_set("linked associated tied")
_CHANGES = word_set("decline declines loss losses drop rise increase gain wasting changes")
_CURBED = any_of(
    r"(?:attenuat|prevent|slow|reduc|blunt|limit|mitigat|delay)\w+ (?:\w+ ){0,3}"
    r"(?:declines?|decreases?|reductions?|loss|falls?|rises?|increases?) (?:in|of)"
)
# Better sleep can be a shorter latency, and better performance a shorter time.
_LESS_IS_BETTER = word_set("time latency errors disturbance disturbances problems impairment")
# To improve the detection of cancer is not to have less of it.
_MORE_IS_BETTER = word_set("chances detecting detection diagnosis screening")
_BOTH_ARMS = any_of(r"in (?:both|all|all three|the two) (?:groups|arms)")
_COMPARES_ARMS = any_of(r"more|greater|than|compared|versus|vs")
_IN_PATIENTS_WITH = any_of(r"(?:in|among) (?:patients|people|adults|those) with(?: [a-z]+){0,3}$")
_BEFORE_A_GROUP = word_set("in with among by after for association associations correlation")


def stance_of(assertion: Assertion, statement: Statement) -> Stance:
    if not statement.asserts or _is_wrong_side_of_exception(assertion, statement):
        return "silent"
    if assertion.polarity.is_null:
        return _stance_on_null(assertion, statement)
    if _is_true_of_both_arms(assertion, statement):
        return "silent"
    if statement.polarity.is_null:
        return "denies" if _null_is_at_odds(assertion, statement) else "silent"
    if assertion.direction is None:
        return "differs" if _says_otherwise(assertion, statement) else "agrees"
    return _stance_on_direction(assertion.direction, assertion, statement)


def _is_wrong_side_of_exception(assertion: Assertion, statement: Statement) -> bool:
    """Of "A, but not B", only the exception speaks to a claim about B, and only to that."""
    if not statement.excepted:
        return statement.is_exception
    is_about_exception = share_found(statement.excepted, keys_of(assertion.terms)) > 0.5
    return is_about_exception != statement.is_exception


def _is_true_of_both_arms(assertion: Assertion, statement: Statement) -> bool:
    """That pain fell in both groups says nothing of what the treatment did."""
    text = " ".join(statement.tokens)
    is_uncompared = statement.polarity.pointers and not _COMPARES_ARMS.search(text)
    return bool(is_uncompared and _BOTH_ARMS.search(text)) and "both" not in assertion.tokens


def _says_otherwise(assertion: Assertion, statement: Statement) -> bool:
    """For a claim that gives no direction."""
    return (
        opposed(assertion.tokens, statement.tokens)
        or (bool(assertion.comparator) and _sides_swapped(assertion, statement))
        or _finds_less_of_it(assertion, statement)
        or _is_another_share(assertion, statement)
    )


def _finds_less_of_it(assertion: Assertion, statement: Statement) -> bool:
    """ "Causes strokes" and "is linked to strokes" both mean more of them."""
    outcome = [term.word for term in assertion.outcome]
    turned = _subject_turned(assertion, statement)
    means_more = _CAUSES.intersection(assertion.tokens) or (
        _LINKS.intersection(assertion.tokens) and is_unwanted(outcome)
    )
    found = _found_direction(assertion, statement) if means_more else None
    if found is None or _CHANGES.intersection(assertion.tokens):
        return turned and _lacks_subject(assertion)
    return (as_amount(found, outcome) == "down") != turned


def _is_another_share(assertion: Assertion, statement: Statement) -> bool:
    """The claim says "most" and every percentage is under half, or "few" and all are over."""
    text = " ".join(assertion.tokens)
    says_most, says_few = _MOST.search(text), _FEW.search(text)
    if not (says_most or says_few):
        return False
    shares = [q.value for q in quantities_in(" ".join(statement.tokens)) if q.unit == "percent"]
    return bool(shares) and (max(shares) < 50 if says_most else min(shares) > 50)


def _stance_on_null(assertion: Assertion, statement: Statement) -> Stance:
    if statement.polarity.is_null or statement.setting.measured == "no_difference":
        return "agrees" if _denies_outcome(assertion, statement) else "silent"
    found = _found_direction(assertion, statement)
    if assertion.polarity.sameness:
        return "affirms" if found else "silent"
    # "Does not raise" sits well with "lowers", and "unlikely to survive" with "most died".
    if _is_opposite(assertion.direction, found) or opposed(assertion.tokens, statement.tokens):
        return "silent"
    # Bare counts do not say that there was an effect.
    is_effect = found or strength_of(" ".join(statement.tokens)) != "none"
    return "affirms" if is_effect or not assertion.direction else "silent"


def _null_is_at_odds(assertion: Assertion, statement: Statement) -> bool:
    if statement.polarity.sameness:
        return assertion.direction is not None
    # "Not high" sits well with "low".
    if _is_opposite(assertion.direction, _found_direction(assertion, statement)):
        return False
    return _denies_outcome(assertion, statement)


def _denies_outcome(assertion: Assertion, statement: Statement) -> bool:
    """The statement's "not" is near enough to the claim's outcome to be about it."""
    denials = [at for at, word in enumerate(statement.tokens) if word in DENIALS]
    places = _places(assertion.outcome or assertion.subject, statement)
    is_near = any(abs(at - denial) <= _REACH for at in places for denial in denials)
    return is_near or statement.is_exception or not denials


def _stance_on_direction(claimed: str, assertion: Assertion, statement: Statement) -> Stance:
    if statement.setting.measured == "no_difference":
        return "differs"
    turns = (
        opposed(assertion.tokens, statement.tokens)
        + _subject_turned(assertion, statement)
        + _sides_swapped(assertion, statement)
        + _curbs_a_change(assertion, statement)
    )
    found = _found_direction(assertion, statement)
    if found is None:
        implied = not statement.polarity.pointers and _IMPLIES_MORE.intersection(statement.tokens)
        return "agrees" if implied and claimed == "up" and not turns else "silent"
    outcome = [term.word for term in assertion.outcome]
    if _cannot_be_compared(claimed, found, assertion, statement):
        return "silent"
    claimed, found = as_amount(claimed, outcome), as_amount(found, outcome)
    if found not in (claimed, OPPOSITE[claimed]):
        return "silent"
    if turns == 0:
        return "agrees" if found == claimed else "reverses"
    # "A is higher than B" is "B is lower than A".
    return "agrees" if turns == 1 and found != claimed else "differs"


def _cannot_be_compared(
    claimed: str, found: str, assertion: Assertion, statement: Statement
) -> bool:
    """One says "better" and the other "less", of things that may not be measured alike."""
    if (claimed in ("up", "down")) == (found in ("up", "down")):
        return False
    is_inverted = _LESS_IS_BETTER.intersection(statement.tokens).difference(assertion.tokens)
    return bool(is_inverted or _MORE_IS_BETTER.intersection(assertion.tokens[assertion.verb_at :]))


def _curbs_a_change(assertion: Assertion, statement: Statement) -> bool:
    """ "Slowed the decline in strength" leaves more strength, not less."""
    curbed = _CURBED.search(" ".join(statement.tokens))
    if curbed is None or _CHANGES.intersection(assertion.tokens):
        return False
    end = curbed.string.count(" ", 0, curbed.end())
    return any(0 < at - end <= 3 for at in _places(assertion.outcome, statement))


def _is_opposite(claimed: str | None, found: str | None) -> bool:
    return claimed is not None and found == OPPOSITE[claimed]


def _found_direction(assertion: Assertion, statement: Statement) -> str | None:
    """The direction word nearest to where the statement names the claim's outcome."""
    if not statement.polarity.pointers:
        return _MEASURED.get(statement.setting.measured or "")
    subject = _places(assertion.subject, statement)
    outcome = [at for at in _places(assertion.outcome, statement) if at not in subject]
    outcome = [at for at in outcome if not _says_who_took_part(at, statement)]
    pointers = [p for p in statement.polarity.pointers if not _describes(p, subject, statement)]
    if not assertion.outcome:
        # "Deaths fell": the subject is what changed.
        outcome, pointers = subject, list(statement.polarity.pointers)
    reaches = sorted(
        # A direction word more often comes before its outcome than after it.
        (at - p.at if p.at < at else (p.at - at) * 1.5, p.direction)
        for p in pointers
        for at in outcome
    )
    if not reaches or reaches[0][0] > _REACH:
        return None
    # Where two words are about as near, the claim gets the benefit of the doubt.
    nearest = [way for distance, way in reaches if distance <= reaches[0][0] + 1]
    return assertion.direction if assertion.direction in nearest else nearest[0]


def _says_who_took_part(at: int, statement: Statement) -> bool:
    """As "gout" does in "it reduced falls in patients with gout"."""
    return bool(_IN_PATIENTS_WITH.search(" ".join(statement.tokens[max(0, at - 7) : at])))


def _places(terms: Sequence[Term], statement: Statement) -> list[int]:
    keys = keys_of(terms)
    return [term.at for term in statement.terms if term.keys & keys]


def _describes(pointer: Pointer, subject: list[int], statement: Statement) -> bool:
    """As "low" does in "low vitamin D" and in "low levels of vitamin D"."""
    at = next((t.at for t in statement.terms if t.at > pointer.at and t.is_topic), None)
    return at in subject and _BEFORE_A_GROUP.isdisjoint(statement.tokens[pointer.at : at])


def _lacks_subject(assertion: Assertion) -> bool:
    return bool(REMOVALS.intersection(assertion.tokens[: assertion.verb_at])) or any(
        p.at < assertion.verb_at and p.direction == "down" for p in assertion.polarity.pointers
    )


def _subject_turned(assertion: Assertion, statement: Statement) -> bool:
    """One speaks of the subject and the other of its lack."""
    if not assertion.outcome:
        return False
    than = comparator_at(statement.tokens)
    subject = [at for at in _places(assertion.subject, statement) if at < than]
    theirs = any(
        REMOVALS.intersection(statement.tokens[max(0, at - 2) : at + 3]) for at in subject
    ) or any(
        p.direction == "down" and _describes(p, subject, statement)
        for p in statement.polarity.pointers
    )
    return _lacks_subject(assertion) != theirs


def _sides_swapped(assertion: Assertion, statement: Statement) -> bool:
    """The claim's subject is what the paper compares against, or the other way round."""
    start = comparator_at(statement.tokens)
    end = (*statement.tokens, ",").index(",", start)
    behind = keys_of(term for term in statement.terms if start < term.at < end)
    front = keys_of(term for term in statement.terms if not start < term.at < end)

    def leans_behind(terms: list[Term]) -> float:
        return share_found(terms, behind) - share_found(terms, front)

    if assertion.comparator and leans_behind(assertion.comparator) < 0:
        if not (behind or assertion.subject):
            return _figures_swapped(assertion, statement)
        return bool(behind) or leans_behind(assertion.subject) > leans_behind(assertion.comparator)
    return leans_behind(assertion.subject) > 0


def _figures_swapped(assertion: Assertion, statement: Statement) -> bool:
    """ "3% on A against 4% on B" and "4% on B and 3% on A" list figures and groups in step."""
    claimed, given = (
        [q for q in quantities_in(" ".join(tokens)) if q.unit == "percent"]
        for tokens in (assertion.tokens, statement.tokens)
    )
    figures = [next((at for at, q in enumerate(given) if c.stands_for(q)), None) for c in claimed]
    arm, other = (
        _places(assertion.outcome[-1:], statement),
        _places(assertion.comparator, statement),
    )
    match figures:
        case [int(first), int(second)] if arm and other:
            return (first < second) != (arm[0] < other[0])
    return True
