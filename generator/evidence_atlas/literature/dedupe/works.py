"""Groups of records as Works: one citation, an id, and the notices about the paper."""

from collections import defaultdict
from collections.abc import Iterable

from evidence_atlas.base.model import digest
from evidence_atlas.base.patterns import regex
from evidence_atlas.domain.works import Citation, Notice, Work
from evidence_atlas.literature.dedupe import likeness
from evidence_atlas.literature.dedupe.clusters import Clustering
from evidence_atlas.literature.dedupe.profiles import Profile
from evidence_atlas.literature.normalise.kinds import POINTS_AT_NOTICE, POINTS_AT_PAPER

Group = list[Profile]

_FILLED_FROM_COPIES = (
    "pmid", "doi", "pmcid", "title", "authors", "journal", "volume", "issue", "pages", "year",
    "date",
)  # fmt: skip
_UNSAFE = regex(r"[^a-z0-9]+")
_SLUG_LENGTH = 60


def assemble(
    clustering: Clustering, notices: list[Profile], taken: Iterable[str] = ()
) -> list[Work]:
    groups = clustering.groups()
    citations = [_merged_citation(group) for group in groups]
    used = set(taken)
    # Every id is claimed before any alias, and by the better group first.
    ids = [_claim(used, own_id(citation)) or ref_of(citation) for citation in citations]
    used.update(ids)
    place_of = {profile: place for place, group in enumerate(groups) for profile in group}
    suspects = defaultdict(set)
    for pair in clustering.suspected():
        places = (place_of[profile] for profile in pair)
        # A meeting abstract yields to a full paper, whatever its origin.
        better, lesser = sorted(places, key=lambda at: (groups[at][0].meeting_abstract, at))
        suspects[lesser].add(ids[better])
    attached = _attach(notices, place_of)
    works = [
        _work(ids[place], group, citations[place], attached, used, suspects.get(place, set()))
        for place, group in enumerate(groups)
    ]
    return sorted(works, key=lambda work: work.id)


def own_id(citation: Citation) -> str:
    if citation.pmid:
        return f"pmid-{citation.pmid}"
    if citation.doi:
        # The hash keeps apart DOIs that differ only in punctuation or past the cut.
        slug = _UNSAFE.sub("-", citation.doi)[:_SLUG_LENGTH].strip("-")
        return f"doi-{slug}-{digest(citation.doi)[:8]}"
    return citation.pmcid.lower() if citation.pmcid else ref_of(citation)


def ref_of(citation: Citation) -> str:
    """A name for one record, whatever identifiers it has or shares."""
    return f"ref-{digest(citation.record)}"


def _claim(used: set[str], name: str) -> str | None:
    if name in used:
        return None
    used.add(name)
    return name


def _leading_version(group: Group) -> Group:
    """The journal version's records, or the preprint's if there is no other."""
    return [profile for profile in group if profile.preprint == group[0].preprint]


def _merged_citation(group: Group) -> Citation:
    if len(group) == 1:
        return group[0].citation
    copies = [profile.citation for profile in _leading_version(group)]
    known = {
        field: next(filter(None, (getattr(copy, field) for copy in copies)), None)
        for field in _FILLED_FROM_COPIES
    }
    filled = {field: value for field, value in known.items() if value}
    return copies[0].model_copy(update=filled | {"preprint": group[0].preprint})


def _work(
    work_id: str,
    group: Group,
    citation: Citation,
    attached: dict[Profile, list[Notice]],
    used: set[str],
    suspects: set[str],
) -> Work:
    # A withdrawn preprint must not mark the journal's version as retracted.
    leading = _leading_version(group)
    notices = _distinct(
        notice
        for profile in group
        for notice in (*_own_notices(profile.citation), *attached.get(profile, ()))
        if notice.kind != "retraction" or profile.preprint == group[0].preprint
    )
    retracted = any(profile.citation.retracted for profile in leading) or any(
        notice.kind == "retraction" for notice in notices
    )
    if retracted != citation.retracted:
        citation = citation.model_copy(update={"retracted": retracted})
    members = [profile.citation for profile in group]
    return Work(
        id=work_id,
        aliases=tuple(sorted(filter(None, (_claim(used, own_id(each)) for each in members)))),
        records=tuple(member.record for member in members),
        citation=citation,
        pmids=_present(member.pmid for member in members),
        dois=_present(member.doi for member in members),
        preprint_dois=_present(profile.citation.doi for profile in group if profile.preprint),
        notices=notices,
        retracted=retracted,
        suspected_duplicate_of=tuple(sorted(suspects)),
    )


def _present(values: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, values)))


def _own_notices(citation: Citation) -> list[Notice]:
    return [
        Notice(kind=POINTS_AT_NOTICE[relation.kind], pmid=relation.pmid, doi=relation.doi)
        for relation in citation.relations
        if relation.kind in POINTS_AT_NOTICE
    ]


def _attach(notices: list[Profile], place_of: dict[Profile, int]) -> dict[Profile, list[Notice]]:
    papers = defaultdict(list)
    for paper in place_of if notices else ():
        for key in (*paper.identifiers, paper.title):
            papers[key].append(paper)
    attached = defaultdict(list)
    for profile in notices:
        about = profile.citation
        for relation, kind in POINTS_AT_PAPER.items():
            targets = profile.targets([relation])
            # Where two papers claim an identifier, the notice goes to the better record.
            subjects = [papers[key][0] for key in targets if key in papers]
            if not targets and kind == about.notice and profile.distinctive:
                subjects = _named_in_title(profile, papers.get(profile.title, []), place_of)
            for subject in subjects:
                attached[subject].append(Notice(kind=kind, pmid=about.pmid, doi=about.doi))
    return attached


def _named_in_title(notice: Profile, namesakes: Group, place_of: dict[Profile, int]) -> Group:
    """A notice from a file has no link: it needs exactly one paper of its title in its journal."""
    fitting = [paper for paper in namesakes if likeness.journals(notice, paper)]
    return fitting[:1] if len({place_of[paper] for paper in fitting}) == 1 else []


def _distinct(notices: Iterable[Notice]) -> tuple[Notice, ...]:
    """Each notice once, though the paper names it by PMID and a service by DOI."""
    kept: list[Notice] = []
    for notice in sorted(notices, key=lambda n: (not n.pmid, not n.doi, n.canonical())):
        if not any(_covers(known, notice) for known in kept):
            kept.append(notice)
    return tuple(kept)


def _covers(known: Notice, notice: Notice) -> bool:
    if known.kind != notice.kind:
        return False
    return known.pmid == notice.pmid if notice.pmid else notice.doi in (None, known.doi)
