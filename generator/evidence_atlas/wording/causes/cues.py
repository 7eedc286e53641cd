"""The words by which a sentence says that one thing changes another.

Most such verbs are also nouns or adjectives ("an increase", "reduced risk"), so each is judged by
its neighbours.
"""

from collections.abc import Iterator
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.wording.causes.phrases import NAMED, ONLY_KNOWLEDGE, STATED
from evidence_atlas.wording.causes.verbs import (
    AFTER_A_MODAL,
    DEEDS,
    DOERS,
    FORM,
    MOSTLY_NOUNS,
    NEEDS_OBJECT,
    TAKES_AN_OUTCOME,
)
from evidence_atlas.wording.tokens import BE, DETERMINERS, DO, HAVE, MARKS, MODALS, PREPOSITIONS

_ADJECTIVES = word_set("""
    significant major main leading common important potential possible great greater greatest
    large small big biggest slight sharp modest substantial dramatic little much more most less
    high higher low overall percent fold times all other many several few one two three known
    likely underlying root direct positive negative adverse clinical rapid marked further new
    smaller larger top key primary similar same long term additional real clear almost nearly
    different better""")
_ADVERBS = word_set(
    "also not never even still often actually both indeed alone just therefore each"
)
_OF_MANNER = word_set("""
    significantly positively negatively adversely directly greatly strongly dramatically
    substantially markedly seriously drastically""")
_NOT_ADVERBS = word_set("likely unlikely family elderly belly nearly supply")
# Verbs after which a participle describes its noun: "showed reduced risk".
_TAKES_NOUN = word_set("""
    show shows showed shown face faces faced experience experienced report reported reports see
    saw find finds found suggest suggests reveal reveals revealed demonstrate demonstrated
    exhibit exhibited display displayed predict predicts get gets receive received need needs
    carry indicate indicates include includes observed link links run runs bear bears develop
    develops suffer suffers reporting showing experiencing exhibiting exhibits displays involve
    involves reflect reflects mean means""")
_ASSERTS_INFINITIVE = word_set("""
    shown found proven proved known appear appears appeared seem seems seemed likely unlikely
    thought believed potential help helps helped enough way ways able fail fails failed continue
    continues sufficient power tend tends serves acts""")
_NOT_AN_OBJECT = (PREPOSITIONS | MARKS | BE | HAVE | MODALS) | word_set(
    "when while if because and or but that according worldwide nationwide again"
)
_NOT_A_SUBJECT = DETERMINERS - {"this"} | PREPOSITIONS | _ADJECTIVES | _TAKES_NOUN | {":", ";", "("}
# After "have", these describe a noun: "smokers have increased risks".
_STATES = word_set("""
    increased decreased reduced impaired elevated altered limited heightened diminished enlarged
    activated""")
_AMOUNTS = word_set(
    "about almost nearly more less up around over half one two three as approximately"
)
_FRACTIONS = word_set("half third quarter fifth sixth tenth factor mean median average further")
_PHRASAL = {("helps", "to"), ("helped", "to"), ("protects", "from"), ("protect", "from")}
_REMEDIES = word_set("""
    vaccines treatments drugs therapies programs programmes policies laws bans advances
    interventions measures campaigns guidelines improvements efforts""")
_OPENS_AN_ASIDE = word_set("which not such including known commonly rather unlike when if")
_POSSESSIVES = word_set("the your their its a an")

_PHRASE = regex(rf"\b(?:{STATED}|(?P<noun>{NAMED}))\b")
# "Gout affects millions of people" says who has it.
_TOLL = regex(
    r"(?:(?:about|around|over|up to|nearly|more than|an estimated) )?"
    r"(?:\d+,\d|\S+ million|millions|thousands|(?:one|\d+) in)"
)
_WHO_IS_AFFECTED = regex(
    r"\d|(?:\S+ ){0,3}(?:people|patients|children|women|men|adults|elderly)(?:$| ,| of | world)"
)
_BY_AN_AMOUNT = regex(r"^by (?:half|a \w+|\S+ percent) (?=the )")
_OUTCOME = regex(
    r"(?:\w+ ){0,2}(?:risks?|chances?|odds|symptoms|pain|health|survival|memory|brains?|hearts?"
    r"|blood|growth|levels|weight|appetite|sleep|mood|fertility|fewer|more|less|better"
    r"|outcomes|falls|deaths|costs)\b"
)
_ONLY_KNOWLEDGE = regex(ONLY_KNOWLEDGE)


class Cue(NamedTuple):
    at: int
    """The place of its first token."""
    words: str
    is_noun: bool = False


def causal_cues(tokens: tuple[str, ...]) -> list[Cue]:
    """Verbs in the order of the sentence, then nouns."""
    text = " ".join(tokens)
    phrases = [
        Cue(text.count(" ", 0, found.start()), found[0], bool(found["noun"]))
        for found in _PHRASE.finditer(text)
    ]
    cues = [cue for cue in (*phrases, *_verbs(tokens)) if not _changes_nothing(cue, tokens)]
    return sorted(cues, key=lambda cue: (cue.is_noun, cue.at))


def _changes_nothing(cue: Cue, tokens: tuple[str, ...]) -> bool:
    end = cue.at + len(cue.words.split())
    following = " ".join(tokens[end : end + 6])
    strikes = cue.words.startswith(("affect", "kill")) and _TOLL.match(following)
    is_about_whom = cue.words.startswith("affect") and _WHO_IS_AFFECTED.match(following)
    doer = tokens[cue.at - (2 if cue.words == "treat" and tokens[cue.at - 1] in MODALS else 1)]
    is_deed = cue.words in DEEDS and doer in DOERS
    return bool(strikes or is_about_whom or is_deed or _ONLY_KNOWLEDGE.match(following))


def _verbs(tokens: tuple[str, ...]) -> Iterator[Cue]:
    for at, word in enumerate(tokens):
        if at and word in AFTER_A_MODAL and tokens[at - 1] in MODALS:
            yield Cue(at, word)
        elif at and word in TAKES_AN_OUTCOME:
            if _acts_on_an_outcome(tokens, at):
                yield Cue(at, word)
        elif at and word in FORM:
            end = aside_before(tokens, at)
            lead_in = " ".join(tokens[max(0, end - 5) : end]).replace("more than", "").split()
            before = [w for w in lead_in if not _is_adverb(w)] or [","]
            rest = _BY_AN_AMOUNT.sub("", " ".join(tokens[at + 1 : at + 6])).split()
            after = [*(w for w in rest[:4] if not _is_adverb(w)), ",", ",", ","]
            if _is_passive(word, after):
                yield Cue(at, f"{word} by")
            elif _has_object_if_needed(word, after) and (
                _is_predicate(word, before, after[0]) or _can_only_be_a_verb(tokens, at)
            ):
                yield Cue(at, word)


def aside_before(tokens: tuple[str, ...], at: int) -> int:
    """Where an aside such as ", which is cheap," opens, if one ends just before `at`."""
    end = at - (tokens[at - 1] in ("also", "significantly"))
    if end < 3 or tokens[end - 1] != ",":
        return at
    opening = max((i for i in range(end - 2) if tokens[i] == ","), default=0)
    return opening if opening and tokens[opening + 1] in _OPENS_AN_ASIDE else at


def _acts_on_an_outcome(tokens: tuple[str, ...], at: int) -> bool:
    has_subject = tokens[at - 1] not in _NOT_A_SUBJECT and _agrees(tokens[at - 1], "present")
    return has_subject and _has_an_outcome(tokens, at)


def _can_only_be_a_verb(tokens: tuple[str, ...], at: int) -> bool:
    """As in "walks positively impact mood" and "eating less cuts cancer risk"."""
    word, previous = tokens[at], tokens[at - 1]
    if at < 2 or word == "lower":
        return False
    if previous in _OF_MANNER:
        if FORM[word] == "past":
            return tokens[at - 2] not in _NOT_A_SUBJECT | _NOT_AN_OBJECT
        return FORM[word] != "gerund" and tokens[at - 2] != "to"
    is_finite = FORM[word] == "present" and word not in MOSTLY_NOUNS and previous not in DETERMINERS
    return is_finite and _has_an_outcome(tokens, at)


def _has_an_outcome(tokens: tuple[str, ...], at: int) -> bool:
    following = tokens[at + 1 : at + 4]
    return _NOT_AN_OBJECT.isdisjoint(following[:2]) and bool(_OUTCOME.match(" ".join(following)))


def _is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and word not in _NOT_ADVERBS)


def _is_passive(word: str, after: list[str]) -> bool:
    """A cause is named by "reduced by exercise", but not by "reduced by 20%"."""
    is_amount = after[1][0].isdigit() or after[1] in _AMOUNTS or after[2] in _FRACTIONS
    is_past = FORM[word] == "past" or word in ("cut", "hurt")
    return is_past and after[0] == "by" and not is_amount and word != "explained"


def _has_object_if_needed(word: str, after: list[str]) -> bool:
    if word not in NEEDS_OBJECT:
        return True
    if after[0][0].isdigit():
        return after[1:3] == ["percent", "of"]
    if after[0].endswith("fold") or after[1] == "fold" or _is_by_how_much(after):
        return False
    if after[0] == "up":
        return word.startswith(("speed", "driv"))
    return after[0] not in _NOT_AN_OBJECT


def _is_by_how_much(after: list[str]) -> bool:
    """As in "prices increase faster than pay"."""
    is_degree = after[0] in ("more", "less", "most") and after[1] in _NOT_AN_OBJECT - {"than"}
    return is_degree or after[0] == "faster"


def _is_predicate(word: str, before: list[str], following: str) -> bool:
    previous, form = before[-1], FORM[word]
    if previous in MODALS or previous in DO:
        return form == "base"
    if previous == "to":
        return form == "base" and len(before) > 1 and before[-2] in _ASSERTS_INFINITIVE
    if following in _NOT_AN_OBJECT and (word, following) not in _PHRASAL and following != "against":
        return False
    if previous in BE:
        return form == "gerund"
    if previous in HAVE:
        holder = before[-2] if len(before) > 1 else ""
        is_a_thing = holder in _REMEDIES or (previous == "has" and holder != "who")
        is_a_thing = is_a_thing and following != "risk"
        if holder in DOERS and previous != "has":
            return form == "past" and following in DETERMINERS
        return form == "past" and (following in DETERMINERS or word not in _STATES or is_a_thing)
    return form != "gerund" and _follows_its_subject(word, previous, following)


def _follows_its_subject(word: str, previous: str, following: str) -> bool:
    form = FORM[word]
    if previous in _NOT_A_SUBJECT:
        return form == "present" and following in _POSSESSIVES and previous in _ADJECTIVES
    if previous in (",", "and", "or", "but") and form != "present":
        return (following in DETERMINERS and word != "lower") or word == "caused"
    return word not in MOSTLY_NOUNS or following in DETERMINERS or _agrees(previous, form)


def _agrees(subject: str, form: str) -> bool:
    """True of "statins lower" and "coffee benefits", not of "blood lower" or "drugs benefits"."""
    plural = subject in ("children", "women", "men", "people") or (
        subject.endswith("s") and not subject.endswith(("ss", "us", "sis", "tis", "diabetes"))
    )
    return form != "past" and plural == (form == "base")
