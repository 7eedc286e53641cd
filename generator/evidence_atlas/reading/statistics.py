"""P-values, effect estimates, intervals and arms' values, as journals spell them."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from evidence_atlas.base.patterns import holds_any, regex
from evidence_atlas.domain.findings import Estimate, Measure
from evidence_atlas.reading.numbers import parse_number

ALPHA = 0.05
RATIOS: frozenset[Measure] = frozenset({"RR", "OR", "HR", "IRR"})

Spread = Literal["SD", "SE", "unstated"]

# One character for one, so offsets hold.
_PLAIN = str.maketrans("·−–—‐‑\u2009\u202f\u00a0\u200a\u2005＜＞＝⩽⩾≦≧", ".-----     <>=≤≥≤≥")

_UNSIGNED = r"(?:[1-9]\d{0,2}(?:,\d{3}){1,3}(?![\d])(?:\.\d{1,8})?|\d{0,9}\.\d{1,8}|\d{1,9})"
_SIGNED = rf"[-+]?{_UNSIGNED}"
_UNIT = r"(?: ?%| ?(?!to\b|and\b|vs?\b|versus\b)[a-zA-Zµμ°][\w/.µμ²]{0,12}(?: points)?)?"

_P_VALUE = regex(
    r"[pP(;](?:(?<=[(;])|(?<!\w.)"
    r"(?:['’]?s|[ -]?[vV]alues?|[ -]?(?:for )?(?:trend|interaction|adj\w*|group|diff\w*))?)"
    r" {0,2}(?:(?:was|were|of|is) |[:,] ?)?"
    r"(?P<relation><\s?or\s?=|>\s?or\s?=|[<>]/?=|=\s?[<>]|[<>=≤≥]|less than|greater than|(?<=[: ]))"
    r" {0,2}(?:(?P<value>0?[.,] ?\d{1,10}|1\.0{1,4}|\d(?:\.\d{1,4})?(?=\s?[x×eE]\s?(?:10|-)))"
    r"(?P<tiny>\s?[x×]\s?10|[eE]-\d)?|(?P<ns>NS|ns|n\.s))"
)
_NOT_SIGNIFICANT = regex(r"[(,;] ?(?:NS|ns|n\.s\.?|N\.S\.?|non-?significant|not significant) ?[);]")

_CI_LABEL = (
    r"(?:(?P<level>\d\d(?:\.\d)?) ?%[ -]?)?"
    r"(?:C\.?I\.?s?|CrI|CL|[cC](?:onfidence|redible) (?:[iI]ntervals?|limits?))"
    r"(?: ?[\[(](?:95 ?% ?)?Cr?I[\])])?(?: ?\(?95 ?%\)?)?"
)
_RANGE = rf"(?P<low>{_SIGNED}){_UNIT} ?(?:to|,|;|-|~|and) ?(?P<high>{_SIGNED})"
_INTERVAL = regex(rf"{_CI_LABEL}[ ,:=]{{0,3}}(?:of |from |was )?[\[(]? ?{_RANGE}")
_BARE_INTERVAL = regex(rf"{_UNIT},? ?[\[(,;] ?{_RANGE} ?%? ?[\]);,]")

_MEASURE_NAMES: dict[Measure, str] = {
    "SMD": r"[sS]tandardi[sz]ed mean differences?|SMDs?|Hedges['’]?s? g",
    "IRR": r"(?:[iI]ncidence[ -])?[rR]ate[ -]ratios?|a?IRR",
    "HR": r"[hH]azards? [rR]atios?|[aAs]?HR",
    "OR": r"[oO]dds? [rR]atios?|[aA]?ORs?",
    "RR": r"[rR]elative [rR]isks?(?! reduction)|(?:[rR]isk|[pP]revalence) [rR]atios?|[aA]?RRs?",
    "MD": r"(?:[mM]ean|[aA]djusted|[gG]roup|[tT]reatment) differences?|[aW]?MDs?"
    r"|(?<=[(;] )difference|(?<=\()difference",
}
_ESTIMATE = regex(
    r"\b(?:" + "|".join(f"(?P<{key}>{names})" for key, names in _MEASURE_NAMES.items()) + r")\b"
    r"(?: ?[\[(][A-Za-z]{2,4}[\])])?(?: ?[\[(]95 ?% ?CI[\])])?"
    r"(?: (?:for|with|in|of) [A-Za-z][A-Za-z .-]{2,70}?(?=[,:=]| was | of ))?"
    rf"[\])]?[ ,:=]{{0,3}}(?:(?:of|was|were|is) )?(?P<value>{_SIGNED})(?!\.?\d| ?% ?C)"
)
_MEASURE_HINTS = (
    "OR",
    "HR",
    "RR",
    "MD",
    " ratio",
    " Ratio",
    "-ratio",
    "ifference",
    "elative",
    "Hedges",
)
_FARTHEST_INTERVAL = 30

_SPREAD_NAME = r"S\.?D\.?|S\.?E\.?M?\.?|sd|sem?|standard (?:deviation|error)"
_VALUE = regex(
    r"(?=[-+.\d])(?<![\w.:/-])(?:"
    rf"(?P<events>\d{{1,6}})(?:/| of | out of )(?:the )?(?P<total>\d{{1,6}})(?![\d.]\d)"
    rf"(?:(?: [a-z]{{3,14}})?,? ?[\[(]?(?P<share>{_UNSIGNED}) ?%)?"
    rf"|(?P<count>\d{{1,6}})(?: [a-z]{{3,14}})? ?[\[(](?P<count_share>{_UNSIGNED}) ?%[\])]"
    rf"|(?P<value>{_SIGNED})(?![\d:]|\.\d|-[a-zA-Z]|\(OH)"
    r"(?:(?P<percent> ?%)(?P<yearly>(?: per |/)year)?"
    rf"(?: ?[\[(](?P<of_events>\d{{1,6}})(?:/| of )(?P<of_total>\d{{1,6}})[\]);])?)?"
    rf"(?:{_UNIT},? ?(?:[\[(]?(?:±|\+/-|\+-)|[\[(]?(?P<name>{_SPREAD_NAME})[ ,:=]{{0,3}}) ?"
    rf"(?P<spread>{_UNSIGNED}))?)"
)
_MEAN_WITH = regex(rf"[mM]eans? ?(?:±|\+/-|\(|\[|and) ?(?:± ?|\+/- ?)?({_SPREAD_NAME})(?![a-z])")


class PValue(NamedTuple):
    value: float
    relation: Literal["<", "=", ">"]

    @property
    def significant(self) -> bool | None:
        """None for a bound that settles nothing, such as "p > 0.001"."""
        if self.relation == "<":
            return self.value <= ALPHA
        if self.relation == ">":
            return False if self.value >= ALPHA else None
        return self.value < ALPHA


class Interval(NamedTuple):
    low: float
    high: float
    level: float
    start: int
    end: int


class Value(NamedTuple):
    """One arm's result: a mean, a percentage or a count."""

    amount: float
    start: int
    end: int
    is_percent: bool = False
    yearly: bool = False
    events: int | None = None
    total: int | None = None
    spread: float | None = None
    spread_kind: Spread = "unstated"


def p_values_in(text: str) -> list[PValue]:
    """In order. "NS" is read as p > 0.05."""
    plain = _plain(text)
    found = [p for match in _P_VALUE.finditer(plain) if (p := _p_value(match))]
    return found or [PValue(ALPHA, ">") for _ in _NOT_SIGNIFICANT.finditer(plain)]


def intervals_in(text: str) -> list[Interval]:
    """The intervals that are labelled as confidence intervals."""
    if "C" not in text and "onfidence" not in text and "redible" not in text:
        return []
    return [
        Interval(*_bounds(match), float(match["level"] or 95), *match.span())
        for match in _INTERVAL.finditer(_plain(text))
    ]


def estimates_in(text: str) -> list[Estimate]:
    """Named ratios and differences, each with its 95% interval if one follows and holds it."""
    if not holds_any(text, _MEASURE_HINTS):
        return []
    plain = _plain(text)
    estimates = []
    for match in _ESTIMATE.finditer(plain):
        measure = next(key for key in _MEASURE_NAMES if match[key])
        value = _number(match["value"])
        low, high = _interval_after(plain, match.end(), value)
        if measure not in RATIOS or _is_ratio(match, plain, has_interval=low is not None):
            estimates.append(Estimate(measure=measure, value=value, low=low, high=high))
    return estimates


def excludes_no_effect(estimate: Estimate) -> bool | None:
    """None without an interval, or when rounding has put a bound exactly on no effect."""
    null = 1 if estimate.measure in RATIOS else 0
    if estimate.low is None or estimate.high is None or null in (estimate.low, estimate.high):
        return None
    return not estimate.low < null < estimate.high


def values_in(text: str) -> list[Value]:
    """Each number with what belongs to it: "12/40 (30%)", "5.1 ± 0.4", "1.65% per year"."""
    return [_value(match) for match in _VALUE.finditer(_plain(text))]


def stated_spread(text: str) -> Spread:
    """What "±" means in a paper that says so, and says only one thing."""
    kinds = {_spread_kind(name) for name in _MEAN_WITH.findall(text)}
    return kinds.pop() if len(kinds) == 1 else "unstated"


@lru_cache(maxsize=4)  # several patterns read the same text in turn
def _plain(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN)


def _number(text: str) -> float:
    return parse_number(text) or 0.0


def _bounds(match: re.Match[str]) -> tuple[float, float]:
    first, second = _number(match["low"]), _number(match["high"])
    return min(first, second), max(first, second)


def _p_value(match: re.Match[str]) -> PValue | None:
    relation = match["relation"]
    # Some sources drop an italic "p" and leave "( = 0.04)".
    if not relation and match[0][:1] not in ("p", "P"):
        return None
    if match["ns"]:
        return PValue(ALPHA, ">")
    if match["tiny"]:
        return PValue(0.001, "<")
    value = float(match["value"].replace(",", ".").replace(" ", ""))
    if value > 1:
        return None
    if holds_any(relation, ("<", "≤", "less")):
        return PValue(value, "<")
    return PValue(value, ">" if holds_any(relation, (">", "≥", "greater")) else "=")


def _interval_after(plain: str, end: int, value: float) -> tuple[float | None, float | None]:
    labelled = _INTERVAL.search(plain, end, end + 100)
    is_next = labelled and labelled.start() - end <= _FARTHEST_INTERVAL
    if labelled and is_next and not _ESTIMATE.search(plain, end, labelled.start()):
        match = labelled if labelled["level"] in (None, "95") else None
    else:
        match = _BARE_INTERVAL.match(plain, end)
    if match:
        low, high = _bounds(match)
        if low <= value <= high:
            return low, high
    return None, None


def _is_ratio(match: re.Match[str], plain: str, *, has_interval: bool) -> bool:
    """HR and RR also stand for heart rate and respiratory rate."""
    value, following = _number(match["value"]), plain[match.end() : match.end() + 3].strip()
    is_abbreviated = " r" not in match[0].lower()
    if value <= 0 or following.startswith(("%", "±", "+/")):
        return False
    return not is_abbreviated or (value < 30 and (has_interval or "." in match["value"]))


def _spread_kind(name: str | None) -> Spread:
    if not name:
        return "unstated"
    return "SD" if name.lower().replace(".", "") in ("sd", "standard deviation") else "SE"


def _value(match: re.Match[str]) -> Value:
    start, end = match.span()
    if match["events"]:
        events, total = int(match["events"]), int(match["total"])
        if total and events <= total:
            share = _number(match["share"]) if match["share"] else 100 * events / total
            if abs(share - 100 * events / total) <= 1:
                return Value(round(share, 2), start, end, True, events=events, total=total)
        return Value(events, start, end)
    if match["count"]:
        return Value(_number(match["count_share"]), start, end, True, events=int(match["count"]))
    return Value(
        _number(match["value"]),
        start,
        end,
        is_percent=bool(match["percent"]),
        yearly=bool(match["yearly"]),
        events=int(match["of_events"]) if match["of_events"] else None,
        total=int(match["of_total"]) if match["of_total"] else None,
        spread=_number(match["spread"]) if match["spread"] else None,
        spread_kind=_spread_kind(match["name"]),
    )
