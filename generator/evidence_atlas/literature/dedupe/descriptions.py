"""Whether two records with no identifier in common describe one publication."""

from evidence_atlas.literature.dedupe import likeness
from evidence_atlas.literature.dedupe.likeness import Titles
from evidence_atlas.literature.dedupe.profiles import Profile


def same_by_description(a: Profile, b: Profile) -> bool:
    if likeness.different_parts(a, b):
        return False
    if elsewhere(a, b):
        return likeness.first_pages(a, b) is False and _misprinted_page(a, b)
    authors = likeness.authors(a, b)
    if likeness.first_pages(a, b) and (likeness.volumes(a, b) or likeness.journals(a, b)):
        return _same_at_one_place(a, b, authors)
    return authors is not False and _same_without_pages(a, b, authors)


def elsewhere(a: Profile, b: Profile) -> bool:
    """Whether they were printed in different places."""
    volumes, pages = likeness.volumes(a, b), likeness.first_pages(a, b)
    if volumes and pages and likeness.journals(a, b):
        return False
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


def _misprinted_page(a: Profile, b: Profile) -> bool:
    """One long title and one team in one issue: a slip in a page, or an abstract listed twice."""
    if len(a.words) < 5 or likeness.year_gap(a, b) != 0 or likeness.issues(a, b) is False:
        return False
    same_end = len(a.pages) == len(b.pages) == 2 and a.pages[1] == b.pages[1]
    overlap = max(a.pages[0], b.pages[0]) < min(a.pages[-1], b.pages[-1])
    # A columnist may reuse a title within a year; a team does not.
    brief = max(a.page_count, b.page_count) <= 2 and min(len(a.families), len(b.families)) > 1
    if not (same_end or overlap or brief):
        return False
    return bool(
        likeness.volumes(a, b) is not False
        and likeness.journals(a, b)
        and likeness.same_title(a, b)
        and likeness.same_first_author(a, b)
        and likeness.authors(a, b)
    )


def _same_at_one_place(a: Profile, b: Profile, authors: bool | None) -> bool:
    titles = likeness.titles(a, b)
    if authors is False:
        # Letters share a title and a page or two. Over more pages, the names must be garbled.
        return titles is Titles.SAME and a.pages == b.pages and a.page_count > 4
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
    journals, volumes = likeness.journals(a, b), likeness.volumes(a, b)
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
