"""What a paper's history of retractions, warnings and reinstatements comes to today."""

from collections.abc import Iterable
from typing import NamedTuple

from evidence_atlas.domain.records import Relation, RelationKind

# A paper whose publisher withdrew or removed it is as unusable as a retracted one.
_KINDS: dict[str, RelationKind] = {
    "retraction": "retraction_in",
    "withdrawal": "retraction_in",
    "removal": "retraction_in",
    "expression_of_concern": "concern_in",
}


class Update(NamedTuple):
    kind: str
    """In Crossref's words, such as `expression_of_concern`."""
    day: str
    """ISO, or empty if unknown."""
    doi: str | None = None
    pmid: str | None = None


def standing_notices(updates: Iterable[Update]) -> tuple[Relation, ...]:
    """A reinstatement lifts every notice that is not dated after it."""
    updates = list(updates)
    lifted_until = max(
        (one.day or "9" for one in updates if one.kind == "reinstatement"), default=None
    )
    standing = {
        Relation(kind=_KINDS[one.kind], doi=one.doi, pmid=one.pmid)
        for one in updates
        if one.kind in _KINDS and (lifted_until is None or one.day > lifted_until)
    }
    return tuple(sorted(standing, key=Relation.canonical))
