"""Whether a preprint and another record are versions of one paper."""

from evidence_atlas.literature.dedupe import likeness
from evidence_atlas.literature.dedupe.profiles import TO_JOURNAL_VERSION, TO_PREPRINT, Profile

_MOST_YEARS_TO_PUBLICATION = 4
# A paper with one of these in its title is not the journal version of a preprint without it.
_GENRE_WORDS = frozenset({"protocol", "pilot", "secondary", "review", "rationale", "qualitative"})


def linked_as_versions(preprint: Profile, article: Profile) -> bool:
    """PubMed also links a review to its update, so one side must be a preprint."""
    if not preprint.preprint or not (preprint.citation.relations or article.citation.relations):
        return False
    return any(key in article.identifiers for key in preprint.targets(TO_JOURNAL_VERSION)) or any(
        key in preprint.identifiers for key in article.targets(TO_PREPRINT)
    )


def alike_as_versions(a: Profile, b: Profile) -> bool:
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
    if likeness.same_title(a, b):
        return True
    if article.preprint or _GENRE_WORDS.intersection(set(a.words) ^ set(b.words)):
        return False
    sizes = sorted((len(a.families), len(b.families)))
    same_team = (likeness.author_overlap(a, b) or 0) >= 0.8 and sizes[0] >= 0.6 * sizes[1]
    return same_team and likeness.same_first_author(a, b) and likeness.reworded(a, b)


def _could_follow(preprint: Profile, article: Profile) -> bool:
    named = {key.partition(":")[0] for key in preprint.targets(TO_JOURNAL_VERSION)}
    if any(key.partition(":")[0] in named for key in article.identifiers):
        return linked_as_versions(preprint, article)
    posted, published = preprint.citation.year, article.citation.year
    in_time = not (posted and published) or -1 <= published - posted <= _MOST_YEARS_TO_PUBLICATION
    return in_time and not article.meeting_abstract
