"""What a reader downloads: a study page, its first load, and a first search.

Measures a built site in Chromium, served with gzip as GitHub Pages serves it.
"""

import argparse
import gzip
import shutil
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from evidence_atlas.site import paths
from evidence_atlas.site.server import SiteServer, serving

SEARCHES = (
    "q=fatigue",
    "q=post-exertional malaise",
    "q=magnesium glycinate sleep",
    "q=brain fog&design=Cohort study&order=newest",
)


def count_bytes(server: SiteServer) -> list[int]:
    """Has the server note the size of each reply, which also catches those to a web worker."""
    sizes = []

    class Counting(server.RequestHandlerClass):
        def send_header(self, keyword: str, value: str) -> None:
            if keyword == "Content-Length":
                sizes.append(int(value))
            super().send_header(keyword, value)

    server.RequestHandlerClass = Counting
    return sizes


def transferred(browser: Browser, sizes: list[int], url: str, until: str) -> float:
    """Kilobytes, with an empty cache."""
    sizes.clear()
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector(until)
        page.wait_for_load_state("networkidle")
    return sum(sizes) / 1000


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--site", type=Path, required=True, help="a folder from `atlas build`")
    site = arguments.parse_args().site
    pages = {
        file.relative_to(site).as_posix(): len(gzip.compress(body, 6)) / 1000
        for file in site.glob(paths.study_path("*"))
        if b'<article class="study' in (body := file.read_bytes())
    }
    heaviest = max(pages, key=pages.__getitem__)
    print(f"{len(pages):,} study pages")
    usual, most = median(pages.values()), pages[heaviest]
    print(f"HTML, gzipped: median {usual:.1f} KB, most {most:.1f} KB (target 8)")
    with serving(site, prefix="/atlas/") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        sizes = count_bytes(server)
        load = transferred(browser, sizes, server.url + heaviest, "h1")
        print(f"First load of the heaviest: {load:.0f} KB (target 100)")
        for query in SEARCHES:
            url = f"{server.url}{paths.SEARCH}?{query}"
            total = transferred(browser, sizes, url, "#status:not(:empty)")
            print(f"First search, with its page, {query}: {total:.0f} KB (target 300)")


if __name__ == "__main__":
    main()
