"""`atlas import` of PubMed XML, stored, against pubmed_parser parsing alone, as whole processes."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.common import parser

PEER = """
import sys, pubmed_parser
for path in sys.argv[1:]:
    for _ in pubmed_parser.parse_medline_xml(path):
        pass
"""


def seconds(command: list, folder: str) -> float:
    started = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - started


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--peer-python", default=sys.executable, help="one with pubmed_parser")
    options.add_argument("--rounds", type=int, default=3)
    arguments = options.parse_args()
    files = sorted((arguments.data.resolve() / "literature" / "pubmed").glob("*.xml.gz"))
    atlas = [sys.executable, "-m", "evidence_atlas"]
    ours, theirs = [], []
    for _ in range(arguments.rounds):
        with tempfile.TemporaryDirectory() as folder:
            seconds([*atlas, "init", ".", "--empty"], folder)
            ours.append(seconds([*atlas, "import", *files], folder))
            theirs.append(seconds([arguments.peer_python, "-c", PEER, *files], folder))
            size = (Path(folder) / "corpus.sqlite").stat().st_size
    print(f"atlas import: {min(ours):.2f} s, {size / 10**6:.1f} MB stored")
    print(f"pubmed_parser: {min(theirs):.2f} s")
    print(f"ratio of the best rounds: {min(ours) / min(theirs):.2f}")


if __name__ == "__main__":
    main()
