"""The relative size given to an effect: "halves", "twice as likely", "30% lower"."""

import re
from typing import NamedTuple

from evidence_atlas.base.phrases import lower_case
from evidence_atlas.reading.numbers import NUMBER, parse_number
from evidence_atlas.wording.polarity import DIRECTION_OF
from evidence_atlas.wording.tokens import tokens_of

_MULTIPLES = {"halv": 0.5, "half": 0.5, "doub": 2, "twic": 2, "trip": 3, "treb": 3, "quad": 4}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "tenth": 10}
_SIGN = {"up": 1, "better": 1, "down": -1}

_LOOSELY = r"(?:nearly|almost|about|around|roughly|approximately|close to|some)"
_QUALIFIER = (
    rf"(?:(?:{_LOOSELY}|up to|as much as|more than|over|at least|an? \w+ing|an average of) )?"
)
_SHARE = (
    rf"(?:{NUMBER} ?(?:%|per ?cent\b)(?! points?)"
    rf"|(?:(?:an?|one|two|three|four)[ -])?(?:{'|'.join(_PARTS)})s?\b)"
)
_COMPARATIVE = (
    r"(?:lower|less|fewer|smaller|reduc\w+|decreas\w+|drop|fall|decline|cut"
    r"|higher|more|greater|larger|increas\w+|rise|elevat\w+|excess)\b"
)
_RISK = r"(?:risks?|odds|chances?|rates?|likelihood|incidence|number)"
_OF_RISK = rf" as \w+| (?:(?:the|your|their|a \w+) (?:\w+ )?)?{_RISK}"
_MULTIPLE = (
    r"\b(?P<multiple>halv(?:e[sd]?|ing)\b|(?:doubl|tripl|trebl|quadrupl)(?:e[sd]|ing)\b"
    rf"|(?:half|twice|double|triple|treble|quadruple)(?={_OF_RISK}))"
)
_TIMES = (
    rf"(?<![\w.])(?P<times>{NUMBER})(?:[ -]?fold\b(?: (?P<fold_way>{_COMPARATIVE}))?"
    rf"| times (?:(?P<times_way>{_COMPARATIVE})|as |the |likelier))"
)
_SHARE_THEN_WAY = rf"(?<![\w.])(?P<share>{_SHARE}) (?:relative )?(?:risk )?(?P<way>{_COMPARATIVE})"
_WAY_THEN_SHARE = (
    r"\b(?:by|in(?= half)|(?:reduction|increase|decrease) of) "
    rf"{_QUALIFIER}(?P<change>{_SHARE})(?! of\b)"
)
_MAGNITUDE = "|".join((_MULTIPLE, _TIMES, _SHARE_THEN_WAY, _WAY_THEN_SHARE))

_PERCENT = r"\d ?(?:%|per ?cent)"
_ABSOLUTE = (
    rf"\b{NUMBER} (?:\w+ ){{0,3}}(?:in|out of|per|for) (?:every )?(?!(?:19|20)\d\d\b){NUMBER}"
    rf"|{_PERCENT}[^.%]{{0,80}}\b(?:to|vs|versus|against|compared|than)\b[^%]{{0,60}}{_PERCENT}"
    r"|percentage points?|\babsolute risk|\bneeded to treat"
)


class Magnitude(NamedTuple):
    words: str
    ratio: float
    slack: float
    """How far a true ratio may fall short, and still be fairly rounded to these words."""

    def reached_by(self, ratio: float) -> bool:
        """Whether an effect is in the same direction and, rounding allowed, as large."""
        shortfall = self.ratio - ratio if self.ratio > 1 else ratio - self.ratio
        return self.same_way(ratio) and round(shortfall - self.slack, 9) <= 0

    def same_way(self, ratio: float) -> bool:
        return (ratio - 1) * (self.ratio - 1) > 0


def magnitudes_in(sentence: str) -> list[Magnitude]:
    lower = lower_case(sentence)
    found = (_magnitude(match, lower[: match.start()]) for match in re.finditer(_MAGNITUDE, lower))
    return [magnitude for magnitude in found if magnitude and 0 <= magnitude.ratio != 1]


def states_absolute_risk(text: str) -> bool:
    """Such as "3 in 100", "from 2.2% to 1.7%" or "half a percentage point"."""
    return bool(re.search(_ABSOLUTE, lower_case(text)))


def _magnitude(match: re.Match[str], before: str) -> Magnitude | None:
    words = match[0].strip()
    if "absolute" in before[-30:]:
        return None
    if match["multiple"]:
        ratio = _MULTIPLES[words[:4]]
        slack = abs(ratio - 1) * (0.1 if ratio < 1 else 0.2)
    elif match["times"]:
        ratio = parse_number(match["times"]) or 1
        slack = min(0.5, (ratio - 1) * 0.2) if ratio % 1 == 0 else 0.05
        if (
            _sign(match["times_way"] or match["fold_way"] or (before if "fold" in words else ""))
            < 0
        ):
            ratio, slack = 1 / ratio, slack / ratio**2
    else:
        share, slack = _share(match["share"] or match["change"])
        ratio = 1 + _sign(match["way"] or before + words) * share
    if re.search(rf"{_LOOSELY}\b", before[-16:] + words):
        slack = max(slack, abs(ratio - 1) * 0.25)
    return Magnitude(words, round(ratio, 9), slack)


def _share(words: str) -> tuple[float, float]:
    """A share of the whole, and the rounding that its wording allows."""
    for name, parts in _PARTS.items():
        if name in words:
            share = (parse_number(words.partition(name)[0].strip(" -")) or 1) / parts
            return share, share * 0.12
    percent = parse_number(re.split(r" ?(?:%|per)", words)[0]) or 0
    rounding = 5 if percent % 10 == 0 else 2.5 if percent % 5 == 0 else 1
    return percent / 100, max(1, min(rounding, percent * 0.2), percent * 0.05) / 100


def _sign(text: str) -> int:
    """Of the last word that points up or down; 0 if none does."""
    directions = (DIRECTION_OF.get(word, "") for word in reversed(tokens_of(text[-120:])))
    return next((_SIGN[direction] for direction in directions if direction in _SIGN), 0)
