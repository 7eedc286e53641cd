"""The two arms' numbers for an outcome, when it is certain which is whose."""

import re
from typing import NamedTuple

from evidence_atlas.domain.findings import ArmNumbers
from evidence_atlas.reading.findings.context import Context
from evidence_atlas.reading.findings.tokens import Tokens, tokenise
from evidence_atlas.reading.statistics import Spread, Value, values_in

# Numbers that are no arm's value.
_TEST = r"(?:\b(?:[pPnNdFtrz]|ES|a?[OHR]R|S?MD|IQR)\b|χ|η)[^=<>≤≥;]{0,8}[=<>≤≥:] ?[-−\d.·]+"
_EFFECT = (
    r"(?:\d\d ?% ?)?(?:\b(?:CI|a?[OHR]R|IQR|range|ratio)\b|confidence|interquartile|difference)"
    r"[^;)\]]{0,200}"
)
_TIME = (
    r"\b(?:at|after|by|over|within|for|during) (?:\d+ (?:and|to) )?\d+[ -]?"
    r"(?:h\b|hours?|days?|weeks?|months?|years?|min)"
)
_LABEL = r"\b(?:[dD]ay|[wW]eek|month|year|[gG]roups?|type|grade|stage) \d+(?: and \d\b)?"
_THRESHOLD_OR_DOSE = r"[≤≥] ?\d+ ?%?|\d[\d.]{0,8}[ -]?(?:mg|IU)\b(?!/[dm]?[lL])"
_RANGE_OR_ARMS = r"[(\[][-−\d.]+ ?(?:[-–,]|to) ?[-−\d.]+[)\]]|\b\d (?:groups|arms)"
_STATISTIC = re.compile(
    "|".join((_TEST, _EFFECT, _TIME, _LABEL, _THRESHOLD_OR_DOSE, _RANGE_OR_ARMS))
)
_VERSUS = re.compile(r"\b(?:vs?|versus|compared|and|than)\b|[;,]")
_TWO_NUMBERS = re.compile(r"\d\D{0,80}?(?:vs?\b|versus|compared|and|than|[;,] (?![pP]\b))")
_FROM_TO = re.compile(r"\bfrom [-−+]?\d|\bpre\b|baseline|before", re.IGNORECASE)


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
    """The two values in `text`, if it holds exactly two of one kind."""
    if not _TWO_NUMBERS.search(text):
        return None
    bare = _STATISTIC.sub(lambda match: " " * len(match[0]), text)
    values = values_in(bare)
    if len(values) == 4 and all(bare[v.start - 1] in "([" for v in values[1::2]):
        values = values[::2]  # each is followed by an unnamed spread
    if len(values) != 2 or _FROM_TO.search(bare):
        return None
    first, second = values
    alike = (first.is_percent, first.spread is None) == (second.is_percent, second.spread is None)
    if not alike or not _VERSUS.search(bare, first.end, second.start):
        return None
    labelled = _control_is_first(tokenise(re.sub(r"[()\[\]=]", " ", text), context.arms))
    return Pair(first, second, _control_is_first(clause) if labelled is None else labelled)


def numbers_of(pair: Pair, control_is_first: bool, spread: Spread) -> ArmNumbers:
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
    kind = spread if treatment.spread_kind == "unstated" else treatment.spread_kind
    return ArmNumbers(
        mean_treatment=treatment.amount,
        mean_control=control.amount,
        sd_treatment=treatment.spread if kind == "SD" else None,
        sd_control=control.spread if kind == "SD" else None,
    )


def _control_is_first(tokens: Tokens) -> bool | None:
    control, treatment = tokens.tags.find("C"), re.search("[AI]", tokens.tags)
    if control < 0:
        return None
    # "Compared with placebo, zinc ..." can be followed by the values in either order.
    if not treatment or (control < treatment.start() and tokens.shape[control] == "K"):
        return None
    return control < treatment.start()
