"""What was measured and found, in our own words."""

import re

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set, words
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.readings import TRIALS
from evidence_atlas.domain.studies import Statement
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.summarise.phrases import Phrases, in_lower_case
from evidence_atlas.literature.summarise.sure import Sides, parts_of

_AWKWARD_IN_A_LIST = regex(r" and |[,(]|^(?:other|lower|felt|developing|clearing|becoming) ")
_UP_AND_DOWN = {
    r"^(?:repetitions|episodes|days|events|falls|fractures|infections)\b": ("more", "fewer"),
    r"\b(?:time|duration|stay)(?:$| to | of )": ("longer", "shorter"),
    r"\b(?:pain|fatigue|soreness)$": ("more", "less"),
}
_FILLERS = word_set("blood markers of symptoms felt in to from")
_MAIN_RESULTS = 4


def stated_results(study: Dossier, phrases: Phrases) -> tuple[Statement, ...]:
    findings = [one for one in study.reading.findings if one.comparison != "within_group"]
    if entered := [one for one in findings if one.span is None]:
        entered.sort(key=lambda one: not one.primary)
        return tuple(Statement(text=_entered(one, phrases)) for one in entered)
    # Only the main results: a later one that happens to be easy to read would give a false picture.
    main = [one for one in findings if one.primary] or findings
    stated: dict[bool, Statement] = {}
    for finding in main[:_MAIN_RESULTS]:
        is_null = finding.direction == "no_difference"
        if finding.span and is_null not in stated and (parts := parts_of(finding, study, phrases)):
            stated[is_null] = Statement(text=_worded(finding, *parts), basis=(finding.span,))
    return tuple(stated.values())


def measured(study: Dossier) -> list[str]:
    """What a trial measured, by the vocabulary's everyday names."""
    vocabulary = study.content.vocabulary
    findings = study.reading.findings if study.design in TRIALS else ()
    keys = (
        measure.outcome
        for finding in sorted(findings, key=lambda one: not one.primary)
        for measure in vocabulary.measure_index.values_in(words(finding.outcome))
        if measure.outcome and not measure.vague
    )
    names = [in_lower_case(vocabulary.outcomes[key].name) for key in dict.fromkeys(keys)]
    simple = [
        name for name in names if not _AWKWARD_IN_A_LIST.search(name) and _is_fair(name, study)
    ][:2]
    return [f"Its measures included {' and '.join(simple)}."] if simple else []


def _is_fair(name: str, study: Dossier) -> bool:
    """The paper must use the words: not all belly pain is "irritable bowel symptoms"."""
    text = study.abstract.lower()
    return all(f" {word[:5]}" in text for word in words(name) if word not in _FILLERS)


def _worded(finding: Finding, outcome: str, sides: Sides) -> str:
    word, arm, other = sides
    if finding.direction != "no_difference":
        if word is None:
            return f"It found a link between {arm} and {_changed(finding, outcome)}."
        than = f" than {word} {other}" if other else ""
        return f"It found {_changed(finding, outcome)} {word} {arm}{than}."
    if word is None:
        return f"It found no clear link between {arm} and {outcome}."
    between = f"between {arm} and {other}" if other else f"{word} {arm}"
    return f"It found no clear difference in {outcome} {between}."


def _changed(finding: Finding, outcome: str) -> str:
    if finding.improved is not None:
        return f"{'better' if finding.improved else 'worse'} results for {outcome}"
    fitting = (pair for pattern, pair in _UP_AND_DOWN.items() if re.search(pattern, outcome))
    up, down = next(fitting, ("higher", "lower"))
    return f"{up if finding.direction == 'increased' else down} {outcome}"


def _entered(finding: Finding, phrases: Phrases) -> str:
    arm, other = finding.arm or phrases.intervention, finding.comparator or phrases.comparator
    if arm:
        word = "with" if finding.comparison == "between_groups" else None
        sentence = _worded(finding, finding.outcome, Sides(word, arm, other))
    elif finding.direction == "no_difference":
        sentence = f"It found no clear difference in {finding.outcome}."
    else:
        sentence = f"It found {_changed(finding, finding.outcome)}."
    return f"In a subgroup, i{sentence[1:]}" if finding.subgroup else sentence
