"""Each outcome that the sentences speak of, corrected by what later clauses say of it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from evidence_atlas.base.patterns import holds_any, regex
from evidence_atlas.base.phrases import word_set, words
from evidence_atlas.reading.findings.arms import Sides, compares_groups, sides_of
from evidence_atlas.reading.findings.clauses import VERB, clauses_of
from evidence_atlas.reading.findings.context import Context
from evidence_atlas.reading.findings.cues import DOWN, SIGNIFICANT
from evidence_atlas.reading.findings.outcomes import Outcome, outcomes_in
from evidence_atlas.reading.findings.statements import Statement, denies_significance, statement_of
from evidence_atlas.reading.findings.tokens import Tokens, tokenise
from evidence_atlas.reading.sentences import Sentence
from evidence_atlas.reading.statistics import p_values_in

LONGEST_SENTENCE = 1500

_AT_THE_START = word_set(
    "baseline demographic characteristics at_entry at_study_entry at_the_beginning at_randomi"
    " preoperative pre-operative before_the_intervention before_intervention before_treatment"
    " before_the_treatment before_supplementation before_the_study prior_to_treatment"
)
_LATER_OR_IN_WHOM = regex(
    r"(?:from|to|with|than|over|versus|vs\.?|and|in all) (?:the |their |at |high |low )?"
    r"(?:baseline|before|pre)"
    r"|\bafter\b|post|adjust|covariate|change|\bwith\b.{0,50}(?:baseline|characteristics)"
)
_NOT_YET_KNOWN = word_set(
    "will are_needed is_needed should warranted future must speculate recommendations"
    " hypothesized hypothesised hypothesis previous previously aim aimed"
)
_SUBORDINATE = regex(r",?l(?!a[z!]*[JF][bz]*[KB])")  # but not "which was lower than placebo"
_REPEATS = regex(r"(?:similar|same|comparable) (?:result|effect|pattern|finding|trend)")
_NAMES_A_TOPIC = regex(r"i.*w|ww[DN]")
_EARLIER = word_set("before baseline")
_ANY_OUTCOME = regex(r"(?:any|all|none)(?: \w+){0,3} (?:outcome|variable|measure|parameter)")
_SOMETHING_ELSE = word_set("other others remaining secondary further")


@dataclass
class Draft:
    sentence: Sentence
    quote: str
    """The sentence, and the next one if that qualifies it."""
    statement: Statement
    outcome: Outcome
    sides: Sides
    verdict: bool | None = None
    """Whether the groups differed significantly, when another clause says so."""


def drafts_of(sentences: Iterable[Sentence], context: Context, source: str) -> list[Draft]:
    """`source` is the text that the sentences came from, so that two can be quoted as one."""
    drafts: list[Draft] = []
    latest: list[Draft] = []
    for sentence in sentences:
        if len(sentence.text) <= LONGEST_SENTENCE and not _is_a_question(sentence.lower):
            adjacent = latest if latest and _follows(latest[0].sentence, sentence, source) else []
            latest = _read(sentence, adjacent, context)
            _settle_divergences(latest)
            drafts += latest
    _confirm_by_tests(drafts)
    return drafts


def _is_a_question(lower: str) -> bool:
    return lower.endswith("?") or (" whether " in lower and " of whether " not in lower)


def _follows(first: Sentence, second: Sentence, source: str) -> bool:
    return first.role == second.role and f"{first.text} {second.text}" in source


def _read(sentence: Sentence, before: list[Draft], context: Context) -> list[Draft]:
    tokens = tokenise(sentence.text, context.arms)
    drafts: list[Draft] = []
    previous: Statement | None = None
    for clause in clauses_of(tokens):
        statement = statement_of(clause, previous)
        if not _reports_a_result(statement):
            previous = None
            continue
        if statement.cue == "E" and _REPEATS.search(" ".join(clause.words)):
            continue
        if not statement.outcomes and _denies_every_difference(statement):
            statement.outcomes = _main_outcomes(context)
        if not statement.outcomes:
            verdict = _verdict(statement)
            if verdict is not None:
                _apply(verdict, drafts or (before if previous is None else []), statement, sentence)
                previous = replace(statement, subject=previous.subject if previous else None)
                continue
            if previous and _refers_back(statement, previous):
                statement.outcomes = [o._replace(statistics="") for o in previous.outcomes]
        if statement.outcomes:
            sides = sides_of(statement, tokens, context)
            drafts += [
                Draft(sentence, sentence.text, statement, o, sides) for o in statement.outcomes
            ]
        previous = statement
    return drafts


def _settle_divergences(drafts: list[Draft]) -> None:
    for treated, control in pairwise(drafts):
        if (verdict := _test_of_divergence(treated, control)) is not None:
            _apply(verdict, [treated], control.statement, control.sentence)


def _test_of_divergence(treated: Draft, control: Draft) -> bool | None:
    """In "fell with zinc and rose with placebo (p = 0.01)", the one test compares the two."""
    first, second = treated.statement, control.statement
    if treated.outcome.name != control.outcome.name or not _names_only_controls(control):
        return None
    if not first.sense or second.sense != first.sense.times(DOWN):
        return None
    tests = p_values_in(second.clause.text())
    has_own_test = p_values_in(first.clause.text()) or "significantly" in first.clause.words
    return tests[0].significant if len(tests) == 1 and not has_own_test else None


def _reports_a_result(statement: Statement) -> bool:
    clause = statement.clause
    if _SUBORDINATE.match(clause.shape) or not _NOT_YET_KNOWN.isdisjoint(clause.words):
        return False
    if statement.cue in ("V", "N") or (statement.sense and "baseline" not in clause.words):
        return True
    lower = " ".join(clause.words)
    return not holds_any(lower, _AT_THE_START) or bool(_LATER_OR_IN_WHOM.search(lower))


def _denies_every_difference(statement: Statement) -> bool:
    """As in "the groups did not differ in any outcome"."""
    lower = " ".join(statement.clause.words)
    is_about_all = _ANY_OUTCOME.search(lower) and _SOMETHING_ELSE.isdisjoint(statement.clause.words)
    return bool(statement.is_null and is_about_all and compares_groups(statement.clause))


def _main_outcomes(context: Context) -> list[Outcome]:
    tokens = tokenise(context.primary_outcome or context.title_outcome, context.arms)
    return outcomes_in(tokens, 0, len(tokens.tags))


def _refers_back(statement: Statement, previous: Statement) -> bool:
    """As in "..., with a greater fall in the zinc group"."""
    clause = statement.clause
    names_nothing = "these" in clause.words or "w" not in clause.shape.partition("M")[0]
    explains = previous.cue == "D" and not previous.is_null and "K" in clause.shape
    return bool(statement.sense and not statement.is_null and (names_nothing or explains))


def _verdict(statement: Statement) -> bool | None:
    """What a clause such as "the difference was not significant" says of the outcomes before it."""
    clause = statement.clause
    if statement.sense and not statement.is_null:
        return None
    if not _SOMETHING_ELSE.isdisjoint(clause.words) or _NAMES_A_TOPIC.search(clause.shape):
        return None
    if _is_about_one_arm(clause):
        return None
    of_difference = compares_groups(clause) or "differ" in clause.text()
    if statement.is_null:
        no_effect = statement.word.startswith("effect") and not {"time", "those"} & set(
            clause.words
        )
        return False if of_difference or no_effect or denies_significance(clause) else None
    is_affirmed = not SIGNIFICANT.isdisjoint(clause.words) and "!" not in clause.shape
    return True if is_affirmed and of_difference and VERB.search(clause.shape) else None


def _is_about_one_arm(clause: Tokens) -> bool:
    if not _EARLIER.isdisjoint(clause.words):
        return True
    only_controls = "C" in clause.tags and "A" not in clause.tags and "M" in clause.shape
    return only_controls and not compares_groups(clause) and "from" not in clause.words


def _apply(verdict: bool, drafts: list[Draft], remark: Statement, sentence: Sentence) -> None:
    if not verdict and _is_about_two_doses(remark.clause):
        return
    for draft in [d for d in drafts if not verdict or _gives_the_direction(d, drafts)]:
        if _is_settled(draft):
            continue
        draft.verdict = verdict
        if draft.sides.comparison != "association":
            draft.sides = draft.sides._replace(comparison="between_groups")
        if _names_only_controls(draft):
            draft.sides = Sides("between_groups", None, draft.sides.arm, is_reversed=True)
        if draft.sentence is not sentence:
            draft.quote = f"{draft.sentence.text} {sentence.text}"


def _gives_the_direction(draft: Draft, drafts: list[Draft]) -> bool:
    """That the groups differed does not say which rose more, if both rose."""
    arm, sense = draft.sides.arm, draft.statement.sense
    if draft.statement.is_null:
        return False
    if draft.sides.comparison != "within_group":
        return True
    alike = [
        other
        for other in drafts
        if other.outcome.name == draft.outcome.name
        and other.statement.sense == sense
        and not other.statement.is_null
    ]
    return bool(arm and arm.is_control == arm.has_control and len(alike) == 1)


def _names_only_controls(draft: Draft) -> bool:
    return bool(draft.sides.arm and draft.sides.arm.is_control)


def _is_settled(draft: Draft) -> bool:
    """A comparison of groups that was tested in its own clause stands."""
    if draft.verdict is not None:
        return True
    clause = draft.statement.clause
    is_tested = not SIGNIFICANT.isdisjoint(clause.words) or re.search(r"[pP] ?[<=]", clause.text())
    is_comparison = draft.sides.comparison in ("between_groups", "association")
    return bool(
        is_tested and is_comparison and (draft.sides.comparator or draft.statement.is_relative)
    )


def _is_about_two_doses(clause: Tokens) -> bool:
    between = "".join(
        tag for tag, mask in zip(clause.tags, clause.shape, strict=True) if mask == "B"
    )
    return "doses" in clause.words or ("&" in between and "C" not in between and "A" in between)


def _confirm_by_tests(drafts: list[Draft]) -> None:
    """A rise in the treated arm is a result when the same outcome has a significant interaction."""
    tested = [set(words(d.outcome.name)) for d in drafts if _is_bare_difference(d)]
    for index, draft in enumerate(drafts if tested else ()):
        arm = draft.sides.arm
        is_one_arm = draft.sides.comparison == "within_group" and arm and arm.is_treatment
        if is_one_arm and not draft.statement.is_null and set(words(draft.outcome.name)) in tested:
            drafts[index] = replace(draft, sides=draft.sides._replace(comparison="between_groups"))


def _is_bare_difference(draft: Draft) -> bool:
    statement = draft.statement
    return (
        statement.cue in ("D", "F")
        and not statement.is_null
        and draft.sides.comparison == "between_groups"
        and not SIGNIFICANT.isdisjoint(statement.clause.words)
    )
