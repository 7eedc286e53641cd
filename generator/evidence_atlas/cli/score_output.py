"""A score in the terminal: the band, the arcs, and the trials behind them."""

from collections.abc import Iterator, Mapping
from math import log

from evidence_atlas.cli.console import say
from evidence_atlas.domain.findings import Estimate
from evidence_atlas.domain.scores import Evidence, Pooled, Score, WeighedTrial
from evidence_atlas.scoring import words
from evidence_atlas.scoring.bands import rounded

_LABEL_WIDTH = 24
_PLOT_WIDTH = 31


def print_score(
    title: str, score: Score, evidence: Evidence, labels: Mapping[str, str] | None = None
) -> None:
    """`labels` gives a readable name for each study id."""
    names = {one.trial.study: one.trial.study for one in evidence.trials}
    names |= {one.study: one.study for one in evidence.set_aside} | dict(labels or {})
    say(f"{title}: {words.band_words(score).label}")
    sections = (
        _summary(score, evidence),
        _trials(evidence, names),
        _forest_plot(evidence, names),
        _leave_one_out(evidence, names),
    )
    for lines in filter(None, map(list, sections)):
        say("".join(f"  {line}".rstrip() + "\n" for line in lines))


def _summary(score: Score, evidence: Evidence) -> Iterator[str]:
    yield words.band_words(score).meaning
    if score.internal is None:
        return
    if score.low_confidence_cause:
        yield words.LOW_CONFIDENCE_CAUSES[score.low_confidence_cause]
    shown = "withheld" if score.displayed is None else f"{rounded(score.displayed)}/100"
    basis = "as studied" if score.as_studied else f"applicability {score.applicability:.2f}"
    yield f"Score {shown} ({basis}); internal {words.signed(score.internal)}"
    for name, arc in score.arcs:
        yield f"  {name:<9} {words.arc_text(name, arc)}"
    yield words.FORM_AND_DOSE_NOTE
    if evidence.brand_share:
        yield f"The brand tested paid for {words.percent(evidence.brand_share)} of the weight."


def _label(name: str) -> str:
    fitted = name if len(name) <= _LABEL_WIDTH else f"{name[: _LABEL_WIDTH - 3]}..."
    return fitted.ljust(_LABEL_WIDTH)


def _trials(evidence: Evidence, names: Mapping[str, str]) -> Iterator[str]:
    if evidence.trials:
        heading = _label(f"Trials ({len(evidence.trials)})")
        yield f"{heading}       n  result       s  weight = design x bias x size x funding x access"
    for one in evidence.trials:
        n = f"{one.trial.n:,}" if one.trial.n else "unread"
        factors = " x ".join(f"{factor:.2g}" for _, factor in one.weight)
        yield (
            f"{_label(names[one.trial.study])} {n:>7}  {one.result:<7}  {one.s:+z.2f}  "
            f"{one.weight.total:6.3f} = {factors}"
        )
        if one.also_reported_in:
            yield f"  also reported in {', '.join(names.get(s, s) for s in one.also_reported_in)}"
    for left_out in evidence.set_aside:
        yield f"{_label(names[left_out.study])} {words.SET_ASIDE_REASONS[left_out.reason]}"


def _forest_plot(evidence: Evidence, names: Mapping[str, str]) -> Iterator[str]:
    if not (pooled := evidence.pooled):
        return
    yield words.pooled_text(pooled, len(evidence.trials))
    rows = [
        (names[one.trial.study], "o", _ends(one.effect)) for one in evidence.trials if one.effect
    ]
    rows.append(("Pooled", "#", _ends(pooled)))
    scaled = log if pooled.measure == "RR" else float
    axis = [0.0, *(scaled(end) for _, _, ends in rows for end in ends)]
    left, span = min(axis), max(axis) - min(axis)

    def column(position: float) -> int:
        return round((position - left) / span * (_PLOT_WIDTH - 1))

    for name, marker, (low, value, high) in rows:
        start, middle, end = (column(scaled(number)) for number in (low, value, high))
        line = ["-" if start <= i <= end else " " for i in range(_PLOT_WIDTH)]
        line[column(0)] = "|"
        line[middle] = marker
        yield f"{_label(name)} {''.join(line)} {value:z6.2f} ({low:z.2f} to {high:z.2f})"
    yield f"{_label('')} {' ' * column(0)}^ no effect"


def _ends(effect: Estimate | Pooled) -> tuple[float, float, float]:
    value = effect.estimate if isinstance(effect, Pooled) else effect.value
    assert effect.low is not None and effect.high is not None, "pooled effects have intervals"
    return effect.low, value, effect.high


def _leave_one_out(evidence: Evidence, names: Mapping[str, str]) -> Iterator[str]:
    without = [one.internal_without for one in evidence.trials if one.internal_without is not None]
    if not without:
        return
    low, high = words.signed(min(without)), words.signed(max(without))
    yield f"Leaving out one trial gives an internal score from {low} to {high}."
    for one in evidence.pivotal:
        yield f"Without {names[one.trial.study]}: {_band_without(one)}."
    if not evidence.pivotal:
        yield "No single trial decides the band."


def _band_without(one: WeighedTrial) -> str:
    return words.BANDS[one.band_without or "unavailable"].label.lower()
