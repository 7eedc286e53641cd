"""From papers to all that they say about one question."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from evidence_atlas.content.scoring import ScoringRules
from evidence_atlas.domain.scores import (
    Band,
    Evidence,
    LowConfidenceCause,
    OutcomeScale,
    Pooled,
    ReviewCover,
    SetAside,
    Trial,
    WeighedTrial,
    Weight,
)
from evidence_atlas.scoring import weights
from evidence_atlas.scoring.bands import band_of
from evidence_atlas.scoring.effects import as_estimate
from evidence_atlas.scoring.identity import group_by_trial, split_retracted
from evidence_atlas.scoring.merging import merge
from evidence_atlas.scoring.results import Yardstick, result_of, yardstick_for
from evidence_atlas.scoring.tally import (
    Entry,
    Pool,
    Setting,
    Tally,
    confidence_of,
    tally,
    weighted_mean,
)

# Leaving out every trial is quadratic. Past this many, only those with most weight and people are.
MAX_LEFT_OUT = 100


class _Counted(NamedTuple):
    trial: Trial
    other_papers: tuple[str, ...]
    weight: Weight
    entry: Entry


def weigh(
    trials: Iterable[Trial],
    scale: OutcomeScale,
    rules: ScoringRules,
    reviews: Sequence[ReviewCover] = (),
    transfer: float = 1.0,
    leave_one_out: bool = True,
) -> Evidence:
    """`trials` may hold several papers or arms of one trial, in any order."""
    groups, set_aside = _standing_trials(trials, rules)
    yardstick = yardstick_for(scale, groups, rules)
    counted = []
    for group in groups:
        if one := _count(group, yardstick, reviews, rules):
            counted.append(one)
        else:
            set_aside |= {
                report.study: SetAside(study=report.study, reason="no_result") for report in group
            }
    counted.sort(key=lambda one: (-one.entry.w, -one.entry.n, one.trial.study))

    qualities = [rules.reviews.of(review.quality) for review in reviews]
    setting = Setting(yardstick, qualities, transfer, rules)
    whole = tally([one.entry for one in counted], setting)
    scored = whole.internal is not None
    without = _leave_one_out(whole, setting) if scored and leave_one_out else {}
    return Evidence(
        internal=whole.internal,
        band=band_of(whole, setting),
        direction=whole.direction if scored else None,
        heterogeneity=whole.heterogeneity if scored else None,
        confidence=whole.confidence,
        low_confidence_cause=_low_confidence_cause(counted, whole, rules) if scored else None,
        pooled=_pooled(whole.pool) if whole.pool and scored else None,
        trials=_weighed_trials(counted, whole, without),
        set_aside=tuple(set_aside[study] for study in sorted(set_aside)),
        review_factor=whole.review_factor,
        brand_share=_brand_share(counted),
    )


def _standing_trials(
    papers: Iterable[Trial], rules: ScoringRules
) -> tuple[list[list[Trial]], dict[str, SetAside]]:
    set_aside, primary, groups = {}, [], []
    for paper in papers:
        if weights.design_factor(paper, rules):
            primary.append(paper)
        else:
            set_aside[paper.study] = SetAside(study=paper.study, reason="not_a_trial")
    for group in group_by_trial(primary):
        standing, retracted = split_retracted(group)
        set_aside |= {p.study: SetAside(study=p.study, reason="retracted") for p in retracted}
        # A retracted paper may have been all that joined the others.
        groups += group_by_trial(standing) if retracted else [standing]
    return groups, set_aside


def _count(
    reports: list[Trial], yardstick: Yardstick, reviews: Sequence[ReviewCover], rules: ScoringRules
) -> _Counted | None:
    informative = [report for report in reports if result_of(report, yardstick, rules)[0]]
    trial = merge(informative or reports, rules)
    result, effect = result_of(trial, yardstick, rules)
    if not result:
        return None
    human = trial.design in weights.HUMAN_DESIGNS
    # Pooling weighs by precision alone, so it would let mice outvote people.
    effect = effect if human else None
    n = weights.participants(trial) or rules.size.assumed_n
    size = weights.size_factor(n, rules)
    if result == "null" and (not effect or yardstick.adverse_event):
        size *= weights.null_discount(n, yardstick.adequate_n, rules)
    weight = weights.weight_of(trial, size, rules)
    papers = {report.study for report in reports}
    covering = tuple(i for i, review in enumerate(reviews) if not papers.isdisjoint(review.studies))
    entry = Entry(weight.total, n, result, effect, weight.design if human else 0, covering)
    return _Counted(trial, tuple(sorted(papers - {trial.study})), weight, entry)


def _weighed_trials(
    counted: list[_Counted], whole: Tally, without: dict[int, tuple[float | None, Band]]
) -> tuple[WeighedTrial, ...]:
    measure = whole.pool.effect.measure if whole.pool else None
    weighed = []
    for index, (trial, other_papers, weight, entry) in enumerate(counted):
        internal, band = without.get(index, (None, None))
        effect = entry.effect
        weighed.append(
            WeighedTrial(
                trial=trial.model_copy(update={"n": weights.participants(trial)}),
                also_reported_in=other_papers,
                weight=weight,
                s=whole.s[index],
                result=entry.result,
                effect=as_estimate(effect) if effect and effect.measure == measure else None,
                internal_without=internal,
                band_without=band,
            )
        )
    return tuple(weighed)


def _leave_one_out(whole: Tally, setting: Setting) -> dict[int, tuple[float | None, Band]]:
    entries = list(whole.entries)
    by_influence = sorted(range(len(entries)), key=lambda i: -entries[i].w * entries[i].n)
    without = {}
    for index in by_influence[:MAX_LEFT_OUT]:
        rest = tally(entries[:index] + entries[index + 1 :], setting)
        without[index] = (rest.internal, band_of(rest, setting))
    return without


def _pooled(pool: Pool) -> Pooled:
    shown = as_estimate(pool.effect)
    return Pooled.model_validate(
        {
            "measure": shown.measure,
            "estimate": shown.value,
            "low": shown.low,
            "high": shown.high,
            "trials": pool.trials,
            "participants": pool.participants,
            "decides_band": pool.decides_band,
        }
    )


def _low_confidence_cause(
    counted: list[_Counted], whole: Tally, rules: ScoringRules
) -> LowConfidenceCause | None:
    """The fault is ours if most trials went unread, and there are enough to have known more."""
    if whole.confidence >= rules.bands.low_confidence:
        return None
    unread = sum(one.trial.access != "full_text" for one in counted)
    if_read = fsum(
        one.weight.model_copy(
            update={
                "access": rules.access.full_text,
                "size": weights.size_factor(one.entry.n, rules),
            }
        ).total
        for one in counted
    )
    enough = confidence_of(if_read, rules) >= rules.bands.low_confidence
    return "abstracts_only" if enough and 2 * unread > len(counted) else "few_trials"


def _brand_share(counted: list[_Counted]) -> float:
    return weighted_mean((one.entry.w, one.trial.funding == "brand") for one in counted) or 0
