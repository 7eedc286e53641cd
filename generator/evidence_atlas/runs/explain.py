"""Why a result moved, in words. The site's history and the pull request's diff both use it."""

from collections.abc import Iterator

from evidence_atlas.content import Content
from evidence_atlas.domain.questions import Question
from evidence_atlas.domain.reports import CheckedClaim, Report
from evidence_atlas.domain.runs import Run, ScoreState, TrialState
from evidence_atlas.domain.scores import Score, Trial
from evidence_atlas.scoring.words import score_text
from evidence_atlas.supplements.products import ecus_of

_MOST_NAMED = 8


def identifier_of(pmid: str | None, doi: str | None) -> str:
    return f"PMID {pmid}" if pmid else f"DOI {doi}" if doi else "no identifier"


def state_of(question: Question) -> ScoreState:
    labels = {grounds.study: grounds.label for grounds in question.grounds}
    trials = {
        one.trial.study: TrialState(
            name=f"{labels.get(one.trial.study, one.trial.study)} "
            f"({identifier_of(one.trial.pmid, one.trial.doi)})",
            facts=_facts(one.trial),
        )
        for one in question.evidence.trials
        if not one.trial.retracted
    }
    return ScoreState(
        score=question.as_studied,
        trials=trials,
        reviews=tuple(sorted(cover.review for cover in question.reviews)),
    )


def product_lines(question: Question, content: Content) -> list[str]:
    """The score of each form and dose band that was tested. They can move while the rest stays."""
    return [
        f"{row['form'] or 'any form'}, {row['dose_band'] or 'any dose'}: "
        + score_text(Score.model_validate({name: row[name] for name in Score.model_fields}))
        for row in ecus_of(question, content)
        if row["form"] or row["dose_band"]
    ]


def product_changes(before: list[str], after: list[str]) -> list[str]:
    was, now = (dict(line.split(": ", 1) for line in lines) for lines in (before, after))
    return [
        f"{product} went from {was[product]} to {text}"
        for product, text in now.items()
        if was.get(product, text) != text
    ][:_MOST_NAMED]


def _facts(trial: Trial) -> str:
    effect = " with numbers" if trial.numbers or trial.estimate else ""
    return (
        f"{trial.result or 'result'}{effect}, {trial.design}, n {trial.n or 'unknown'}, "
        f"{trial.rob_items} of 6 bias items, funding {trial.funding}, {trial.access}"
    ).replace("_", " ")


def method_changes(before: Run | None, after: Run, *prefixes: str) -> list[str]:
    """The settings and versions under these prefixes that differ between two runs."""
    if before is None:
        return []
    old, new = before.versions | before.constants, after.versions | after.constants
    return [
        f"{name} changed from {old.get(name, 'unset')} to {new.get(name, 'unset')}"
        for name in sorted(old.keys() | new.keys())
        if old.get(name) != new.get(name) and name.startswith(prefixes or "")
    ]


def scoring_changes(before: Run | None, after: Run) -> list[str]:
    sources = ("scoring", "supplements", "vocabulary", "reader", "backend", "model", "prompt")
    return method_changes(before, after, *sources)


def why_score_moved(
    before: ScoreState | None, after: ScoreState | None, retracted: set[str], method: list[str]
) -> tuple[str, ...]:
    """`retracted` holds study ids, and `method` what changed in how scores are made."""
    reasons = list(_trial_changes(before, after, retracted))
    if len(reasons) > _MOST_NAMED:
        reasons[_MOST_NAMED:] = [f"and {len(reasons) - _MOST_NAMED} more changes to its trials"]
    if before and after and before.reviews != after.reviews:
        reasons.append("the systematic reviews that cover its trials changed")
    return (*reasons, *method[:_MOST_NAMED]) or ("a trial's numbers, form or dose changed",)


def _trial_changes(
    before: ScoreState | None, after: ScoreState | None, retracted: set[str]
) -> Iterator[str]:
    old, new = before.trials if before else {}, after.trials if after else {}
    for study in sorted(old.keys() - new.keys(), key=lambda study: (study not in retracted, study)):
        yield f"{old[study].name} {'was retracted' if study in retracted else 'no longer counts'}"
    for study, trial in new.items():
        if study not in old:
            yield f"{trial.name} was added: {trial.facts}"
        elif trial.facts != old[study].facts:
            yield f"{trial.name} now reads as {trial.facts} (was {old[study].facts})"


def verdict_words(claim: CheckedClaim) -> str:
    flag = ", source retracted" if claim.source and claim.source.retracted else ""
    return f"{claim.verdict.status} ({claim.verdict.reason}){flag}"


def verdicts_of(report: Report) -> dict[str, str]:
    return {claim.id: verdict_words(claim) for claim in report.claims}
