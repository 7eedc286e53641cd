"""How often a supplement is misjudged when trials that find no benefit go unpublished."""

from collections import Counter
from itertools import product
from math import sqrt
from random import Random

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.content import Content
from evidence_atlas.domain.findings import Estimate
from evidence_atlas.domain.scores import OutcomeScale, Trial
from evidence_atlas.scoring.evidence import weigh
from evidence_atlas.scoring.pooling import Z_95

SEED = 1
REPEATS = 200
PUBLISHED_TRIALS = 20
SIZES = (20, 30, 40, 60, 80)
FOR_BANDS = ("strong", "moderate", "weak", "small_effect")
AGAINST_BANDS = ("harmful", "does_not_work", "weak_against", "no_meaningful_effect")


def literature(random, effect, nulls_published, with_numbers):
    trials = []
    while len(trials) < PUBLISHED_TRIALS:
        n = random.choice(SIZES)
        error = 2 / sqrt(n)
        seen = random.gauss(effect, error)
        low, high = seen - Z_95 * error, seen + Z_95 * error
        result = "benefit" if low > 0 else "harm" if high < 0 else "null"
        if result == "benefit" or random.random() < nulls_published:
            estimate = Estimate(measure="SMD", value=seen, low=low, high=high)
            trials.append(
                Trial(
                    study=str(len(trials)),
                    n=n,
                    result=result,
                    rob_items=6,
                    funding="independent",
                    access="full_text",
                    estimate=estimate if with_numbers else None,
                )
            )
    return trials


def main():
    rules, scale, random = Content(BUNDLED).scoring, OutcomeScale(better="higher"), Random(SEED)
    print("| True effect | Reported as | Nulls published | For | Against |\n|---|---|---|---|---|")
    for effect, numbers, published in product((0, 0.3), (False, True), (1, 0.5, 0.25)):
        bands = Counter(
            weigh(
                literature(random, effect, published, numbers), scale, rules, leave_one_out=False
            ).band
            for _ in range(REPEATS)
        )
        shares = (
            sum(bands[band] for band in side) / REPEATS for side in (FOR_BANDS, AGAINST_BANDS)
        )
        cells = (
            effect,
            "numbers" if numbers else "words",
            *map("{:.0%}".format, (published, *shares)),
        )
        print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
