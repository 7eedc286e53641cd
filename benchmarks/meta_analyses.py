"""Published forest plots, scored as a user's table and pooled again by PyMARE and statsmodels.

Needs `pip install pymare statsmodels`.
"""

import csv
from collections import Counter
from math import log
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from pymare.estimators import VarianceBasedLikelihoodEstimator
from statsmodels.stats.meta_analysis import effectsize_2proportions, effectsize_smd

from benchmarks.common import parser, rows, share
from benchmarks.selective_reporting import AGAINST_BANDS, FOR_BANDS
from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.content import Content
from evidence_atlas.supplements.trial_table import COLUMNS, score_table

CONTENT = Content(BUNDLED)
QUALITIES = {
    "default": {},
    "clean": {"rob_items": 6, "funding": "independent", "access": "full_text"},
}
MEANINGFUL = {"binary": -log(0.75), "continuous": 0.5}
TOLERANCE = 0.02


def scored(trials, better, quality):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "trials.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(t | quality | {"outcome": "plot", "better": better} for t in trials)
        return score_table(path, None, None, CONTENT).outcomes[0].score


def library_effects(plot):
    def columns(*names):
        return [np.array([trial[name] for trial in plot["trials"]], float) for name in names]

    n1, n2 = columns("n_treatment", "n_control")
    if plot["kind"] == "continuous":
        m1, s1, m2, s2 = columns("mean_treatment", "sd_treatment", "mean_control", "sd_control")
        return effectsize_smd(m1, s1, n1, m2, s2, n2)
    a, c = columns("events_treatment", "events_control")
    keep = (a + c > 0) & (a + c < n1 + n2)
    half = 0.5 * ((a == 0) | (c == 0) | (a == n1) | (c == n2))
    cells = (a + half, n1 + 2 * half, c + half, n2 + 2 * half)
    return effectsize_2proportions(*(cell[keep] for cell in cells), statistic="risk-ratio")


def library_pool(plot):
    """Low end, estimate and high end, with a risk ratio as its logarithm."""
    y, v = library_effects(plot)
    if len(y) < 2:
        return None
    estimator = VarianceBasedLikelihoodEstimator(method="REML", small_sample_correction="wald")
    fitted = estimator.fit(y=y[:, None], v=v[:, None], X=np.ones((len(y), 1))).params_
    mean, error = fitted["fe_params"].item(), fitted["inv_cov"].item() ** 0.5
    return mean - 1.96 * error, mean, mean + 1.96 * error


def kind_of(plot, low, mean, high):
    meaningful = MEANINGFUL[plot["kind"]]
    if low * high > 0:
        return "clear benefit" if abs(mean) >= meaningful else "lesser benefit"
    return "precise null" if max(-low, high) < meaningful else "imprecise"


def cochrane(plots):
    agreement, cases = Counter(), {}
    for plot in plots:
        if not (pool := library_pool(plot)):
            continue
        kind = kind_of(plot, *pool)
        # The data do not say which way is better. An effect is read as a benefit; a null both ways.
        ways = (
            ("higher", "lower")
            if kind == "precise null"
            else ("higher" if pool[1] > 0 else "lower",)
        )
        for name, quality in QUALITIES.items():
            scores = [scored(plot["trials"], better, quality) for better in ways]
            cases.setdefault((kind, name), []).extend(scores)
        ours = scores[0].pooled
        scale = log if plot["kind"] == "binary" else float
        gaps = [
            abs(scale(a) - b)
            for a, b in zip((ours.low, ours.estimate, ours.high), pool, strict=True)
        ]
        agreement.update(
            plots=1, estimate=int(gaps[1] <= TOLERANCE), interval=int(max(gaps) <= TOLERANCE)
        )
    for what in ("estimate", "interval"):
        print(f"{what} within {TOLERANCE} of PyMARE: {share(agreement[what], agreement['plots'])}")
    for (kind, name), scores in sorted(cases.items()):
        bands = Counter(score.band for score in scores)
        counts = {
            "internal > 0": sum(score.internal > 0 for score in scores),
            "band for": sum(bands[band] for band in FOR_BANDS),
            "band against": sum(bands[band] for band in AGAINST_BANDS),
            "harmful": bands["harmful"],
        }
        print(f"{kind}, {name} quality: {dict(bands.most_common())}")
        print("    " + "; ".join(f"{what} {share(n, len(scores))}" for what, n in counts.items()))


def magnesium(tables):
    for table in tables:
        if table["id"] in ("li2007", "egger2001"):
            for name, quality in QUALITIES.items():
                score = scored(table["trials"], "lower", quality)
                print(f"magnesium, {table['id']}, {name}: {score.band}, shown {score.displayed}")


if __name__ == "__main__":
    arguments = parser(__doc__).parse_args()
    folder = arguments.data / "trials"
    magnesium(rows(folder / "meta_supplements.jsonl.gz"))
    cochrane(rows(folder / "meta_cochrane.jsonl.gz", arguments.part, group="review"))
