"""Every command's time and memory on about 6,129 studies, or ten times that; and the corpus's size.

The atlas is left in --folder, where `benchmarks.build_speed --atlas` can use it.
"""

import json
import shutil
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.common import parser
from benchmarks.sized_atlas import write_files
from benchmarks.timing import ATLAS, Timing, timed

ARTICLE = Path(__file__).resolve().parent.parent / "example/content/articles/fair-report.md"


class Bench:
    def __init__(self, root: Path) -> None:
        self.root = root

    def time(self, label: str, *arguments: object, rounds: int = 1, reset=None) -> Timing:
        timing = timed([*ATLAS, *map(str, arguments)], self.root, rounds, reset)
        print(f"{label:34}{timing}", flush=True)
        return timing

    def commit(self) -> int:
        """Gives the size of the repository, packed as git would send it."""
        for command in ("init", "add --all", "commit --message=Run", "gc --prune=now"):
            git = ["git", "-c", "user.name=Benchmark", "-c", "user.email=none@example.org"]
            subprocess.run([*git, *command.split()], cwd=self.root, check=True, capture_output=True)
        return sum(pack.stat().st_size for pack in self.root.glob(".git/objects/pack/*.pack"))

    def policy_edit(self) -> float:
        """Seconds from saving a policy edit that touches every page to `atlas serve` rebuilding."""
        policy = self.root / "content/policy.md"
        text, command = policy.read_text(), [*ATLAS, "serve", "--port", "0"]
        with subprocess.Popen(command, cwd=self.root, stderr=subprocess.PIPE, text=True) as server:
            next(line for line in server.stderr if line.startswith("Serving"))
            policy.write_text(text.replace('version: "', 'version: "next-', 1))
            started = time.perf_counter()
            next(line for line in server.stderr if line.startswith("Rebuilt"))
            seconds = time.perf_counter() - started
            server.terminate()
        policy.write_text(text)
        return seconds


def measure_runs(bench: Bench, files: dict[str, Path], news: Path) -> None:
    for collection, path in files.items():
        bench.time(f"import {collection}", "import", path, "--collection", collection)
    full = bench.time("run, from nothing", "run")
    last_run = (bench.root / "ledger/runs.txt").read_text().splitlines()[-1]
    counts = {name: int(n) for name, n in map(str.split, last_run.split(" | ")[2].split(", "))}
    sizes = {path.name: path.stat().st_size for path in sorted(bench.root.glob("corpus*.sqlite"))}
    print(f"  {json.dumps(counts)}\n  {counts['records'] / full.seconds:.0f} records a second")
    print(f"  {sum(sizes.values()) / counts['studies']:.0f} bytes a study: {json.dumps(sizes)}")
    before = bench.commit()
    bench.time("import 30 records", "import", news)
    corpus, saved = bench.root / "corpus.sqlite", bench.root.parent / "saved.sqlite"
    shutil.copyfile(corpus, saved)
    daily = bench.time(
        "run, after them", "run", rounds=3, reset=lambda: shutil.copyfile(saved, corpus)
    )
    print(f"  {daily.seconds / full.seconds:.3f} of the full run")
    print(f"  {(bench.commit() - before) / 1000:.0f} KB of git growth")
    unchanged = corpus.read_bytes()
    bench.time("run, with nothing new", "run")
    print(f"  corpus {'unchanged' if corpus.read_bytes() == unchanged else 'CHANGED'}")


def measure_the_rest(bench: Bench, news: Path) -> None:
    def clear() -> None:
        shutil.rmtree(bench.root / "site", ignore_errors=True)

    bench.time("--help", "--help", rounds=5)
    bench.time("score creatine", "score", "creatine", "--dose", "5 g", rounds=5)
    bench.time("check an article", "check", ARTICLE, rounds=5)
    bench.time("read 30 records", "read", news, "--json", rounds=3)
    bench.time("build --no-search", "build", "--no-search", reset=clear)
    bench.time("build", "build", reset=clear)
    site = sum(path.stat().st_size for path in bench.root.glob("site/**/*") if path.is_file())
    print(f"  {site / 10**6:.0f} MB of site")
    clear()
    for command in ("export studies", "export scores", "hold list", "diff HEAD^", "verify"):
        bench.time(command, *command.split())


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--folder", type=Path, required=True, help="a new folder to work in")
    options.add_argument("--copies", type=int, choices=range(1, 11), default=1)
    arguments = options.parse_args()
    folder = arguments.folder.resolve()
    bench = Bench(folder / "atlas")
    bench.root.mkdir(parents=True)
    # In a process of its own, since a child's peak memory starts from its parent's.
    with ProcessPoolExecutor(1) as apart:
        files, news = apart.submit(write_files, arguments.data, folder, arguments.copies).result()
    bench.time("init", "init", ".", "--empty")
    measure_runs(bench, files, news)
    measure_the_rest(bench, news)
    if arguments.copies == 1:
        print(f"{'a policy edit under serve':34}{bench.policy_edit():.2f} s")


if __name__ == "__main__":
    main()
