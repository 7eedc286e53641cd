"""The band: what a tally means. The first rule that matches wins."""

from math import copysign, exp, floor, fsum, lgamma, log
from typing import NamedTuple

from evidence_atlas.content.scoring import BandRules
from evidence_atlas.domain.scores import Band
from evidence_atlas.scoring.tally import Entry, Setting, Tally

WITHHELD: frozenset[Band] = frozenset(
    {
        "unavailable",
        "no_meaningful_effect",
        "too_small_to_tell",
        "trials_disagree",
        "could_be_chance",
    }
)
HARM: frozenset[Band] = frozenset({"harmful", "excess_reported"})

_GRADES: tuple[Band, ...] = ("strong", "moderate", "weak", "inconclusive", "weak_against")


class _PoolShows(NamedTuple):
    """All false when there is no pool, or it holds too little of the evidence to decide."""

    large: bool = False
    harm: bool = False
    benefit: bool = False
    nothing_meaningful: bool = False
    either_way: bool = False
    no_meaningful_harm: bool = False


def rounded(value: float) -> int:
    """Halves go away from zero, so that benefit and harm round alike."""
    return int(copysign(floor(abs(value) + 0.5), value))


def band_of(tally: Tally, setting: Setting) -> Band:
    if tally.internal is None:
        return "unavailable"
    points, rules = rounded(tally.internal), setting.rules.bands
    pool = _pool_shows(tally, setting)
    unsure = tally.confidence < rules.low_confidence
    if setting.yardstick.adverse_event:
        return _adverse_band(points, unsure, pool, rules)
    reports_harm = points <= rules.harmful and _mostly_harm(tally)
    if (pool.large and pool.harm) or (reports_harm and not pool.no_meaningful_harm):
        return "harmful"
    if unsure:
        settled = points < rules.weak and pool.large and pool.nothing_meaningful
        return "no_meaningful_effect" if settled else "barely_studied"
    if pool.either_way:
        return "too_small_to_tell"
    if points >= rules.weak:
        band = _favourable_band(tally, points, pool, setting)
        # The balance of results can lean in favour while the pool shows no benefit to be had.
        return "no_meaningful_effect" if pool.nothing_meaningful and band in _GRADES else band
    return "small_effect" if pool.benefit else _grade(points, rules)


def _pool_shows(tally: Tally, setting: Setting) -> _PoolShows:
    if not tally.pool or not tally.pool.decides_band:
        return _PoolShows()
    low, high = setting.yardstick.benefit_interval(tally.pool.effect)
    return _PoolShows(
        large=tally.pool.participants >= setting.yardstick.adequate_n,
        harm=high < 0,
        benefit=low > 0,
        nothing_meaningful=low <= 0 <= high < 1,
        either_way=low <= 0 and high >= 1,
        no_meaningful_harm=-1 < low <= 0 <= high,
    )


def _mostly_harm(tally: Tally) -> bool:
    return fsum(entry.w if entry.result == "harm" else -entry.w for entry in tally.entries) > 0


def _adverse_band(points: int, unsure: bool, pool: _PoolShows, rules: BandRules) -> Band:
    if (pool.large and pool.harm) or (points < rules.inconclusive and not unsure):
        return "excess_reported"
    if points >= rules.weak and not unsure and not pool.harm:
        return "no_excess_reported"
    return "adverse_unclear"


def _favourable_band(tally: Tally, points: int, pool: _PoolShows, setting: Setting) -> Band:
    """A score in favour must survive the largest trials, and be more than luck in small ones."""
    rules = setting.rules.bands
    results = list(zip(tally.entries, tally.s, strict=True))
    if fsum(entry.w * entry.n * s for entry, s in results) <= 0:
        return "trials_disagree"
    adequate = fsum(entry.w * s for entry, s in results if _is_adequate(entry, setting))
    if adequate <= 0 and not (pool.benefit or pool.harm):
        human = [entry for entry in tally.entries if entry.human_design]
        positive = sum(entry.result in ("benefit", "trivial") for entry in human)
        if _binomial_tail(positive, len(human), rules.chance_rate) > rules.significance:
            return "could_be_chance"
        if _binomial_tail(positive, len(human), rules.doubtful_rate) > rules.significance:
            return "weak"
    return _grade(points, rules)


def _is_adequate(entry: Entry, setting: Setting) -> bool:
    return entry.human_design > 0 and entry.n >= setting.yardstick.adequate_n


def _grade(points: int, rules: BandRules) -> Band:
    return next((grade for grade in _GRADES if points >= rules.of(grade)), "does_not_work")


def _binomial_tail(successes: int, n: int, rate: float) -> float:
    """The chance of at least this many successes."""
    return fsum(
        exp(
            lgamma(n + 1)
            - lgamma(k + 1)
            - lgamma(n - k + 1)
            + log(rate) * k
            + log(1 - rate) * (n - k)
        )
        for k in range(successes, n + 1)
    )
