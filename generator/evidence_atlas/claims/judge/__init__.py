"""One claim against one paper. Only the checks here can accuse; a reader can only offer support."""

from typing import Any

from evidence_atlas.claims.judge.absence import not_in_source, unbacked_figures
from evidence_atlas.claims.judge.assertions import STAND_INS
from evidence_atlas.claims.judge.case import Case
from evidence_atlas.claims.judge.contradiction import contradiction
from evidence_atlas.claims.judge.omissions import omissions
from evidence_atlas.claims.judge.relevance import reports_the_result
from evidence_atlas.claims.judge.risk import RiskCheck
from evidence_atlas.claims.judge.scope import beyond_design, beyond_subjects
from evidence_atlas.claims.judge.support import backing, doubt
from evidence_atlas.content import Content
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.verdicts import (
    DEFINITIONS,
    Misrepresentation,
    MisrepresentationCode,
    NotChecked,
    NotSupported,
    Supported,
    SupportOpinion,
    UncheckedReason,
    Verdict,
)
from evidence_atlas.models.grounds import grounds_for_claims
from evidence_atlas.reading.interface import Reader
from evidence_atlas.wording.checks import only_observed
from evidence_atlas.wording.terms import lexicon_of

VERSION = "2"

# What each accusation rests on, and the confidence that this earns.
_GROUNDS: dict[MisrepresentationCode, tuple[float, str]] = {
    "RISK_MAGNITUDE_OVERSTATED": (0.9, "arithmetic on the paper's own estimates"),
    "SPECIES_MISMATCH": (0.85, "whom the paper says it studied"),
    "IN_VITRO_AS_HUMAN": (0.85, "what the paper says it studied"),
    "CAUSAL_FROM_OBSERVATIONAL": (0.85, "the paper's design and the claim's wording"),
    "DIRECTION_CONTRADICTED": (0.75, "a sentence of the paper on the same subject and outcome"),
    "NOT_IN_SOURCE": (0.65, "a search of the paper for the claim's words and their synonyms"),
}
_MODEL_CONFIDENCE = 0.6
_SHORTEST_BACKING = 4


def judge(
    claim: str,
    paper: Paper,
    reading: Reading,
    content: Content,
    reader: Reader,
    article: str = "",
    firm: bool = True,
) -> Verdict:
    """`article` is the whole text around the claim. `firm` is false for a weak attribution."""
    if not (paper.with_abstract or paper.with_body):
        return NotChecked.because("NO_ABSTRACT")
    reading = grounds_for_claims(paper, reading, content)
    case = Case(claim, paper, reading, lexicon_of(content.synonyms), article)
    risk = RiskCheck(case)
    shared: dict[str, Any] = {
        "checks_not_run": _checks_not_run(case, risk, firm),
        "omissions": omissions(case, risk, content.policy.claims),
        "absolute_risk": risk.absolute_risk(),
    }
    if proved := _misrepresentations(case, risk, firm):
        grounds = [_GROUNDS[finding.code] for finding in proved]
        return NotSupported(
            misrepresentations=proved,
            confidence=max(confidence for confidence, _ in grounds),
            basis=f"Rests on {', and on '.join(words for _, words in grounds)}.",
            **shared,
        )
    if _is_vague(case, risk):
        return _unchecked("CLAIM_TOO_VAGUE", case, shared)
    return _support(case, risk, reader, shared)


def _is_vague(case: Case, risk: RiskCheck) -> bool:
    """One topic will do beside a size of effect, or beside an article's "the drug"."""
    refers_back = case.article and not STAND_INS.isdisjoint(case.claim.tokens)
    return len(case.topics) < (1 if risk.claimed or refers_back else 2)


def _misrepresentations(case: Case, risk: RiskCheck, firm: bool) -> tuple[Misrepresentation, ...]:
    mismatches = [risk.overstated()]
    if reports_the_result(case):
        absent = not_in_source(case) if firm else None
        mismatches = [
            beyond_subjects(case),
            contradiction(case),
            *mismatches,
            absent,
            beyond_design(case),
        ]
    # A fact that a person entered has no words of the paper behind it, so it cannot accuse.
    return tuple(
        Misrepresentation.quoting(case.paper, found.code, found.why, found.span.quote)
        for found in mismatches
        if found and found.span and case.span_of(found.span.quote)
    )


def _support(case: Case, risk: RiskCheck, reader: Reader, shared: dict[str, Any]) -> Verdict:
    if objection := _objection(case, risk):
        return _unchecked("SUPPORT_UNCLEAR", case, shared, objection)
    found = backing(case, risk.sentences_backing())
    draft = SupportOpinion(span=found.match.statement.sentence.span if found else None)
    opinion = reader.find_support(case.claim.text, case.paper, draft)
    shared = shared | {"provenance": opinion.provenance}
    if opinion.failure or opinion.span is None:
        return _unchecked(opinion.failure or "SUPPORT_UNCLEAR", case, shared)
    quote = opinion.span.quote
    span = case.span_of(quote)
    if span is None:
        return _unchecked("MODEL_UNVERIFIED", case, shared)
    if found and opinion.span == draft.span:
        confidence = round(min(0.95, 0.4 + 0.55 * found.closeness), 2)
        basis = (
            f"The sentence agrees, and it and its context hold {found.closeness:.0%} of the claim."
        )
    elif len(quote.split()) < _SHORTEST_BACKING or _opposes(quote, case):
        return _unchecked("SUPPORT_UNCLEAR", case, shared)
    else:
        confidence, basis = _MODEL_CONFIDENCE, "A model chose the sentence, which is in the paper."
    return Supported(
        reason="BACKED_BY_SOURCE",
        span=span,
        confidence=confidence,
        basis=f"{basis} No check found a mismatch.",
        **shared,
    )


def _objection(case: Case, risk: RiskCheck) -> str | None:
    """What stands in the way of support, though it is too little to accuse."""
    figures = [quantity.words for quantity in unbacked_figures(case)]
    figures += [claimed.words for claimed in risk.claimed if not risk.is_backed(claimed)]
    if figures:
        return f"The figure “{figures[0]}” could not be traced to the paper."
    return doubt(case)


def _opposes(quote: str, case: Case) -> bool:
    stances = [match for match in case.matches if quote in match.statement.sentence.text]
    return bool(stances) and stances[0].opposes


def _unchecked(
    reason: UncheckedReason, case: Case, shared: dict[str, Any], basis: str = ""
) -> NotChecked:
    nearest = case.matches[0].statement.sentence.span if case.matches else None
    return NotChecked(reason=reason, basis=basis or DEFINITIONS[reason], nearest=nearest, **shared)


def _checks_not_run(case: Case, risk: RiskCheck, firm: bool) -> tuple[str, ...]:
    reading, has_no_size = case.reading, not risk.claimed
    could_run = {
        "Species: whom the paper studied could not be read.": reading.subjects,
        "Cause: the paper's design could not be read.": reading.design or only_observed(reading),
        "Size of effect: the paper gives no estimate.": has_no_size or risk.effects,
        "Absolute risk: the paper gives no baseline.": has_no_size or risk.absolute_risk(),
        "Sample size: it could not be read.": reading.sample_size,
        "Duration: it could not be read.": reading.duration_days,
        "Not in source: the claim is only loosely tied to this paper.": firm,
        "Full text: only the abstract was read.": case.paper.with_body,
    }
    return tuple(gap for gap, ran in could_run.items() if not ran)
