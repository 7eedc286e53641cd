"""A draft's direction, settled by its words and its statistics, as a Finding."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from evidence_atlas.base.patterns import holds_any, regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.findings import ArmNumbers, Direction, Estimate, Finding
from evidence_atlas.reading.findings.arm_values import Pair, numbers_of, pair_in
from evidence_atlas.reading.findings.context import Context
from evidence_atlas.reading.findings.cues import DOWN, HEDGES, RELIEF, SENSES, SIGNIFICANT, Sense
from evidence_atlas.reading.findings.drafts import Draft
from evidence_atlas.reading.findings.outcomes import lower_is_better
from evidence_atlas.reading.findings.tokens import Tokens
from evidence_atlas.reading.statistics import (
    ALPHA,
    RATIOS,
    estimates_in,
    excludes_no_effect,
    intervals_in,
    p_values_in,
)

_PRIMARY = regex(r"\bprimary (?:\w+ )?(?:outcome|end[ -]?point)")
_ELLIPSIS = regex(r"[V_]b(?=,?&w+_)")
_TEST_BETWEEN_GROUPS = regex(r"between[ -]groups?[^;()]{0,40}[pP] ?[<=>] ?[\d.·]+")
_VERSUS = regex(r" (?:vs?\.?|versus) ")
_SUBGROUP_WORDS = word_set("subgroup sub-group subset stratif exploratory_analys secondary_analys")
_IN_SOME_PEOPLE = regex(
    r"(?:in|among|for) (?:(?:those|(?:the )?(?:participants|patients|subjects|women|men)) "
    r"(?:with (?:a )?(?:low|high|baseline)|whose|aged|older|younger)"
    r"|(?:wo)?men(?:,? but not| only))"
)
_DIRECTIONS: dict[int, Direction] = {1: "increased", -1: "decreased", 0: "no_difference"}
_LONGEST_DEFINITION = 200


@dataclass
class _Figures:
    """The statistics that belong to one outcome."""

    significant: bool | None = None
    estimate: Estimate | None = None
    read_pair: Callable[[], Pair | None] | None = None
    """Put off, since it is slow and many drafts are dropped without it."""

    @cached_property
    def pair(self) -> Pair | None:
        return self.read_pair() if self.read_pair else None


def finding_of(draft: Draft, context: Context) -> Finding | None:
    """None when the direction cannot be told, or the change was in the control arm alone."""
    sides, lower = draft.sides, draft.sentence.lower
    if sides.comparison == "within_group" and sides.arm and sides.arm.is_control:
        return None
    name, figures = context.expanded(draft.outcome.name), _figures(draft, context)
    sense = _sense(draft, name, figures)
    if sense is None:
        return None
    is_ill = sense.is_quality and (draft.statement.word in RELIEF or lower_is_better(name))
    if is_ill and draft.statement.word.startswith("enhanc") and "time" not in name:
        sense, is_ill = Sense(sense.sign), False  # "enhanced inflammation" is more of it
    sign = -sense.sign if is_ill else sense.sign
    is_primary = "primary" in lower and bool(_PRIMARY.search(draft.statement.clause.text().lower()))
    estimate = figures.estimate
    return Finding(
        span=Span(record=draft.sentence.record, quote=draft.quote),
        outcome=_with_definition(name, context) if is_primary else name,
        direction=_DIRECTIONS[sign],
        comparison=sides.comparison,
        arm=sides.arm.name if sides.arm else None,
        comparator=sides.comparator.name if sides.comparator else None,
        improved=sense.sign > 0 if sense.is_quality else None,
        primary=is_primary or context.is_primary(name),
        subgroup=_is_about_a_subgroup(lower),
        hedged=not HEDGES.isdisjoint(draft.statement.clause.words),
        in_conclusion=draft.sentence.role == "conclusion",
        estimate=estimate if estimate and _fits(estimate, sign, draft) else None,
        numbers=_numbers(draft, figures.pair, sign, context) if figures.pair else None,
    )


@lru_cache(maxsize=1)  # a sentence's findings come together
def _is_about_a_subgroup(lower: str) -> bool:
    return holds_any(lower, _SUBGROUP_WORDS) or bool(_IN_SOME_PEOPLE.search(lower))


def _with_definition(name: str, context: Context) -> str:
    """Says what "the primary outcome" was."""
    definition = context.primary_outcome
    if 0 < len(definition) <= _LONGEST_DEFINITION and _PRIMARY.search(name.lower()):
        return f"{name} ({definition})"
    return name


def _figures(draft: Draft, context: Context) -> _Figures:
    statement = draft.statement
    if "b" not in statement.clause.tags and "n" not in statement.clause.tags:
        return _Figures()
    is_alone = len(statement.outcomes) == 1
    own = _own_text(statement.clause) if is_alone else draft.outcome.statistics
    estimates = estimates_in(own)
    significant = _significance(own, estimates, draft)
    if significant is None and not is_alone:
        significant = _significance(statement.clause.text(), [], draft)
    # After the last item of a list, one bracket may speak for them all.
    if not is_alone and not all(outcome.statistics for outcome in statement.outcomes):
        return _Figures(significant)
    is_comparison = draft.sides.comparison != "within_group"
    pair = partial(pair_in, own, statement.clause, context) if is_comparison else None
    return _Figures(significant, estimates[0] if len(estimates) == 1 else None, pair)


def _own_text(clause: Tokens) -> str:
    """Up to a second outcome whose verb is left out: "A fell by 2 (p = 0.2) and B by 3 (...)"."""
    second = _ELLIPSIS.search(clause.shape)
    return clause.text(0, second.end() if second else None)


def _significance(text: str, estimates: list[Estimate], draft: Draft) -> bool | None:
    """True if any test in the text is significant. The authors may call p = 0.05 so."""
    if not text:
        return None
    if own_test := _TEST_BETWEEN_GROUPS.search(text):
        text = own_test[0]
    called_so = not SIGNIFICANT.isdisjoint(draft.statement.clause.words)
    tests = [True if called_so and p == (ALPHA, "=") else p.significant for p in p_values_in(text)]
    tests = tests or [excludes_no_effect(estimate) for estimate in estimates]
    if not tests and not called_so and any(i.low < 0 < i.high for i in intervals_in(text)):
        return False
    known = [test for test in tests if test is not None]
    return any(known) if known else None


def _sense(draft: Draft, name: str, figures: _Figures) -> Sense | None:
    statement = draft.statement
    if statement.is_null or draft.verdict is False:
        return Sense(0)
    significant = draft.verdict or figures.significant
    if significant is False:
        return Sense(0) if statement.cue or _names_two_sides(draft, figures) else None
    if statement.sense is None:
        is_affirmed = significant or not SIGNIFICANT.isdisjoint(statement.clause.words)
        return _sense_of_figures(draft, figures) if is_affirmed else None
    sense = statement.sense.times(DOWN) if draft.sides.is_reversed else statement.sense
    change = draft.outcome.change
    if change in SENSES and (statement.cue == "J" or statement.outcomes_follow):
        is_remedied = statement.cue == "V" and sense.is_quality  # "improved the decline in"
        return sense if is_remedied else sense.of(SENSES[change])
    if change.startswith("change") and statement.cue == "J" and not sense.is_quality:
        # A "greater change" in pain is as likely a fall as a rise.
        if figures.pair and min(figures.pair.first.amount, figures.pair.second.amount) < 0:
            return _sense_of_figures(draft, figures)
        return None if lower_is_better(name) else sense
    return sense


def _names_two_sides(draft: Draft, figures: _Figures) -> bool:
    clause = draft.statement.clause
    return bool(figures.pair or figures.estimate) or any(mask in clause.shape for mask in "KBM")


def _sense_of_figures(draft: Draft, figures: _Figures) -> Sense | None:
    pair, estimate = figures.pair, figures.estimate
    if pair and pair.sign and (pair.control_is_first is not None or _names_order(draft)):
        first_is_control = (
            draft.sides.is_reversed if pair.control_is_first is None else pair.control_is_first
        )
        sense = Sense(-pair.sign if first_is_control else pair.sign)
        is_size_of_change = draft.outcome.change in SENSES and pair.first.amount > 0
        return sense.times(SENSES[draft.outcome.change]) if is_size_of_change else sense
    return Sense(_sign(estimate)) if estimate else None


def _names_order(draft: Draft) -> bool:
    """Whether two values can be taken as the arm's and then the comparator's."""
    return bool(draft.sides.comparator) or bool(_VERSUS.search(draft.statement.clause.text()))


def _sign(estimate: Estimate) -> int:
    return 1 if estimate.value > (1 if estimate.measure in RATIOS else 0) else -1


def _fits(estimate: Estimate, sign: int, draft: Draft) -> bool:
    """An estimate that points against the words is of the comparator, or of something else."""
    return _sign(estimate) == sign if sign else not draft.sides.is_reversed


def _numbers(draft: Draft, pair: Pair, sign: int, context: Context) -> ArmNumbers | None:
    """Only when the order of the arms is stated, and agrees with the direction."""
    sides, control_is_first = draft.sides, pair.control_is_first
    if control_is_first is None and sign and draft.statement.sense and sides.comparator:
        control_is_first = sides.is_reversed
    if control_is_first is None:
        return None
    if sign and sign != (-pair.sign if control_is_first else pair.sign):
        return None
    # "Fell by 5 and 3" gives sizes without their signs.
    if not sign and (draft.outcome.change in SENSES or draft.statement.cue in ("V", "N")):
        return None
    return numbers_of(pair, control_is_first, context.spread)
