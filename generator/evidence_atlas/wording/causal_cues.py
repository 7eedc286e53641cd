"""The words by which a sentence says that one thing changes another.

Most such verbs are also nouns or adjectives ("an increase", "reduced risk"), so each is judged by
its neighbours.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from evidence_atlas.wording.causal_phrases import NAMED, ONLY_KNOWLEDGE, STATED
from evidence_atlas.wording.tokens import (
    BE,
    DETERMINERS,
    DO,
    HAVE,
    MARKS,
    MODALS,
    PREPOSITIONS,
    inflections,
    word_set,
)

# Causal only with an object: "smoking increases risk", but not "risk increases with age".
_CHANGE_VERBS = word_set("""
    increase decrease reduce raise lower improve worsen double triple treble quadruple halve cut
    slash slow speed accelerate ease shorten lengthen extend diminish lessen change alter shrink
    weaken strengthen stop limit delay reverse heighten elevate drive fuel widen narrow lift
    multiply amplify intensify deepen dampen thicken harden sharpen burn shift transform""")
_CAUSE_VERBS = word_set("""
    cause prevent protect boost affect influence impact trigger induce enhance promote harm
    damage benefit help save kill cure treat relieve alleviate curb combat fight impair inhibit
    suppress hinder hamper disrupt prolong exacerbate aggravate mitigate minimize minimise
    eliminate restore preserve stimulate spur undermine hurt aid offset counteract counter
    confer avert halt thwart block facilitate enable encourage discourage deter predispose
    ameliorate attenuate hasten compromise jeopardize jeopardise threaten endanger stunt reshape
    modify modulate regulate heal repair bolster ward stave beat tackle yield produce pose
    explain destroy ruin wreck inflict plunge push spark provoke prompt foster shield safeguard
    erode deplete impede disturb distort rewire soothe calm banish eradicate abolish postpone
    knock wipe hike shape blunt sap scar clog restrict optimize optimise maximize maximise
    augment potentiate normalize normalise dictate determine overcome fend dispel neutralise
    neutralize devastate precipitate decide perk stifle cripple accentuate prime reinforce
    rejuvenate replenish revive upregulate downregulate""")
# Verbs only straight after "can" or the like.
_AFTER_A_MODAL = word_set(
    "age up add bring give make keep leave turn achieve work cost control hit"
)
_VERBS = _CHANGE_VERBS | _CAUSE_VERBS
_FORM = dict.fromkeys(_VERBS, "base") | {
    word: form
    for verb in _VERBS
    for word, form in zip(inflections(verb), ("present", "past", "gerund"), strict=True)
} | {"ups": "present", "driven": "past", "drove": "past", "shrank": "past"}  # fmt: skip
_NEEDS_OBJECT = _CHANGE_VERBS | {word for verb in _CHANGE_VERBS for word in inflections(verb)}
_MOSTLY_NOUNS = word_set("""
    benefit benefits impact impacts change changes damage aid aids limit limits delay delays
    harms speed fuel drive block blocks repair counter combat ward wards yield produce fight
    beat beats cure cures lower treated help cause burn burns shift shifts narrow shape shapes
    scar scars prime prompt calm knock blunt determined restricted modified impaired induced
    scarred prolonged limited shaped decided""")
_ADJECTIVES = word_set("""
    significant major main leading common important potential possible great greater greatest
    large small big biggest slight sharp modest substantial dramatic little much more most less
    high higher low overall percent fold times all other many several few one two three known
    likely underlying root direct positive negative adverse clinical rapid marked further new
    smaller larger top key primary similar same long term additional real clear almost nearly
    different""")
_ADVERBS = word_set(
    "also not never even still often actually both indeed alone just therefore each"
)
_NOT_ADVERBS = word_set("likely unlikely family elderly belly nearly supply")
# Verbs after which a participle describes its noun: "showed reduced risk".
_TAKES_NOUN = word_set("""
    show shows showed shown face faces faced experience experienced report reported reports see
    saw find finds found suggest suggests reveal reveals revealed demonstrate demonstrated
    exhibit exhibited display displayed predict predicts get gets receive received need needs
    carry indicate indicates include includes observed link links""")
_ASSERTS_INFINITIVE = word_set("""
    shown found proven proved known appear appears appeared seem seems seemed likely unlikely
    thought believed potential help helps helped enough way ways able fail fails failed continue
    continues sufficient power""")
_NOT_AN_OBJECT = (PREPOSITIONS | MARKS | BE | HAVE | MODALS) | word_set(
    "when while if because and or but that according worldwide nationwide again"
)
_NOT_A_SUBJECT = DETERMINERS - {"this"} | PREPOSITIONS | _ADJECTIVES | _TAKES_NOUN | {":", ";", "("}
# After "have", these describe a noun: "smokers have increased risks".
_STATES = word_set(
    "increased decreased reduced impaired elevated altered limited heightened diminished"
)
_AMOUNTS = word_set(
    "a an about almost nearly more less up around over half one two three as approximately"
)
_POSSESSIVES = word_set("the your their its a an")

_PHRASE = re.compile(rf"\b(?:{STATED}|(?P<noun>{NAMED}))\b")
# "Gout affects millions of people" says who has it.
_WHO_IS_AFFECTED = re.compile(
    r"(?:\S+ ){0,3}(?:people|patients|children|women|men|adults|millions?)(?:$| ,| in | of )"
)
_ONLY_KNOWLEDGE = re.compile(ONLY_KNOWLEDGE)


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
    strikes = cue.words.startswith("affect") and _WHO_IS_AFFECTED.match(following)
    return bool(strikes or _ONLY_KNOWLEDGE.match(following))


def _verbs(tokens: tuple[str, ...]) -> Iterator[Cue]:
    for at, word in enumerate(tokens):
        if at and word in _AFTER_A_MODAL and tokens[at - 1] in MODALS:
            yield Cue(at, word)
        elif at and word in _FORM:
            lead_in = " ".join(tokens[max(0, at - 5) : at]).replace("more than", "").split()
            before = [w for w in lead_in if not _is_adverb(w)] or [","]
            after = [*(w for w in tokens[at + 1 : at + 5] if not _is_adverb(w)), ",", ","]
            if _is_passive(word, after):
                yield Cue(at, f"{word} by")
            elif _has_object_if_needed(word, after) and _is_predicate(word, before, after[0]):
                yield Cue(at, word)


def _is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and word not in _NOT_ADVERBS)


def _is_passive(word: str, after: list[str]) -> bool:
    """A cause is named by "reduced by exercise", but not by "reduced by 20%"."""
    is_amount = after[1][0].isdigit() or after[1] in _AMOUNTS
    return _FORM[word] == "past" and after[0] == "by" and not is_amount and word != "explained"


def _has_object_if_needed(word: str, after: list[str]) -> bool:
    if word not in _NEEDS_OBJECT:
        return True
    if after[0][0].isdigit():
        return after[1:3] == ["percent", "of"]
    if after[0] == "up":
        return word.startswith(("speed", "driv"))
    return after[0] not in _NOT_AN_OBJECT


def _is_predicate(word: str, before: list[str], following: str) -> bool:
    previous, form = before[-1], _FORM[word]
    if previous in MODALS or previous in DO:
        return form == "base"
    if previous == "to":
        return form == "base" and len(before) > 1 and before[-2] in _ASSERTS_INFINITIVE
    if following in _NOT_AN_OBJECT and following != "against":
        return False
    if previous in BE:
        return form == "gerund"
    if previous in HAVE:
        return form == "past" and (following in DETERMINERS or word not in _STATES)
    return form != "gerund" and _follows_its_subject(word, previous, following)


def _follows_its_subject(word: str, previous: str, following: str) -> bool:
    form = _FORM[word]
    if previous in _NOT_A_SUBJECT:
        return form == "present" and following in _POSSESSIVES and previous in _ADJECTIVES
    if previous in (",", "and", "or", "but") and form != "present":
        return following in DETERMINERS and word != "lower"
    return word not in _MOSTLY_NOUNS or following in DETERMINERS or _agrees(previous, form)


def _agrees(subject: str, form: str) -> bool:
    """True of "statins lower" and "coffee benefits", not of "blood lower" or "drugs benefits"."""
    plural = subject.endswith("s") or subject in ("children", "women", "men", "people")
    return form != "past" and plural == (form == "base")
