"""Trial results found in abstracts, and their directions, against Evidence Inference."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from benchmarks.common import parser, rows, share
from evidence_atlas.base.phrases import words
from evidence_atlas.content import Content
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.papers import Paper
from evidence_atlas.models import reader_for

_FILLERS = {"the", "of", "in", "and", "at", "to", "a", "for", "with", "on", "or", "after", "mean"}
_ARM_FIELDS = [
    f"{kind}_{arm}" for kind in ("n", "events", "mean", "sd") for arm in ("treatment", "control")
]


def stems(phrase: str) -> set[str]:
    return {word.removesuffix("s") for word in words(phrase) if word not in _FILLERS}


def likeness(row: dict, finding: Finding) -> float:
    wanted, named = stems(row["outcome"]), stems(finding.outcome)
    return len(wanted & named) / len(wanted | named)


def quotes_evidence(row: dict, finding: Finding) -> bool:
    quote, evidence = finding.span.quote, row["evidence"]
    quoted, labelled = row["abstract"].find(quote), row["abstract"].find(evidence)
    return 0 <= quoted < labelled + len(evidence) and labelled < quoted + len(quote)


def best_match(row: dict, findings: Sequence[Finding], at_least: float) -> Finding | None:
    """Chosen by the outcome's words, never by the label."""
    best = max(findings, key=lambda finding: likeness(row, finding), default=None)
    return best if best and likeness(row, best) >= at_least else None


def report_directions(title: str, matches: list[tuple[dict, Finding | None]]) -> None:
    pairs = [(row["direction"], found.direction) for row, found in matches if found]
    agree = sum((label == "no_difference") == (read == "no_difference") for label, read in pairs)
    print(title)
    print(f"  found: {share(len(pairs), len(matches))}")
    print(f"  difference or none right: {share(agree, len(pairs))}")
    print(f"  direction right: {share(sum(label == read for label, read in pairs), len(pairs))}")


def report_numbers(matches: list[tuple[dict, Finding | None]]) -> None:
    checks = []
    for row, found in matches:
        given = found.numbers.model_dump(exclude_none=True) if found and found.numbers else {}
        shared = [field for field in _ARM_FIELDS if field in given and row.get(field) is not None]
        if shared:
            checks.append(all(abs(given[field] - float(row[field])) < 0.051 for field in shared))
    print("Arms' numbers")
    print(f"  given: {share(len(checks), len(matches))}")
    print(f"  differ from the label: {share(checks.count(False), len(matches))}")


def main() -> None:
    arguments = parser(__doc__).parse_args()
    effects, numbers = (
        rows(Path(arguments.data, f"trials/{name}.jsonl.gz"), arguments.part, "pmcid")
        for name in ("effect_abstract", "arm_numbers")
    )
    with reader_for(arguments.backend, Content.here_or_bundled()) as reader:

        @cache
        def read(title: str, abstract: str) -> list[Finding]:
            findings = reader.read(Paper.from_text(title, abstract)).findings
            return [finding for finding in findings if finding.comparison != "within_group"]

        def match(row: dict, at_least: float, *, quoting: bool = False) -> Finding | None:
            findings = read(row["title"], row["abstract"])
            kept = [f for f in findings if not quoting or quotes_evidence(row, f)]
            return best_match(row, kept, at_least)

        report_directions(
            "Matched by quote and outcome", [(r, match(r, 0.01, quoting=True)) for r in effects]
        )
        report_directions("Matched by outcome alone", [(r, match(r, 0.25)) for r in effects])
        report_numbers([(row, match(row, 0.5)) for row in numbers])


if __name__ == "__main__":
    main()
