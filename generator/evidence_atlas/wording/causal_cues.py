"""The words by which a sentence says that one thing changes another.

Most such verbs are also nouns or adjectives ("an increase", "reduced risk"), so each is judged by
its neighbours.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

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
    cause prevent protect boost affect influence impact trigger induce enhance promote harm damage
    benefit help save kill cure treat relieve alleviate curb combat fight impair inhibit suppress
    hinder hamper disrupt prolong exacerbate aggravate mitigate minimize minimise eliminate restore
    preserve stimulate spur undermine hurt aid offset counteract counter confer avert halt thwart
    block facilitate enable encourage discourage deter predispose ameliorate attenuate hasten
    compromise jeopardize jeopardise threaten endanger stunt reshape modify modulate regulate heal
    repair bolster ward stave beat tackle yield produce pose explain destroy ruin wreck inflict
    plunge push spark provoke prompt create foster shield safeguard erode deplete impede disturb
    distort rewire soothe calm banish eradicate abolish postpone shave knock wipe hike shape blunt
    sap scar poison clog restrict optimize optimise maximize maximise augment potentiate normalize
    normalise dictate determine overcome fend""")
# Verbs only straight after "can" or the like.
_AFTER_A_MODAL = word_set(
    "age up add bring give make keep leave turn achieve work cost control hit"
)
_VERBS = _CHANGE_VERBS | _CAUSE_VERBS
_FORM = {verb: "base" for verb in _VERBS} | {
    word: form
    for verb in _VERBS
    for word, form in zip(inflections(verb), ("present", "past", "gerund"), strict=True)
} | {"ups": "present", "drove": "past", "shrank": "past"}  # fmt: skip
_NEEDS_OBJECT = _CHANGE_VERBS | {word for verb in _CHANGE_VERBS for word in inflections(verb)}
_MOSTLY_NOUNS = word_set("""
    benefit benefits impact impacts change changes damage aid aids limit limits delay delays harms
    speed fuel drive block blocks repair counter combat ward wards yield produce fight beat beats
    cure cures lower treated help cause burn burns shift shifts narrow shape shapes scar scars
    poison prompt calm knock blunt determined restricted modified impaired induced scarred""")
_ADJECTIVES = word_set("""
    significant major main leading common important potential possible great greater greatest large
    small big biggest slight sharp modest substantial dramatic little much more most less high
    higher low overall percent fold times all other many several few one two three known likely
    underlying root direct positive negative adverse clinical rapid marked further new smaller
    larger top key primary similar same long term additional real clear almost nearly different""")
_ADVERBS = word_set(
    "also not never even still often actually both indeed alone just therefore each"
)
_NOT_ADVERBS = word_set("likely unlikely family elderly belly nearly supply")
# Verbs after which a participle describes its noun: "showed reduced risk".
_TAKES_NOUN = word_set("""
    show shows showed shown face faces faced experience experienced report reported reports see saw
    find finds found suggest suggests reveal reveals revealed demonstrate demonstrated exhibit
    exhibited display displayed predict predicts get gets receive received need needs carry
    indicate indicates include includes observed link links""")
_ASSERTS_INFINITIVE = word_set("""
    shown found proven proved known appear appears appeared seem seems seemed likely unlikely
    thought believed potential help helps helped enough way ways able fail fails failed continue
    continues sufficient power""")
_NOT_AN_OBJECT = (PREPOSITIONS | MARKS | BE | HAVE | MODALS) | word_set(
    "when while if because and or but that according worldwide nationwide again"
)
_NOT_A_SUBJECT = DETERMINERS - {"this"} | PREPOSITIONS | _ADJECTIVES | _TAKES_NOUN | {":", ";", "("}


def _within(count: int) -> str:
    return rf"(?:[\w-]+ ){{0,{count}}}"


_IS = r"(?:is|are|was|were|be|been|become|becomes|remains?)"
_GIVES = r"(?:offer(?:s|ed)?|provide[sd]?|gives?|gave|brings?|affords?)"
_MAKES = r"(?:makes?|made|making|leaves?|keeps?)"
_COMPARED = (
    r"(?:more|less|worse|better|\w+ier|(?:fatt|smart|strong|weak|old|young|hard|slimm|thinn)er)"
)
_CAUSED = (
    "caused|triggered|driven|influenced|affected|determined|prevented|shaped|fuell?ed|boosted"
    "|harmed|damaged|worsened|helped|controlled|induced|impacted"
)
_CHANGED = (
    "prevented|avoided|reduced|improved|saved|cut|cured|reversed|halved|lowered|treated|eased"
)
_HARMFUL = (
    "harmful|damaging|detrimental|beneficial|protective|negative|positive|lasting|devastating"
    "|shocking|dramatic|profound|toxic|deleterious|serious|health"
)
_PREDICATES = (
    r"(?:leads?|led|leading|contribut(?:es?|ed|ing)|translates?) (?:in)?to|adds? to",
    r"(?<!the )(?<!a )result(?:s|ed|ing)? in|(?:results?|stems?) from(?<!results from)",
    rf"{_IS} {_within(2)}(?:due to|down to|attributable to|behind|(?:result|consequence) of)",
    r"responsible for|to blame|blamed? (?:for|on)|gives? rise to|brings? (?:on|about)",
    rf"(?:{_CAUSED}) by|(?<=is )caused|not (?:affected|impacted|influenced)",
    rf"(?:{_IS}|proves?|proved|found|as|more|most|and|not) (?:\w+ly )?(?:(?:in)?effective|efficacious)",
    rf"{_IS} (?:an? )(?:\w+ )?effective|(?:in)?effective (?:in|at|for|against)",
    rf"(?:{_IS}|not) (?:\w+ )?(?:beneficial|harmful|protective|detrimental|damaging|healthier)",
    rf"(?:good|bad|better|worse) for|detrimental to|interfer(?:es?|ed) with",
    rf"{_IS} {_within(3)}(?:causes?|culprits?|drivers?|triggers?|contributors?|(?<!risk )factor in)",
    rf"(?:key|secret|crucial|vital|essential) (?:to|for|in) \w+ing|{_IS} (?:the )?key to",
    rf"(?:ha(?:s|ve|d|ving)|exerts?) {_within(5)}(?:effects?|impacts?|influence|benefits?|consequences)(?<!side effects)",
    rf"play(?:s|ed)? {_within(4)}(?:role|part)|accounts? for (?:\w+ ){{0,4}}(?:effects?|link|differences?)",
    rf"{_GIVES} {_within(5)}(?:protection|benefits?|relief|boost|chance|advantage)",
    rf"{_MAKES} (?!much )(?:\w+ ){{1,3}}(?:{_COMPARED}|fat|away|at bay|sick|ill)",
    rf"(?:makes?|keeps?) (?:you|us|people|them|your|perfect|{_within(2)}difference)",
    rf"(?:puts?|putting|places?|leaves?) (?:\w+ ){{1,5}}at {_within(3)}risk",
    rf"(?:can|could|may|might|would) (?:have )?be(?:en)? (?:\w+ly )?(?:{_CHANGED})",
    rf"adds? {_within(4)}years|pays? off|tak(?:es?|ing) {_within(2)}toll|benefit(?:s|ed)? from",
    r"no (?:\w+ )?(?:effect|impact|benefit|bearing|influence)",
    r"(?:does|do|did) (?:not )?work|works(?! (?:at|in|for|with|as))",
)
# A cause that is named rather than stated; any link in the sentence outranks it.
_NOUNS = (
    r"because(?! it| the| we| this)|thanks to|as a (?:direct )?(?:result|consequence)|due to",
    rf"(?:{_HARMFUL}) (?:effects?|impacts?|consequences|influence) (?:of|on|that)",
    r"(?<!side )(?<!adverse )(?:impacts?|effects?) (?:of|on|that)|impact \w+ (?:has|have)",
    r"benefits? of|protection against|(?<!all )causes? (?:of|for)(?! death| concern)|causing",
    r"(?:by|in|at) (?:reducing|preventing|improving|lowering|cutting|boosting)",
)
_PHRASE = re.compile(rf"\b(?:{'|'.join(_PREDICATES)}|(?P<noun>{'|'.join(_NOUNS)}))\b")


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
    return sorted([*phrases, *_verbs(tokens)], key=lambda cue: (cue.is_noun, cue.at))


def _verbs(tokens: tuple[str, ...]) -> Iterator[Cue]:
    for at, word in enumerate(tokens):
        if at and word in _AFTER_A_MODAL and tokens[at - 1] in MODALS:
            yield Cue(at, word)
        elif at and word in _FORM:
            lead_in = " ".join(tokens[max(0, at - 5) : at]).replace("more than", "").split()
            before = [w for w in lead_in if not _is_adverb(w)] or [","]
            if _is_predicate(
                word, before, [w for w in tokens[at + 1 : at + 4] if not _is_adverb(w)]
            ):
                yield Cue(at, word)


def _is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and word not in _NOT_ADVERBS)


def _is_predicate(word: str, before: list[str], after: list[str]) -> bool:
    previous, form, following = before[-1], _FORM[word], after[0] if after else ","
    has_object = following not in _NOT_AN_OBJECT or following == "against"
    if word in _NEEDS_OBJECT and (not has_object or following[0].isdigit() or following == "up"):
        return following == "up" and word.startswith(("speed", "driv"))
    if previous in MODALS or previous in DO:
        return form == "base"
    if previous == "to":
        return form == "base" and len(before) > 1 and before[-2] in _ASSERTS_INFINITIVE
    if not has_object:
        return False
    if previous in BE:
        return form == "gerund"
    if previous in HAVE:
        return form == "past" and following in DETERMINERS
    if form == "gerund" or previous in _NOT_A_SUBJECT:
        return False
    if previous in (",", "and", "or", "but") and form != "present":
        return following in DETERMINERS and word != "lower"
    return word not in _MOSTLY_NOUNS or following in DETERMINERS or _agrees(previous, form)


def _agrees(subject: str, form: str) -> bool:
    """True of "statins lower" and "coffee benefits", not of "blood lower" or "drugs benefits"."""
    plural = subject.endswith("s") or subject in ("children", "women", "men", "people")
    return form != "past" and plural == (form == "base")
