"""From matching pairs to groups, without letting one vague record join two different papers."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product

from evidence_atlas.content.identity import IdentityDecisions
from evidence_atlas.literature.dedupe.likeness import shared_wording
from evidence_atlas.literature.dedupe.pairs import Match, incompatible, match
from evidence_atlas.literature.dedupe.profiles import Profile

# However many records share a key, each meets only this many neighbours, so time stays linear.
_NEIGHBOURS = 20


class Clustering:
    def __init__(self, profiles: list[Profile], decisions: IdentityDecisions) -> None:
        self._profiles = profiles
        self._group_of = {profile: [profile] for profile in profiles}
        self._sides = _sides_of(profiles, decisions)
        self._suspected: list[tuple[Profile, Profile]] = []
        self._force(decisions)
        for reason, a, b in self._matches():
            if reason is Match.SUSPECTED:
                self._suspected.append((a, b))
            elif self._may_join(a, b, reason):
                self._join(a, b)

    def groups(self) -> list[list[Profile]]:
        """Each group's best record first, and the group with the best record first."""
        distinct = {id(group): group for group in self._group_of.values()}.values()
        ranked = [sorted(group, key=lambda profile: profile.rank) for group in distinct]
        return sorted(ranked, key=lambda group: group[0].rank)

    def suspected(self) -> Iterator[tuple[Profile, Profile]]:
        """Near-matches that ended in different groups, and that no maintainer has ruled on."""
        for a, b in self._suspected:
            if self._group_of[a] is not self._group_of[b] and not self._ruled_apart(a, b):
                yield a, b

    def _force(self, decisions: IdentityDecisions) -> None:
        named = defaultdict(list)
        for profile in self._profiles if decisions.same else ():
            for name in profile.names:
                named[name].append(profile)
        for decision in decisions.same:
            # Of records that share a name, the best is meant; its true copies follow by matching.
            meant = [min(named[n], key=lambda p: p.rank) for n in decision.papers if n in named]
            for profile in meant[1:]:
                self._join(meant[0], profile)

    def _matches(self) -> list[tuple[Match, Profile, Profile]]:
        """Surest first, so that a record with two suitors goes to the better."""
        found = []
        for i, j in sorted(_candidate_pairs(self._profiles)):
            a, b = self._profiles[i], self._profiles[j]
            if reason := match(a, b):
                closeness = shared_wording(a, b) if reason is Match.VERSION else 0
                found.append((reason, -closeness, sorted((a.rank, b.rank)), a, b))
        found.sort(key=lambda entry: entry[:3])
        return [(reason, a, b) for reason, _, _, a, b in found]

    def _may_join(self, a: Profile, b: Profile, reason: Match) -> bool:
        one, other = self._group_of[a], self._group_of[b]
        if one is other or self._ruled_apart(a, b):
            return False
        members = product(one[:_NEIGHBOURS], other[:_NEIGHBOURS])
        return not any(incompatible(x, y, reason) for x, y in members if (x, y) != (a, b))

    def _ruled_apart(self, a: Profile, b: Profile) -> bool:
        if not self._sides:
            return False
        one, other = (
            {side for member in self._group_of[profile] for side in self._sides.get(member, ())}
            for profile in (a, b)
        )
        return any(i == j and x != y for (i, x), (j, y) in product(one, other))

    def _join(self, a: Profile, b: Profile) -> None:
        smaller, larger = sorted((self._group_of[a], self._group_of[b]), key=len)
        if smaller is not larger:
            larger.extend(smaller)
            self._group_of.update(dict.fromkeys(smaller, larger))


def _sides_of(
    profiles: list[Profile], decisions: IdentityDecisions
) -> dict[Profile, list[tuple[int, str]]]:
    """For each record that `different` names: the decision's number and the name it goes by."""
    numbers = defaultdict(list)
    for number, decision in enumerate(decisions.different):
        for name in decision.papers:
            numbers[name].append(number)
    sides = {}
    for profile in profiles if numbers else ():
        # Reversed, so that the record's most exact name is the one that stays.
        names = {n: name for name in reversed(profile.names) for n in numbers.get(name, ())}
        if names:
            sides[profile] = list(names.items())
    return sides


def _candidate_pairs(profiles: list[Profile]) -> set[tuple[int, int]]:
    blocks = defaultdict(list)
    for index, profile in enumerate(profiles):
        for key in profile.match_keys:
            blocks[key].append(index)
    pairs: set[tuple[int, int]] = set()
    for block in {tuple(block) for block in blocks.values() if len(block) > 1}:
        if len(block) <= _NEIGHBOURS:
            pairs.update(combinations(block, 2))
            continue
        shelf = sorted(block, key=lambda index: _shelf_order(profiles[index]))
        for place, i in enumerate(shelf, start=1):
            pairs.update((min(i, j), max(i, j)) for j in shelf[place : place + _NEIGHBOURS])
    return pairs


def _shelf_order(profile: Profile) -> tuple[str, int, list[int]]:
    return profile.title, profile.citation.year or 0, profile.pages
