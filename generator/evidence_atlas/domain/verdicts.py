"""The three verdicts on a claim, kept apart by their types."""

from typing import ClassVar, Literal, NoReturn

from pydantic import Field

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Provenance, Span

Strength = Literal["none", "correlational", "conditional_causal", "direct_causal"]
MisrepresentationCode = Literal[
    "SPECIES_MISMATCH", "IN_VITRO_AS_HUMAN", "CAUSAL_FROM_OBSERVATIONAL",
    "RISK_MAGNITUDE_OVERSTATED", "DIRECTION_CONTRADICTED", "NOT_IN_SOURCE",
]  # fmt: skip
OmissionCode = Literal["MISSING_ABSOLUTE_RISK", "UNDISCLOSED_SAMPLE_SIZE", "UNDISCLOSED_DURATION"]
ModelFailure = Literal["MODEL_EMPTY_RESPONSE", "MODEL_UNAVAILABLE", "MODEL_UNVERIFIED"]
UncheckedReason = Literal[
    "NO_CITATION", "SOURCE_NOT_FOUND", "FETCH_FAILED", "NO_ABSTRACT", "CLAIM_TOO_VAGUE",
    "SUPPORT_UNCLEAR", ModelFailure,
]  # fmt: skip


class Misrepresentation(Model):
    code: MisrepresentationCode
    why: str
    span: Span


class Omission(Model):
    code: OmissionCode
    why: str
    span: Span


class AbsoluteRisk(Model):
    """Risks in percent, over `period`."""

    baseline: float
    treated: float
    claimed: float | None = None
    period: str | None = None
    span: Span


class _Verdict(Model):
    basis: str
    """What the confidence rests on, or why nothing could be concluded."""
    checks_not_run: tuple[str, ...] = ()
    omissions: tuple[Omission, ...] = ()
    absolute_risk: AbsoluteRisk | None = None
    provenance: Provenance = Provenance()

    def __bool__(self) -> NoReturn:
        raise TypeError("a verdict is one of three things; test its type, not its truth")


class Supported(_Verdict):
    status: ClassVar[str] = "SUPPORTED"
    reason: Literal["BACKED_BY_SOURCE"]
    span: Span
    confidence: float = Field(gt=0, le=1)


class NotSupported(_Verdict):
    status: ClassVar[str] = "NOT_SUPPORTED"
    misrepresentations: tuple[Misrepresentation, ...] = Field(min_length=1)
    confidence: float = Field(gt=0, le=1)

    @property
    def reason(self) -> MisrepresentationCode:
        return self.misrepresentations[0].code


class NotChecked(_Verdict):
    status: ClassVar[str] = "NOT_CHECKED"
    confidence: ClassVar[float] = 0
    reason: UncheckedReason
    nearest: Span | None = None
    """The paper's closest sentence, for the reader to judge."""


Verdict = Supported | NotSupported | NotChecked


class SupportOpinion(Model):
    """A reader's view of whether a paper backs a claim. It can never accuse."""

    span: Span | None = None
    failure: ModelFailure | None = None
    provenance: Provenance = Provenance()
