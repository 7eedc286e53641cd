"""What one clause says: which outcomes, which way, and in whom."""

import re
from dataclasses import dataclass, field, replace

from evidence_atlas.base.patterns import holds_any, regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.reading.findings.clauses import VERB
from evidence_atlas.reading.findings.cues import (
    ASSOCIATION_NOUNS,
    BETTER,
    DOWN,
    FAVOURING,
    INSIGNIFICANT,
    INVERSE,
    SENSES,
    SIGNIFICANT,
    UP,
    Sense,
)
from evidence_atlas.reading.findings.outcomes import Outcome, outcomes_in
from evidence_atlas.reading.findings.tokens import Tokens

# Patterns over a clause's shape: see the lexicon.
_CUE = regex(r"[VJNDFER]")
_AFTER_PARTICIPLE = regex(r"V[^ahsrlq;]*a[z!]*(?=[VJFE])")  # "stimulated" release "did not"
_SEEN = regex(r"a?[z!]*s[^y]*$")
# The later cue is the one that speaks: "associated with" "lower", "more effective" "in reducing".
_DEFERS = regex(r"R[dzunb_]*(?=[VJN])|[JD][zbKM_B]*[ipo]z*(?=V)|E(?=[VJ])")
_OF_CHANGE = regex(r"[JV][dzb]*w?(?=N[b_MKB]*[io])|[JVE][dzb]*(?=N)|J(?=D)")  # "greater" "fall"
_BY_HOW_MUCH = regex(r"V[zb_nM]*(?:yd)?(?=J(?:w?[^w]|$))")  # "fell" "more"
_ONLY_MEASURED = regex(r"[ND][^ahsVJ]*az*n[^VJ]*$")  # "the fall in pain was 4 and 2"
_OBJECT = regex(r"(?![zb]*n+w(?![wo]))[zbn]*+(?:K+b?|M+b?)?(?:[dzn]*[wACIGTND]|dV)")
_OF_NOUN = regex(r"b?(?:od?[wAT]|[wA])")
_PEOPLE_WHO = regex(r"(?:wo)?[wAC]*G+[Mb]*(?:[qi][wAC]+)?[Kb]*[ahsV]+")
_PASSIVE = regex(r"a[z!bun]*$")
_TOPIC = regex(r"i(?=[dznV]*[wACITND])")  # no difference "in" pain
_FRONTED = regex(r"[xlrz,&;]*(?:[ipmq][^,]*,|[_MKz]+,)*")
_END_OF_OBJECTS = regex(r"[ahsrlF]|,[pm]|K++(?!b[,&])|$")
_ARM_SUBJECT = regex(r"[^wG]*(?:[wnAC]*b?G+[nAw]?(?:[qm].*)?[^w]*|[^w]*|[wAo&]*[AC]I[^w]*)$")
_FOR_AN_ARM = regex(r"^[^i]*id*[AC]+(?!w)")
_COUNTED = regex(r"wo[dw]*G")  # "the number of patients with"
_NOT_SIGNIFICANT = regex(r"![ahdz]*z(?![zwVJNDFEGIR])")
_EXCEPTION = regex(r"[,&]?x?!(?:[io](?=d?w))?(?=d?w)")  # "but not" sleep
_ABSENT = regex(r"[z,&x]*(?:ea)?!(?=[zw])")  # "there were no" deaths

_REGARDING = word_set("in_terms_of with_respect_to with_regard_to regarding")
_DEGREES = word_set("more less greater lesser smaller larger")
_LIKELIHOODS = word_set("more_likely less_likely")
_FORMS_OF_BE = word_set("was were is are be been remained")
# These can describe an outcome; the other words of praise describe a treatment.
_SAID_OF_SPEED = word_set("faster slower quicker")
_SAID_OF_OUTCOMES = _SAID_OF_SPEED | word_set("better worse poorer best worst superior inferior")
_SAID_OF_TREATMENTS = ("effect", "benefit", "advantage", "as eff", "ineff", "non", "not inf")
_BEFORE_A_RESULT = word_set(
    "shown found appear appears appeared seem seems seemed able sufficient enough likely tended"
    " tend tends tendency trend ability observed reported demonstrated proved effective unable"
    " proven help helps way strategy efficacious useful helpful successful role"
)
_CAUSES = word_set("causes caused leads_to lead_to led_to")
_HARMS = regex(r"adverse|side.effect|complication|toxicit|safety|death")


@dataclass(slots=True)
class Statement:
    clause: Tokens
    cue: str = ""
    """The cue's tag; empty when the clause gives only numbers."""
    word: str = ""
    sense: Sense | None = None
    is_null: bool = False
    is_relative: bool = False
    """The wording itself compares: "lower", "differed"."""
    is_association: bool = False
    outcomes: list[Outcome] = field(default_factory=list)
    outcomes_follow: bool = False
    subject: Tokens | None = None
    """Who or what had the effect, when the outcomes follow the cue."""


def statement_of(clause: Tokens, previous: Statement | None) -> Statement:
    """`previous` supplies what the clause leaves out, as in "... and reduced pain"."""
    at = _main_cue(clause.shape)
    if at is None or _ONLY_MEASURED.match(clause.shape, at):
        return _without_cue(clause, previous)
    shape, word = clause.shape, clause.words[at]
    if _is_incidental(clause, at):
        return Statement(clause)
    statement = Statement(clause, shape[at], word, SENSES.get(word), is_relative=shape[at] in "JE")
    statement.is_association = "R" in shape[: at + 1] or word in ASSOCIATION_NOUNS
    statement.is_null = _is_null(clause, at)
    if statement.sense is None and statement.is_association:
        statement.sense = UP if INVERSE.isdisjoint(clause.words) else DOWN
    if statement.sense is None and not FAVOURING.isdisjoint(clause.words):
        statement.sense, statement.is_relative = BETTER, True
    last = _absorb_second_cue(statement, at)
    _find_outcomes(statement, at, last)
    if previous and statement.subject is None and not _has_subject(shape[:at]):
        statement.subject = previous.subject
        statement.is_association |= previous.is_association and not VERB.search(shape)
        statement.is_null |= previous.is_null and _continues_negation(clause)
    return statement


def _main_cue(shape: str) -> int | None:
    """The first cue from the verb on; failing that, the first of all."""
    verb = VERB.search(shape)
    cue = (verb and _CUE.search(shape, verb.start())) or _CUE.search(shape)
    if not cue:
        return None
    if true_verb := _AFTER_PARTICIPLE.match(shape, cue.start()):
        return true_verb.end()
    first = _CUE.search(shape, 0, cue.start())
    # "No difference was seen in the reduction of pain"
    if first and verb and _SEEN.match(shape, verb.start(), cue.start()):
        cue = first
    deferred = _DEFERS.match(shape, cue.start())
    return deferred.end() if deferred else cue.start()


def _is_incidental(clause: Tokens, at: int) -> bool:
    """A cue that reports nothing: "strategies to reduce pain", "in similar settings"."""
    shape = clause.shape
    if shape[at - 1 : at + 1] == "yV":
        return _BEFORE_A_RESULT.isdisjoint(clause.words[:at])
    if shape[at - 1 : at + 1] == "iV" and clause.words[at].endswith("ing"):
        return _BEFORE_A_RESULT.isdisjoint(clause.words) and not re.search("[JDE]", shape[:at])
    return shape[at : at + 2] == "Ew" and not holds_any(shape, "hse")


def _is_null(clause: Tokens, at: int) -> bool:
    shape, words = clause.shape, clause.words
    if shape[at] == "E" or "u" in shape[: at + 1] or not INSIGNIFICANT.isdisjoint(words):
        return True
    negation = shape.rfind("!", 0, at)
    if negation >= 0 and words[negation : negation + 2] != ["not", "only"]:
        between = shape[negation:at]
        is_near = "," not in between and words[negation] != "without"
        if is_near or words[negation] == "neither" or "w" not in between:
            return True
    return denies_significance(clause) or "nor" in words[:at] or "neither" in words[at:]


def denies_significance(clause: Tokens) -> bool:
    """As in "... was not significant" and "... did not reach significance"."""
    match = _NOT_SIGNIFICANT.search(clause.shape)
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
    first, second = statement.sense, SENSES.get(clause.words[match.end()])
    if first == BETTER and statement.cue == "V" and clause.shape[match.end()] == "N":
        return match.end()  # "improved the decline in"
    if first and second:
        statement.sense = first.of(second) if statement.cue == "J" else first.times(second)
    elif first and not first.is_quality:
        # A "greater effect" or "greater change" does not say which way.
        is_benefit = clause.words[match.end()].startswith("benefit")
        statement.sense = first.times(BETTER) if is_benefit else None
    statement.is_relative |= clause.shape[match.end()] == "J"
    return match.end()


def _find_outcomes(statement: Statement, at: int, last: int) -> None:
    clause = statement.clause
    start, end = _subject_span(clause.shape, at)
    objects = _objects(clause, at, last)
    if objects is None and not _REGARDING.isdisjoint(clause.words[last:]):
        objects = _topics(clause, last) or None
    if objects is None and _praises_treatment(statement):
        objects = _topics(clause, last) or _fronted_topics(clause, start)
        word, after = clause.words[at], clause.tags[last:]
        is_for_an_arm = word in _SAID_OF_SPEED or _FOR_AN_ARM.search(after)
        if word in _SAID_OF_OUTCOMES and (not objects or is_for_an_arm):
            objects = None
    is_effect = statement.word.startswith(_SAID_OF_TREATMENTS)
    if objects is None and not is_effect and not _is_arm(clause, start, end):
        statement.outcomes = outcomes_in(clause, start, end)
    if statement.outcomes:
        return
    if objects is None and statement.cue == "V" and not _has_subject(clause.shape[:at]):
        return
    if objects is None:
        objects = _topics(clause, last) or _fronted_topics(clause, start)
    statement.outcomes, statement.outcomes_follow = objects, True
    if _has_subject(clause.shape[start:end].replace("e", "")) and VERB.search(
        clause.shape, 0, at + 1
    ):
        statement.subject = clause.cut(start, end)


def _praises_treatment(statement: Statement) -> bool:
    """As in "zinc was superior for pain", where the subject is no outcome."""
    return statement.cue == "J" and bool(statement.sense and statement.sense.is_quality)


def _subject_span(shape: str, at: int) -> tuple[int, int]:
    verb = VERB.search(shape, 0, at + 1)
    end = verb.start() if verb else at
    fronted = _FRONTED.match(shape, 0, end)
    return fronted.end() if fronted else 0, end


def _has_subject(shape: str) -> bool:
    return holds_any(shape, "wACGIe")


def _is_arm(clause: Tokens, start: int, end: int) -> bool:
    shape = clause.shape
    return not _COUNTED.search(shape, start, end) and bool(_ARM_SUBJECT.match(shape, start, end))


def _objects(clause: Tokens, at: int, last: int) -> list[Outcome] | None:
    """The outcomes that follow the cue; None if it takes no object."""
    shape, word, start = clause.shape, clause.words[last], last + 1
    if word in ASSOCIATION_NOUNS and (pair := re.search(r"t[^&]*&", clause.tags)):
        return outcomes_in(clause._replace(shape=clause.tags), pair.end(), _end(shape, pair.end()))
    if word in _LIKELIHOODS and (verb := re.match(r"[Kb]*y[ahs]?", shape[start:])):
        start += verb.end()
    elif shape[last] in "ND" or "effect" in word.rpartition(" ")[2].removesuffix("ive"):
        if not (
            word.endswith((" in", " of")) or (shape[last] == "N" and _OF_NOUN.match(shape, start))
        ):
            return _topics(clause, last) or None
    elif not _OBJECT.match(shape, start) or _is_predicate(clause, at):
        return None
    elif people := _PEOPLE_WHO.match(shape, start):
        start = people.end()  # "fewer" "patients in the zinc group had" colds
    return outcomes_in(clause, start, _end(shape, start))


def _is_predicate(clause: Tokens, at: int) -> bool:
    """As in "pain was lower", unlike "there was less pain" and "did not lower pain"."""
    passive = _PASSIVE.search(clause.shape, 0, at)
    if not passive or "e" in clause.shape[: passive.start()] or clause.shape[at] == "R":
        return False
    return clause.words[passive.start()] in _FORMS_OF_BE and not clause.words[at].endswith("ing")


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


def _caused(clause: Tokens, at: int) -> Statement:
    """To cause a thing is to make more of it."""
    statement = Statement(clause, "V", clause.words[at], UP, is_null=_is_null(clause, at))
    _find_outcomes(statement, at, at)
    return statement


def _without_cue(clause: Tokens, previous: Statement | None) -> Statement:
    shape, verb = clause.shape, VERB.search(clause.shape)
    if previous and not previous.is_null and not verb and (exception := _EXCEPTION.match(shape)):
        outcomes = outcomes_in(clause, exception.end(), len(shape))
        return replace(previous, clause=clause, is_null=True, outcomes=outcomes)
    if verb and (absent := _ABSENT.match(shape)):
        outcomes = outcomes_in(clause, absent.end(), _end(shape, absent.end()))
        in_no_group = "either" in clause.words
        harms = [o for o in outcomes if in_no_group or _HARMS.search(o.name.lower())]
        return Statement(clause, "E", is_null=bool(harms), outcomes=harms)
    if verb and (causes := _CAUSES.intersection(clause.words)):
        return _caused(clause, min(map(clause.words.index, causes)))
    is_null = denies_significance(clause) or not INSIGNIFICANT.isdisjoint(clause.words)
    statement = Statement(clause, is_null=is_null)
    if verb:
        start, end = _subject_span(shape, verb.start())
        if _is_arm(clause, start, end):
            statement.outcomes = outcomes_in(clause, verb.end(), _end(shape, verb.end()))[:1]
        else:
            statement.outcomes = outcomes_in(clause, start, end)
    return statement
