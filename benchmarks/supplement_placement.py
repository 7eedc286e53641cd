"""Do the trials that enter an ECU belong there, and how many oral supplement RCTs enter one?

The labels are model-made from abstracts, for held-out papers. `--draw` prints a fresh sample to
label: the papers that follow the labelled ones, in an order fixed by hash.
"""

import csv
from collections import Counter
from pathlib import Path

from benchmarks.common import in_part, parser, share
from benchmarks.supplement_corpus import Placed, placed_papers
from evidence_atlas.base.model import digest
from evidence_atlas.content import Content

LABELS = Path(__file__).parent / "labels"
LABEL_FILES = {"entered": "supplement_entries.csv", "rcts": "supplement_rcts.csv"}


def entries_of(placed: Placed) -> dict[tuple[str, str, str], str]:
    """The paper's result in each (ingredient, outcome, population) that it entered."""
    candidates = placed.placement.candidates if placed.placement else ()
    return {
        (one.ingredient, result.outcome, one.population): result.result
        for one in candidates
        if not one.reason
        for result in one.results
    }


def labels(name: str) -> list[dict[str, str]]:
    with (LABELS / name).open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


def report_precision(rows: list[dict[str, str]], papers: dict[str, Placed]) -> None:
    entered = belong = right = 0
    for row in rows:
        key = (row["ingredient"], row["outcome"], row["population"])
        if result := entries_of(papers[row["pmid"]]).get(key):
            entered += 1
            belong += row["belongs"] == "yes"
            right += row["result"] == result
    print(f"Labelled entries still made: {share(entered, len(rows))}")
    print(f"  belong there (target 95%): {share(belong, entered)}")
    print(f"  right result (target 90%): {share(right, entered)}")


def report_reach(rows: list[dict[str, str]], papers: dict[str, Placed]) -> None:
    reasons = {row["pmid"]: _reason(papers[row["pmid"]]) for row in rows}
    reached = {pmid for pmid, reason in reasons.items() if reason is None}
    print(f"Oral supplement RCTs that reach an ECU (target 60%): {share(len(reached), len(rows))}")
    eligible = {row["pmid"] for row in rows if row["eligible"] == "yes"}
    within = share(len(reached & eligible), len(eligible))
    print(f"  of those with one supplement against a placebo or nothing: {within}")
    for reason, count in Counter(filter(None, reasons.values())).most_common():
        print(f"  {count:3} {reason}")


def draw(kind: str, papers: list[Placed], count: int) -> None:
    last = max(digest(kind, row["pmid"]) for row in labels(LABEL_FILES[kind]))
    papers = [placed for placed in papers if digest(kind, placed.pmid) > last]
    if kind == "entered":
        pool = [placed for placed in papers if entries_of(placed)]
    else:
        pool = [
            p for p in papers if "Randomized Controlled Trial" in p.paper.main.publication_types
        ]
    for placed in sorted(pool, key=lambda one: digest(kind, one.pmid))[:count]:
        entries = entries_of(placed) if kind == "entered" else {}
        key = min(entries, key=lambda one: digest(placed.pmid, *one), default=None)
        entry = f" {' '.join(key)} {entries[key]}" if key else ""
        print(f"{placed.pmid}{entry}\n{placed.paper.title}\n{placed.paper.abstract}\n")


def _reason(placed: Placed) -> str | None:
    if entries_of(placed):
        return None
    candidates = placed.placement.candidates if placed.placement else ()
    return candidates[0].reason if candidates else "ingredient not in the vocabulary"


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--draw", choices=LABEL_FILES)
    options.add_argument("--count", type=int, default=100)
    arguments = options.parse_args()
    source = (arguments.data, Content.here_or_bundled(), arguments.backend)
    if arguments.draw:
        papers = list(placed_papers(*source, lambda pmid: in_part(pmid, arguments.part)))
        draw(arguments.draw, papers, arguments.count)
        return
    entries, trials = labels(LABEL_FILES["entered"]), labels(LABEL_FILES["rcts"])
    labelled = {row["pmid"] for row in (*entries, *trials)}
    by_pmid = {placed.pmid: placed for placed in placed_papers(*source, labelled.__contains__)}
    report_precision(entries, by_pmid)
    report_reach(trials, by_pmid)


if __name__ == "__main__":
    main()
