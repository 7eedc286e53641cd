"""Which papers report the same trial. The answer never depends on their order."""

from collections import defaultdict
from collections.abc import Iterable

from evidence_atlas.domain.scores import Trial

# Each kind of identifier, strongest first, with the kinds that overrule it when they differ.
_OVERRULED_BY = {
    "registration": (),
    "doi": ("registration",),
    "pmid": ("registration",),
    "study": ("registration", "doi", "pmid"),
}


def group_by_trial(papers: Iterable[Trial]) -> list[list[Trial]]:
    groups = [[paper] for paper in sorted(papers, key=lambda p: (p.study, p.canonical()))]
    for kind, stronger in _OVERRULED_BY.items():
        groups = _joined(groups, kind, stronger)
    return groups


def split_retracted(papers: list[Trial]) -> tuple[list[Trial], list[Trial]]:
    """Of one trial's papers, those that stand and those retracted under any of their names.

    A shared registration does not spread a retraction: the trial's other papers may be sound.
    """
    names = [kind for kind in _OVERRULED_BY if kind != "registration"]
    notices = [paper for paper in papers if paper.retracted]
    standing: list[Trial] = []
    retracted: list[Trial] = []
    for paper in papers:
        named = any(_identifiers([paper], kind) & _identifiers(notices, kind) for kind in names)
        (retracted if named else standing).append(paper)
    return standing, retracted


def _identifiers(papers: list[Trial], kind: str) -> set[str]:
    if kind == "registration":
        return {number.casefold() for paper in papers for number in paper.registrations}
    return {value.casefold() for paper in papers if (value := getattr(paper, kind))}


def _conflict(one: list[Trial], other: list[Trial], kinds: tuple[str, ...]) -> bool:
    pairs = ((_identifiers(one, kind), _identifiers(other, kind)) for kind in kinds)
    return any(ours and theirs and not ours & theirs for ours, theirs in pairs)


def _joined(groups: list[list[Trial]], kind: str, stronger: tuple[str, ...]) -> list[list[Trial]]:
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for index, group in enumerate(groups):
        for identifier in _identifiers(group, kind):
            holders[identifier].append(index)

    moved_to: dict[int, int] = {}
    for identifier in sorted(holders):
        kept: list[int] = []
        for index in holders[identifier]:
            while index in moved_to:
                index = moved_to[index]
            if index in kept:
                continue
            fitting = (k for k in kept if not _conflict(groups[k], groups[index], stronger))
            if (host := next(fitting, None)) is None:
                kept.append(index)
            else:
                groups[host] += groups[index]
                moved_to[index] = host
    return [group for index, group in enumerate(groups) if index not in moved_to]
