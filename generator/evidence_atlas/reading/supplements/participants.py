"""Who took part, on the five axes. Illness of an unknown kind is never read as health."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import PhraseIndex, words
from evidence_atlas.content.populations import Condition
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.supplement_use import UNLISTED, Participants
from evidence_atlas.reading.numbers import NUMBER
from evidence_atlas.reading.sentences import Sentence, sentences_of
from evidence_atlas.reading.supplements.indexing import Indexed
from evidence_atlas.reading.supplements.own_text import own_sentences

_PEOPLE = (
    r"(?:patients?|outpatients|inpatients|participants|subjects|adults|individuals|people|persons"
    r"|volunteers|women|men|males|females|children|infants|adolescents|athletes|players|survivors"
    r"|recipients|students|elderly|boys|girls|mothers|cases|those|population|smokers|neonates)"
)
_NAMES_PEOPLE = regex(rf"\b{_PEOPLE}\b|cyclists|runners|swimmers|rowers")
_HAVING = regex(
    rf"(?:\b{_PEOPLE}\b[^.;:]{{0,45}}?\b(?:with|having|had|suffering from|affected by|undergoing"
    r"|receiving|on|after|following)|diagnosed with|treatment (?:of|for)|treating|management of"
    r"|therapy for) (?:[\w/'’-]+,? ){0,4}[(\[]?$"
)
_OF_PEOPLE = regex(rf"(?:['’]s)?(?: ?\([^()]{{1,12}}\))?[ ,-]+(?:[\w-]+,? ){{0,3}}?{_PEOPLE}\b")
_PERSON_ENDINGS = ("tics", "lics", "eurs", "sives", "iacs", "smokers")
_LINK = regex(r"\b(?:in|among|of|for|on|with)\b")
_SETTING_OF_TITLE = regex(r"\b(?:in|for|after|during) (?:[\w'’-]+ ){0,3}$")
_NOT_HAVING = regex(
    r"(?:\bwithout|\bno|\bnon|\bnot|free of|free from|risk (?:of|for|factors? for)|prevent\w*"
    r"|mitigat\w+|reduc\w+|incidence of|prophylaxis|family history of|exclud\w+|markers of"
    r"|uninfected with|negative for|absence of"
    r"|incident)[ -](?:(?!in |among |with )[\w-]+,? ){0,3}$"
)
_PREVENTS = regex(r"incidence of |(?<!secondary )prevention of (?!recurr)")
_AS_OUTCOME = regex(r" (?:risk|prevention|incidence|markers|biomarkers|scores?|prophylaxis)\b")
_ILLNESS = regex(
    r"\b(?:\w{3,}(?:itis|osis|iasis|pathy|emia|algia|plegia|trophy|oma|plasia|ectomy|kinesia|lepsy"
    r"|rrhage|rrhea)|syndromes?|diseases?|disorders?|infections?|infected|injur(?:y|ies)|ulcers?"
    r"|palsy|lesions|dysfunction|impairment|chronic (?:\w+ )?pain|seizures|vertigo|vitiligo"
    r"|alopecia|incontinence|fractures?)\b"
)
_NOT_ILLNESS = frozenset({
    "hypertrophy", "diagnosis", "prognosis", "apoptosis", "alkalosis", "acidosis", "ketosis",
    "glycemia", "glycaemia", "lipemia", "lipaemia", "hyperemia", "hyperaemia", "anemia", "anaemia",
    "insulinemia", "aminoacidemia", "aroma", "atrophy", "leukocytosis", "hypoxemia", "diarrhea",
    "hyperglycemia", "hypoglycemia", "glycolysis", "hyperplasia",
})  # fmt: skip
_OFTEN_PREVENTED = regex(r"infect|fracture|disease|injur|impairment|dysfunction|lesion")
_TREATS = regex(r"symptoms of|course of|\bacute (?!effect)|\bchronic (?!effect)")
_PATIENTS = regex(
    r"\b(?:in|out)?patients\b|hospitali[sz]ed|sufferers|survivors|suffering from|diagnosed with"
    r"|(?:^|in the |for the )(?:treatment|management) of|secondary prevention"
)
_HEALTHY = regex(r"(?<!otherwise )\bhealthy\b(?! controls?)|athletes|\btrained\b|players")
_NOT_A_GROUP = regex(
    r"(?:non|not|pre|before)[ -]?pregnan|pregnancy (?:rate|test)"
    r"|child[ -](?:pugh|turcotte|class|[abc]\b)"
    r"|child-?bearing"
)
_IS_PREGNANT = regex(
    r"pregnant|maternal|(?:during|in|of) pregnancy|natal (?:[\w-]+ ){0,3}supplem"
    r"|gestational di"
)
_BELOW_THRESHOLD = regex(r"[^,;.]{0,30}?(?:<|≤|less than|below|lower than) ?(?:or ?= ?)?\d")
# "40 adults (55% women)" and "15 athletes (five females)" name one sex and mean both.
_SHARE_OF_ONE_SEX = regex(
    rf"(?:%|[(;,]\s?(?:n ?= ?)?{NUMBER})\s?(?:were )?(?:wo|fe)?m(?:ale|en)|both (?:sexes|genders)"
    r"|%\W{1,3}(?:n ?= ?\d+\W{1,2})?(?:\w+ ){0,2}(?:wo|fe)?m(?:ale|en)"
    r"|m(?:ales?|en)\W{1,3}[\d.]+ ?%"
)
_REPLETE = regex(r"\breplete\b|-sufficient\b|\bnon-?deficient")
_OLD_AGE = regex(r"(?:aged?|ages) (?:of |over |[≥>] ?)?(?:6[05-9]|[78]\d)\b(?![.,]\d| ?[±+])")
_ALSO_YOUNGER = regex(r"young|middle[ -]aged?")
_CHILD_AGE = regex(
    r"\baged? (?:of |between )?\d{1,2}(?: ?[-–] ?| to | and )(?:(?:\d|1[0-7]) ?y|\d{1,2} ?mo)"
    r"|(?<!training )\baged?(?: ± sd)?[:=, ]{1,3}(?:of )?(?:\d|1[0-6])(?:\.\d+)? ?(?:±|\+/-)"
    r"|\(1[0-6](?:\.\d+)? ?(?:±|\+/-) ?[\d.]+ ?y(?:ea)?rs?\.?[;,)]"
)


class _Said(NamedTuple):
    """A phrase that describes the participants."""

    value: str
    sentence: Sentence


def participants_of(paper: Paper, vocabulary: Vocabulary) -> Participants:
    own = [one for one in own_sentences(sentences_of(paper)) if one.part != "body"]
    about = [one for one in own if one.part == "title" or _NAMES_PEOPLE.search(one.lower)]
    if not about:
        return Participants()
    groups = _groups(about, vocabulary)
    lacking = next(_deficiencies(about, vocabulary), None)
    disease = _disease(about, vocabulary, bool(lacking) or "pregnancy" in groups)
    if not disease and not lacking and not any(_NAMES_PEOPLE.search(one.lower) for one in own):
        # The methods name nobody, so talk of patients anywhere may be of these.
        disease = _naming_patients([one for one in sentences_of(paper) if one.part == "abstract"])
    indexed = Indexed.of(paper)
    condition = vocabulary.populations.conditions.get(disease.value) if disease else None
    if disease and condition and condition.implies:
        groups.setdefault(condition.implies, disease.sentence)
    pregnant = groups.get("pregnancy")
    is_in_doubt = pregnant and (pregnant.part != "title" or groups.get("children") is pregnant)
    is_implied = condition is not None and condition.implies == "pregnancy"
    if pregnant and is_in_doubt and not is_implied and not _IS_PREGNANT.search(pregnant.lower):
        pregnant = None
    if pregnant and "lactat" in pregnant.lower and not re.search("pregnan|natal", pregnant.lower):
        pregnant = None
    replete = next((one for one in about if _REPLETE.search(one.lower)), None)
    status = _Said("replete", replete) if replete else None
    return Participants(
        age=None if pregnant else indexed.checked_age(_fact(_age(groups, about)), paper.title),
        sex=None
        if pregnant or "children" in groups
        else indexed.checked_sex(_fact(_sex(groups)), paper.title),
        nutrient_status=_fact(_Said("deficient", lacking.sentence) if lacking else status),
        nutrient=lacking.value if lacking else None,
        pregnancy=Fact(value=True, span=pregnant.span) if pregnant else None,
        disease=_fact(disease) or (None if _are_healthy(about) else indexed.disease(vocabulary)),
    )


def _fact(said: _Said | None) -> Fact[str] | None:
    return Fact(value=said.value, span=said.sentence.span) if said else None


@lru_cache(maxsize=4)
def _group_index(named: tuple[tuple[str, tuple[str, ...]], ...]) -> PhraseIndex[list[str]]:
    groups_of: dict[str, list[str]] = {}
    for key, names in named:
        for name in (key, *names):
            groups_of.setdefault(name, []).append(key)
    return PhraseIndex(groups_of.items())


def _groups(about: Sequence[Sentence], vocabulary: Vocabulary) -> dict[str, Sentence]:
    """Each age, sex or pregnancy group that is named, with the first sentence that does."""
    index = _group_index(tuple((k, g.names) for k, g in vocabulary.populations.groups.items()))
    found: dict[str, Sentence] = {}
    for sentence in about:
        for keys in index.values_in(words(_NOT_A_GROUP.sub("", sentence.lower))):
            for key in keys:
                found.setdefault(key, sentence)
    return found


def _age(groups: dict[str, Sentence], about: Sequence[Sentence]) -> _Said | None:
    if child := groups.get("children"):
        return _Said("children", child)
    for sentence in about:
        if _CHILD_AGE.search(sentence.lower):
            return _Said("children", sentence)
    for sentence in about:
        named = groups.get("older-adults") is sentence and "or older" not in sentence.lower
        if (named or _OLD_AGE.search(sentence.lower)) and not _ALSO_YOUNGER.search(sentence.lower):
            return _Said("older-adults", sentence)
    return None


def _sex(groups: dict[str, Sentence]) -> _Said | None:
    named = [_Said(key, groups[key]) for key in ("women", "men") if key in groups]
    if len(named) != 1:
        return None
    return None if _SHARE_OF_ONE_SEX.search(named[0].sentence.lower) else named[0]


def _disease(
    about: Sequence[Sentence], vocabulary: Vocabulary, otherwise_explained: bool
) -> _Said | None:
    conditions = vocabulary.populations.conditions
    healthy = _are_healthy(about)
    had = [
        _Said(key, sentence)
        for sentence in about
        for key, start, end in vocabulary.condition_index.find(sentence.text)
        if key and _describes_them(conditions[key], sentence, start, end, healthy)
    ]
    prevented = _prevented(about[0], vocabulary)
    had = [said for said in had if said.sentence.part == "title" or said.value not in prevented]
    if main := [said for said in had if not conditions[said.value].background]:
        # In "depression in people on dialysis", the first may only be what was measured.
        together = [said for said in main if said.sentence is main[0].sentence]
        return min(together, key=lambda said: conditions[said.value].preventable)
    unlisted = next(_unlisted(about, vocabulary, healthy), None)
    if had and not (unlisted and unlisted.sentence.part == "title"):
        return had[0]
    # Papers also call people patients for being pregnant or short of a nutrient.
    patients = None if healthy or otherwise_explained else _naming_patients(about)
    return unlisted or patients


def _prevented(title: Sentence, vocabulary: Vocabulary) -> set[str | None]:
    """The methods of a trial to prevent an illness also speak of the people who got it."""
    if title.part != "title" or not _PREVENTS.search(title.lower):
        return set()
    named = vocabulary.condition_index.find(title.text)
    return {key for key, start, _ in named if _PREVENTS.search(title.lower[:start][-22:])}


def _describes_them(
    condition: Condition, sentence: Sentence, start: int, end: int, healthy: bool
) -> bool:
    # Healthy people also breastfeed and reach the menopause.
    healthy = healthy and condition.implies != "women"
    return _is_had(sentence, start, end, healthy or condition.preventable, healthy)


def _are_healthy(about: Sequence[Sentence]) -> bool:
    return any(_HEALTHY.search(sentence.lower) for sentence in about)


def _naming_patients(about: Sequence[Sentence]) -> _Said | None:
    return next((_Said(UNLISTED, one) for one in about if _PATIENTS.search(one.lower)), None)


def _is_had(sentence: Sentence, start: int, end: int, needs_people: bool, healthy: bool) -> bool:
    """Whether the words from `start` to `end` describe the participants."""
    lower = sentence.lower
    before = lower[max(0, start - 100) : start]
    if _NOT_HAVING.search(before[-50:]) or (needs_people and _AS_OUTCOME.match(lower, end)):
        return False
    if lower.endswith(_PERSON_ENDINGS, start, end):
        return True
    describes = _OF_PEOPLE.match(lower, end)
    if (describes and not _LINK.search(describes[0])) or _HAVING.search(before):
        return True
    if sentence.part != "title" or healthy:
        return False
    return not needs_people or bool(_SETTING_OF_TITLE.search(before))


def _unlisted(about: Sequence[Sentence], vocabulary: Vocabulary, healthy: bool) -> Iterator[_Said]:
    for sentence in about:
        ill = [found for found in _ILLNESS.finditer(sentence.lower) if found[0] not in _NOT_ILLNESS]
        known = vocabulary.condition_index.find(sentence.text) if ill else []
        for found in ill:
            listed = any(start <= found.start() <= end + 3 for _, start, end in known)
            # An infection or a fracture may as well be what the trial set out to prevent.
            preventable = bool(_OFTEN_PREVENTED.match(found[0])) and not _TREATS.search(
                sentence.lower, 0, found.start()
            )
            if not listed and _is_had(sentence, *found.span(), preventable, healthy):
                yield _Said(UNLISTED, sentence)


def _deficiencies(about: Sequence[Sentence], vocabulary: Vocabulary) -> Iterator[_Said]:
    for sentence in about:
        for named, start, end in vocabulary.ingredient_index.find(sentence.text):
            if named.ingredient and named.deficiency and _is_had(sentence, start, end, True, False):
                yield _Said(named.ingredient, sentence)
        if "with" not in sentence.lower or sentence.part == "title":
            continue
        for measure, _, end in vocabulary.measure_index.find(sentence.text):
            nutrient = measure.outcome and vocabulary.outcomes[measure.outcome].level_of
            if nutrient and _BELOW_THRESHOLD.match(sentence.lower, end):
                yield _Said(nutrient, sentence)
