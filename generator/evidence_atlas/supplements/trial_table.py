"""A user's own table of trials, scored by the same rules as the atlas's."""

import re
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple, get_args

from evidence_atlas.base.errors import AtlasError, InputError, did_you_mean
from evidence_atlas.base.patterns import regex
from evidence_atlas.content import Content
from evidence_atlas.domain.findings import ArmNumbers
from evidence_atlas.domain.identifiers import clean_doi, clean_pmid, clean_registration
from evidence_atlas.domain.readings import Access, Design, Funding
from evidence_atlas.domain.scores import Evidence, OutcomeScale, Product, Result, Score, Trial
from evidence_atlas.domain.supplement_use import Dose
from evidence_atlas.scoring.evidence import weigh
from evidence_atlas.scoring.product import dose_band_of, score_for
from evidence_atlas.scoring.rows import score_row
from evidence_atlas.scoring.weights import NOT_TRIALS
from evidence_atlas.sources.spreadsheet import Row, column_name, read_table
from evidence_atlas.supplements.table_cells import LARGEST_NUMBER, Cells, decimal_mark, readings_of

MAX_ROWS = 10_000

_ARM_SIZES = ("n_treatment", "n_control")
_EVENTS = ("events_treatment", "events_control")
_MEANS = ("mean_treatment", "sd_treatment", "mean_control", "sd_control")
_NUMERIC = ("n", "dose", *_ARM_SIZES, *_EVENTS, *_MEANS)
COLUMNS = (
    "study", "outcome", "result", *_NUMERIC, "registration", "doi", "pmid", "form", "design",
    "rob_items", "funding", "access", "retracted", "adverse_event", "better",
)  # fmt: skip

_DEFAULTED = ("design", "rob_items", "funding", "access")
_YES_NO = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "0"), False
)
_CHOICES: dict[str, dict[str, str]] = {
    column: {name: name for name in names}
    for column, names in {
        "design": get_args(Design),
        "result": get_args(Result),
        "funding": get_args(Funding),
        "access": get_args(Access),
        "better": ("higher", "lower"),
    }.items()
}
_MG_PER_UNIT = {"": 1, "mg": 1, "g": 1000, "mcg": 0.001, "ug": 0.001, "μg": 0.001}
_TYPED_DOSE = regex(r"([\d., ]{1,20})([^\W\d]{0,3})(?: ?/ ?d(?:ay)?| a day| daily)?")


class ScoredOutcome(NamedTuple):
    outcome: str
    evidence: Evidence
    score: Score
    row: dict[str, Any]
    """What `--json` prints."""


class ScoredTable(NamedTuple):
    outcomes: list[ScoredOutcome]
    notes: list[str]
    """Defaults that were used, and anything else that the user may not have meant."""


def score_table(path: Path, form: str | None, dose: str | None, content: Content) -> ScoredTable:
    """One score for each outcome, in name order."""
    rules = content.scoring
    product = Product(form=column_name(form or "") or None, dose=_typed_dose(dose))
    band = dose_band_of(product, rules)
    band_name = f"{band.low:,.10g} to under {band.high:,.10g} mg" if band else None
    rows = _rows_of(path)
    mark = decimal_mark(row.cells.get(column, "") for row in rows for column in _NUMERIC)
    by_outcome: dict[str, list[Cells]] = {}
    for cells in (Cells(path, row, mark) for row in rows):
        by_outcome.setdefault(cells.required("outcome").casefold().rstrip("."), []).append(cells)

    outcomes, notes = [], _ignored_columns(rows[0])
    for _, table in sorted(by_outcome.items()):
        name = min((cells.text("outcome") for cells in table), key=lambda text: (len(text), text))
        trials = [_trial_of(cells) for cells in table]
        scale = _scale_of(table, trials)
        evidence = weigh(trials, scale, rules)
        score = score_for(evidence, product, scale, rules)
        defaults = _defaults_used(trials)
        row = score_row(score, None, form, band_name, name, None) | {"defaults": defaults}
        outcomes.append(ScoredOutcome(name, evidence, score, row))
        notes += [f"{name}: {note}" for note in defaults + _untested_form(product, trials)]
    return ScoredTable(outcomes, notes)


def _rows_of(path: Path) -> list[Row]:
    rows = read_table(path, COLUMNS)
    if not rows:
        raise InputError(path, "has a header but no trials")
    if len(rows) > MAX_ROWS:
        raise InputError(path, f"has more rows than the limit of {MAX_ROWS:,}")
    for column in ("study", "outcome"):
        if column not in rows[0].cells:
            raise InputError(path, f"has no column named {column}, which is required")
    return rows


def _typed_dose(text: str | None) -> Dose | None:
    if text is None:
        return None
    found = _TYPED_DOSE.fullmatch(text.strip().casefold())
    if found and found[2] in _MG_PER_UNIT:
        readings = readings_of(found[1].strip())
        mg = readings.get(".", readings.get(",", 0)) * _MG_PER_UNIT[found[2]]
        if 0 < mg <= LARGEST_NUMBER:
            return Dose(low=mg, high=mg)
    raise AtlasError(
        f"Cannot read the dose '{text[:60]}'. With --trials, give an elemental amount a day "
        "above zero, in mg, g or mcg, such as '300 mg'."
    )


def _trial_of(cells: Cells) -> Trial:
    numbers, dose = _numbers_of(cells), cells.number("dose", least=0, unit="mg")
    registrations = filter(
        None, map(clean_registration, re.split("[;,]", cells.text("registration")))
    )
    own_number = cells.identifier("registration", clean_registration)
    stated = {
        "study": cells.required("study"),
        "registrations": tuple(registrations) or ((own_number,) if own_number else ()),
        "doi": cells.identifier("doi", clean_doi),
        "pmid": cells.identifier("pmid", clean_pmid),
        "n": cells.count("n", least=1),
        "rob_items": cells.count("rob_items", most=6),
        "retracted": cells.choice("retracted", _YES_NO),
        "form": column_name(cells.text("form")) or None,
        "dose": None if dose is None else Dose(low=dose, high=dose),
        "numbers": numbers,
    } | {name: cells.choice(name, _CHOICES[name]) for name in _CHOICES if name != "better"}
    if _has_results(numbers):
        # Scoring would doubt numbers that the words contradict, but these were typed, not read.
        stated["result"] = stated["result"] if _has_no_spread(numbers) else None
    elif stated["design"] not in NOT_TRIALS:
        if not stated["result"]:
            cells.fail("result", "give benefit, trivial, null or harm, or else each arm's numbers.")
        if not stated["n"] and not numbers:
            cells.fail("n", "the number of participants is required with a result.")
    return Trial.model_validate(
        {name: value for name, value in stated.items() if value is not None}
    )


def _numbers_of(cells: Cells) -> ArmNumbers | None:
    sizes = {column: cells.count(column, least=1) for column in _ARM_SIZES}
    events = {
        column: cells.count(column, most=size)
        for column, size in zip(_EVENTS, sizes.values(), strict=True)
    }
    means = {
        column: cells.number(column, least=0 if column.startswith("sd") else -LARGEST_NUMBER)
        for column in _MEANS
    }
    started: list[dict[str, Any]] = [
        sizes | kind for kind in (events, means) if set(kind.values()) != {None}
    ]
    if len(started) > 1:
        cells.fail("mean_treatment", "give events or means in one row, not both.")
    if started and None not in started[0].values():
        return ArmNumbers.model_validate(started[0])
    if started and not cells.text("result"):
        missing = next(column for column, value in started[0].items() if value is None)
        cells.fail(missing, "is empty. Give all of the arms' numbers, or a result in words.")
    return None if None in sizes.values() else ArmNumbers.model_validate(sizes)


def _has_results(numbers: ArmNumbers | None) -> bool:
    return bool(numbers and (numbers.events_control, numbers.mean_control) != (None, None))


def _has_no_spread(numbers: ArmNumbers | None) -> bool:
    return bool(numbers and numbers.sd_treatment == numbers.sd_control == 0)


def _scale_of(table: list[Cells], trials: list[Trial]) -> OutcomeScale:
    better = _agreed(table, "better", _CHOICES["better"])
    adverse_event = bool(_agreed(table, "adverse_event", _YES_NO))
    for cells, trial in zip(table, trials, strict=True):
        if _has_results(trial.numbers) and not better and not adverse_event:
            cells.fail("better", "say whether higher or lower is better; numbers need it.")
    return OutcomeScale(better=better, adverse_event=adverse_event)


def _agreed(table: list[Cells], column: str, known: dict[str, Any]) -> Any:
    """What describes the outcome need be given only once, but rows must not differ."""
    agreed = None
    for cells in table:
        if (value := cells.choice(column, known)) is not None:
            if agreed not in (None, value):
                cells.fail(column, "differs from an earlier row of the same outcome.")
            agreed = value
    return agreed


def _defaults_used(trials: list[Trial]) -> list[str]:
    unstated = Counter(
        column for column in _DEFAULTED for trial in trials if column not in trial.model_fields_set
    )
    return [
        f"{column} defaults to {Trial.model_fields[column].default} in {n} of {len(trials)} rows."
        for column, n in unstated.items()
    ]


def _untested_form(product: Product, trials: list[Trial]) -> list[str]:
    forms = sorted({trial.form for trial in trials if trial.form})
    if not product.form or not forms or product.form in forms:
        return []
    return [f"no row has the form {product.form}. {did_you_mean(product.form, forms)}"]


def _ignored_columns(row: Row) -> list[str]:
    unused = [column for column in COLUMNS if column not in row.cells]
    return [
        f"The column {name} is ignored. {did_you_mean(name, unused) if unused else ''}".strip()
        for name in row.cells
        if name and name not in COLUMNS
    ]
