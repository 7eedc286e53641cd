"""The articles of `content/articles/`, from their files or from their stored copies."""

from typing import TYPE_CHECKING

from evidence_atlas.base.errors import InputError
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.citations.identifiers import cited_by_identifier
from evidence_atlas.claims.text import read_article, with_details
from evidence_atlas.content.articles import ListedArticle
from evidence_atlas.domain.articles import Article

if TYPE_CHECKING:
    from evidence_atlas.corpus import Corpus


def text_of(listed: ListedArticle, corpus: "Corpus") -> Article | None:
    """None for an address that has not been fetched."""
    if listed.url is None:
        return read_article(listed.path)
    stored = corpus.documents.get("article", listed.url, Article)
    return with_details(stored, listed.details) if stored else None


def source_given(article: Article, name: object) -> Cited | None:
    """`name` is the article's file, for the message."""
    cited = cited_by_identifier(article.source) if article.source else None
    if article.source and not cited:
        cause = f"source: '{article.source}' is not a DOI, PMID, PMCID or registration number"
        raise InputError(str(name), cause)
    return cited
