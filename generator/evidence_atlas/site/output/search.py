"""The search index. Pagefind reads a small card for each page, which is much quicker than pages."""

import subprocess
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.base.phrases import PhraseIndex, words
from evidence_atlas.site.output.page import Card, Page
from evidence_atlas.site.output.writer import Writer

FOLDER = "pagefind"

# Past this, results share files: fewer files to write, and a little more to fetch for each.
_MAX_RESULT_FILES = 4000
_UNUSED = ("*-ui.*", "pagefind-highlight.js", "wasm.unknown.pagefind")


class SearchIndex:
    def __init__(self, scratch: Path, synonyms: Iterable[Sequence[str]]) -> None:
        self._cards = Writer(scratch / "cards")
        self._synonyms = PhraseIndex(
            (name, " ".join(group)) for group in synonyms for name in group
        )

    def add(self, page: Page, card: Card) -> None:
        # A study is also found by the other names of what it mentions, at no cost to a search.
        own = words(f"{page.title} {page.description} {card.keywords}")
        others = dict.fromkeys(self._synonyms.values_in(own))
        filters = "".join(
            f'<i data-pagefind-filter="{name}[title]" title="{escape(value)}"></i>'
            for name, value in (("kind", card.kind), *card.filters)
        )
        shown = {"summary": page.description, "detail": card.detail}
        if card.prominence:
            shown[card.prominence] = f"{page.title} {card.keywords}"
        meta = "".join(
            f'<i data-pagefind-meta="{name}[title]" title="{escape(value)}"></i>'
            for name, value in shown.items()
            if value
        )
        text = " ".join((page.description, card.keywords, *others))
        self._cards.write(
            page.path,
            f'<html lang="en"><body><h1>{escape(page.title)}</h1><p>{escape(text)}</p>{meta}'
            f'{filters}<i data-pagefind-sort="date:{card.date or 0}"></i></body></html>',
        )

    def write(self, writer: Writer) -> None:
        from pagefind_bin import get_executable  # type: ignore[import-untyped]

        out = writer.folder / FOLDER
        options = ["--site", str(self._cards.folder), "--output-path", str(out), "--keep-index-url"]
        options += ["--max-fragments", str(_MAX_RESULT_FILES), "--quiet"]
        done = subprocess.run(
            [get_executable(), *options], capture_output=True, text=True, cwd=self._cards.folder
        )
        if done.returncode:
            cause = " ".join((done.stderr or done.stdout).split())
            raise AtlasError(f"Pagefind could not index the site: {cause}")
        for pattern in _UNUSED:
            for file in out.glob(pattern):
                file.unlink()
        writer.count(sum(file.stat().st_size for file in out.rglob("*.*")))
