"""Trials known from reviews' tables, matched to the papers that we hold and counted once."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from evidence_atlas.base.phrases import words
from evidence_atlas.domain.questions import Candidate, Placement
from evidence_atlas.domain.readings import BiasItems
from evidence_atlas.domain.scores import ReviewCover

# A table may supply a result that the abstract lacks. It never overrules any other reason.
_LACKS_A_RESULT = (None, "not_reported", "outcome_unmapped", "no_result")
_BEST_FIRST = ("high", "moderate", "low", None)


class Report(NamedTuple):
    """One paper or table row, as evidence on one ingredient."""

    paper: Placement
    candidate: Candidate


def reports_of(
    ingredient: str, placements: Sequence[Placement]
) -> tuple[list[Report], list[ReviewCover]]:
    """Each paper and unmatched row once, by id, and the trials that each review covers."""
    reports = {
        paper.study: Report(paper, candidate)
        for paper in sorted(placements, key=lambda paper: paper.study)
        if (candidate := _candidate(paper, ingredient))
    }
    known = _Known([report.paper for report in reports.values()])
    covers = []
    reviews = (paper for paper in placements if paper.rows)
    for review in sorted(reviews, key=lambda one: (_BEST_FIRST.index(one.quality), one.study)):
        covered = set()
        for row in review.rows:
            study, candidate = known.match(row), _candidate(row, ingredient)
            if study and candidate:
                reports[study] = _enriched(reports[study], candidate)
            elif candidate and not known.is_ambiguous(row):
                study = row.study
                reports.setdefault(study, Report(row, candidate))
                known.add(row)
            covered |= {study} if study else set()
        if review.quality and covered:
            studies = tuple(sorted(covered))
            covers.append(ReviewCover(review=review.study, quality=review.quality, studies=studies))
    return [reports[study] for study in sorted(reports)], covers


class _Known:
    def __init__(self, papers: Sequence[Placement]) -> None:
        self._by_identifier: dict[str, str] = {}
        self._by_author: dict[str, list[Placement]] = defaultdict(list)
        for paper in papers:
            self.add(paper)

    def add(self, paper: Placement) -> None:
        for identifier in (*paper.pmids, *paper.dois):
            self._by_identifier.setdefault(identifier, paper.study)
        self._by_author[_folded(paper.author)].append(paper)

    def match(self, row: Placement) -> str | None:
        for identifier in (*row.pmids, *row.dois):
            if identifier in self._by_identifier:
                return self._by_identifier[identifier]
        namesakes = self._namesakes(row)
        same_year = [paper for paper in namesakes if paper.year == row.year]
        best = same_year or namesakes
        return best[0].study if len(best) == 1 else None

    def is_ambiguous(self, row: Placement) -> bool:
        """It may be any of several papers that we hold, so it must not count as another."""
        return bool(self._namesakes(row))

    def _namesakes(self, row: Placement) -> list[Placement]:
        """A year apart still matches: a paper is often online the year before it is in print."""
        return [
            paper
            for paper in self._by_author.get(_folded(row.author), ())
            if not (row.year and paper.year) or abs(row.year - paper.year) <= 1
            if not (row.pmids and paper.pmids) and not (row.dois and paper.dois)
        ]


def _folded(name: str) -> str:
    return "".join(words(unicodedata.normalize("NFKD", name)))


def _candidate(paper: Placement, ingredient: str) -> Candidate | None:
    return next((one for one in paper.candidates if one.ingredient == ingredient), None)


def _enriched(report: Report, row: Candidate) -> Report:
    """A paper read only from its abstract, with what a review's table adds."""
    paper, own = report
    read_in_full = own.trial and own.trial.access == "full_text"
    if own.reason not in _LACKS_A_RESULT or read_in_full or not (row.trial and row.grounds):
        return report
    if not (own.trial and own.grounds):
        names = {"study": paper.study, "registrations": paper.registrations}
        update = {
            "trial": row.trial.model_copy(update=names),
            "grounds": row.grounds.model_copy(update={"study": paper.study, "label": paper.label}),
            "population": own.population,
        }
        return Report(paper, row.model_copy(update=update))
    reported = {result.outcome for result in own.results}
    added = [result for result in row.results if result.outcome not in reported]
    ours, theirs = vars(own.grounds.bias), vars(row.grounds.bias)
    bias = BiasItems(**{item: ours[item] or theirs[item] for item in ours})
    access, review = "review_table", own.grounds.via_review or row.grounds.via_review
    trial = {"access": access, "rob_items": bias.met, "n": own.trial.n or row.trial.n}
    grounds = {
        "via_review": review,
        "bias": bias,
        "sample_size": own.grounds.sample_size or row.grounds.sample_size,
    }
    changes = {
        "trial": own.trial.model_copy(update=trial),
        "grounds": own.grounds.model_copy(update=grounds),
        "results": (*own.results, *added),
    }
    return Report(paper, own.model_copy(update=changes))
