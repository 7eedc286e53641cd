"""Moderation: every check on a draft, with what the policy does about it."""

from collections.abc import Iterable, Iterator

from evidence_atlas.content.policy import Action, Gate, PaperChecks
from evidence_atlas.domain.studies import Classification, Flag, Summary
from evidence_atlas.literature.dossier import Dossier
from evidence_atlas.literature.gate.lint import Draft, Fault, faults_in
from evidence_atlas.literature.gate.paper import cautions_about

VERSION = "2"


def moderate(summary: Summary, study: Dossier, kind: Classification) -> tuple[Flag, ...]:
    policy, draft = study.content.policy, Draft(summary, study)
    only_report = policy.gate.mode == "report"
    return (
        *_flags(cautions_about(draft, study, kind), policy.moderation),
        *_flags(faults_in(draft, study, kind), policy.gate, only_report),
    )


def _flags(
    faults: Iterable[Fault], rules: PaperChecks | Gate, only_report: bool = False
) -> Iterator[Flag]:
    """One for each check, with the first fault that it found."""
    seen = set()
    for check, why in faults:
        action: Action = getattr(rules, check)
        if action != "ignore" and check not in seen:
            seen.add(check)
            yield Flag(check=check, action="report" if only_report else action, why=why)
