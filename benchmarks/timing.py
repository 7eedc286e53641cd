"""Timing a command as a whole process."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

ATLAS = [sys.executable, "-m", "evidence_atlas"]


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """Of the largest single process."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.2f} s of CPU, {self.megabytes:.0f} MB)"


def timed(
    command: list, folder: Path, rounds: int = 1, reset: Callable[[], object] | None = None
) -> Timing:
    """The quickest round. `reset` runs before each, off the clock."""
    timings = []
    for _ in range(rounds):
        if reset:
            reset()
        started = time.perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, cwd=folder, **quiet) as process:
            said = process.stderr.read().decode()
            _, status, usage = os.wait4(process.pid, 0)
        # `atlas check` gives its verdicts as 1 and 2.
        if os.waitstatus_to_exitcode(status) not in ((0, 1, 2) if "check" in command else (0,)):
            sys.exit(f"{command} failed:\n{said}")
        cpu = usage.ru_utime + usage.ru_stime
        timings.append(Timing(time.perf_counter() - started, cpu, usage.ru_maxrss / 1000))
    return min(timings)


def print_comparison(work: str, ours: Timing, peer: str, theirs: Timing) -> None:
    print(f"{work}: {ours}. {peer}: {theirs}. Ratio {ours.seconds / theirs.seconds:.2f}")
