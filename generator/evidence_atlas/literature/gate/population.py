"""Whether a sentence speaks of people, or an illness, that the paper did not study."""

import re
from functools import lru_cache

from evidence_atlas.base.phrases import words
from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.studies import Classification
from evidence_atlas.literature.classify.conditions import conditions_in
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate import cues
from evidence_atlas.literature.gate.design import claims_in
from evidence_atlas.wording.checks import wrong_subjects

# How a draft names a group, and any sign in the paper that such people were studied.
_GROUPS = {
    r"child(?:ren)?|kids|teenagers|teens|adolescents|boys|girls|youngsters": (
        r"child|kids|teen|adolescen|boys|girls|pa?ediatric|youth|young|school|infant|junior"
    ),
    r"babies|infants|newborns|toddlers": r"bab(?:y|ies)|infan|newborn|neonat|toddler|preterm",
    r"older (?:adults|people|patients)|elderly|seniors|pensioners": (
        r"older|elder|senior|geriatric|\baged|ag(?:e)?ing|menopaus"
    ),
    r"pregnant|pregnancy|expectant": r"pregnan|gestation|matern|natal|partum",
    r"women": r"wom[ae]n|female|mother|matern|pregnan|menopaus",
    r"men": r"\bm[ae]n\b|\bmale|father|prostat",
    r"athletes": r"athlet|player|trained|sport|cyclist|runner|swimmer",
    r"mice|mouse|rats|rodents": r"mice|mouse|murine|\brats?\b|rodent",
}
_ANY_GROUP = re.compile(rf"\b(?:{'|'.join(f'({names})' for names in _GROUPS)})\b")
_SIGNS = list(_GROUPS.values())
_EVERYONE = re.compile(
    r"\b(?:for|in|to|helps?) (?:everyone|everybody|anyone|all (?:patients|people)|the general"
    r" (?:public|population)|people of (?:all|any|every) ages?)\b"
)
_PEOPLE = re.compile(r"\b(?:people|patients|humans|sufferers|adults|women|men|children)\b")


def wrong_population(sentence: str, study: Dossier, kind: Classification) -> str | None:
    if study.without_people and (why := _people_for_animals(sentence, study)):
        return why
    if name := _other_illness(sentence, study, kind):
        return f"It speaks of {name}, which the paper did not study."
    for named, signs in _groups_in(sentence):
        if not re.search(signs, study.facts_and_source.lower()):
            return f"“{named}” speaks of a group that the paper did not study."
    return None


def _people_for_animals(sentence: str, study: Dossier) -> str | None:
    lower, claims = sentence.lower(), claims_in(sentence)
    people = _PEOPLE.search(lower)
    if people and not cues.is_asserted(lower, people.start()):
        return None
    if mismatch := wrong_subjects(sentence, study.reading, implied=any(claims)):
        return mismatch.why
    # Naming the mice does not excuse "so it will help patients".
    return "It speaks of people, but none were studied." if people and any(claims) else None


def _other_illness(sentence: str, study: Dossier, kind: Classification) -> str | None:
    lower, context = sentence.lower(), value_of(kind.disease_context) or ""
    tokens = words(lower)
    for collection in study.content.collections.values():
        if not collection.condition_index.values_in(tokens):
            continue
        for condition, start, _ in collection.condition_index.find(lower):
            if condition.role == "background" or condition.name in context:
                continue
            if cues.is_asserted(lower, start) and condition not in conditions_in(
                _what_was_studied(study), collection
            ):
                return condition.name
    index = study.content.vocabulary.condition_index
    for key in filter(None, index.values_in(tokens)):
        at = next(hit.start for hit in index.find(lower) if hit.value == key)
        is_known = key in index.values_in(words(f"{context} {study.facts_and_source}"))
        if not is_known and cues.is_asserted(lower, at):
            return key.replace("-", " ")
    return None


def _what_was_studied(study: Dossier) -> str:
    """A background or a conclusion may name an illness that no participant had."""
    own = [one.text for one in study.with_role("aim", "methods", "results")]
    text = " ".join(own) if study.is_primary else study.abstract
    return f"{study.paper.title} {value_of(study.reading.population) or ''} {text}"


@lru_cache(maxsize=1024)
def _groups_in(sentence: str) -> tuple[tuple[str, str], ...]:
    """Each group that the sentence says something of, with the signs that would allow it."""
    lower = sentence.lower()
    named = [(one, _SIGNS[(one.lastindex or 1) - 1]) for one in _ANY_GROUP.finditer(lower)]
    named += [(one, re.escape(one[0])) for one in _EVERYONE.finditer(lower)]
    return tuple((one[0], signs) for one, signs in named if cues.is_asserted(lower, one.start()))
