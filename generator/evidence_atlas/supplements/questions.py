"""One ingredient's papers, gathered into questions and scored."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from evidence_atlas.content import Content
from evidence_atlas.domain.questions import (
    LeftOut,
    OutcomeResult,
    Placement,
    Question,
    Screening,
    TrialGrounds,
)
from evidence_atlas.domain.records import RegistryEntry
from evidence_atlas.domain.scores import Product, ReviewCover, Trial
from evidence_atlas.scoring.evidence import weigh
from evidence_atlas.scoring.product import score_for
from evidence_atlas.supplements.populations import Population
from evidence_atlas.supplements.registry import never_published, numbers_of, with_registry
from evidence_atlas.supplements.review_tables import Report, reports_of

_COMMONEST_UNMAPPED = 20

_Key = tuple[str, str]
"""An outcome and a population's pool."""


def question_id(ingredient: str, outcome: str, population: str) -> str:
    return f"{ingredient}--{outcome}--{population}"


def questions_of(
    ingredient: str,
    placements: Sequence[Placement],
    registry: Sequence[RegistryEntry],
    content: Content,
    partial: bool,
) -> tuple[list[Question], Screening]:
    """One question for each outcome and pool. Age and sex views come from `views`."""
    reports, covers = reports_of(ingredient, placements)
    entries = {number: entry for entry in registry for number in numbers_of(entry)}
    reports = [_checked(report, entries, content) for report in reports]
    entered, missed = _by_question(reports)
    questions = [
        _question(ingredient, key, entered[key], covers, content).model_copy(
            update={"left_out": tuple(missed[key]), "partial_search": partial}
        )
        for key in sorted(entered)
    ]
    left_out = [_left_out(one, one.candidate.reason) for one in reports if one.candidate.reason]
    unmapped = Counter(name for report in reports for name in report.candidate.unmapped)
    commonest = sorted(unmapped.items(), key=lambda item: (-item[1], item[0]))
    return questions, Screening(
        ingredient=ingredient,
        found=len(reports),
        included=len(reports) - len(left_out),
        left_out=tuple(left_out),
        unmapped_outcomes=tuple(commonest[:_COMMONEST_UNMAPPED]),
        never_published=never_published(ingredient, registry, placements, content.vocabulary),
    )


def _checked(report: Report, entries: dict[str, RegistryEntry], content: Content) -> Report:
    entry = next((entries[key] for key in report.paper.registrations if key in entries), None)
    if entry is None:
        return report
    return Report(report.paper, with_registry(report.candidate, entry, content.vocabulary))


def _by_question(
    reports: Sequence[Report],
) -> tuple[dict[_Key, list[tuple[Trial, TrialGrounds]]], dict[_Key, list[LeftOut]]]:
    entered, missed = defaultdict(list), defaultdict(list)
    for report in reports:
        candidate = report.candidate
        if not candidate.population:
            continue
        pool = Population.from_id(candidate.population).pool.id
        reported = {result.outcome for result in candidate.results}
        for result in candidate.results:
            if candidate.trial and candidate.grounds:
                grounds = candidate.grounds.model_copy(update={"findings": result.findings})
                entered[result.outcome, pool].append((_with(candidate.trial, result), grounds))
            if candidate.reason:
                missed[result.outcome, pool].append(_left_out(report, candidate.reason))
        lacks_result = candidate.reason in (None, "outcome_unmapped", "no_result")
        reason = "not_reported" if lacks_result else candidate.reason
        for outcome in sorted(set(candidate.unreported) - reported):
            missed[outcome, pool].append(_left_out(report, reason))
    return entered, missed


def _with(trial: Trial, result: OutcomeResult) -> Trial:
    lead = result.findings[0]
    numbers = {"estimate": lead.estimate, "numbers": lead.numbers} if result.numeric else {}
    return trial.model_copy(update={"result": result.result, **numbers})


def _left_out(report: Report, reason: str | None) -> LeftOut:
    return LeftOut(study=report.paper.study, label=report.paper.label, reason=reason or "no_result")


def _question(
    ingredient: str,
    key: _Key,
    entered: Sequence[tuple[Trial, TrialGrounds]],
    covers: Sequence[ReviewCover],
    content: Content,
) -> Question:
    outcome, pool = key
    studies = {trial.study for trial, _ in entered}
    reviews = tuple(
        cover.model_copy(update={"studies": covered})
        for cover in covers
        if (covered := tuple(study for study in cover.studies if study in studies))
    )
    scale = content.vocabulary.outcomes[outcome].scale
    evidence = weigh([trial for trial, _ in entered], scale, content.scoring, reviews)
    return Question(
        id=question_id(ingredient, outcome, pool),
        ingredient=ingredient,
        outcome=outcome,
        population=pool,
        population_name=Population.from_id(pool).name(content.vocabulary),
        evidence=evidence,
        as_studied=score_for(evidence, Product(), scale, content.scoring),
        grounds=tuple(grounds for trial, grounds in entered if not trial.retracted),
        reviews=reviews,
    )
