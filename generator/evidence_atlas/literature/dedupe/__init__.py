"""Which records are the same paper."""

from collections.abc import Iterable

from evidence_atlas.content.identity import IdentityDecisions
from evidence_atlas.domain.works import Citation, Work, identifier_key
from evidence_atlas.literature.dedupe.clusters import Clustering
from evidence_atlas.literature.dedupe.pairs import copies_notice
from evidence_atlas.literature.dedupe.profiles import Profile, profiles_of
from evidence_atlas.literature.dedupe.works import assemble

__all__ = ["VERSION", "clusters_of", "identifier_key", "match_keys", "works_of"]

VERSION = "1"


def match_keys(citation: Citation) -> list[str]:
    """Two records that could be merged, suspected or attached share at least one of these."""
    return Profile(citation).match_keys


def works_of(citations: Iterable[Citation], decisions: IdentityDecisions) -> list[Work]:
    """One Work for each paper, in order of id. Notices are attached, and belong to none."""
    papers, notices = profiles_of(citations)
    return assemble(Clustering(papers, decisions), notices)


def clusters_of(citations: Iterable[Citation], decisions: IdentityDecisions) -> dict[str, Work]:
    """The Work of every record, by record key. Copies of one notice make a Work of their own."""
    papers, notices = profiles_of(citations)
    copies = _unmarked_copies(papers, notices)
    papers = [paper for paper in papers if paper not in copies]
    works = assemble(Clustering(papers, decisions), notices)
    taken = {name for work in works for name in (work.id, *work.aliases)}
    works += assemble(Clustering([*notices, *copies], decisions), [], taken)
    return {record: work for work in works for record in work.records}


def _unmarked_copies(papers: list[Profile], notices: list[Profile]) -> dict[Profile, None]:
    """An ordered set of the records that repeat a notice without its publication type."""
    by_key = {key: notice for notice in notices for key in notice.match_keys}
    by_key |= {key: notice for notice in notices for key in notice.identifiers}
    return dict.fromkeys(
        paper
        for paper in papers
        if any(copies_notice(paper, by_key[key]) for key in paper.match_keys if key in by_key)
    )
