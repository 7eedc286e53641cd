"""The two arms' numbers for an outcome, when it is certain which is whose."""

import re
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.findings import ArmNumbers
from evidence_atlas.reading.findings.context import Context
from evidence_atlas.reading.findings.tokens import Tokens, tag_of
from evidence_atlas.reading.statistics import Spread, Value, values_in

# Numbers that are no arm's value.
_COMPARED = r"[^=<>≤≥;]{0,8}[=<>≤≥:] ?[-−\d.·]+"
_TEST = rf"(?:[pPnNdFgtrz]|ES|a?[OHR]R|S?MD|IQR)\b{_COMPARED}"
_TO_THE_BRACKET = r"(?:[(\[][A-Z]{2,3}[)\]]|[^;)\]]){0,200}"
_EFFECT = r"(?:CI|a?[OHR]R|IQR|range|ratio)\b"
_EFFECT_IN_WORDS = r"confidence|interquartile|difference"
_TIME = (
    r"(?:at|after|by|over|within|for|during) (?:\d+ (?:and|to) )?\d+[ -]?"
    r"(?:h\b|hours?|days?|weeks?|months?|years?|min)"
)
_LABEL = (
    r"(?:[dD]ay|[wW]eek|month|year|[gG]roups?|type|grade|stage|Table|Fig\w*\.?)"
    r" \d+(?: and \d\b)?"
)
_LEVEL = rf"\d\d ?% ?(?:\b{_EFFECT}|{_EFFECT_IN_WORDS}){_TO_THE_BRACKET}"
_THRESHOLD_OR_DOSE = r"[≤≥~] ?\d+ ?%?|\d[\d.]{0,8}[ -]?(?:mg|IU)\b(?!/[dm]?[lL])"
_RANGE_OR_ARMS = r"[(\[][-−\d.]+ ?(?:[-–,]|to) ?[-−\d.]+[)\]]|\d(?<!\w.) (?:groups|arms)"
_STATISTIC = regex(
    rf"\b(?=[a-zA-Z])(?:{_TEST}|(?:{_EFFECT}|{_EFFECT_IN_WORDS}){_TO_THE_BRACKET}|{_TIME}|{_LABEL})"
    rf"|[χη]{_COMPARED}|{_LEVEL}|{_THRESHOLD_OR_DOSE}|{_RANGE_OR_ARMS}"
)
_VERSUS = regex(r"\b(?:vs?|versus|compared|and|than)\b|[;,]")
_TWO_NUMBERS = regex(r"\d\D{0,80}?(?:vs?\b|versus|compared|and|than|[;,] (?![pP]\b))")
_CONTRAST = regex(r"\b(?:vs?|versus|compared|respectively)\b")
_WORD = regex(r"[A-Za-z][\w+-]*")
_FROM_TO = regex(r"\bfrom [-−+]?\d|\bpre\b|baseline|before", re.IGNORECASE)
_NEARBY = 20


class Pair(NamedTuple):
    """In the order written."""

    first: Value
    second: Value
    control_is_first: bool | None
    """None when the words do not say."""

    @property
    def sign(self) -> int:
        return (self.first.amount > self.second.amount) - (self.first.amount < self.second.amount)


def pair_in(text: str, clause: Tokens, context: Context) -> Pair | None:
    """The two values of one kind in `text`, or in the one bracket of it that holds two."""
    if not _TWO_NUMBERS.search(text):
        return None
    pairs = [(b, values) for b in clause.brackets() if b in text and (values := _two_values(b))]
    if len(pairs) == 1:
        return _pair_in_bracket(*pairs[0], clause, context)
    values = None if pairs else _two_values(text)
    return Pair(*values, _control_is_first(clause)) if values else None


def _two_values(text: str) -> tuple[Value, Value] | None:
    if not _TWO_NUMBERS.search(text):
        return None
    bare = _without_statistics(text)
    values = values_in(bare)
    if len(values) == 4 and all(bare[v.start - 1] in "([" for v in values[1::2]):
        values = values[::2]  # each is followed by an unnamed spread
    if len(values) > 2:  # bare numbers among them are grades, doses or times
        values = [value for value in values if value.is_percent or value.spread is not None]
    if len(values) != 2:
        return None
    first, second = values
    if _FROM_TO.search(bare, max(first.start - _NEARBY, 0), second.end + _NEARBY):
        return None
    alike = (first.is_percent, first.spread is None) == (second.is_percent, second.spread is None)
    return (first, second) if alike and _VERSUS.search(bare, first.end, second.start) else None


def _pair_in_bracket(
    bracket: str, values: tuple[Value, Value], clause: Tokens, context: Context
) -> Pair | None:
    """Labels inside the bracket overrule the order in which the clause names the arms."""
    first, second = values
    bare = _without_statistics(bracket)
    around = (bare[: first.start], bare[first.end : second.start], bare[second.end :])
    before, between, after = (_labels(part, context) for part in around)
    if not (before or between or after):
        is_contrast = _CONTRAST.search(bracket, first.end)
        return Pair(first, second, _control_is_first(clause)) if is_contrast else None
    if not between and (before or after) in ("AC", "CA"):  # "(zinc vs placebo, 4 vs 6)"
        return Pair(first, second, (before or after) == "CA")
    labels = (before, between) if before else (between, after)
    is_clear = sorted(labels) in (["A", "C"], ["", "C"]) and bool(before) != bool(after)
    return Pair(first, second, labels[0] == "C" if is_clear else None)


def _labels(text: str, context: Context) -> str:
    """The tags of the arms that `text` names, in order and without repeats."""
    tags = (tag_of(word, context.arms) for word in _WORD.findall(text))
    return "".join(dict.fromkeys(tag for tag in tags if tag in "AC"))


def _without_statistics(text: str) -> str:
    return _STATISTIC.sub(lambda match: " " * len(match[0]), text)


def numbers_of(pair: Pair, control_is_first: bool, spread: Spread) -> ArmNumbers | None:
    """A spread is kept only if the paper says that it is a standard deviation."""
    treatment, control = (pair.second, pair.first) if control_is_first else pair[:2]
    if treatment.is_percent and treatment.spread is None:
        return ArmNumbers(
            n_treatment=treatment.total,
            n_control=control.total,
            events_treatment=treatment.events,
            events_control=control.events,
            percent_treatment=treatment.amount,
            percent_control=control.amount,
            percent_period="year" if treatment.yearly or control.yearly else None,
        )
    if all(value.spread is None and value.amount % 1 == 0 for value in (treatment, control)):
        return None  # counts, doses or means
    kind = spread if treatment.spread_kind == "unstated" else treatment.spread_kind
    return ArmNumbers(
        mean_treatment=treatment.amount,
        mean_control=control.amount,
        sd_treatment=treatment.spread if kind == "SD" else None,
        sd_control=control.spread if kind == "SD" else None,
    )


def _control_is_first(clause: Tokens) -> bool | None:
    """By order of mention, when each arm is mentioned once."""
    order = "".join(run[0] for run in re.findall(r"C[CAIG]*|[AI][AIGwn]*", clause.tags))
    if order in ("AC", "IC"):
        return False
    # "Compared with placebo, zinc ..." can be followed by the values in either order.
    is_fronted = clause.shape[clause.tags.find("C")] == "K"
    return True if order in ("CA", "CI") and not is_fronted else None
