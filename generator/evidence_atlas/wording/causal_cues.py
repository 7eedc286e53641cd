"""The words by which a sentence says that one thing changes another.

Most such verbs are also nouns or adjectives ("an increase", "reduced risk"), so each is judged by
its neighbours.
"""

import re
from collections.abc import Iterator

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
    weaken strengthen stop limit delay reverse heighten elevate spread drive fuel""")
_CAUSE_VERBS = word_set("""
    cause prevent protect boost affect influence impact trigger induce enhance promote harm damage
    benefit help save kill cure treat relieve alleviate curb combat fight impair inhibit suppress
    hinder hamper disrupt prolong exacerbate aggravate mitigate minimize minimise eliminate restore
    preserve stimulate spur undermine hurt aid offset counteract counter confer avert halt thwart
    block facilitate enable encourage discourage deter predispose ameliorate attenuate hasten
    compromise jeopardize threaten endanger stunt reshape modify modulate regulate heal repair
    sharpen bolster ward stave beat tackle yield produce pose explain""")
_VERBS = _CHANGE_VERBS | _CAUSE_VERBS
_FORM = {verb: "base" for verb in _VERBS} | {
    word: form
    for verb in _VERBS
    for word, form in zip(inflections(verb), ("present", "past", "gerund"), strict=True)
}
_NEEDS_OBJECT = _CHANGE_VERBS | {word for verb in _CHANGE_VERBS for word in inflections(verb)}
_MOSTLY_NOUNS = word_set("""
    benefit benefits impact impacts change changes damage aid aids limit limits delay delays harms
    speed spread fuel drive block blocks repair counter combat ward wards yield produce fight beat
    beats cure cures lower treated help cause""")
_ADJECTIVES = word_set("""
    significant major main leading common important potential possible great greater greatest large
    small big biggest slight sharp modest substantial dramatic little much more most less high
    higher low overall percent fold times all other many several few one two three known likely
    underlying root direct positive negative adverse clinical health rapid marked further new
    top key primary similar same long term additional real clear""")
_ADVERBS = word_set("also not never even still often actually both indeed alone just therefore")
# Verbs after which a participle describes its noun: "showed reduced risk".
_TAKES_NOUN = word_set("""
    show shows showed shown face faces faced experience experienced report reported reports see saw
    find finds found suggest suggests reveal reveals revealed demonstrate demonstrated exhibit
    exhibited display displayed predict predicts get gets receive received need needs carry
    indicate indicates include includes observed had link links""")
_ASSERTS_INFINITIVE = word_set("""
    shown found proven proved known appear appears appeared seem seems seemed likely unlikely
    thought believed potential help helps helped enough way ways able fail fails failed""")
_NOT_AN_OBJECT = (PREPOSITIONS | MARKS | BE | HAVE | MODALS) | word_set(
    "when while if because and or but that according worldwide again"
)

_PHRASES = (
    r"(?:leads?|led|leading|contribut(?:es?|ed|ing)|translates?) (?:in)?to",
    r"(?<!the )(?<!a )result(?:s|ed|ing)? in|(?:as a|the) (?:result|consequence) of",
    r"(?:is|are|was|were|be) (?:\w+ )?(?:due to|down to|because of|attributable to|behind)",
    r"responsible for|to blame|blamed? (?:for|on)|gives? rise to",
    r"(?:caused|triggered|driven|influenced|affected|explained|determined|prevented) by",
    r"(?<!cost )(?:in)?effective(?! (?:treatments|ways|strategies|interventions))|efficacious",
    r"(?:is|are|be|was|were|not) (?:\w+ )?(?:beneficial|harmful|protective|detrimental|helpful)",
    r"(?:good|bad|better|worse) for|(?:is|are|be) (?:\w+ ){0,3}(?:cause|causes|key to|culprit)",
    r"(?:ha(?:s|ve|d|ving)|exerts?) (?:\w+ ){0,4}(?:effects?|impacts?|influence|benefits?)",
    r"plays? (?:\w+ ){0,4}(?:role|part)|(?:offers?|provides?|gives?) (?:\w+ ){0,3}"
    r"(?:protection|benefits?|relief|boost)",
    r"(?:makes?|made|leaves?|keeps?) (?:\w+ ){1,3}(?:more|less|fat|worse|better|\w+ier|away|at bay)",
    r"(?:makes?|keeps?) (?:you|us|people|them)|(?:puts?|putting|places?) (?:\w+ ){1,5}at (?:\w+ ){0,3}risk",
    r"(?:can|could|may|might) be (?:\w+ )?(?:prevented|avoided|reduced|improved|saved|cut|cured|reversed)",
    r"adds? (?:\w+ ){0,4}years|pays? off|takes? (?:\w+ ){1,2}toll|no (?:\w+ )?(?:effect|impact|benefit)",
    r"(?:does|do|did) (?:not )?work|works(?! (?:at|in|for|with|as))",
)
_PHRASE = re.compile(rf"\b(?:{'|'.join(_PHRASES)})\b")


def causal_cues(tokens: tuple[str, ...]) -> list[tuple[int, str]]:
    """Each cue with the place of its first token, in order."""
    text = " ".join(tokens)
    phrases = [(text.count(" ", 0, found.start()), found[0]) for found in _PHRASE.finditer(text)]
    return sorted([*phrases, *_verbs(tokens)])


def _verbs(tokens: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    for at, word in enumerate(tokens):
        if word in _FORM and at:
            before = [w for w in tokens[max(0, at - 5) : at] if not _is_adverb(w)] or [","]
            if _is_predicate(word, before, tokens[at + 1 : at + 3]):
                yield at, word


def _is_adverb(word: str) -> bool:
    return word in _ADVERBS or (
        word.endswith("ly") and word not in ("likely", "unlikely", "family")
    )


def _is_predicate(word: str, before: list[str], after: tuple[str, ...]) -> bool:
    previous, form = before[-1], _FORM[word]
    has_object = bool(after) and (after[0] not in _NOT_AN_OBJECT or after[0] == "against")
    if word in _NEEDS_OBJECT and not (
        has_object
        and not _is_adverb(after[-1:][0] if len(after) == 1 else "")
        and not after[0][0].isdigit()
    ):
        return False
    if previous in MODALS or previous in DO:
        return form == "base"
    if previous == "to":
        return form == "base" and len(before) > 1 and before[-2] in _ASSERTS_INFINITIVE
    if not has_object:
        return False
    if previous in BE:
        return form == "gerund"
    if previous in HAVE:
        return form == "past" and after[0] in DETERMINERS
    if form == "gerund" or not _ends_a_subject(previous):
        return False
    if previous in (",", "and", "or", "but") and form != "present":
        return after[0] in DETERMINERS and word != "lower"
    return word not in _MOSTLY_NOUNS or after[0] in DETERMINERS or _agrees(previous, form)


def _ends_a_subject(word: str) -> bool:
    modifiers = (DETERMINERS, PREPOSITIONS, _ADJECTIVES, _TAKES_NOUN, (":", ";", "("))
    return not any(word in group for group in modifiers)


def _agrees(subject: str, form: str) -> bool:
    """ "Statins lower" and "coffee benefits", but not "blood lower" or "drugs benefits"."""
    plural = subject.endswith("s") or subject in ("children", "women", "men", "people")
    return form != "past" and plural == (form == "base")
