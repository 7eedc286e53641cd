"""The rules that say whether two records are one paper."""

from enum import IntEnum

from evidence_atlas.literature.dedupe import likeness
from evidence_atlas.literature.dedupe.likeness import Titles, equal
from evidence_atlas.literature.dedupe.profiles import TO_JOURNAL_VERSION, TO_PREPRINT, Profile

_MOST_YEARS_TO_PUBLICATION = 4
# A paper with one of these in its title is not the journal version of a preprint without it.
_GENRE_WORDS = frozenset({"protocol", "pilot", "secondary", "review", "rationale", "qualitative"})
_REISSUES = TO_JOURNAL_VERSION | TO_PREPRINT | {"republished_in", "republished_of"}


class Match(IntEnum):
    """Why two records are one, surest first."""

    PMID = 1
    IDENTIFIER = 2
    LINKED_VERSION = 3
    SAME_PLACE = 4
    DESCRIPTION = 5
    VERSION = 6
    SUSPECTED = 7
    """Too alike to publish both unseen, and not sure enough to merge."""


def match(a: Profile, b: Profile) -> Match | None:
    if _linked_as_versions(a, b) or _linked_as_versions(b, a):
        return Match.LINKED_VERSION
    if share_identifier(a, b):
        if plainly_conflict(a, b):
            return None
        return Match.PMID if equal(a.citation.pmid, b.citation.pmid) else Match.IDENTIFIER
    if "curated" in (a.citation.origin, b.citation.origin) or not (a.title and b.title):
        return None
    if a.preprint or b.preprint:
        return Match.VERSION if _versions(a, b) else None
    if not _identifiers_differ(a, b) and (found := _by_description(a, b)):
        return found
    return Match.SUSPECTED if _suspicious(a, b) else None


def incompatible(a: Profile, b: Profile, reason: Match) -> bool:
    """Whether these two must stay apart, though a third record matches both for `reason`."""
    if share_identifier(a, b):
        return plainly_conflict(a, b)
    if a.preprint != b.preprint:
        return False
    if a.preprint:
        return reason > Match.LINKED_VERSION and not _versions(a, b)
    if reason <= Match.IDENTIFIER:
        return plainly_conflict(a, b)
    return _identifiers_differ(a, b) or (_elsewhere(a, b) and not _by_description(a, b))


def share_identifier(a: Profile, b: Profile) -> bool:
    return any(key in b.identifiers for key in a.identifiers)


def plainly_conflict(a: Profile, b: Profile) -> bool:
    """Whether a shared identifier must be a slip, or the DOI of a whole book of abstracts."""
    titles = likeness.titles(a, b)
    if titles is None or "curated" in (a.citation.origin, b.citation.origin):
        return False
    authors, pages = likeness.authors(a, b), likeness.first_pages(a, b)
    if equal(a.citation.pmid, b.citation.pmid):
        return titles is Titles.UNRELATED and authors is False
    if titles is Titles.SAME:
        return authors is False and pages is False
    if likeness.different_parts(a, b):
        return True
    if titles is Titles.EXTENDED or likeness.title_ratio(a, b) >= 0.92:
        return pages is False and (authors is False or a.meeting_abstract or b.meeting_abstract)
    return authors is False or pages is False or a.meeting_abstract or b.meeting_abstract


def _identifiers_differ(a: Profile, b: Profile) -> bool:
    one, other = a.citation, b.citation
    if False in (equal(one.pmid, other.pmid), equal(one.pmcid, other.pmcid)):
        return True
    return equal(one.doi, other.doi) is False and not _one_meeting_abstract(a, b)


def _one_meeting_abstract(a: Profile, b: Profile) -> bool:
    """Databases give an abstract its own DOI, its session's or its book's; its page is surer."""
    return bool(
        (a.meeting_abstract or b.meeting_abstract)
        and a.title == b.title
        and a.families == b.families
        and likeness.first_pages(a, b)
        and likeness.journals(a, b)
    )


def _misprinted_page(a: Profile, b: Profile) -> bool:
    """One long title and one team in one issue: a slip in a page, or an abstract listed twice."""
    if len(a.words) < 5 or likeness.year_gap(a, b) != 0 or likeness.issues(a, b) is False:
        return False
    same_end = len(a.pages) == len(b.pages) == 2 and a.pages[1] == b.pages[1]
    if not same_end and max(a.page_count, b.page_count) > 2:
        return False
    return bool(
        equal(a.volume, b.volume) is not False
        and likeness.journals(a, b)
        and likeness.titles(a, b) is Titles.SAME
        and likeness.same_first_author(a, b)
        and min(len(a.families), len(b.families)) > 1
        and likeness.authors(a, b)
    )


def _elsewhere(a: Profile, b: Profile) -> bool:
    """Whether they were printed in different places."""
    volumes, pages = equal(a.volume, b.volume), likeness.first_pages(a, b)
    if pages is False or (likeness.year_gap(a, b) or 0) > 1:
        return True
    if volumes and pages:
        return False
    if likeness.journals(a, b) is False and not volumes:
        return True
    if pages:
        return bool(likeness.year_gap(a, b)) and None not in (a.volume, b.volume)
    return volumes is False or likeness.issues(a, b) is False or _abstract_and_paper(a, b)


def _abstract_and_paper(a: Profile, b: Profile) -> bool:
    abstract, other = (a, b) if a.meeting_abstract else (b, a)
    return abstract.meeting_abstract and other.page_count > 2 and not other.in_supplement


def _by_description(a: Profile, b: Profile) -> Match | None:
    if likeness.different_parts(a, b):
        return None
    if _elsewhere(a, b):
        slip = likeness.first_pages(a, b) is False and _misprinted_page(a, b)
        return Match.DESCRIPTION if slip else None
    authors = likeness.authors(a, b)
    if authors is False:
        return None
    if likeness.first_pages(a, b) and (equal(a.volume, b.volume) or likeness.journals(a, b)):
        return Match.SAME_PLACE if _same_at_one_place(a, b, authors) else None
    return Match.DESCRIPTION if _same_without_pages(a, b, authors) else None


def _same_at_one_place(a: Profile, b: Profile, authors: bool | None) -> bool:
    titles = likeness.titles(a, b)
    if titles is Titles.SAME:
        return bool(authors or a.distinctive or likeness.journals(a, b))
    if not authors:
        return titles is Titles.EXTENDED and min(a.page_count, b.page_count) > 2
    if titles is Titles.EXTENDED:
        return True
    if a.pages[0] == 1 or max(a.page_count, b.page_count) <= 2:
        # One page holds several of a group's abstracts, and many online papers start on page 1.
        return likeness.title_ratio(a, b) >= 0.95 and not likeness.swap_a_word(a, b)
    # The same authors over the same pages wrote one paper, even if one title is a translation.
    return titles is Titles.ALIKE or (a.pages == b.pages and bool(likeness.journals(a, b)))


def _same_without_pages(a: Profile, b: Profile, authors: bool | None) -> bool:
    titles, gap = likeness.titles(a, b), likeness.year_gap(a, b)
    journals, volumes = likeness.journals(a, b), equal(a.volume, b.volume)
    if titles is Titles.EXTENDED:
        return bool(authors and journals and volumes and likeness.issues(a, b) and not gap)
    if titles is not Titles.SAME:
        return False
    if gap:
        # A paper that is online in one year may be given its volume in the next.
        ahead_of_print = (a.volume is None) != (b.volume is None)
        abstract = a.meeting_abstract or b.meeting_abstract
        return bool(authors and journals and (volumes or (ahead_of_print and not abstract)))
    if a.distinctive:
        return bool(authors) or len(a.words) >= 6 or bool(journals and gap == 0)
    if authors:
        return gap == 0 and (bool(journals) or len(a.words) > 1)
    return bool(len(a.words) > 2 and journals and volumes and likeness.issues(a, b))


def _linked_as_versions(preprint: Profile, article: Profile) -> bool:
    """PubMed also links a review to its update, so one side must be a preprint."""
    if not preprint.preprint or not (preprint.citation.relations or article.citation.relations):
        return False
    return any(key in article.identifiers for key in preprint.targets(TO_JOURNAL_VERSION)) or any(
        key in preprint.identifiers for key in article.targets(TO_PREPRINT)
    )


def _versions(a: Profile, b: Profile) -> bool:
    """Whether a preprint and another record are one paper, going by title and authors."""
    wording = 1.0 if a.title == b.title else likeness.shared_wording(a, b)
    if wording < 0.5 or likeness.different_parts(a, b):
        return False
    authors = likeness.authors(a, b)
    if authors is False or (authors is None and len(a.words) < 8):
        return False
    preprint, article = (a, b) if a.preprint else (b, a)
    if not article.preprint and not _could_follow(preprint, article):
        return False
    if likeness.titles(a, b) is Titles.SAME:
        return True
    if article.preprint or _GENRE_WORDS.intersection(set(a.words) ^ set(b.words)):
        return False
    sizes = sorted((len(a.families), len(b.families)))
    same_team = (likeness.author_overlap(a, b) or 0) >= 0.8 and sizes[0] >= 0.6 * sizes[1]
    return same_team and likeness.same_first_author(a, b) and likeness.reworded(a, b)


def _could_follow(preprint: Profile, article: Profile) -> bool:
    named = {key.partition(":")[0] for key in preprint.targets(TO_JOURNAL_VERSION)}
    if any(key.partition(":")[0] in named for key in article.identifiers):
        return _linked_as_versions(preprint, article)
    posted, published = preprint.citation.year, article.citation.year
    in_time = not (posted and published) or -1 <= published - posted <= _MOST_YEARS_TO_PUBLICATION
    return in_time and not article.meeting_abstract


def _suspicious(a: Profile, b: Profile) -> bool:
    """One title, team and year under two identifiers or in two journals."""
    if likeness.year_gap(a, b) != 0 or likeness.title_ratio(a, b) < 0.9 or len(a.words) < 2:
        return False
    if likeness.titles(a, b) is not Titles.SAME or not likeness.authors(a, b):
        return False
    if _reissues(a, b) or _reissues(b, a):
        return False
    # A journal reuses a title for a column, or for a letter and its answer.
    return not (likeness.journals(a, b) and _elsewhere(a, b))


def _reissues(a: Profile, b: Profile) -> bool:
    return any(key in b.identifiers for key in a.targets(_REISSUES))
