"""The three verdicts on a claim, kept apart by their types."""

from typing import ClassVar, Literal, NoReturn, Self

from pydantic import Field, field_validator

from evidence_atlas.base.model import Model
from evidence_atlas.domain.facts import Provenance, Span
from evidence_atlas.domain.papers import Paper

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

# Every status, reason, finding and strength that a reader can meet, in plain words.
DEFINITIONS = {
    "SUPPORTED": "A sentence of the paper backs the claim, and every check that could run passed.",
    "NOT_SUPPORTED": "The claim misreports the paper, as a quotation from the paper shows.",
    "NOT_CHECKED": "We could not tell. This says nothing against the claim or its author.",
    "BACKED_BY_SOURCE": "A sentence of the paper says what the claim says.",
    "SPECIES_MISMATCH": "The claim is about people, but the study was in animals.",
    "IN_VITRO_AS_HUMAN": "The claim is about people, but the study was in cells in a laboratory.",
    "CAUSAL_FROM_OBSERVATIONAL": (
        "The claim says that one thing causes another, but the study only observed that they "
        "go together."
    ),
    "RISK_MAGNITUDE_OVERSTATED": "The claim gives a larger effect than any that the paper reports.",
    "DIRECTION_CONTRADICTED": "The paper reports a different direction of result for this outcome.",
    "NOT_IN_SOURCE": "The claim gives the study a result or a figure that the paper does not hold.",
    "MISSING_ABSOLUTE_RISK": (
        "The article says by what share a risk changes, but not how large the risk was."
    ),
    "UNDISCLOSED_SAMPLE_SIZE": "The study was small, and the article does not say how small.",
    "UNDISCLOSED_DURATION": "The study was short, and the article does not say how short.",
    "NO_CITATION": "The article does not tie this claim to a paper that can be identified.",
    "SOURCE_NOT_FOUND": "The article cites a paper, but no record of it was found.",
    "FETCH_FAILED": "The cited paper is not stored here and could not be fetched.",
    "NO_ABSTRACT": "The paper's record has no abstract or open full text to compare with.",
    "CLAIM_TOO_VAGUE": "The claim says too little to be compared with a paper.",
    "SUPPORT_UNCLEAR": "The paper was read, but neither support nor a mismatch was established.",
    "MODEL_EMPTY_RESPONSE": "The model that was asked to read the paper gave no usable answer.",
    "MODEL_UNAVAILABLE": (
        "The model has not answered: it was out of reach, or the paper is waiting."
    ),
    "MODEL_UNVERIFIED": "The model's answer rested on words that are not in the paper.",
    "none": "Worded without a link between two things.",
    "correlational": "Worded as a link: two things go together.",
    "conditional_causal": "Worded as a possible cause: one thing may change another.",
    "direct_causal": "Worded as a cause: one thing changes another.",
}


class _Quoted(Model):
    """Something said against an article, with the paper's words that prove it."""

    code: str
    why: str = Field(min_length=1)
    span: Span

    @field_validator("span")
    @classmethod
    def _has_words(cls, span: Span) -> Span:
        if not span.quote.strip():
            raise ValueError("a finding needs a quotation")
        return span

    @classmethod
    def quoting(cls, paper: Paper, code: str, why: str, quote: str) -> Self:
        """The one way in which the checker makes a finding."""
        record = paper.record_quoting(quote)
        if record is None:
            raise ValueError(f"{code} quotes words that are not in the paper: {quote!r}")
        return cls(code=code, why=why, span=Span(record=record, quote=quote))


class Misrepresentation(_Quoted):
    code: MisrepresentationCode


class Omission(_Quoted):
    code: OmissionCode


class AbsoluteRisk(Model):
    """Risks in percent, over `period`. `wording.absolute_risk` does the arithmetic on them."""

    outcome: str = ""
    baseline: float = Field(ge=0, le=100)
    treated: float = Field(ge=0, le=100)
    claimed: float | None = Field(default=None, ge=0, le=100)
    """What the treated risk would be if the claim's figure were right."""
    period: str | None = None
    span: Span


class _Verdict(Model):
    basis: str = Field(min_length=1)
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

    @classmethod
    def because(cls, reason: UncheckedReason, detail: str = "") -> Self:
        """For a claim whose paper was never read."""
        return cls(
            reason=reason,
            basis=detail or DEFINITIONS[reason],
            checks_not_run=("All: the claim was not compared with a paper.",),
        )


Verdict = Supported | NotSupported | NotChecked


def findings_in(verdict: Verdict) -> tuple[Misrepresentation | Omission, ...]:
    accusations = verdict.misrepresentations if isinstance(verdict, NotSupported) else ()
    return (*accusations, *verdict.omissions)


def quoted_by(verdict: Verdict) -> Span | None:
    """The paper's words to show beside a verdict."""
    if isinstance(verdict, NotSupported):
        return verdict.misrepresentations[0].span
    return verdict.span if isinstance(verdict, Supported) else verdict.nearest


class SupportOpinion(Model):
    """A reader's view of whether a paper backs a claim. It can never accuse."""

    span: Span | None = None
    failure: ModelFailure | None = None
    provenance: Provenance = Provenance()
