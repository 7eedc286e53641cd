"""What an article should have told its readers. Saying it anywhere in the article counts."""

import re
from collections.abc import Iterator

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.judge.case import Case
from evidence_atlas.claims.judge.risk import RiskCheck
from evidence_atlas.content.policy import ClaimRules
from evidence_atlas.domain.facts import Span
from evidence_atlas.domain.verdicts import Omission, OmissionCode
from evidence_atlas.wording.magnitude import states_absolute_risk
from evidence_atlas.wording.quantities import DAYS_IN, quantities_in

_ONE_PERIOD = regex(
    r"\b(?:for|after|over|within|in|lasted|just|only) an? (hour|day|week|fortnight|month)\b"
)
_ROUGHLY = 0.15


def omissions(case: Case, risk: RiskCheck, rules: ClaimRules) -> tuple[Omission, ...]:
    told = f"{case.claim.text}\n{case.article}".lower()
    return tuple(
        Omission.quoting(case.paper, code, why, span.quote)
        for code, why, span in _untold(case, risk, rules, told)
        if span and case.paper.record_quoting(span.quote)
    )


def _untold(
    case: Case, risk: RiskCheck, rules: ClaimRules, told: str
) -> Iterator[tuple[OmissionCode, str, Span | None]]:
    reading = case.reading
    if risk.claimed and risk.effects and not states_absolute_risk(told):
        absolute = risk.absolute_risk()
        if absolute or risk.is_about_risk:
            why = f"“{risk.claimed[0].words}” is relative, and the risk itself is not given."
            yield (
                "MISSING_ABSOLUTE_RISK",
                why,
                absolute.span if absolute else case.span_of(risk.effects[0].quote),
            )
    if reading.subjects and not reading.involves_people:
        return
    size, days = reading.sample_size, reading.duration_days
    if size and size.value <= rules.small_sample and not _tells_size(told, size.value):
        people = "one person" if size.value == 1 else f"{size.value} people"
        yield "UNDISCLOSED_SAMPLE_SIZE", f"The study had only {people}.", size.span
    if days and days.value <= rules.short_duration_days and not _tells_days(told, days.value):
        length = "a day or less" if days.value <= 1 else f"only {days.value:.0f} days"
        yield "UNDISCLOSED_DURATION", f"The study lasted {length}.", days.span


def _tells_size(told: str, size: int) -> bool:
    counts = [quantity for quantity in quantities_in(told) if not quantity.unit]
    return any(count.low <= size <= count.high for count in counts) or (
        size == 1 and bool(re.search(r"\b(?:one|single) (?:patient|person|man|woman|case)", told))
    )


def _tells_days(told: str, days: float) -> bool:
    lengths = [q.value * DAYS_IN[q.unit] for q in quantities_in(told) if q.unit in DAYS_IN]
    lengths += [DAYS_IN[period] for period in _ONE_PERIOD.findall(told)]
    return any(abs(length - days) <= days * _ROUGHLY for length in lengths)
