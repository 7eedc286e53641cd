"""`atlas import` against pubmed_parser and `atlas dedupe` against bib-dedupe, as whole processes.

Ours stores what it parses, and pubmed_parser only parses.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.common import parser, pubmed_files
from benchmarks.timing import ATLAS, print_comparison, timed

PUBMED_PARSER = """
import sys, pubmed_parser
for path in sys.argv[1:]:
    for _ in pubmed_parser.parse_medline_xml(path):
        pass
"""
BIB_DEDUPE = """
import sys, pandas
from bib_dedupe.bib_dedupe import block, cluster, match, prep
records = pandas.read_json(sys.argv[1], lines=True, dtype=False).drop(columns="cluster")
records["year"] = records["year"].astype("Int64").astype("string").fillna("")
records = records.rename(columns={"id": "ID"}).astype(str).assign(ENTRYTYPE="article")
print(cluster(match(block(prep(records)))))
"""


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--peer-python", default=sys.executable, help="one that has the peers")
    options.add_argument("--rounds", type=int, default=3)
    arguments = options.parse_args()
    data, rounds, peer = arguments.data.resolve(), arguments.rounds, arguments.peer_python
    pubmed = pubmed_files(data)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        timed([*ATLAS, "init", ".", "--empty"], folder)
        empty = shutil.copyfile(folder / "corpus.sqlite", folder / "empty.sqlite")

        def reset() -> None:
            shutil.copyfile(empty, folder / "corpus.sqlite")

        for label, files in (("all files", pubmed), (pubmed[0].name, pubmed[:1])):
            ours = timed([*ATLAS, "import", *files], folder, rounds, reset)
            theirs = timed([peer, "-c", PUBMED_PARSER, *files], folder, rounds)
            print_comparison(f"atlas import, {label}", ours, "pubmed_parser", theirs)
        for path in sorted((data / "trials").glob("dedup_*")):
            ours = timed([*ATLAS, "dedupe", path, "--json"], folder, rounds)
            theirs = timed([peer, "-c", BIB_DEDUPE, path], folder, rounds)
            print_comparison(f"atlas dedupe, {path.name}", ours, "bib-dedupe", theirs)


if __name__ == "__main__":
    main()
