"""Where one paper belongs: for each ingredient, its results by outcome or why it has none."""

from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.base.phrases import words
from evidence_atlas.content import Content
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.facts import Fact, value_of
from evidence_atlas.domain.findings import Finding
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.questions import Candidate, Placement, TrialGrounds
from evidence_atlas.domain.readings import OBSERVATIONAL, REVIEWS, TRIALS, IncludedStudy, Reading
from evidence_atlas.domain.scores import Trial
from evidence_atlas.domain.supplement_use import ORAL, Control, Participants, SupplementUse
from evidence_atlas.domain.works import Work
from evidence_atlas.reading.sentences import Sentence, sentences_of
from evidence_atlas.reading.supplements.own_text import own_sentences
from evidence_atlas.supplements.placement.attribution import against_control
from evidence_atlas.supplements.placement.measures import OutcomeMapper, Setting
from evidence_atlas.supplements.placement.results import Measured, results_of
from evidence_atlas.supplements.placement.titles import is_of_one_person, stated_in_title
from evidence_atlas.supplements.populations import population_of

_REASON_FOR_CONTROL = {
    "active": "active_comparison",
    "other_dose": "dose_comparison",
    "none": "no_control",
    None: "no_control",
}
_LONGEST_UNMAPPED = 5


class _Source(NamedTuple):
    """A paper, or a row of a review's table, with what it says of its own setting."""

    identity: Placement
    title: str
    reading: Reading
    setting: Sequence[Sentence] = ()
    retracted: bool = False
    via_review: str | None = None


def place(work: Work, paper: Paper, reading: Reading, content: Content) -> Placement | None:
    """None for a paper that is about no ingredient."""
    review = None if work.retracted else reading.review
    if not reading.supplements and not (review and review.included):
        return None
    vocabulary, citation = content.vocabulary, work.citation
    author = citation.authors[0].partition(",")[0] if citation.authors else ""
    identity = Placement(
        study=work.id,
        label=f"{author or 'Unnamed'} {citation.year or ''}".strip(),
        author=author,
        year=citation.year,
        pmids=work.pmids,
        dois=work.dois,
        registrations=tuple(one.value for one in reading.registrations),
    )
    is_trial = value_of(reading.design) in TRIALS
    own = own_sentences(sentences_of(paper)) if is_trial else []
    source = _Source(identity, citation.title, reading, own, work.retracted)
    rows = (
        (_row(row, work.id, reading.participants, vocabulary) for row in review.included)
        if review
        else ()
    )
    placement = identity.model_copy(
        update={
            "candidates": _candidates(source, vocabulary),
            "quality": review.quality if review else None,
            "rows": tuple(rows),
        }
    )
    return placement if placement.ingredients else None


def _row(
    row: IncludedStudy, review: str, reviewed: Participants | None, vocabulary: Vocabulary
) -> Placement:
    name = (
        f"pmid-{row.pmid}" if row.pmid else "-".join(words(f"{row.first_author} {row.year or ''}"))
    )
    identity = Placement(
        study=f"row-{name}",
        label=f"{row.first_author} {row.year or ''}".strip(),
        author=row.first_author,
        year=row.year,
        pmids=(row.pmid,) if row.pmid else (),
        dois=(row.doi,) if row.doi else (),
    )
    source = _Source(identity, "", _in_context(row.reading, reviewed), via_review=review)
    return identity.model_copy(update={"candidates": _candidates(source, vocabulary)})


def _in_context(row: Reading, reviewed: Participants | None) -> Reading:
    """A row leaves unsaid what holds for the whole review: who was studied, and the control."""
    own, whole = row.participants or Participants(), reviewed or Participants()
    who = Participants(**{axis: vars(own)[axis] or stated for axis, stated in whole})
    assumed = {"control": Fact[Control](value="no_supplement", assumed=True)}
    is_rct = value_of(row.design) == "rct"
    uses = [
        u.model_copy(update=assumed) if is_rct and not u.control else u for u in row.supplements
    ]
    return row.model_copy(update={"participants": who, "supplements": tuple(uses)})


def _candidates(source: _Source, vocabulary: Vocabulary) -> tuple[Candidate, ...]:
    return tuple(
        _candidate(source, use, vocabulary)
        for use in source.reading.supplements
        if use.ingredient.value in vocabulary.ingredients
    )


def _candidate(source: _Source, use: SupplementUse, vocabulary: Vocabulary) -> Candidate:
    candidate = _judged(source, use, vocabulary)
    return candidate.model_copy(update={"reason": "retracted"}) if source.retracted else candidate


def _judged(source: _Source, use: SupplementUse, vocabulary: Vocabulary) -> Candidate:
    ingredient, reading = use.ingredient.value, source.reading
    population = population_of(reading.participants, ingredient, vocabulary)
    if reason := _design_reason(reading, use):
        return Candidate(ingredient=ingredient, reason=reason)
    if is_of_one_person(source.setting):
        return Candidate(ingredient=ingredient, reason="no_control")
    reason = _arms_reason(use)
    if not population:
        return Candidate(ingredient=ingredient, reason=reason or "population_unlisted")

    texts = [sentence.text for sentence in source.setting]
    setting = Setting(ingredient, population, texts, value_of(reading.duration_days))
    mapper = OutcomeMapper(vocabulary, setting)
    placed = Candidate(ingredient=ingredient, population=population.id)
    if reason:
        # It keeps its outcomes, so that the questions it misses can list it.
        chosen = (one.outcome_id for one in reading.findings if one.outcome_id)
        outcomes = tuple(sorted({*mapper.measured(), *chosen}))
        return placed.model_copy(update={"reason": reason, "unreported": outcomes})
    return _with_results(placed, source, use, mapper, vocabulary)


def _with_results(
    placed: Candidate,
    source: _Source,
    use: SupplementUse,
    mapper: OutcomeMapper,
    vocabulary: Vocabulary,
) -> Candidate:
    tabulated = source.via_review is not None
    # A starter's results are those that were entered, and its title adds none.
    is_starter = source.reading.entered and source.reading.entered.starter_by
    titled = [] if is_starter else stated_in_title(source.setting, use)
    findings = (*source.reading.findings, *titled)
    by_outcome, unmapped = _sorted(findings, use, mapper, vocabulary, tabulated)
    results = results_of(by_outcome, vocabulary.outcomes)
    unreported = {*by_outcome, *mapper.measured()} - {result.outcome for result in results}
    update: dict[str, object] = {"unreported": tuple(sorted(unreported)), "unmapped": unmapped}
    if results:
        update |= {
            "results": results,
            "trial": _trial(source, use),
            "grounds": _grounds(source, use),
        }
    else:
        lack = "not_reported" if by_outcome else "outcome_unmapped" if unmapped else "no_result"
        update["reason"] = lack
    return placed.model_copy(update=update)


def _design_reason(reading: Reading, use: SupplementUse) -> str | None:
    design = value_of(reading.design)
    if design in REVIEWS:
        return "review"
    if design in ("animal", "in_vitro") or value_of(reading.subjects) in ("animal", "in_vitro"):
        return "animal"
    if design == "protocol":
        return "protocol"
    if design in OBSERVATIONAL or (design not in TRIALS and reading.trait("observational")):
        # The rules cannot tell takers from people with high blood levels; a person can.
        return None if use.ingredient.entered_by and design else "observational"
    if design not in TRIALS:
        return "not_a_trial"
    return "no_control" if reading.trait("uncontrolled") and design != "rct" else None


def _arms_reason(use: SupplementUse) -> str | None:
    if use.ruled_out:
        return "ruled_out"
    if use.route.value != ORAL:
        return "route"
    control = value_of(use.control)
    if value_of(use.alone) is False and control != "active":
        return "mixture"
    return _REASON_FOR_CONTROL.get(control)


def _sorted(
    findings: Sequence[Finding],
    use: SupplementUse,
    mapper: OutcomeMapper,
    vocabulary: Vocabulary,
    tabulated: bool,
) -> tuple[dict[str, list[Measured]], tuple[str, ...]]:
    """Each outcome that has any finding, with its usable ones; and the phrases with no outcome."""
    by_outcome: dict[str, list[Measured]] = {}
    unmapped = set()
    for finding in findings:
        usable = against_control(finding, use, vocabulary, tabulated)
        measures = mapper.measures_of(finding)
        name = words(finding.outcome.partition(" (")[0])
        if usable and not measures and 0 < len(name) <= _LONGEST_UNMAPPED:
            unmapped.add(" ".join(name))
        for measure in measures:
            measured = by_outcome.setdefault(measure.outcome or "", [])
            if usable:
                measured.append(Measured(*usable, measure.reversed))
    return by_outcome, tuple(sorted(unmapped))


def _trial(source: _Source, use: SupplementUse) -> Trial:
    identity, reading = source.identity, source.reading
    return Trial(
        study=identity.study,
        registrations=identity.registrations,
        doi=next(iter(identity.dois), None),
        pmid=next(iter(identity.pmids), None),
        design=value_of(reading.design) or "rct",
        prospective=value_of(reading.prospective) is not False,
        crossover=bool(value_of(reading.crossover)),
        n=value_of(reading.sample_size) or None,
        rob_items=reading.bias.met,
        funding=value_of(reading.funding) or "undisclosed",
        access=reading.access,
        retracted=source.retracted,
        form=value_of(use.form),
        dose=value_of(use.dose),
    )


def _grounds(source: _Source, use: SupplementUse) -> TrialGrounds:
    reading = source.reading
    return TrialGrounds(
        study=source.identity.study,
        label=source.identity.label,
        title=source.title,
        via_review=source.via_review,
        use=use,
        participants=reading.participants,
        sample_size=reading.sample_size,
        bias=reading.bias,
        funding=reading.funding,
    )
