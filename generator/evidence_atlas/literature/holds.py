"""Whether a draft is published, given its flags and what a maintainer decided."""

from collections.abc import Iterable

from evidence_atlas.base.model import digest
from evidence_atlas.content.holds import HoldDecision, HoldDecisions
from evidence_atlas.domain.studies import CHECKS, Flag, StudyStatus, Summary
from evidence_atlas.domain.works import Work


def draft_digest(summary: Summary) -> str:
    """Of the words alone, so that a decision outlives a merge or a new record of the same text."""
    return digest(*(f"{field} {statement}" for field, statement in summary.statements()))


def decisions_on(study: str, aliases: Iterable[str], holds: HoldDecisions) -> list[HoldDecision]:
    """Its own first. A merge settles a suspected duplicate, so a decision on that ends with it."""
    return [
        one
        for one in holds.about([study, *aliases])
        if one.study == study or one.checks != ("suspected_duplicate",)
    ]


def settle(
    work: Work, draft: str, flags: tuple[Flag, ...], holds: HoldDecisions
) -> tuple[StudyStatus, tuple[Flag, ...]]:
    decisions = decisions_on(work.id, work.aliases, holds)
    standing = next((one for one in decisions if one.draft == draft), None)
    if standing and standing.decision == "reject":
        return "rejected", flags
    if standing:
        flags = tuple(_approved(flag, standing) for flag in flags)
    elif decisions and decisions[0].decision == "reject":
        why = CHECKS["rejected_before"].definition
        flags = (*flags, Flag(check="rejected_before", action="hold", why=why))
    return "held" if any(flag.action == "hold" for flag in flags) else "published", flags


def _approved(flag: Flag, approval: HoldDecision) -> Flag:
    is_covered = flag.action == "hold" and flag.check in approval.checks
    return flag.model_copy(update={"action": "report"}) if is_covered else flag
