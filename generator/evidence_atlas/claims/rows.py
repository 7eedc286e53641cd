"""A checked claim as one JSON object, and checked claims as an exit status."""

from collections.abc import Iterable

from evidence_atlas.domain.reports import CheckedClaim
from evidence_atlas.domain.verdicts import NotSupported, Supported, findings_in, quoted_by
from evidence_atlas.wording.absolute_risk import arithmetic

ALL_SUPPORTED, SOME_NOT_SUPPORTED, SOME_NOT_CHECKED = 0, 1, 2


def claim_row(claim: CheckedClaim) -> dict[str, object]:
    verdict = claim.verdict
    quoted = quoted_by(verdict)
    return {
        "id": claim.id,
        "claim": claim.text,
        "strength": claim.strength,
        "status": verdict.status,
        "reason": verdict.reason,
        "confidence": verdict.confidence,
        "basis": verdict.basis,
        "quote": quoted.quote if quoted else None,
        "source": claim.source.model_dump() if claim.source else None,
        "attribution": claim.attribution,
        "findings": [
            {"code": finding.code, "why": finding.why, "quote": finding.span.quote}
            for finding in findings_in(verdict)
        ],
        "absolute_risk": arithmetic(verdict.absolute_risk) if verdict.absolute_risk else None,
        "checks_not_run": list(verdict.checks_not_run),
        "questions": list(claim.questions),
        "backend": verdict.provenance.backend,
    }


def exit_status(claims: Iterable[CheckedClaim]) -> int:
    """Finding no claim is not the same as finding every claim supported."""
    kinds = {type(claim.verdict) for claim in claims}
    if NotSupported in kinds:
        return SOME_NOT_SUPPORTED
    return ALL_SUPPORTED if kinds == {Supported} else SOME_NOT_CHECKED
