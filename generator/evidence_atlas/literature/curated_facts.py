"""A reading with entered facts in place of its own. What an entry leaves out stays as it was."""

from evidence_atlas.base.phrases import words
from evidence_atlas.content.study_facts import GivenResult, StudyFacts
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Fact
from evidence_atlas.domain.findings import Direction, Finding
from evidence_atlas.domain.readings import OBSERVATIONAL, TRIALS, Design, Reading, ReviewFacts
from evidence_atlas.wording.quantities import DAYS_IN

# These would contradict a corrected design, and were read with the wrong one.
_TRAITS_OF_A_DESIGN = frozenset(
    {"observational", "uncontrolled", "allocation_unstated", "editorial", "guideline"}
)


def reading_with(reading: Reading, facts: StudyFacts, by: str, vocabulary: Vocabulary) -> Reading:
    def fact(value: object) -> Fact[object]:
        return Fact(value=value, entered_by=by)

    if facts.design:
        reading = _without_its_design(reading, facts.design)
    stated = {
        "design": facts.design,
        "subjects": facts.subjects or _subjects_of(facts.design),
        "sample_size": facts.size,
        "duration_days": facts.duration and _days_in(facts.duration),
        "crossover": facts.crossover,
        "prospective": facts.prospective,
        "population": facts.population,
        "intervention": facts.intervention,
        "comparator": facts.comparator,
        "funding": facts.funding,
    }
    changes: dict[str, object] = {key: fact(one) for key, one in stated.items() if one is not None}
    if facts.traits is not None:
        changes["traits"] = tuple(map(fact, facts.traits))
    if facts.registration:
        changes["registrations"] = (fact(facts.registration),)
    if facts.studies_included:
        count = {"studies_included": fact(facts.studies_included)}
        changes["review"] = (reading.review or ReviewFacts()).model_copy(update=count)
    changes["bias"] = reading.bias.model_copy(
        update={item: fact(met) for item, met in facts.bias.items()}
    )
    changes["findings"] = (
        *(_finding(result, by, vocabulary) for result in facts.results),
        *(one for one in reading.findings if not _is_replaced(one, facts, vocabulary)),
    )
    return reading.model_copy(update=changes)


def _without_its_design(reading: Reading, design: Design) -> Reading:
    kept = tuple(trait for trait in reading.traits if trait.value not in _TRAITS_OF_A_DESIGN)
    changes: dict[str, object] = {"traits": kept}
    if design != "systematic_review":
        changes["review"] = None
    if subjects := _subjects_of(design):
        changes["also_studied"] = ()
        changes["species"] = reading.species if subjects == "animal" else None
    return reading.model_copy(update=changes)


def _subjects_of(design: Design | None) -> str | None:
    if design in ("animal", "in_vitro"):
        return design
    return "human" if design in TRIALS | OBSERVATIONAL else None


def _days_in(duration: str) -> float:
    number, unit = duration.split()
    return float(number) * DAYS_IN[unit]


def _finding(given: GivenResult, by: str, vocabulary: Vocabulary) -> Finding:
    improved = {"better": True, "worse": False}.get(given.result)
    return Finding(
        entered_by=by,
        outcome=given.measure,
        outcome_id=given.outcome,
        direction=_direction(given, improved, vocabulary),
        improved=improved,
        comparison=given.comparison,
        arm=given.group,
        comparator=given.against,
        primary=given.primary,
        estimate=given.estimate,
        numbers=given.numbers,
    )


def _direction(given: GivenResult, improved: bool | None, vocabulary: Vocabulary) -> Direction:
    if given.result == "no_difference":
        return "no_difference"
    rose = given.result == "higher"
    if improved is not None and given.outcome:
        named = vocabulary.measure_index.values_in(words(given.measure))
        runs_backwards = any(one.reversed for one in named if one.outcome == given.outcome)
        higher_is_better = (vocabulary.outcomes[given.outcome].better == "higher") != runs_backwards
        rose = improved == higher_is_better
    return "increased" if rose else "decreased"


def _is_replaced(finding: Finding, facts: StudyFacts, vocabulary: Vocabulary) -> bool:
    """By an entered result on the same outcome, or on a measure of the same name."""
    tokens = words(finding.outcome)
    outcomes = {
        finding.outcome_id,
        *(m.outcome for m in vocabulary.measure_index.values_in(tokens)),
    }
    return any(
        words(given.measure) == tokens or (given.outcome and given.outcome in outcomes)
        for given in facts.results
    )
