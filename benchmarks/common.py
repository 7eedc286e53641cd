"""What the benchmarks share: their arguments, the labelled files and the held-out split."""

import argparse
import gzip
import json
import zlib
from pathlib import Path


def parser(description: str | None) -> argparse.ArgumentParser:
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("--data", type=Path, required=True, help="the folder of labelled data")
    arguments.add_argument("--part", choices=["held-out", "tuning", "all"], default="held-out")
    arguments.add_argument("--backend", choices=["rules", "claude", "ollama"], default="rules")
    return arguments


def in_part(group: object, part: str) -> bool:
    """A third of the groups, chosen by hash, is held out: rules are never written against it."""
    held_out = zlib.crc32(str(group).encode()) % 3 == 0
    return part == "all" or held_out == (part == "held-out")


def rows(path: Path, part: str = "all", group: str = "id") -> list[dict]:
    """Rows that share `group` (a paper, a review) fall in the same part."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        every = map(json.loads, lines)
        return [row for row in every if in_part(row.get(group) or row.get("id"), part)]


def share(count: int, total: int) -> str:
    return f"{count / total:.1%} ({count}/{total})" if total else "no cases"


def pubmed_files(data: Path) -> list[Path]:
    return sorted((data / "literature" / "pubmed").glob("*.xml.gz"))


def f1(agreed: int, labelled: int, answered: int) -> float:
    return 2 * agreed / (labelled + answered) if agreed else 0


def f1_line(pairs: list[tuple[bool, bool]]) -> str:
    """From (labelled so, read so) for each record."""
    both = sum(labelled and read for labelled, read in pairs)
    labelled, read = (sum(column) for column in zip(*pairs, strict=True))
    score = f1(both, labelled, read)
    return f"F1 {score:.3f}, precision {share(both, read)}, recall {share(both, labelled)}"
