"""Whether a paper is the one that a reference line or a description in prose means."""

import re
from collections import Counter
from collections.abc import Callable, Mapping

from evidence_atlas.claims.citations.cited import Cited
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.works import Citation
from evidence_atlas.literature.normalise.authors import family_key
from evidence_atlas.literature.normalise.folding import folded_words
from evidence_atlas.literature.normalise.journals import same_journal
from evidence_atlas.reading.sentences import split_sentences
from evidence_atlas.wording.clauses import without_attribution
from evidence_atlas.wording.terms import Lexicon, share_found
from evidence_atlas.wording.tokens import tokens_of

_SHORTEST_TITLE = 4
_FEWEST_SHARED_TOPICS = 2
# The share of the title's topic words that the article must use.
_WITH_AN_AUTHOR, _WITHOUT_AN_AUTHOR = 0.25, 0.5
_COUNT = re.compile(r"\b(?!(?:19|20)\d\d\b)[1-9][\d,]{1,8}[1-9]\b")


def is_searchable(cited: Cited) -> bool:
    """One clue alone fits too many papers, even if we happen to hold only one of them."""
    return bool(cited.reference) or sum(map(bool, (cited.journal, cited.authors, cited.years))) > 1


def only_fit(
    cited: Cited,
    candidates: Mapping[str, Citation],
    paper_of: Callable[[str], Paper],
    lexicon: Lexicon,
) -> tuple[str, bool] | None:
    """The one candidate that fits, and whether more than journal, date and subject shows it."""
    line = f" {' '.join(folded_words(cited.reference))} "
    titled = [name for name, one in candidates.items() if line.strip() and _is_titled_in(one, line)]
    if titled:
        return (titled[0], True) if len(titled) == 1 else None
    if not is_searchable(cited._replace(reference="")):
        return None
    told = lexicon.keys(tokens_of(cited.about))
    fits = {}
    for name, citation in candidates.items():
        if _details_fit(cited, citation):
            topics = [term for term in lexicon.terms(tokens_of(citation.title)) if term.is_topic]
            needed = _WITH_AN_AUTHOR if cited.authors else _WITHOUT_AN_AUTHOR
            shared = sum(1 for term in topics if term.keys & told)
            if (
                shared >= min(_FEWEST_SHARED_TOPICS, len(topics))
                and share_found(topics, told) >= needed
            ):
                fits[name] = citation
    if len(fits) != 1:
        return None
    (name,) = fits
    return name, bool(cited.authors) or _share_a_count(cited.about, paper_of(name).abstract)


def telling_words(about: str, lexicon: Lexicon) -> list[str]:
    """The topic words of a description, most often used first."""
    said = (without_attribution(sentence) for sentence in split_sentences(about))
    topics = Counter(term.word for one in said for term in lexicon.terms(one) if term.is_topic)
    return [word for word, _ in topics.most_common()]


def _is_titled_in(citation: Citation, line: str) -> bool:
    title = folded_words(citation.title)
    return len(title) >= _SHORTEST_TITLE and f" {' '.join(title)} " in line


def _details_fit(cited: Cited, citation: Citation) -> bool:
    if cited.years and citation.year not in cited.years:
        return False
    if cited.journal and not same_journal(cited.journal, citation.journal):
        return False
    named = set(map(family_key, cited.authors))
    return not named or not named.isdisjoint(map(family_key, citation.authors))


def _share_a_count(told: str, abstract: str) -> bool:
    """Such as the number of participants."""
    counts = [{one.replace(",", "") for one in _COUNT.findall(text)} for text in (told, abstract)]
    return not counts[0].isdisjoint(counts[1])
