"""The findings of one sentence."""

import re
from dataclasses import replace

from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.findings import ArmNumbers, Direction, Estimate, Finding
from evidence_atlas.reading.findings.arm_values import Pair, numbers_of, pair_in
from evidence_atlas.reading.findings.arms import Sides, sides_of
from evidence_atlas.reading.findings.clauses import clauses_of
from evidence_atlas.reading.findings.context import Context
from evidence_atlas.reading.findings.lexicon import HEDGES, SIGNIFICANT, Sense
from evidence_atlas.reading.findings.outcomes import Outcome, lower_is_better
from evidence_atlas.reading.findings.statements import Statement, statement_of
from evidence_atlas.reading.findings.tokens import Tokens, tokenise
from evidence_atlas.reading.statistics import (
    ALPHA,
    RATIOS,
    estimates_in,
    excludes_no_effect,
    p_values_in,
)

LONGEST_SENTENCE = 1500

_BASELINE = re.compile(
    r"^(?!.*(?:from|to|with|than|over|for|of|versus|vs\.?|than at|and) (?:the |their )?baseline)"
    r".*(?:\bbaseline|demographic|at (?:study )?entry|at randomi[sz]ation)"
)
_SUBGROUP = re.compile(
    r"sub-?group|subset|post[ -]hoc analys|stratif|exploratory analys|secondary analysis"
    r"|\b(?:among|in|for) (?:those|(?:the )?(?:participants|patients|subjects|women|men)) "
    r"(?:with (?:a )?(?:low|high|baseline)|whose|aged|older|younger)|only (?:in|among) (?:wo)?men"
)
_PRIMARY = re.compile(r"\bprimary (?:\w+ )?(?:outcome|end[ -]?point)")


def findings_in(sentence: Span, context: Context, *, in_conclusion: bool = False) -> list[Finding]:
    if len(sentence.quote) > LONGEST_SENTENCE:
        return []
    tokens = tokenise(sentence.quote, context.arms)
    lower = sentence.quote.lower()
    subgroup = bool(_SUBGROUP.search(lower))
    findings = []
    for statement in _statements(tokens):
        sides = sides_of(statement, tokens, context)
        if sides.arm and sides.arm.is_control and sides.comparison == "within_group":
            continue
        for outcome in statement.outcomes:
            result = _result(statement, outcome, sides, context)
            if result is None:
                continue
            direction, improved, estimate, numbers = result
            name = context.expanded(outcome.name)
            primary = bool(_PRIMARY.search(name.lower()))
            if primary and context.primary_outcome and len(name.split()) <= 4:
                name = f"{name} ({context.primary_outcome})"
            findings.append(Finding(
                span=sentence, outcome=name, direction=direction, comparison=sides.comparison,
                arm=sides.arm.name if sides.arm else None,
                comparator=sides.comparator.name if sides.comparator else None,
                improved=improved, primary=primary or context.is_primary(name), subgroup=subgroup,
                hedged=not HEDGES.isdisjoint(statement.clause.words), in_conclusion=in_conclusion,
                estimate=estimate, numbers=numbers,
            ))
    return findings


def _statements(tokens: Tokens) -> list[Statement]:
    statements: list[Statement] = []
    for clause in clauses_of(tokens):
        if _BASELINE.match(" ".join(clause.words)) or clause.shape.lstrip(",")[:1] == "l":
            continue
        previous = statements[-1] if statements else None
        statement = statement_of(clause, previous)
        if previous and not statement.outcomes and (statement.is_null or statement.cue in ("J", "V", "N")):
            outcomes = [outcome._replace(statistics="") for outcome in previous.outcomes]
            if statement.is_null and "M" not in clause.shape and "_" not in clause.shape or statement.is_null and ("B" in clause.shape):
                statements.pop()
            statement = replace(statement, outcomes=outcomes)
        statements.append(statement)
    return statements


def _result(
    statement: Statement, outcome: Outcome, sides: Sides, context: Context
) -> tuple[Direction, bool | None, Estimate | None, ArmNumbers | None] | None:
    clause = statement.clause
    is_alone = len(statement.outcomes) == 1
    own = clause.text() if is_alone else outcome.statistics
    has_digits = bool(re.search(r"\d|NS|ns", own))
    estimates = estimates_in(own) if has_digits else []
    significant = _significance(own, estimates, clause) if has_digits else None
    if significant is None and not is_alone:
        significant = _significance(clause.text(), [], clause)
    estimate = estimates[0] if len(estimates) == 1 else None
    pair = pair_in(own, clause, context) if has_digits and sides.comparison != "within_group" else None
    if statement.is_null or significant is False:
        if not statement.cue and not statement.is_null and not (pair or estimates or "K" in clause.shape or "B" in clause.shape):
            return None
        return "no_difference", None, estimate, _numbers(pair, None, context)
    sense = statement.sense
    if sense is None:
        if not significant and SIGNIFICANT.isdisjoint(clause.words):
            return None
        sense = _sense_of_numbers(estimate, pair)
        if sense is None:
            return None
    elif sides.is_reversed:
        sense = sense.times(Sense(-1))
    if outcome.change:
        sense = sense.times(outcome.change)
    improved = sense.sign > 0 if sense.is_quality else None
    name = context.expanded(outcome.name)
    sign = -sense.sign if sense.is_quality and lower_is_better(name) else sense.sign
    if estimate and _sign(estimate) != sign:
        estimate = None
    return "increased" if sign > 0 else "decreased", improved, estimate, _numbers(pair, sign, context)


def _significance(text: str, estimates: list[Estimate], clause: Tokens) -> bool | None:
    p_values = p_values_in(text)
    called_so = not SIGNIFICANT.isdisjoint(clause.words)
    tests = [p.significant or (called_so and p == (ALPHA, "=")) for p in p_values if p.significant is not None]
    tests = tests or [t for t in map(excludes_no_effect, estimates) if t is not None]
    return any(tests) if tests else None


def _sign(estimate: Estimate) -> int:
    return 1 if estimate.value > (1 if estimate.measure in RATIOS else 0) else -1


def _sense_of_numbers(estimate: Estimate | None, pair: Pair | None) -> Sense | None:
    if pair and pair.sign:
        return Sense(-pair.sign if pair.control_is_first else pair.sign)
    return Sense(_sign(estimate)) if estimate else None


def _numbers(pair: Pair | None, sign: int | None, context: Context) -> ArmNumbers | None:
    if pair is None or pair.control_is_first is None:
        return None
    if sign and sign != (-pair.sign if pair.control_is_first else pair.sign):
        return None
    values = (pair.second, pair.first) if pair.control_is_first else (pair.first, pair.second)
    return numbers_of(*values, context.spread)
