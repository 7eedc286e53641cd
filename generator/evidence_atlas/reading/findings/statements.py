"""What one clause says: which outcomes, which way, and in whom."""

import re
from dataclasses import dataclass, field

from evidence_atlas.reading.findings.lexicon import (
    ASSOCIATION_NOUNS,
    DOWN,
    INSIGNIFICANT,
    INVERSE,
    SENSES,
    SIGNIFICANT,
    UP,
    Sense,
    terms,
)
from evidence_atlas.reading.findings.outcomes import Outcome, outcomes_in
from evidence_atlas.reading.findings.tokens import Tokens

# Patterns over a clause's shape: see the lexicon.
_CUE = re.compile(r"[VJNDFER]")
_VERB = re.compile(r"[ahsFR]|(?<=[wbACGIMKB_zT!])V")
# The later cue is the one that speaks: "associated with" "lower", "more effective" "in reducing".
_DEFERS = re.compile(r"R[dzunb_]*(?=[VJN])|[JE][zbKM_]*[ip]z*(?=V)|D[MB]*[io]z*(?=V)")
_OF_CHANGE = re.compile(r"[JV][dzb]*w?(?=N[b_MKB]*[io])|[JVE][dzb]*(?=[ND])")  # "greater" "fall"
_BY_HOW_MUCH = re.compile(r"V[zb_nM]*(?:yd)?(?=J(?:w?[^w]|$))")  # "fell" "more"
_OBJECT = re.compile(r"[zbn]*+(?:K+b?|M+b?)?[dzn]*[wACIGTND]")
_PASSIVE = re.compile(r"a[z!bu]*$")
_TOPIC = re.compile(r"i(?=[dzn]*[wACITND])")  # no difference "in" pain
_FRONTED = re.compile(r"[xlz,&;]*(?:[ipmq][^,]*,|[_MKz]+,)*")
_NEGATED = re.compile(r"![^,]*$")
_END_OF_OBJECTS = re.compile(r"[ahsrlF]|,[pm]|$")
_ARM_SUBJECT = re.compile(r"[^wG]*(?:[wn]*b?G+[nAw]?(?:[qm].*)?[^w]*|[^w]*)$")

_DEGREES = terms("more less greater lesser smaller larger")
_LIKELIHOODS = terms("more_likely less_likely")
_RESULTS_WORDS = terms("analysis analyses results anova ancova study data test tests model findings")


@dataclass
class Statement:
    clause: Tokens
    cue: str = ""
    """The cue's tag; empty when the clause gives only numbers."""
    sense: Sense | None = None
    is_null: bool = False
    is_relative: bool = False
    """The wording itself compares: "lower", "differed"."""
    is_association: bool = False
    outcomes: list[Outcome] = field(default_factory=list)
    subject: Tokens | None = None
    """Who or what had the effect, when the outcomes follow the cue."""


def statement_of(clause: Tokens, previous: Statement | None) -> Statement:
    """`previous` supplies what the clause leaves out, as in "... and reduced pain"."""
    at = _main_cue(clause.shape)
    if at is None:
        return _without_cue(clause, previous)
    shape, word = clause.shape, clause.words[at]
    statement = Statement(clause, shape[at], SENSES.get(word), is_relative=shape[at] in "JE")
    statement.is_association = "R" in shape[: at + 1] or word in ASSOCIATION_NOUNS
    statement.is_null = _is_null(clause, at)
    if statement.sense is None and statement.is_association:
        statement.sense = UP if INVERSE.isdisjoint(clause.words) else DOWN
    last = _absorb_second_cue(statement, at)
    _find_outcomes(statement, at, last)
    if previous and statement.subject is None and not _has_subject(shape, at):
        statement.subject = previous.subject
        statement.is_association |= previous.is_association and not _VERB.search(shape)
        statement.is_null |= previous.is_null and _continues_negation(clause)
    return statement


def _main_cue(shape: str) -> int | None:
    """The first cue from the verb on; failing that, the first of all."""
    verb = _VERB.search(shape)
    cue = (verb and _CUE.search(shape, verb.start())) or _CUE.search(shape)
    if not cue:
        return None
    first = _CUE.search(shape, 0, cue.start())
    # "No difference was seen in the reduction of pain"
    if first and verb and re.match(r"a?[z!]*s", shape[verb.start() :]) and "y" not in shape[
        verb.start() : cue.start()
    ]:
        cue = first
    deferred = _DEFERS.match(shape, cue.start())
    return deferred.end() if deferred and shape[cue.start()] != "E" else cue.start()


def _is_null(clause: Tokens, at: int) -> bool:
    shape, words = clause.shape, clause.words
    if shape[at] == "E" or "u" in shape[: at + 1] or not INSIGNIFICANT.isdisjoint(words):
        return True
    negation = shape.rfind("!", 0, at)
    if negation >= 0 and words[negation : negation + 2] != ["not", "only"]:
        is_near = _NEGATED.match(shape, negation, at) and words[negation] != "without"
        if is_near or words[negation] == "neither" or "w" not in shape[negation:at]:
            return True
    return denies_significance(clause) or "nor" in words[:at] or "neither" in words[at:]


def denies_significance(clause: Tokens) -> bool:
    """As in "... was not significant" and "... did not reach significance"."""
    match = re.search(r"![ahdz]*z(?![zwVJNDFEGIR])", clause.shape)
    return bool(match and not SIGNIFICANT.isdisjoint(clause.words[match.start() : match.end()]))


def _continues_negation(clause: Tokens) -> bool:
    return clause.words[0] in ("or", "nor") or clause.words[1:2] in (["or"], ["nor"])


def _absorb_second_cue(statement: Statement, at: int) -> int:
    """Combines "smaller" with "increase" and "fell" with "less". Returns the last cue's place."""
    clause = statement.clause
    match = _OF_CHANGE.match(clause.shape, at)
    if not match:
        match = _BY_HOW_MUCH.match(clause.shape, at)
        if not match or clause.words[match.end()] not in _DEGREES:
            return at
    second = SENSES.get(clause.words[match.end()])
    if statement.sense and second:
        is_praise = statement.sense.is_quality and not second.is_quality
        statement.sense = second if is_praise and statement.sense.sign > 0 else statement.sense.times(second)
    elif statement.sense and not statement.sense.is_quality:
        # A "greater effect" or "greater change" is taken to be the one that was hoped for.
        statement.sense = Sense(statement.sense.sign, is_quality=True)
    statement.is_relative |= clause.shape[match.end()] == "J"
    return match.end()


def _find_outcomes(statement: Statement, at: int, last: int) -> None:
    clause = statement.clause
    start, end = _subject_span(clause.shape, at)
    objects = _objects(clause, at, last)
    if not objects and not _is_arm_or_analysis(clause, start, end):
        statement.outcomes = outcomes_in(clause, start, end)
    if statement.outcomes:
        return
    statement.outcomes = objects or _topics(clause, last) or _fronted_topics(clause, start)
    if re.search(r"[wACGI]", clause.shape[start:end]) and _VERB.search(clause.shape, 0, at + 1):
        statement.subject = clause.cut(start, end)


def _subject_span(shape: str, at: int) -> tuple[int, int]:
    verb = _VERB.search(shape, 0, at + 1)
    end = verb.start() if verb else at
    fronted = _FRONTED.match(shape, 0, end)
    return fronted.end() if fronted else 0, end


def _has_subject(shape: str, at: int) -> bool:
    return bool(re.search(r"[wACGIe]", shape[:at]))


def _is_arm_or_analysis(clause: Tokens, start: int, end: int) -> bool:
    is_counted = re.search(r"wo[dw]*G", clause.shape[start:end])  # "the number of patients with"
    return not is_counted and bool(_ARM_SUBJECT.match(clause.shape, start, end))


def _objects(clause: Tokens, at: int, last: int) -> list[Outcome]:
    """The outcomes that directly follow the cue."""
    shape, start = clause.shape, last + 1
    if clause.words[last] in ASSOCIATION_NOUNS and (pair := re.search(r"t[^&]*&", clause.tags)):
        return outcomes_in(clause._replace(shape=clause.tags), pair.end(), _end(shape, pair.end()))
    if clause.words[last] in _LIKELIHOODS and (verb := re.match(r"[Kb]*y[ahs]?", shape[start:])):
        start += verb.end()
    elif shape[last] in "ND":
        is_about = shape[last] == "N" and re.match(r"b?(?:od?[wAT]|w)", shape[start:])
        if not is_about:
            return _topics(clause, last)
    elif not _OBJECT.match(shape, start) or _is_predicate(clause, at):
        return []
    elif people := re.match(r"[wAC]*G+[Mb]*(?:q[wAC]+)?[Kb]*[ahsV]+", shape[start:]):
        start += people.end()  # "fewer" "patients in the zinc group had" colds
    return outcomes_in(clause, start, _end(shape, start))


def _is_predicate(clause: Tokens, at: int) -> bool:
    """As in "pain was lower", unlike "there was less pain" and "did not lower pain"."""
    passive = _PASSIVE.search(clause.shape, 0, at)
    if not passive or "e" in clause.shape[: passive.start()]:
        return False
    is_be = clause.words[passive.start()] in ("was", "were", "is", "are", "be", "been", "remained")
    return is_be and not clause.words[at].endswith("ing")


def _topics(clause: Tokens, last: int) -> list[Outcome]:
    """The outcomes after "in", "on" or "for", wherever that comes."""
    for topic in _TOPIC.finditer(clause.shape, last):
        if found := outcomes_in(clause, topic.end(), _end(clause.shape, topic.end())):
            return found
    return []


def _fronted_topics(clause: Tokens, subject_start: int) -> list[Outcome]:
    """As in "For pain, zinc was better"."""
    topic = _TOPIC.search(clause.shape, 0, subject_start)
    if not topic or clause.words[topic.start()] in ("in", "on", "among"):
        return []
    return outcomes_in(clause, topic.end(), subject_start)


def _end(shape: str, start: int) -> int:
    end = _END_OF_OBJECTS.search(shape, start)
    return end.start() if end else len(shape)


def _without_cue(clause: Tokens, previous: Statement | None) -> Statement:
    shape = clause.shape
    if previous and (exception := re.match(r"[,&]?x?!(?:[io](?=d?w))?(?=d?[wACT])", shape)):
        if _VERB.search(shape) or previous.is_null:
            return Statement(clause)
        # "... but not sleep"
        outcomes = outcomes_in(clause, exception.end(), len(shape))
        return Statement(
            clause, previous.cue, None, True, previous.is_relative, previous.is_association,
            outcomes, previous.subject,
        )  # fmt: skip
    statement = Statement(clause, is_null=denies_significance(clause))
    statement.is_null |= not INSIGNIFICANT.isdisjoint(clause.words)
    if verb := _VERB.search(shape):
        start, end = _subject_span(shape, verb.start())
        if _is_arm_or_analysis(clause, start, end):
            start = verb.end()
            statement.outcomes = outcomes_in(clause, start, _end(shape, start))[:1]
        else:
            statement.outcomes = outcomes_in(clause, start, end)
    return statement
