"""An article's sentences, each with the papers that it cites."""

from collections.abc import Iterator
from typing import NamedTuple

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.citations.addresses import cited_by_address
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.citations.identifiers import cited_in, merged, without_citations
from evidence_atlas.domain.articles import Article, Block, BlockKind, Pointer
from evidence_atlas.reading.sentences import split_sentences

# Past this, a run of words is a table or a list, and not a sentence.
LONGEST_SENTENCE = 1_500

_SINGLE_QUOTE = regex(r"(?<![\w.,])'|(?<=[.?!])'")
_SHORT_MONTH = r"\b(?:Jan|Feb|Aug|Sept?|Oct|Nov|Dec)"
_ENDS_IN_INITIAL = regex(rf"(?:(?:[A-Z][a-z]+\.? |[A-Z]\. ?)[A-Z]|{_SHORT_MONTH})\.$")
_VITAMIN = regex(r"(?:Vitamin|Hepatitis|Group|Type|Influenza) [A-Z]\.$")
_AUTHOR_AND_YEAR = regex(
    r"\b([A-Z][\w'’-]{1,30})(?: et al\.?| (?:and|&) [A-Z][\w'’-]{1,30})?"
    r",? \(?((?:19|20)\d\d)[a-z]?[);]"
)
_MOST_CITATIONS = 8


class Sentence(NamedTuple):
    text: str
    bare: str
    """Without the identifiers and links written in it."""
    kind: BlockKind
    paragraph: int
    cites: tuple[Cited, ...] = ()
    by_footnote: bool = False
    link_words: str = ""
    """The words that carry its links to papers."""

    def names(self, paper: Cited) -> bool:
        return any(map(paper.is_same, self.cites))


def references_of(article: Article) -> list[Cited]:
    return [cited for _, cited in _references(article)]


def sentences_of(article: Article) -> list[Sentence]:
    references = list(_references(article))
    footnotes: dict[str, Cited] = {}
    for block, cited in references:
        for label in block.labels:
            footnotes.setdefault(f"#{label}", cited)
    listed = [cited for _, cited in references]
    return [
        _sentence(text, block.kind, paragraph, pointers, footnotes, listed)
        for paragraph, block in enumerate(article.blocks)
        if block.kind != "reference"
        for text, pointers in _split(block)
        if len(text) <= LONGEST_SENTENCE
    ]


def _references(article: Article) -> Iterator[tuple[Block, Cited]]:
    for block in article.blocks:
        if block.kind == "reference":
            written = cited_in(block.text)
            linked = filter(None, (cited_by_address(pointer.target) for pointer in block.pointers))
            line = without_citations(block.text[:LONGEST_SENTENCE])
            for cited in merged([*written, *linked]) or [Cited()]:
                yield block, cited._replace(reference=line)


def _split(block: Block) -> list[tuple[str, list[Pointer]]]:
    spans: list[tuple[int, int]] = []
    # The splitter knows only double quotation marks. The swap keeps every offset.
    text, end = _SINGLE_QUOTE.sub('"', block.text), 0
    for piece in split_sentences(text):
        start = text.index(piece, end)
        tail, end = text[max(0, end - 30) : end], start + len(piece)
        after_initial = _ENDS_IN_INITIAL.search(tail) and not _VITAMIN.search(tail)
        # A citation that stands after the full stop belongs to the sentence before it.
        if spans and (after_initial or _is_only_citation(piece)):
            start = spans.pop()[0]
        spans.append((start, end))
    return [
        (block.text[start:end], [one for one in block.pointers if start - 1 < one.at <= end])
        for start, end in spans
    ]


def _is_only_citation(piece: str) -> bool:
    bare = without_citations(piece[:LONGEST_SENTENCE])
    return bare != piece and len(bare.split()) < 3


def _sentence(
    text: str,
    kind: BlockKind,
    paragraph: int,
    pointers: list[Pointer],
    footnotes: dict[str, Cited],
    listed: list[Cited],
) -> Sentence:
    links = [(cited, one.words) for one in pointers if (cited := cited_by_address(one.target))]
    own = merged(cited_in(text))
    own += [cited for cited, _ in links if not any(map(cited.is_same, own))]
    noted = [footnotes[one.target] for one in pointers if one.target in footnotes]
    noted += _by_author_and_year(text, listed)
    cites = tuple(dict.fromkeys([*own, *noted]))[:_MOST_CITATIONS]
    words = " ".join(words for _, words in links)
    return Sentence(text, without_citations(text), kind, paragraph, cites, not own, words)


def _by_author_and_year(text: str, listed: list[Cited]) -> Iterator[Cited]:
    for name, year in _AUTHOR_AND_YEAR.findall(text) if listed else ():
        fits = [one for one in listed if one.reference.startswith(name) and year in one.reference]
        if len(fits) == 1:
            yield fits[0]
