"""`atlas build` against Hugo, Pagefind and MkDocs Material on the same pages, as whole processes.

The peers get each page's finished body and only put it in the shell. They do not read the corpus,
lay out a summary, score a product, or write the feeds and downloads, all of which `atlas` does.
"""

import argparse
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from pagefind_bin import get_executable

from benchmarks.timing import ATLAS, Timing, print_comparison, timed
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


def from_empty(command: list, folder: Path, out: Path, rounds: int) -> Timing:
    return timed(command, folder, rounds, lambda: shutil.rmtree(out, ignore_errors=True))


def one_after_the_other(first: Timing, then: Timing) -> Timing:
    cpu, memory = first.cpu_seconds + then.cpu_seconds, max(first.megabytes, then.megabytes)
    return Timing(first.seconds + then.seconds, cpu, memory)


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
        build = [*ATLAS, "build", "--out", site]
        whole = from_empty(build, arguments.atlas, site, rounds)
        bare = from_empty([*build, "--no-search"], arguments.atlas, site, rounds)
        prepare_peers(site, hugo, mkdocs)
        by_hugo = from_empty([arguments.hugo, "--quiet"], hugo, hugo / "public", rounds)
        index = [get_executable(), "--site", "public", "--silent"]
        indexing = from_empty(index, hugo, hugo / "public/pagefind", rounds)
        comparisons = [
            ("atlas build --no-search", bare, "Hugo", by_hugo),
            (
                "atlas build",
                whole,
                "Hugo, then Pagefind",
                one_after_the_other(by_hugo, indexing),
            ),
        ]
        if arguments.mkdocs:
            peer = timed([sys.executable, "-m", "mkdocs", "build", "--quiet"], mkdocs)
            comparisons.append(("atlas build --no-search", bare, "MkDocs Material", peer))
        pages = len(list(hugo.glob("public/*/*.html")))
    print(f"{pages:,} pages")
    for comparison in comparisons:
        print_comparison(*comparison)


if __name__ == "__main__":
    main()
