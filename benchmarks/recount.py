"""Recount the risk figures in `atlas check --json` output, with exact fractions.

Imports nothing from the package, so a mistake there cannot be repeated here.

    atlas check article.html --json | python -m benchmarks.recount
"""

import json
import re
import sys
from collections.abc import Iterator
from fractions import Fraction
from math import floor

OVERSTATED = re.compile(r"means ([\d.]+)% .* estimate is ([\d.]+)% .* overstates it ([\d.]+) times")
HALF = Fraction(1, 2)


def exact(number: object) -> Fraction:
    return Fraction(str(number))


def recount(baseline: Fraction, other: Fraction) -> dict[str, Fraction | int | None]:
    """Count events among a million people at each risk."""
    people = 1_000_000
    events = other * people / 100
    changed = abs(baseline * people / 100 - events)
    return {
        "points": changed * 100 / people,
        "per_1000": floor(events / 1000 + HALF),
        "per_10000": floor(changed / 100 + HALF),
        "one_in": floor(people / changed + HALF) if changed else None,
    }


def disagreements(row: dict) -> Iterator[str]:
    risk = row["absolute_risk"]
    for side in ("found", "claimed"):
        if risk and (shown := risk[side]):
            counted = recount(exact(risk["baseline"]["percent"]), exact(shown["percent"]))
            for name, value in counted.items():
                if (shown[name] and exact(shown[name])) != value:
                    yield f"{side} {name} is {shown[name]}, not {value}"
    for finding in row["findings"]:
        if stated := OVERSTATED.search(finding["why"]):
            claimed, largest, times = map(exact, stated.groups())
            # The two percentages are shown rounded, so their ratio is known only within a range.
            least, most = (
                (claimed - HALF) / (largest + HALF),
                (claimed + HALF) / abs(largest - HALF),
            )
            if times <= 1 or not least - HALF / 100 <= times <= most + HALF / 100:
                yield f"{claimed}% is not {stated[3]} times {largest}%"


def main() -> int:
    rows = [json.loads(line) for line in sys.stdin]
    faults = [f"{row['id']}: {fault}" for row in rows for fault in disagreements(row)]
    counted = sum(bool(row["absolute_risk"]) for row in rows)
    print(*faults, f"{counted} absolute risks recounted, {len(faults)} disagreements", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
