"""The outcomes that a stretch of a clause names, one for each item of a list."""

import re
from typing import NamedTuple

from evidence_atlas.base.phrases import words
from evidence_atlas.reading.findings.lexicon import terms
from evidence_atlas.reading.findings.tokens import Tokens

_LONGEST_PHRASE = 12

# Patterns over a clause's shape: see the lexicon.
_ITEM = re.compile(r"[^,&]+")
_NAME = r"[wACIGT]"
_PHRASE = re.compile(
    r"[dz!nub_MKBioymeJV]*?"
    r"(?:(?P<change>[ND]|V(?=u))u?[b_MKB]*[io]?[dz]*)?"  # "the reduction in"
    rf"(?P<name>n?{_NAME}(?:{_NAME}|[nb]+(?=[wT])|n(?<=wn)|b?[oimypq][dnzVJ]*{_NAME})*)"
    r"(?P<trailing_change>[ND])?"  # "pain reduction"
)

# Alone, these name no outcome.
_EMPTY = terms(
    "level levels value values score scores rate rates result results finding findings data analysis"
    " analyses mean median average total overall measure measures measurement measurements outcome"
    " outcomes variable variables parameter parameters concentration concentrations anova ancova"
    " main time point model models extent degree magnitude size evidence number"
    " proportion percentage secondary remaining measured assessed studied tested examined ci"
    " dose doses comparison comparisons of in the for to with on and any all other studies"
    " meta-analysis meta pooled respective corresponding same factors small large moderate"
    " similar use way manner present current research regression multivariate adjusted sd response"
    " amount marker markers index indices evaluated investigated endpoint endpoints ratio odds"
    " hazard risk or hr rr p positive negative high low first second 95 relevant important relative"
    " absolute percent proportional maximum thereafter function training plus way times aspects"
    " characteristics mechanism mechanisms effect effects this study increasing decreasing people patients participants"
)
_MODIFIERS = terms(
    "peak mean total maximum minimum average upper lower left right serum plasma fasting resting"
    " absolute relative acute chronic overall lean free urine blood early late primary secondary"
    " intraoperative postoperative ldl hdl"
)
_MODIFIER_ENDINGS = ("ic", "al", "ive", "ary", "ar", "ous", "ior", "-", "ory", "ile")
_NOUNS_LIKE_MODIFIERS = terms("survival withdrawal removal arousal fear sugar recall memory profile")
_ATTRIBUTES = terms(
    "duration severity frequency incidence intensity number rate rates risk prevalence level levels"
    " length amount quality onset"
)

_LOWER_IS_BETTER = re.compile(
    r"pain|fatigue(?! resist| thresh)|symptom|depress|anxi|stress|disabilit|sore|severity|latency"
    r"|mortality|death|risk|inciden|blood pressure|cholesterol|triglycer|glucose(?! tol| upt| disp)"
    r"|complication|hba1c|resistance(?! exer| train)|inflamm|dyspn|insomnia|nausea|damage|error|stiffness"
    r"|disturb|impairment|dysfunction|distress|exertion|sleepiness|cramp|headache|migraine|c-reactive"
    r"|\b(?:times?(?! to (?:exh|fat|fail|task)|[ -]trial)|fat|ldl|bmi|vas|rpe|crp|homa|[sd]?bp|psqi"
    r"|hamd|ham|madrs|bdi|womac|panss|ipss|odi|loss|weight|waist|deficits?|problems?|itch|abnormalit\w+|breathlessness)\b"
)
_TIME_TAKEN = re.compile(r"(?:performance|recovery|healing|trial|completion) time|time to (?:rec|heal)")
_HIGHER_IS_BETTER = re.compile(
    r"relief|free\b|control|hdl|high-density|quality|toleran|sleep time|survival|recovery|weight loss"
    r"|oxidation|performance|resistance to|fatigue resistance|endurance|management|healing"
)


class Outcome(NamedTuple):
    name: str
    statistics: str = ""
    """The brackets that follow this item and no other."""
    change: str = ""
    """The noun, when the clause is about a change in the outcome: "the decline in strength"."""


def outcomes_in(clause: Tokens, start: int, end: int) -> list[Outcome]:
    """The list that begins at `start`."""
    found: list[Outcome] = []
    for first, last in _items(clause, start, end):
        outcome = _outcome(clause, first, last)
        if outcome:
            inherits = found and not outcome.change
            found.append(outcome._replace(change=found[-1].change) if inherits else outcome)
    return [outcome for outcome in _with_shared_words(found) if _names_something(outcome.name)]


def lower_is_better(outcome: str) -> bool:
    """A guess from the name, to give "improved" a direction."""
    lower = outcome.lower()
    if _TIME_TAKEN.search(lower):
        return True
    return bool(_LOWER_IS_BETTER.search(lower)) and not _HIGHER_IS_BETTER.search(lower)


def _items(clause: Tokens, start: int, end: int) -> list[tuple[int, int]]:
    items: list[tuple[int, int]] = []
    for match in _ITEM.finditer(clause.shape, start, end):
        first, last = match.span()
        # "Hospital Anxiety and Depression Scale" is one name.
        around = clause.texts[max(first - 3, 0) : first + 1]
        if items and len(around) == 4 and around[2] == "and" and _is_title(around):
            first = items.pop()[0]
        items.append((first, last))
    return items


def _is_title(texts: list[str]) -> bool:
    return all(text.istitle() for text in texts if text != "and")


def _outcome(clause: Tokens, start: int, end: int) -> Outcome | None:
    shape = clause.shape.replace("&", "w")
    match = _PHRASE.match(shape, start, end)
    if match and match["trailing_change"]:
        # In "the mean change in pain", the outcome is not "mean".
        later = _PHRASE.match(shape, match.end("name"), end)
        is_qualifier = shape[match.end() : match.end() + 1] in ("i", "o")
        if later and (is_qualifier or not _names_something(clause.text(*match.span("name")))):
            match = later
    if not match or "w" not in match["name"]:
        return None
    first, last = match.span("name")
    statistics = " ".join(clause.texts[i] for i in range(first, end) if clause.tags[i] == "b")
    trailing = match["trailing_change"]
    if trailing == "D" and not clause.words[last].startswith(("change", "diff", "inter")):
        return Outcome(_name(clause, first, last + 1), statistics)  # "adverse drug effects"
    changed = match.start("change" if match["change"] else "trailing_change")
    change = clause.words[changed] if changed >= 0 else ""
    return Outcome(_name(clause, first, last), statistics, change)


def _name(clause: Tokens, first: int, last: int) -> str:
    """A long phrase is cut at a preposition."""
    shape = clause.shape
    while last - first > _LONGEST_PHRASE:
        cut = max(shape.rfind(tag, first + 1, last) for tag in "impq")
        last = cut if cut > 0 else first + _LONGEST_PHRASE
    kept = (i for i in range(first, last) if shape[i] != "b" or _is_label(clause.texts[i]))
    return " ".join(clause.texts[i] for i in kept)


def _is_label(bracket: str) -> bool:
    return len(bracket) <= 10 and bracket[1:2].isalpha() and not set(bracket) & set("<=> ")


def _names_something(name: str) -> bool:
    return name == "HR" or not all(word in _EMPTY or word.isdigit() for word in words(name))


def _with_shared_words(outcomes: list[Outcome]) -> list[Outcome]:
    """Completes "systolic" in "systolic and diastolic pressure", and "severity" in "... of colds"."""
    for index in range(len(outcomes) - 2, -1, -1):
        name, following = outcomes[index].name, outcomes[index + 1].name
        lower = name.lower()
        if lower in _ATTRIBUTES and " of " in following:
            name += following[following.index(" of ") :]
        elif " " in following and (_is_modifier(lower) or _is_compound_pair(name, following)):
            name += following[following.index(" ") :]
        outcomes[index] = outcomes[index]._replace(name=name)
    return outcomes


def _is_compound_pair(name: str, following: str) -> bool:
    """As in "bench-press and leg-press strength"."""
    return " " not in name and "-" in name and name.islower() and "-" in following.split()[0]


def _is_modifier(lower: str) -> bool:
    last = lower.rpartition(" ")[2]
    if last in _MODIFIERS:
        return True
    return " " not in lower and last.endswith(_MODIFIER_ENDINGS) and last not in _NOUNS_LIKE_MODIFIERS
