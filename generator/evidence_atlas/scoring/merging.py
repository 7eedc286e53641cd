"""One trial's papers, arms and measures as a single result."""

from collections.abc import Sequence
from math import sqrt
from typing import get_args

from evidence_atlas.content.scoring import ScoringRules
from evidence_atlas.domain.findings import ArmNumbers
from evidence_atlas.domain.readings import Access
from evidence_atlas.domain.scores import Result, Trial
from evidence_atlas.domain.supplement_use import Dose
from evidence_atlas.scoring.effects import effect_of
from evidence_atlas.scoring.weights import design_factor, participants

_NAMES = {"study", "registrations", "doi", "pmid"}


def merge(reports: list[Trial], rules: ScoringRules) -> Trial:
    """The fullest report speaks for the trial, joined by the arms that share its control."""
    if len(reports) == 1:
        return reports[0]
    lead = max(reports, key=lambda report: _fullness(report, rules))
    peers = [report for report in reports if report.access == lead.access]
    changes: dict[str, object] = {"form": _only_form(reports), "dose": _dose_range(reports)}
    if lead.numbers and len(arms := _arms_sharing_control(lead.numbers, peers)) > 1:
        numbers = _combined(arms)
        total = (numbers.n_treatment or 0) + (numbers.n_control or 0)
        changes |= {"numbers": numbers, "estimate": None, "n": max(total, lead.n or 1)}
        changes["result"] = _agreed_result(peers) if lead.crossover else None
    elif not effect_of(lead, rules.effects):
        papers = {report.study for report in peers if report.n == lead.n}
        changes["result"] = _agreed_result([report for report in peers if report.study in papers])
    return lead.model_copy(update=changes)


def result_of_measures(results: Sequence[Result]) -> Result:
    """Several measures of one outcome, none of them primary: benefit needs half of them."""
    benefits = results.count("benefit")
    favourable = benefits + results.count("trivial")
    if harms := results.count("harm"):
        if harms > favourable:
            return "harm"
        if harms == favourable:
            return "null"
    if 2 * benefits >= len(results):
        return "benefit"
    return "trivial" if favourable else "null"


def _fullness(report: Trial, rules: ScoringRules) -> tuple[object, ...]:
    return (
        design_factor(report, rules),
        -get_args(Access).index(report.access),
        effect_of(report, rules.effects) is not None,
        participants(report) or 0,
        report.rob_items,
        report.funding != "undisclosed",
        -rules.funding.of(report.funding),
        # Ties are broken by content, so that a copy under another name changes nothing.
        report.model_dump_json(exclude=_NAMES),
    )


def _agreed_result(reports: list[Trial]) -> Result | None:
    """Papers do not vote: publishing a result twice makes it no truer."""
    by_paper: dict[str, list[Result]] = {}
    for report in reports:
        if report.result:
            by_paper.setdefault(report.study, []).append(report.result)
    results = sorted({result_of_measures(measures) for measures in by_paper.values()})
    if len(results) < 2:
        return results[0] if results else None
    merged = result_of_measures(results)
    return "trivial" if merged == "benefit" else merged


def _only_form(reports: list[Trial]) -> str | None:
    forms = {report.form for report in reports if report.form}
    return forms.pop() if len(forms) == 1 else None


def _dose_range(reports: list[Trial]) -> Dose | None:
    doses = [report.dose for report in reports if report.dose]
    if not doses:
        return None
    low, high = min(dose.low for dose in doses), max(dose.high for dose in doses)
    whole = (dose for dose in doses if (dose.low, dose.high) == (low, high))
    return next(whole, Dose(low=low, high=high))


def _control(arm: ArmNumbers) -> tuple[float | None, ...]:
    return arm.n_control, arm.events_control, arm.mean_control, arm.sd_control


def _is_complete(arm: ArmNumbers) -> bool:
    if arm.events_control is not None:
        return bool(arm.n_treatment) and arm.events_treatment is not None
    return bool(arm.n_treatment) and None not in (arm.mean_treatment, arm.sd_treatment)


def _arms_sharing_control(lead: ArmNumbers, reports: list[Trial]) -> list[ArmNumbers]:
    arms = {
        (arm.n_treatment, arm.events_treatment, arm.mean_treatment, arm.sd_treatment): arm
        for report in reports
        if (arm := report.numbers) and _control(arm) == _control(lead) and _is_complete(arm)
    }
    return sorted(arms.values(), key=ArmNumbers.canonical)


def _combined(arms: list[ArmNumbers]) -> ArmNumbers:
    """The treatment arms as if they had been one group."""
    total = sum(arm.n_treatment or 0 for arm in arms)
    changes: dict[str, float | None] = {"n_treatment": total, "percent_treatment": None}
    if arms[0].events_control is not None:
        changes["events_treatment"] = sum(arm.events_treatment or 0 for arm in arms)
    else:
        groups = [(a.n_treatment or 0, a.mean_treatment or 0, a.sd_treatment or 0) for a in arms]
        mean = sum(n * arm_mean for n, arm_mean, _ in groups) / total
        squares = sum((n - 1) * sd**2 + n * (arm_mean - mean) ** 2 for n, arm_mean, sd in groups)
        changes |= {"mean_treatment": mean, "sd_treatment": sqrt(squares / (total - 1))}
    return arms[0].model_copy(update=changes)
