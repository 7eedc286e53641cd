"""PubMed files of a chosen size, from real records and altered copies of them."""

import gzip
import random
import re
from pathlib import Path

from benchmarks.common import pubmed_files

# With its notices and duplicates, this many records make about 6,129 studies.
RECORDS = 6_230
NEW_RECORDS = 30

_ARTICLE = re.compile(r"<PubmedArticle>.*?</PubmedArticle>", re.S)
_TREES = ["alder", "birch", "cedar", "hazel", "larch", "maple", "rowan", "spruce", "willow"]


def altered(article: str, copy: int) -> str:
    """Another paper with the same abstract: its identifiers, title and authors all differ."""
    if not copy:
        return article
    tree = _TREES[copy - 1]
    changes = [
        (r'(<PMID[^>]*>|IdType="pubmed">)(\d+)', lambda m: f"{m[1]}{copy}{m[2]:0>8}"),
        (r'(IdType="doi"[^>]*>[^<]+)', rf"\1.{tree}"),
        (r"PMC(\d+)", lambda m: f"PMC{copy}{m[1]:0>8}"),
        (r"NCT0(\d{7})", rf"NCT{copy}\1"),
        (r"<LastName>", f"<LastName>{tree.title()}"),
        (r"(<ArticleTitle[^>]*>)(.*?)\.?(</ArticleTitle>)", rf"\1\2, {tree} cohort\3"),
    ]
    for pattern, replacement in changes:
        article = re.sub(pattern, replacement, article)
    return article


def write_files(data: Path, folder: Path, copies: int) -> tuple[dict[str, Path], Path]:
    """A file for each collection, so that every study gets a page, and one of a day's news."""
    articles = []
    for path in pubmed_files(data):
        collection = "mecfs" if path.name.startswith(("mecfs", "long-covid")) else "supplements"
        text = gzip.decompress(path.read_bytes()).decode()
        articles += [(collection, article) for article in _ARTICLE.findall(text)]
    random.Random(0).shuffle(articles)
    files = {name: folder / f"{name}.xml" for name in ("mecfs", "supplements")}
    for name, path in files.items():
        own = [article for collection, article in articles[:RECORDS] if collection == name]
        _write(path, (altered(article, copy) for copy in range(copies) for article in own))
    news = folder / "news.xml"
    _write(news, (article for _, article in articles[RECORDS : RECORDS + NEW_RECORDS]))
    return files, news


def _write(path: Path, articles) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("<PubmedArticleSet>\n")
        file.writelines(f"{article}\n" for article in articles)
        file.write("</PubmedArticleSet>\n")
