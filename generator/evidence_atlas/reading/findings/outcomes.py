"""The outcomes that a stretch of a clause names, one for each item of a list."""

from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.base.patterns import holds_any, regex
from evidence_atlas.base.phrases import word_set, words
from evidence_atlas.reading.findings.tokens import Tokens

_LONGEST_PHRASE = 14
_LONGEST_TAIL = 6

# Patterns over a clause's shape: see the lexicon.
_ITEM = regex(r"[^,&]+")
_LABEL = regex(r"\([a-z\d]{0,2}[A-Z][\w-]{0,7}\)")
_LINK = regex(r"[impq]")
_NAME = r"[wACIGT]"
_PHRASE = regex(
    r"[dz!nub_MKBioymeJV]*?"
    r"(?:(?P<change>[ND]|V(?=u))u?[b_MKB]*[io]?[dz]*)?"  # "the reduction in"
    rf"(?P<name>n?{_NAME}(?:{_NAME}|[nb]+(?=[wT])|n(?<=wn)|b?[oimypq][dnzVJ]*{_NAME})*)"
    r"(?P<trailing_change>[ND])?"  # "pain reduction"
)

_IS_ARM_OR_TIME = regex(r"[wnAC]*G|nT[op].*")

_NARROWING = word_set("at during after following from in on for with")
# Alone, these name no outcome.
_EMPTY = word_set(
    "level levels value values score scores rate rates result results finding findings data"
    " analysis analyses mean median average total overall measure measures measurement"
    " measurements outcome outcomes variable variables parameter parameters concentration"
    " concentrations anova ancova main time point model models extent degree magnitude size"
    " evidence number proportion percentage secondary remaining measured assessed studied tested"
    " examined ci dose doses comparison comparisons of in the for to with on and any all other"
    " studies meta-analysis meta pooled respective corresponding same factors small large moderate"
    " similar use way manner present current research regression multivariate adjusted sd response"
    " amount marker markers index indices evaluated investigated endpoint endpoints ratio odds"
    " hazard risk or hr rr p positive negative high low first second 95 relevant important"
    " relative absolute percent proportional maximum thereafter function training plus times"
    " aspects mechanism mechanisms f t gender sex distribution male female randomization half so i"
    " e g loss repeated two one peak type exercises effect effects this study increasing"
    " decreasing people patients participants"
)
_MODIFIERS = word_set(
    "peak mean total maximum minimum average upper lower left right serum plasma fasting resting"
    " absolute relative acute chronic overall lean free urine blood early late primary secondary"
    " intraoperative postoperative ldl hdl"
)
_MODIFIER_ENDINGS = ("ic", "al", "ive", "ary", "ar", "ous", "ior", "-", "ory", "ile")
_NOUNS_LIKE_MODIFIERS = word_set(
    "survival withdrawal removal arousal fear sugar recall memory profile"
)
_ATTRIBUTES = word_set(
    "duration severity frequency incidence intensity number rate rates risk prevalence level"
    " levels length amount quality onset"
)

_ASPECTS = word_set("function size duration severity intensity frequency composition")

_ILLS = word_set(
    "pain fatigue symptom depress anxi stress disabilit sore severity latency mortality death"
    " risk inciden blood_pressure cholesterol triglycer glucose complication hba1c resistance"
    " inflamm dyspn disorder disease_activity edema swelling complaint insomnia nausea damage"
    " error stiffness disturb impairment dysfunction exertion sleepiness cramp headache migraine"
    " c-reactive body_fat fat_mass abnormalit breathless"
)
_ILLS_AS_WORDS = word_set(
    "time times ldl bmi vas rpe crp homa bp sbp dbp psqi hamd ham madrs bdi womac panss ipss odi"
    " loss weight waist deficit deficits problems itch"
)
# These overrule the lists above: "pain relief", "time to exhaustion", "glucose tolerance".
_GOODS = word_set(
    "relief -free control hdl high-density quality toleran threshold survival recovery"
    " weight_loss oxidation performance resistance_to fatigue_resistance resistance_exer"
    " resistance_train endurance management healing uptake disposal sleep_time exercise_time"
    " walking_time to_exhaust to_fatigue to_failure to_task time-trial time_trial strength power"
    " press_"
)
_TIME_TAKEN = regex(r"(?:performance|recovery|healing|trial|completion) time|time to (?:rec|heal)")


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
    is_ill = holds_any(lower, _ILLS) or not _ILLS_AS_WORDS.isdisjoint(words(lower))
    return is_ill and not holds_any(lower, _GOODS)


def _items(clause: Tokens, start: int, end: int) -> list[tuple[int, int]]:
    items: list[tuple[int, int]] = []
    for match in _ITEM.finditer(clause.shape, start, end):
        first, last = match.span()
        # "Hospital Anxiety and Depression Scale" is one name.
        is_joined = items and first >= 3 and clause.texts[first - 1] == "and"
        if is_joined and _is_title(clause.texts[first - 3 : first + 1]):
            first = items.pop()[0]
        items.append((first, last))
    return items


def _is_title(texts: list[str]) -> bool:
    return all(text.istitle() for text in texts if text != "and")


def _outcome(clause: Tokens, start: int, end: int) -> Outcome | None:
    shape = clause.shape.replace("&", "w")
    if "w" not in shape[start:end]:
        return None
    if shape.startswith(",zi", start - 1) and start:
        return None  # ", particularly in the legs"
    match = _PHRASE.match(shape, start, end)
    if match and match["trailing_change"]:
        # In "the mean change in pain", the outcome is not "mean".
        later = _PHRASE.match(shape, match.end("name"), end)
        is_qualifier = shape[match.end() : match.end() + 1] in ("i", "o")
        if later and (is_qualifier or not _names_something(clause.text(*match.span("name")))):
            match = later
    if not match or "w" not in match["name"] or _IS_ARM_OR_TIME.fullmatch(match["name"]):
        return None
    first, last = match.span("name")
    statistics = " ".join(clause.brackets(first, end))
    trailing = match["trailing_change"]
    if trailing and _is_part_of_name(clause, last):
        return Outcome(_name(clause, first, last + 1), statistics)
    changed = match.start("change" if match["change"] else "trailing_change")
    change = clause.words[changed] if changed >= 0 else ""
    return Outcome(_name(clause, first, last), statistics, change)


def _is_part_of_name(clause: Tokens, noun: int) -> bool:
    """As in "cognitive decline" and "adverse drug effects", unlike "pain reduction"."""
    return _is_modifier(clause.words[noun - 1]) or clause.words[noun].startswith(
        ("effect", "impacts")
    )


def _name(clause: Tokens, first: int, last: int) -> str:
    """Keeps what narrows the outcome ("pain at rest"), and cuts a long phrase at a preposition."""
    shape, texts = clause.shape, clause.texts
    for link in _LINK.finditer(shape, first + 1, last):
        at = link.start()
        is_short = last - at <= _LONGEST_TAIL and last - first <= _LONGEST_PHRASE
        is_of_people = shape[at - 1] == "G"
        narrows = is_of_people or (clause.words[at] in _NARROWING and is_short)
        if not narrows and _names_something(clause.text(first, at)):
            last = at
            break
    last = min(last, first + _LONGEST_PHRASE)
    if shape[last : last + 1] == "b":
        last += 1  # its short form: "fat-free mass (FFM)"
    kept = [texts[i] for i in range(first, last) if shape[i] != "b" or _is_label(texts[i])]
    return " ".join(kept)


def _is_label(bracket: str) -> bool:
    return bool(_LABEL.fullmatch(bracket)) and bracket not in ("(NS)", "(SD)", "(SE)", "(CI)")


@lru_cache(maxsize=1 << 12)
def _names_something(name: str) -> bool:
    if "baseline" in name or "characteristics" in name:
        return False
    return name == "HR" or not all(map(str.isdigit, set(words(name)) - _EMPTY))


def _with_shared_words(outcomes: list[Outcome]) -> list[Outcome]:
    """Completes the short item of "peak and mean power" or "muscle strength and size"."""
    for index in range(len(outcomes) - 2, -1, -1):
        name, following = outcomes[index].name, outcomes[index + 1].name
        lower = name.lower()
        if lower in _ATTRIBUTES and " of " in following:
            name += following[following.index(" of ") :]
        elif " " in following and (_is_modifier(lower) or _is_compound_pair(name, following)):
            name += following[following.index(" ") :]
        elif following.lower() in _ASPECTS and name.count(" ") == 1:
            shared = f"{name.split()[0]} {following}"
            outcomes[index + 1] = outcomes[index + 1]._replace(name=shared)
        outcomes[index] = outcomes[index]._replace(name=name)
    return outcomes


def _is_compound_pair(name: str, following: str) -> bool:
    """As in "bench-press and leg-press strength"."""
    return " " not in name and "-" in name and name.islower() and "-" in following.split()[0]


def _is_modifier(lower: str) -> bool:
    last = lower.rpartition(" ")[2]
    if last in _MODIFIERS:
        return True
    return (
        " " not in lower and last.endswith(_MODIFIER_ENDINGS) and last not in _NOUNS_LIKE_MODIFIERS
    )
