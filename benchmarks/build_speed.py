"""`atlas build` against Hugo, Pagefind and MkDocs Material on the same pages, as whole processes.

The peers get each page's finished body and only put it in the shell. They do not read the corpus,
lay out a summary, score a product, or write the feeds and downloads, all of which `atlas` does.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from pagefind_bin import get_executable

from evidence_atlas.site import paths

PAGE = re.compile(
    r'(?P<opening>.*?)<title>(?P<title>.*?)</title>(?P<head>.*?)(?P<header><link rel="stylesheet"'
    r'.*?<div id="content">)(?P<body>.*)(?P<closing></div></div></main>)(?P<footer>.*)',
    re.S,
)
HUGO_SETTINGS = {
    "uglyURLs": True,
    "disableKinds": ["home", "section", "taxonomy", "term", "rss"],
    "security": {"allowContent": [".*"]},
}


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """Of the largest single process."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.2f} s of CPU)"


def timed(command: list, folder: Path, out: Path | None, rounds: int) -> Timing:
    """The quickest round, each into an empty folder."""
    timings = []
    for _ in range(rounds):
        if out:
            shutil.rmtree(out, ignore_errors=True)
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{command} failed")
        cpu = usage.ru_utime + usage.ru_stime
        timings.append(Timing(time.perf_counter() - started, cpu, usage.ru_maxrss / 1000))
    return min(timings)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def prepare_peers(site: Path, hugo: Path, mkdocs: Path) -> None:
    for file in site.glob("*/*.html"):
        if page := PAGE.fullmatch(file.read_text(encoding="utf-8")):
            name = file.relative_to(site)
            own = {part: page[part] for part in ("head", "footer")}
            about = json.dumps({"title": page["title"], "params": own})
            write(hugo / "content" / name, f"{about}\n{page['body']}")
            write(mkdocs / "docs" / name.with_suffix(".md"), page["body"])
    shell = PAGE.fullmatch((site / paths.DOWNLOADS).read_text(encoding="utf-8"))
    layout = (
        f"{shell['opening']}<title>{{{{ .Title }}}}</title>{{{{ .Params.head | safeHTML }}}}"
        f"{shell['header']}{{{{ .Content }}}}{shell['closing']}{{{{ .Params.footer | safeHTML }}}}"
    )
    write(hugo / "layouts/single.html", layout)
    write(hugo / "hugo.json", json.dumps(HUGO_SETTINGS))
    write(mkdocs / "docs/index.md", "# Home")
    settings = {"site_name": "Peer", "theme": "material", "nav": ["index.md"], "plugins": []}
    write(mkdocs / "mkdocs.yml", json.dumps(settings))


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--atlas", type=Path, required=True, help="an atlas that has been run")
    options.add_argument("--hugo", default="hugo", help="Hugo's executable")
    options.add_argument("--rounds", type=int, default=3)
    options.add_argument("--mkdocs", action="store_true", help="time MkDocs too, which is slow")
    arguments = options.parse_args()
    rounds = arguments.rounds
    with tempfile.TemporaryDirectory() as name:
        site, hugo, mkdocs = (Path(name, part) for part in ("site", "hugo", "mkdocs"))
        build = [sys.executable, "-m", "evidence_atlas", "build", "--out", site]
        whole = timed(build, arguments.atlas, site, rounds)
        bare = timed([*build, "--no-search"], arguments.atlas, site, rounds)
        prepare_peers(site, hugo, mkdocs)
        by_hugo = timed([arguments.hugo, "--quiet"], hugo, hugo / "public", rounds)
        index = [get_executable(), "--site", "public", "--silent"]
        indexing = timed(index, hugo, hugo / "public/pagefind", rounds)
        comparisons = [
            ("atlas build --no-search", bare, "Hugo", by_hugo),
            (
                "atlas build",
                whole,
                "Hugo, then Pagefind",
                Timing(*map(sum, zip(by_hugo, indexing, strict=True))),
            ),
        ]
        if arguments.mkdocs:
            peer = timed([sys.executable, "-m", "mkdocs", "build", "--quiet"], mkdocs, None, 1)
            comparisons.append(("atlas build --no-search", bare, "MkDocs Material", peer))
        pages = len(list(hugo.glob("public/*/*.html")))
    print(f"{pages:,} pages. Largest process, without search: {bare.megabytes:.0f} MB")
    for work, ours, peer_name, theirs in comparisons:
        print(f"{work}: {ours}. {peer_name}: {theirs}. Ratio {ours.seconds / theirs.seconds:.2f}")


if __name__ == "__main__":
    main()
