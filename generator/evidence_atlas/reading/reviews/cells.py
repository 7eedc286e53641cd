"""Facts in the shorthand of a review's table: "R, DB", "10/10", "↑ strength"."""

import re
from collections.abc import Iterator

from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.facts import Fact, Span, Value
from evidence_atlas.domain.findings import Direction, Finding
from evidence_atlas.domain.readings import Design
from evidence_atlas.reading.cues import fact
from evidence_atlas.reading.reviews.tables import Cell, TabledStudy
from evidence_atlas.reading.setup.counts import counted_in, n_equals_in
from evidence_atlas.reading.setup.duration import sole_period

DESIGN = r"design|type of (?:study|trial)|study type|blind"
POPULATION = (
    r"population|participants|subjects|patients|study group|condition|health status|^sample$"
)
RESULTS = r"result|finding|main outcomes?$|conclusion|^effects?\b"
GIVEN = r"intervention|supplement|dos(?:e|age)|treatment|\bform\b|regimen|daily amount"
CONTROL = r"control|compar|placebo|\bcg\b"
NOT_AN_ARM = (
    r"\bage\b|\bn\b|size|participants|baseline|initial|level|sex|bmi|exercise|duration|length"
    r"|result|mean"
)
NOT_RESULTS = r"within|measure"

_SIZE = r"sample size|\bn\b|\bnumber\b|\bno\.|^(?:participants|subjects|patients|sample)\b"
_NOT_SIZE = r"\bage\b|smok|drop|lost|withdr|events|sessions|ref|n \(%\) of"
_AN_ARM = r"\b(?:ig|cg|control|placebo|intervention|treatment|experimental)\b"
_DURATION = r"duration|length|period|weeks"
_NOT_DURATION = r"disease|illness|symptom|session|wash|sleep|loading|diabetes"
_DESIGNS: tuple[tuple[Design, str], ...] = (
    ("nonrandomised_trial", r"non-?\s?(?:randomi|rct)|quasi|single-arm|uncontrolled"),
    ("rct", r"randomi[sz]ed|\br(?:db|pc)*c?t\b|^r[,/;]|, r\b"),
    ("case_control", r"case.control"),
    ("cross_sectional", r"cross.sectional"),
    ("cohort", r"cohort|longitudinal"),
    ("case_series", r"case series"),
    ("case_report", r"case report"),
)
_DUMMY = r"placebo|\bpla?\b|dextr|starch|cellulose|glucose|\bmalt"
_CROSSOVER = regex(r"cross-?\s?over")
_INTEGER = regex(r"(?<![\d.])\d{1,3}(?:,\d{3})+(?![\d.])|(?<![\w.])\d+(?!\.\d|\d| ?%)")
# "ü" is what a tick in the Wingdings font becomes.
_MARKS: dict[str, tuple[Direction, bool | None]] = {
    "↑": ("increased", None),
    "↓": ("decreased", None),
    "↔": ("no_difference", None),
    "✓": ("increased", True),
    "✔": ("increased", True),
    "ü": ("increased", True),
}
_MARKED = regex(rf"(?:^|(?<=[\s,;:]))([{''.join(_MARKS)}])(?<!ü(?=\w)) ?")
_OUTCOME_END = regex(r"\^|;|\b\w+ \d:|\(p ?[<=>]")


def design_in(study: TabledStudy) -> Fact[Design] | None:
    for cell in study.under(DESIGN):
        for design, pattern in _DESIGNS:
            if re.search(pattern, cell.text.lower()):
                return fact(design, cell.row)
    return None


def stated(study: TabledStudy, heading: str, pattern: str) -> Fact[bool] | None:
    cells = (cell for cell in study.under(heading) if re.search(pattern, cell.text.lower()))
    return next((fact(True, cell.row) for cell in cells), None)


def crossover_in(study: TabledStudy) -> Fact[bool] | None:
    return stated(study, "", _CROSSOVER.pattern) or stated(
        study, DESIGN, r"(?:^|[,/;] ?)(?:co|c|x)(?:[,/;]|$)"
    )


def placebo_in(study: TabledStudy) -> Span | None:
    places = (
        (study.under(CONTROL, NOT_AN_ARM), _DUMMY),
        (study.under(DESIGN), r"placebo|\bpc\b"),
        (
            study.under(GIVEN, NOT_AN_ARM),
            rf"placebo|\b(?:control|p[li]a?):[^:]{{0,20}}(?:{_DUMMY})",
        ),
    )
    found = (cell for cells, cue in places for cell in cells if re.search(cue, cell.text.lower()))
    return next((cell.row for cell in found), None)


def size_in(study: TabledStudy) -> Fact[int] | None:
    """Unknown where a study's rows give different sizes: their arms may share a control group."""
    by_row: dict[str, list[Cell]] = {}
    for cell in study.under(_SIZE, _NOT_SIZE) or study.under(f"{DESIGN}|{POPULATION}"):
        by_row.setdefault(cell.row.quote, []).append(cell)
    same_people = bool(crossover_in(study))
    sizes = ((_row_size(cells, same_people), cells[0]) for cells in by_row.values())
    return _agreed([fact(size, cell.row) for size, cell in sizes if size])


def duration_in(study: TabledStudy) -> Fact[float] | None:
    found = []
    for cell in study.under(_DURATION, _NOT_DURATION):
        unit = re.search(r"day|week|wk|month|year", cell.heading)
        is_bare = unit and re.fullmatch(r"[\d.]+", cell.text)
        if days := sole_period(f"{cell.text} {unit[0]}" if unit and is_bare else cell.text.lower()):
            found.append(fact(days, cell.row))
    return _agreed(found)


def marked_findings(cell: Cell) -> Iterator[Finding]:
    """ "↑ strength ↔ body mass"."""
    _, *parts = _MARKED.split(cell.text)
    between = re.search(r"between|\bvs\b|versus|compared", cell.heading)
    for mark, words in zip(parts[::2], parts[1::2], strict=True):
        if outcome := _OUTCOME_END.split(words)[0].strip(" ,."):
            direction, improved = _MARKS[mark]
            yield Finding(
                span=cell.row,
                outcome=outcome,
                direction=direction,
                improved=improved,
                comparison="between_groups" if between else "unstated",
            )


def _agreed(facts: list[Fact[Value]]) -> Fact[Value] | None:
    return facts[0] if facts and all(f.value == facts[0].value for f in facts) else None


def _row_size(cells: list[Cell], same_people: bool) -> int | None:
    sizes = {cell.heading: size for cell in cells if (size := _cell_size(cell, same_people))}
    total = next((size for heading, size in sizes.items() if "total" in heading), None)
    if total or not sizes:
        return total
    arms = [
        bool(re.search(_AN_ARM, heading)) and not re.search(r"\w ?/ ?(?:c|pl)", heading)
        for heading in sizes
    ]
    if not any(arms):
        return next(iter(sizes.values()))
    if len(sizes) < 2:
        return None
    return max(sizes.values()) if same_people else sum(sizes.values())


def _cell_size(cell: Cell, same_people: bool) -> int | None:
    lower = cell.text.lower()
    if counts := n_equals_in(lower) or counted_in(lower):
        numbers = [count.value for count in counts]
    elif re.search(_SIZE, cell.heading) and re.match(r"\d|[\w ]{1,15}[:=] ?\d", lower):
        if re.search(r"±|year|\d ?[–−-] ?\d", lower):
            return None
        numbers = [int(number.replace(",", "")) for number in _INTEGER.findall(lower)]
    else:
        return None
    if (
        len(numbers) < 2
        or (len(numbers) > 2 and numbers[0] == sum(numbers[1:]))
        or re.match(r"\d+ ?\(", lower)
    ):
        return numbers[0] if numbers else None
    if re.search(r"\b[mf] ?/ ?[mf]\b", cell.heading):
        return sum(numbers)
    if re.search(r"complet|analy|final", cell.heading + lower):
        return None
    return max(numbers) if same_people else sum(numbers)
