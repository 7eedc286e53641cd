"""Two corpora, result by result. Only results whose marks differ are opened."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from evidence_atlas.content.run_statuses import RunStatuses
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.derived import Derived
from evidence_atlas.domain.questions import Question
from evidence_atlas.domain.reports import CheckedClaim, Report
from evidence_atlas.domain.studies import Study
from evidence_atlas.domain.verdicts import NotSupported
from evidence_atlas.runs import explain
from evidence_atlas.runs.diff.difference import Difference, PageMove, ScoreMove, VerdictMove
from evidence_atlas.runs.recording import result_tables, retracted_among


class Side(NamedTuple):
    corpus: Corpus
    statuses: RunStatuses


def compare(before: Side, after: Side, vocabulary: Vocabulary) -> Difference:
    old, new = before.corpus, after.corpus
    known = set(old.history.run_ids())
    last, latest = old.history.latest(), new.history.latest()
    scoring_method = explain.scoring_changes(last, latest) if latest else []
    pages = _page_moves(old, new)
    return Difference(
        scores=tuple(_score_moves(old, new, scoring_method, vocabulary)),
        verdicts=tuple(_verdict_moves(old, new)),
        held=tuple(pages["held"]),
        retracted=tuple(pages["retracted"]),
        disputed=tuple(pages["disputed"]),
        added=tuple(pages["added"]),
        removed=tuple(pages["removed"]),
        revised=tuple(pages["revised"]),
        method=tuple(explain.method_changes(last, latest)) if latest else (),
        statuses=tuple(_status_moves(before.statuses, after)),
        runs=tuple(run for run in new.history.runs() if run.id not in known),
    )


def _differing(old: Derived[Any], new: Derived[Any]) -> list[str]:
    before = {name: head.values("mark") for name, head in old.heads().items()}
    after = {name: head.values("mark") for name, head in new.heads().items()}
    return sorted(name for name in before | after if before.get(name) != after.get(name))


def _score_moves(
    old: Corpus, new: Corpus, method: list[str], vocabulary: Vocabulary
) -> Iterator[ScoreMove]:
    retracted = retracted_among(new.studies.heads())
    heads = (old.questions.heads(), new.questions.heads())
    for name in _differing(old.questions, new.questions):
        was, now = old.questions.get(name), new.questions.get(name)
        before, after = (explain.state_of(one) if one else None for one in (was, now))
        products = []
        if before and after and before.score == after.score:
            products = explain.product_changes(*(side[name].values("product") for side in heads))
        if (before != after or products) and (question := now or was):
            yield ScoreMove(
                question=name,
                name=_name_of(question, vocabulary),
                before=before.score if before else None,
                after=after.score if after else None,
                why=explain.why_score_moved(before, after, retracted, method),
                products=tuple(products),
            )


def _name_of(question: Question, vocabulary: Vocabulary) -> str:
    # The base may have scored something that the vocabulary has since dropped.
    ingredient = vocabulary.ingredients.get(question.ingredient)
    outcome = vocabulary.outcomes.get(question.outcome)
    return (
        f"{ingredient.name if ingredient else question.ingredient}: "
        f"{outcome.name if outcome else question.outcome} ({question.population_name})"
    )


def _verdict_moves(old: Corpus, new: Corpus) -> Iterator[VerdictMove]:
    for name in _differing(old.reports, new.reports):
        was, now = _claims(old.reports.get(name)), _claims(new.reports.get(name))
        for key, claim in (was | now).items():
            before, after = (
                explain.verdict_words(side[key]) if key in side else None for side in (was, now)
            )
            fresh = _accusations(now.get(key)).keys() - _accusations(was.get(key)).keys()
            if before != after or fresh:
                source = claim.source
                yield VerdictMove(
                    report=name,
                    claim=claim.text,
                    source=explain.identifier_of(source.pmid, source.doi)
                    if source
                    else "no source",
                    before=before,
                    after=after,
                    new_accusation=bool(fresh),
                    why=tuple(_accusations(now.get(key)).values()),
                )


def _claims(report: Report | None) -> dict[str, CheckedClaim]:
    return {claim.id: claim for claim in report.claims} if report else {}


def _accusations(claim: CheckedClaim | None) -> dict[str, str]:
    if claim is None or not isinstance(claim.verdict, NotSupported):
        return {}
    return {
        found.code: f"{found.why} The paper: “{found.span.quote}”"
        for found in claim.verdict.misrepresentations
    }


def _page_moves(old: Corpus, new: Corpus) -> dict[str, list[PageMove]]:
    moves: dict[str, list[PageMove]] = defaultdict(list)
    merged_into = {a: study for study, h in new.works.heads().items() for a in h.values("alias")}
    for name in _differing(old.studies, new.studies):
        was, now = old.studies.get(name), new.studies.get(name)
        if now is None:
            if was and was.status == "published":
                fate = f"merged into {merged_into[name]}" if name in merged_into else "record gone"
                moves["removed"].append(_page(was, fate))
            continue
        for kind, notes in _what_happened(was, now):
            moves[kind].append(_page(now, *notes))
        disputes = [d for d in _disputes(new, name) if d not in _disputes(old, name)]
        if disputes and now.status != "out_of_scope":
            moves["disputed"].append(_page(now, *disputes))
    return moves


def _disputes(corpus: Corpus, study: str) -> tuple[str, ...]:
    reading = corpus.readings.get(study)
    return reading.disagreements if reading else ()


def _what_happened(was: Study | None, now: Study) -> Iterator[tuple[str, list[str]]]:
    earlier = was.status if was else None
    if now.work.retracted and not (was and was.work.retracted) and now.status != "out_of_scope":
        yield "retracted", []
    if now.status == "held":
        if was is None or (was.status, was.draft) != ("held", now.draft):
            yield "held", _why_held(now)
    elif now.status == "published":
        preprints = [f"with its preprint, DOI {doi}" for doi in now.work.preprint_dois]
        yield "revised" if earlier == "published" else "added", preprints
    elif earlier == "published":
        yield "removed", [f"now {now.status.replace('_', ' ')}"]


def _why_held(study: Study) -> list[str]:
    reasons = [flag.why for flag in study.held_for]
    plain = " ".join(map(str, study.summary.plain)) if study.summary else ""
    return [*reasons, f"The draft begins: {plain}" if plain else "No draft could be made."]


def _page(study: Study, *notes: str) -> PageMove:
    citation = study.work.citation
    return PageMove(
        study=study.id,
        title=citation.title,
        identifier=explain.identifier_of(citation.pmid, citation.doi),
        notes=notes,
        draft=study.draft,
        held_for=tuple(flag.check for flag in study.held_for),
    )


def _status_moves(before: RunStatuses, after: Side) -> Iterator[str]:
    history, runs = after.corpus.history, after.corpus.history.run_ids()
    # The change under review may be the one that mends a mistyped run id.
    before = RunStatuses(runs={run: one for run, one in before.runs.items() if run in runs})
    moved = [run for run in runs if before.of(run) != after.statuses.of(run)]
    for run in moved:
        yield f"Run {run} went from {before.of(run)} to {after.statuses.of(run)}."
    for kind in result_tables(after.corpus) if moved else ():
        was = history.standings(kind, before)
        now = history.standings(kind, after.statuses)
        changed = Counter(one.status for name, one in now.items() if one.status != was[name].status)
        for status, count in sorted(changed.items()):
            effect = "withheld" if status == "invalid" else status
            yield f"{count:,} {kind} result{'s are' if count > 1 else ' is'} now {effect}."
