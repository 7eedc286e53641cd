"""Whether the phrase that was read fairly says who was studied."""

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set, words
from evidence_atlas.domain.facts import Fact
from evidence_atlas.literature.dossier import Dossier

PEOPLE = word_set("""
    people persons individuals subjects participants patients adults children infants neonates
    newborns adolescents women men males females volunteers athletes players cyclists runners
    swimmers rowers students workers survivors veterans mothers girls boys outpatients
    inpatients residents smokers recipients nurses physicians soldiers""")
_ANYONE = word_set("""
    people persons individuals subjects participants patients volunteers survivors outpatients
    workers human and controls age sex matched""")
_PART_OF_A_COUNT = word_set("hundred thousand million selected consecutive remaining other")
_SEXES = (word_set("men male males boys"), word_set("women female females girls"))
_OF_ONE_SEX = regex(r"(?<=male) people\b")
_AFFECTED_BY = regex(r"\b(?:affected by|suffering from|afflicted with)\b")
_JUST_PEOPLE = regex(
    r"\b(?:human |invited |eligible |enrolled )?(?:subjects|individuals|persons|participants)\b"
)


def who_in(phrase: str, fact: Fact[str], study: Dossier) -> str | None:
    """The phrase in everyday words, unless it says nothing or names only some of them."""
    quote = fact.span.quote if fact.span else ""
    if not _describes_people(phrase) or _is_only_some(phrase, quote, study):
        return None
    phrase = _AFFECTED_BY.sub("with", _JUST_PEOPLE.sub("people", phrase))
    return _OF_ONE_SEX.sub("s", phrase)


def _describes_people(phrase: str) -> bool:
    tokens = set(words(phrase))
    if PEOPLE.isdisjoint(tokens) or phrase.endswith(("ed", "ing")):
        return False
    # "Patients and healthy controls" says no more than "people".
    telling = tokens - _ANYONE - ({"healthy"} if "controls" in tokens else set())
    return bool(telling) and _PART_OF_A_COUNT.isdisjoint(tokens)


def _is_only_some(phrase: str, quote: str, study: Dossier) -> bool:
    if (_sexes_in(phrase), _sexes_in(quote)) == (1, 2):
        return True
    # In a study of an illness, the healthy are only its controls.
    if study.literature and phrase.lower().startswith("healthy") and " and " not in phrase:
        return True
    # A review's opening lines name who uses a thing, not who was in its studies.
    return not study.is_primary and any(quote == one.text for one in study.with_role("background"))


def _sexes_in(text: str) -> int:
    tokens = words(text)
    return sum(not sex.isdisjoint(tokens) for sex in _SEXES)
