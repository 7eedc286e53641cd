"""The rules that say whether two records are one paper."""

from enum import IntEnum

from evidence_atlas.literature.dedupe import likeness
from evidence_atlas.literature.dedupe.descriptions import elsewhere, same_by_description
from evidence_atlas.literature.dedupe.likeness import Titles, equal
from evidence_atlas.literature.dedupe.profiles import TO_JOURNAL_VERSION, TO_PREPRINT, Profile
from evidence_atlas.literature.dedupe.versions import alike_as_versions, linked_as_versions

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
    either_is_preprint = a.preprint or b.preprint
    if either_is_preprint and (linked_as_versions(a, b) or linked_as_versions(b, a)):
        return Match.LINKED_VERSION
    if share_identifier(a, b):
        if plainly_conflict(a, b):
            return None
        return Match.PMID if equal(a.citation.pmid, b.citation.pmid) else Match.IDENTIFIER
    if "curated" in (a.citation.origin, b.citation.origin) or not (a.title and b.title):
        return None
    if either_is_preprint:
        return Match.VERSION if alike_as_versions(a, b) else None
    if not _identifiers_differ(a, b) and same_by_description(a, b):
        return Match.SAME_PLACE if likeness.first_pages(a, b) else Match.DESCRIPTION
    return Match.SUSPECTED if _suspicious(a, b) else None


def incompatible(a: Profile, b: Profile, reason: Match) -> bool:
    """Whether these two must stay apart, though a third record matches both for `reason`."""
    if share_identifier(a, b):
        return plainly_conflict(a, b)
    if a.preprint != b.preprint:
        return False
    if a.preprint:
        return reason > Match.LINKED_VERSION and not alike_as_versions(a, b)
    if reason <= Match.IDENTIFIER:
        return plainly_conflict(a, b)
    return _identifiers_differ(a, b) or (elsewhere(a, b) and not same_by_description(a, b))


def copies_notice(record: Profile, notice: Profile) -> bool:
    """Whether a record that does not say it is a notice is another export of this one."""
    found = match(record, notice)
    same_place = likeness.first_pages(record, notice) and likeness.issues(record, notice)
    if found in (Match.IDENTIFIER, Match.SAME_PLACE) and notice.citation.notice == "comment":
        return bool(same_place and likeness.authors(record, notice))
    return found is Match.PMID


def share_identifier(a: Profile, b: Profile) -> bool:
    return not set(a.identifiers).isdisjoint(b.identifiers)


def plainly_conflict(a: Profile, b: Profile) -> bool:
    """Whether a shared identifier must be a slip, or the DOI of a whole book of abstracts."""
    titles = likeness.titles(a, b)
    if titles is None or "curated" in (a.citation.origin, b.citation.origin):
        return False
    authors, pages = likeness.authors(a, b), likeness.first_pages(a, b)
    if equal(a.citation.pmid, b.citation.pmid):
        same_paper = equal(a.citation.doi, b.citation.doi) if authors is None else authors
        return titles is Titles.UNRELATED and same_paper is False
    if titles is Titles.SAME:
        return authors is False and pages is False
    if likeness.different_parts(a, b):
        return True
    if titles is Titles.EXTENDED or likeness.title_ratio(a, b) >= 0.92:
        return pages is False and (authors is False or a.meeting_abstract or b.meeting_abstract)
    return authors is False or pages is False or a.meeting_abstract or b.meeting_abstract


def _identifiers_differ(a: Profile, b: Profile) -> bool:
    one, other = a.citation, b.citation
    if equal(one.pmid, other.pmid) is False or equal(one.pmcid, other.pmcid) is False:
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


def _suspicious(a: Profile, b: Profile) -> bool:
    """One title, team and year under two identifiers or in two journals."""
    if likeness.year_gap(a, b) != 0 or len(a.words) < 2:
        return False
    if not (likeness.same_title(a, b) and likeness.authors(a, b)):
        return False
    if _reissues(a, b) or _reissues(b, a):
        return False
    # A journal reuses a title for a column, or for a letter and its answer.
    return not (likeness.journals(a, b) and elsewhere(a, b))


def _reissues(a: Profile, b: Profile) -> bool:
    return any(key in b.identifiers for key in a.targets(_REISSUES))
