"""Whether people, animals or cells were studied."""

from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact, Span
from evidence_atlas.domain.readings import Subjects
from evidence_atlas.reading.cues import Cues, fact
from evidence_atlas.reading.cues.subjects import SPECIES
from evidence_atlas.reading.sentences import Sentence

_AGE_GROUPS = ("adult", "middle aged", "aged", "young adult", "adolescent", "child", "infant")
_CELL_HEADINGS = ("cell line", "cell line, tumor", "cells, cultured", "in vitro techniques")
_HUMAN_DESIGNS = (
    "cohort", "trial", "case_control", "cross_sectional", "double_blind", "open_label",
    "case_report", "case_series", "survey", "retrospective", "mendelian_randomisation",
    "observational",
)  # fmt: skip
# "MICE" is a way to impute data, and "RAT" a rapid antigen test.
_ACRONYM = regex(r"\b(?:RATs?|CATS|MICE|PIGs?|DOGS?|RAMS|LAMBS?|SHEEP)\b")
_COUNTED_PEOPLE = regex(
    r"(?:\d|teen|ty|ten|one|two|three|four|five|six|seven|eight|nine|twelve) (?:[\w-]+,? ){0,3}"
    r"(?:patients|participants|volunteers|women|men|children|individuals|people|infants|subjects"
    r"|adults|adolescents|athletes|students)\b"
)
_PEOPLE_TOOK_PART = regex(
    r"(?:patients|women|men(?<!\wmen)|children|adults|athletes) "
    r"(?:were|who|underwent|received|aged)\b"
)
_AGED_PERSON = regex(r"old (?:\w+ ){0,2}(?:man|woman|boy|girl|child|patient)\b")


class Studied(NamedTuple):
    main: Fact[Subjects] | None = None
    others: tuple[Fact[Subjects], ...] = ()
    species: Fact[str] | None = None


class _Evidence(NamedTuple):
    weight: float
    """About 1 for each sentence that points this way; a title counts double."""
    source: Sentence | Span | None


def studied_in(cues: Cues) -> Studied:
    """The main kind of subject of a primary study, and any others."""
    people, animals, cells = _people(cues), _animals(cues), _cells(cues)
    main = _main_kind(cues, people.weight, animals.weight, cells.weight)
    sources: dict[Subjects, Sentence | Span | None] = {
        "human": people.source if main == "human" else _any_people(cues),
        "animal": animals.source,
        "in_vitro": cells.source,
    }
    facts: dict[Subjects, Fact[Subjects]] = {
        kind: fact(kind, source) for kind, source in sources.items() if source
    }
    if main not in facts:
        return Studied()
    species = _species(cues) if "animal" in facts else None
    return Studied(facts.pop(main), tuple(facts.values()), species)


def reviewed_subjects(cues: Cues) -> Studied:
    """A review ranges widely, so it is about animals only when its title says so."""
    animals = cues.title("species", "animal")
    people = cues.anywhere("taking_part", "people", "of_trials")
    if animals and not cues.title("people", "human_material"):
        others: tuple[Fact[Subjects], ...] = (fact("human", people[0]),) if people else ()
        return Studied(fact("animal", animals[0]), others, _species(cues))
    laboratory = cues.anywhere("species", "animal", "cells", "plants")
    if len(people) > len(laboratory):
        return Studied(fact("human", people[0]))
    return Studied()


def _main_kind(cues: Cues, people: float, animals: float, cells: float) -> Subjects | None:
    is_human_trial = cues.indexed("randomized controlled trial") and cues.indexed(*_AGE_GROUPS)
    if people >= 2 and (is_human_trial or people > max(animals, cells) * 1.2):
        return "human"
    if animals >= 1 and (cells < 1 or _whole_animals(cues, animals, cells)):
        return "animal"
    if cells >= 1 and not cues.own("plants"):
        return "in_vitro"
    in_laboratory = animals or cells or len(cues.anywhere("molecules", "plants")) > 2
    if people < 1 or in_laboratory:
        return None
    named = cues.anywhere("people", "taking_part", "counted", "case_report")
    return "human" if named or cues.indexed("humans") else None


def _whole_animals(cues: Cues, animals: float, cells: float) -> bool:
    """Rat neurons in a dish name a species too."""
    mentions = cues.own("species", "animal")
    living = [s for s in mentions if not cues.holds(s, "cells") or cues.holds(s, "alive")]
    plural = any(word in s.lower for s in living for word in ("mice", "rats", "animals"))
    return plural or (bool(living) and bool(cues.own("alive"))) or animals > 3 * cells


def _weight(sentences: list[Sentence]) -> float:
    return sum(2 if sentence.part == "title" else 1 for sentence in set(sentences))


def _people(cues: Cues) -> _Evidence:
    named = cues.own("people", "taking_part")
    firm = cues.own("taking_part")
    counted = next((s for s in named[:6] if _counts_people(s.lower)), None)
    designs = cues.own(*_HUMAN_DESIGNS)
    # Laboratory papers speak of patients in passing.
    in_passing = not (firm or counted or designs) and len(cues.anywhere("molecules", "cells")) > 2
    indexed = cues.indexed("humans") and cues.indexed(*_AGE_GROUPS)
    weight = (
        (0.2 if in_passing else 0.6) * _weight(named)
        + 0.8 * _weight(firm)
        + 1.5 * bool(counted)
        + bool(designs)
        + bool(cues.own("double_blind", "crossover", "counterbalanced") and not cues.own("species"))
        + bool(cues.anywhere("case_report"))
        + 0.3 * bool(cues.anywhere("people"))
    )
    if indexed:
        weight += 1 if cues.indexed("animals") else 3
    elif cues.indexed("animals") and not cues.indexed("humans"):
        weight /= 4
    elif cues.indexed("humans") and not cues.indexed("animals", *_CELL_HEADINGS):
        weight += 1
    source = next(iter([*firm, *named, *designs, *cues.anywhere("case_report", "crossover")]), None)
    return _Evidence(weight, counted or source or cues.indexed("humans"))


def _counts_people(lower: str) -> bool:
    # Searching for each is quicker than for all three at once.
    return any(one.search(lower) for one in (_COUNTED_PEOPLE, _PEOPLE_TOOK_PART, _AGED_PERSON))


def _any_people(cues: Cues) -> Sentence | Span | None:
    """Generous, since a claim about people is faulted only when no people were studied."""
    found = cues.own("taking_part", "people", "human_material")
    about_people = (s for s in found if not cues.holds(s, "species") or "human" in s.lower)
    beside_animals = (s for s in found if "patient" in s.lower)
    indexed = cues.indexed("humans") and cues.indexed(*_AGE_GROUPS)
    return next(about_people, None) or next(beside_animals, None) or indexed


def _animals(cues: Cues) -> _Evidence:
    if cues.anywhere("beside_animals"):
        return _Evidence(0, None)
    named = [s for s in cues.own("species") if not _ACRONYM.search(s.text) or s.text.isupper()]
    unnamed = cues.own("animal")
    elsewhere = [s for s in cues.anywhere("species") if not _ACRONYM.search(s.text)]
    weight = (
        1.5 * _weight(named)
        + (0.7 if cues.own("alive") else 0.2) * _weight(unnamed)
        + 0.5 * min(len(elsewhere), 2)
    )
    source: Sentence | Span | None = next(iter([*named, *unnamed]), None)
    if cues.indexed("humans"):
        weight /= 1 if cues.indexed("animals") else 3
    elif indexed := cues.indexed("animals"):
        weight, source = weight + 2, source or indexed
    if source is None and weight >= 1:
        source = elsewhere[0]
    return _Evidence(weight, source)


def _cells(cues: Cues) -> _Evidence:
    named = cues.own("cells")
    indexed = cues.indexed(*_CELL_HEADINGS)
    weight = 1.5 * _weight(named) + 1.5 * bool(indexed)
    if weight:
        weight += 0.3 * len(cues.own("molecules"))
    return _Evidence(weight, named[0] if named else indexed)


def _species(cues: Cues) -> Fact[str] | None:
    name = max(SPECIES, key=lambda species: _weight(cues.own(species)))
    return next((fact(name, sentence) for sentence in cues.own(name)), None)
