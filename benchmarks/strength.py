"""Is a sentence an unhedged causal claim? And the four classes of strength."""

from collections.abc import Sequence
from typing import get_args

from benchmarks.common import parser, rows
from evidence_atlas.domain.verdicts import Strength
from evidence_atlas.wording.strength import strength_of

SETS = {"strength_press": "pmid", "strength_pubmed": "id"}


def f1(labels: Sequence[str], answers: Sequence[str], kind: str) -> float:
    agreed = sum(label == answer == kind for label, answer in zip(labels, answers, strict=True))
    return 2 * agreed / (labels.count(kind) + answers.count(kind))


def main() -> None:
    arguments = parser(__doc__).parse_args()
    for name, group in SETS.items():
        cases = rows(arguments.data / "claims" / f"{name}.jsonl.gz", arguments.part, group)
        labels = [case["label"] for case in cases]
        answers = [strength_of(case["claim"]) for case in cases]
        scores = {kind: f1(labels, answers, kind) for kind in get_args(Strength)}
        each = ", ".join(f"{kind} {score:.3f}" for kind, score in scores.items())
        print(f"{name} ({len(cases)}): F1 {each}; macro {sum(scores.values()) / len(scores):.3f}")


if __name__ == "__main__":
    main()
