"""Break the code in small ways, one at a time, and see whether the tests notice.

Works in a temporary copy of the repository. Exits 1 if any break goes unnoticed.

    python -m benchmarks.mutation [TARGET...] [--sample N]
"""

import argparse
import ast
import os
import random
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "generator/evidence_atlas"
COPIED = ("generator", "tests", "benchmarks", "content", "prompts", "pyproject.toml")
SECONDS_FOR_A_RUN = 90


class Target(NamedTuple):
    modules: tuple[str, ...]
    """Patterns within the package."""
    tests: tuple[str, ...]
    """Patterns within tests/, likeliest to fail first."""


TARGETS = {
    "verdicts": Target(
        ("domain/verdicts.py", "claims/rows.py", "claims/judge/__init__.py",
         "claims/judge/scope.py", "claims/judge/omissions.py", "wording/checks.py"),
        ("claims/judge", "claims/test_pairs.py"),
    ),
    "risk": Target(
        ("wording/absolute_risk.py", "claims/judge/risk.py", "claims/judge/effects.py",
         "claims/judge/baselines.py"),
        ("wording/test_absolute_risk.py", "claims/judge/test_risk.py"),
    ),
    "scoring": Target(("scoring/*.py",), ("scoring",)),
    "gate": Target(
        ("literature/gate/*.py",),
        ("literature/test_gate*.py", "literature/test_classify.py"),
    ),
}  # fmt: skip

SWAPS: dict[type, type] = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In,
    ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.And: ast.Or, ast.Or: ast.And,
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult,
}  # fmt: skip
OPPOSITE_CALLS = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Mutant(NamedTuple):
    path: Path
    line: int
    change: str
    source: str


def break_node(node: ast.AST) -> bool:
    """Change the node in place, if it is of a kind that can be broken."""
    match node:
        case ast.Compare(ops=[*_, last]) if type(last) in SWAPS:
            node.ops[-1] = SWAPS[type(last)]()
        case ast.BinOp(op=op) | ast.BoolOp(op=op) if type(op) in SWAPS:
            node.op = SWAPS[type(op)]()
        case ast.UnaryOp(op=ast.Not()):
            node.operand = ast.UnaryOp(ast.Not(), node.operand)
        case ast.Call(func=ast.Name(id=name) as function) if name in OPPOSITE_CALLS:
            function.id = OPPOSITE_CALLS[name]
        case _:
            return False
    return True


def mutants_of(path: Path) -> Iterator[Mutant]:
    source = path.read_text()
    for place, node in enumerate(ast.walk(ast.parse(source))):
        before = ast.unparse(node) if isinstance(node, ast.expr) else ""
        if break_node(node):
            tree = ast.parse(source)
            break_node(fresh := list(ast.walk(tree))[place])
            change = f"{before[:70]}  ->  {ast.unparse(fresh)[:70]}"
            yield Mutant(path, node.lineno, change, ast.unparse(tree))


def tests_pass(copy: Path, tests: list[str]) -> bool:
    """In a fork, which finds pytest already loaded and the package not yet imported."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    signal.alarm(SECONDS_FOR_A_RUN)
    os.chdir(copy)
    sys.path[:0] = [str(copy / "generator"), str(copy)]
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    os._exit(pytest.main(["-x", "--assert=plain", "--tb=no", "-p", "no:cacheprovider", *tests]))


def survives(mutant: Mutant, copy: Path, tests: list[str]) -> bool:
    original = mutant.path.read_text()
    try:
        _replace(mutant.path, mutant.source)
        return tests_pass(copy, tests)
    finally:
        _replace(mutant.path, original)


def _replace(path: Path, source: str) -> None:
    # Bytecode is matched to its source by size and whole seconds, which two mutants can share.
    for cached in path.parent.glob(f"__pycache__/{path.stem}.*"):
        cached.unlink()
    path.write_text(source)


def run(name: str, copy: Path, sample: int | None) -> int:
    """The number of breaks that went unnoticed."""
    target = TARGETS[name]
    tests = [str(path) for each in target.tests for path in sorted((copy / "tests").glob(each))]
    if not tests or not tests_pass(copy, tests):
        sys.exit(f"{name}: the tests must exist and pass before anything is broken")
    paths = [path for each in target.modules for path in sorted((copy / PACKAGE).glob(each))]
    mutants = [mutant for path in paths for mutant in mutants_of(path)]
    if sample and sample < len(mutants):
        mutants = random.Random(0).sample(mutants, sample)
    unnoticed = 0
    for mutant in mutants:
        if survives(mutant, copy, tests):
            unnoticed += 1
            place = mutant.path.relative_to(copy / PACKAGE)
            print(f"  unnoticed: {place}:{mutant.line}  {mutant.change}", flush=True)
    print(f"{name}: {len(mutants) - unnoticed} of {len(mutants)} breaks noticed", flush=True)
    return unnoticed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"of {', '.join(TARGETS)}; default: all")
    parser.add_argument("--sample", type=int, help="try only this many breaks for each target")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"no such target: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for source in (ROOT / name for name in COPIED if (ROOT / name).exists()):
            (shutil.copytree if source.is_dir() else shutil.copy)(source, copy / source.name)
        unnoticed = [run(name, copy, arguments.sample) for name in arguments.targets or TARGETS]
    return 1 if any(unnoticed) else 0


if __name__ == "__main__":
    sys.exit(main())
