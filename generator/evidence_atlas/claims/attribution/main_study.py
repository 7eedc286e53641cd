"""The one study that an article is about."""

from collections.abc import Sequence

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import words
from evidence_atlas.claims.attribution.cues import STUDY
from evidence_atlas.claims.attribution.threads import Line
from evidence_atlas.claims.citations import prose
from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.claims.sentences import Sentence

_LINKS_TO_A_STUDY = regex(
    rf"\b(?:{STUDY}|research|findings?|results|publish\w+|f(?:ou|i)nds?|report\w+|journal|here"
    r"|researchers|scientists|doi|https?|show\w*|suggest\w*)\b"
)
_PUBLISHED = regex(r"\b(?:publish(?:ed|ing)|journal|writing in|appear(?:s|ed) in)\b")
_MOST_SENTENCES_DESCRIBING = 12
_SHORTEST_TELLING_WORD = 5
_CLEAR_LEAD = 2


def main_study(lines: Sequence[Line], references: Sequence[Cited], date: str) -> Cited | None:
    """As the article cites it, or else as it describes it. None if it has no main study."""
    own = [line.sentence for line in lines if line.is_on_main_study]
    headline = [line.sentence for line in lines if line.sentence.kind == "headline"]
    description = described([*headline, *own], date)
    announced = [cited for sentence in own for cited in _announced(sentence, own[0])]
    if exact := [cited for cited in announced if cited.doi or cited.pmid or cited.pmcid]:
        return exact[0]
    elsewhere = {cited for line in lines if not _may_be_main(line) for cited in line.sentence.cites}
    listed = _listed([one for one in references if one not in elsewhere], description, bool(own))
    if listed and listed.identifiers:
        return listed
    if cited := next(iter(announced), None) or listed or _only_citation(lines, description):
        return cited if cited.identifiers else cited.joined(description)
    return description if own else None


def described(sentences: Sequence[Sentence], article_date: str = "") -> Cited:
    texts = [sentence.bare for sentence in sentences]
    year = next(filter(None, map(prose.year_in, texts)), None)
    years: tuple[int, ...] = (year,) if year else ()
    if not year and article_date:
        # A paper is often online the year before its issue, and old news is still told as new.
        years = tuple(range(int(article_date[:4]) - 1, int(article_date[:4]) + 2))
    return Cited(
        reference=next(filter(None, map(prose.title_in, texts)), ""),
        journal=next(filter(None, map(prose.journal_in, texts)), ""),
        authors=tuple(dict.fromkeys(name for text in texts for name in prose.authors_in(text))),
        years=years,
        about=" ".join(texts[:_MOST_SENTENCES_DESCRIBING]),
    )


def _announced(sentence: Sentence, first: Sentence) -> Sequence[Cited]:
    """A sentence on the study can also link a method or a definition, which is another paper."""
    link_words = sentence.link_words.lower()
    is_announcement = (
        not link_words
        or sentence is first
        or _LINKS_TO_A_STUDY.search(link_words)
        or _PUBLISHED.search(sentence.bare.lower())
    )
    return sentence.cites if is_announcement else ()


def _may_be_main(line: Line) -> bool:
    return line.digression is None and line.voice not in ("background", "outsider")


def _listed(references: Sequence[Cited], description: Cited, has_study: bool) -> Cited | None:
    """The entry of the reference list that the story describes."""
    if len(references) == 1:
        return references[0]
    if not references or not has_study:
        return None
    for clue in (*description.authors, description.journal):
        named = [one for one in references if clue and clue.lower() in one.reference.lower()]
        if named:
            # A commentary in the same issue is listed after the paper.
            return _nearest(named, description.about) or named[0]
    return _nearest(references, description.about)


def _nearest(references: Sequence[Cited], about: str) -> Cited | None:
    told = {word for word in words(about) if len(word) >= _SHORTEST_TELLING_WORD}
    shared = [len(told.intersection(words(one.reference))) for one in references]
    best, second, *_ = [*sorted(shared, reverse=True), 0]
    return references[shared.index(best)] if best >= second + _CLEAR_LEAD else None


def _only_citation(lines: Sequence[Line], description: Cited) -> Cited | None:
    """The article's one citation, unless the text speaks of a study that may be another."""
    citing = [line for line in lines if line.sentence.cites]
    first = citing[0].sentence.cites[0] if citing else None
    if not first or not all(first.is_same(one) for line in citing for one in line.sentence.cites):
        return None
    announces = any(line.is_on_main_study and line.voice != "the_study" for line in lines)
    if not announces and not description.journal:
        return first if citing[0].voice not in ("background", "outsider", "earlier_work") else None
    is_formal = not citing[0].sentence.link_words
    return first if is_formal and _may_be_main(citing[0]) else None
