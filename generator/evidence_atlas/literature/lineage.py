"""Links between studies. Each needs a stated identifier or a name that fits exactly one study."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations

from evidence_atlas.domain.facts import value_of
from evidence_atlas.domain.identifiers import clean_doi
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.works import Clues, Link, LinkKind, Mention, Work
from evidence_atlas.literature.normalise.authors import clean_authors, family_key
from evidence_atlas.literature.normalise.folding import folded_words, stems

VERSION = "1"

_REVIEW_DESIGNS = ("systematic_review", "review")
_REVIEW_TYPES = frozenset({"Systematic Review", "Meta-Analysis", "Review", "Editorial"})
# A trial may be in a few registries; a paper that gives more numbers is listing trials.
_MOST_REGISTRATIONS = 3
_EMPTY_STEMS = stems(
    folded_words(
        "effects efficacy safety study trial randomized controlled clinical double blind placebo "
        "systematic review meta analysis patients adults treatment supplementation among after "
        "during versus between is or not its outcomes results health risk use impact replication"
    )
)

_REPLICATION = re.compile(
    r"\b(?:(?:we|to|study|results|findings) replicate[ds]?|replicating"
    r"|replication (?:study |and extension )?of)\b(?P<rest>.{0,160})",
    re.I,
)
_DOUBT = re.compile(r"\b(?:fail\w*|unable|not|no|needed|should|future)\b[^.]*$", re.I)
_LEAD_IN_WORDS = (
    "and|extends?|extended|the|a|an|our|of|by|from|in|earlier|previous|prior|original|findings?|"
    "results?|study|trial|work|experiment|reported"
)
_EARLIER_WORK = rf"(?i:(?:{_LEAD_IN_WORDS}) )*"
_NAME = r"[A-ZÀ-Þ][\w'’-]+"
_AUTHOR_YEAR = re.compile(
    rf" {_EARLIER_WORK}\(?(?P<name>{_NAME})(?: et al\.?| and colleagues| (?:and|&) {_NAME})?"
    r"(?:['’]s?)?,? [(\[]?(?P<year>(?:19|20)\d\d)\b"
)
_IDENTIFIER = re.compile(
    rf" {_EARLIER_WORK}\(?(?:PMID:? ?(?P<pmid>\d{{1,9}})|(?:doi:? ?|https://doi\.org/)(?P<doi>\S+))"
)


def clues_of(work: Work, paper: Paper, reading: Reading) -> Clues:
    citation, records = work.citation, paper.records
    primary = _is_primary(paper, reading)
    rows = reading.review.included if reading.review else ()
    return Clues(
        study=work.id,
        pmids=work.pmids,
        dois=work.dois,
        first_author=_family_of(citation.authors),
        year=citation.year,
        title_words=tuple(sorted(telling_words(citation.title))),
        primary=primary,
        registrations=_registrations(paper, reading) if primary else (),
        cited_pmids=tuple(sorted({pmid for record in records for pmid in record.cited_pmids})),
        cited_dois=tuple(sorted({doi for record in records for doi in record.cited_dois})),
        replicates=tuple(_replicated(paper)) if primary else (),
        includes=tuple(
            Mention(
                pmid=row.pmid,
                doi=row.doi,
                first_author=_family_of([row.first_author]),
                year=row.year,
            )
            for row in rows
        ),
    )


def telling_words(title: str) -> frozenset[str]:
    """Stems, without those that any trial's title might have."""
    return frozenset(stems(folded_words(title)) - _EMPTY_STEMS)


def links_of(clues: Iterable[Clues]) -> dict[str, tuple[Link, ...]]:
    """Every study's links, in both directions. A study with none has no entry."""
    studies = sorted(clues, key=lambda study: study.study)
    index = _Index(studies)
    links: dict[str, set[tuple[LinkKind, str]]] = defaultdict(set)

    def join(source: str, kind: LinkKind, inverse: LinkKind, targets: Iterable[str]) -> None:
        for target in targets:
            if target != source:
                links[source].add((kind, target))
                links[target].add((inverse, source))

    for study in studies:
        cited = index.identified((*study.cited_pmids, *study.cited_dois))
        join(study.study, "cites", "cited_by", cited)
        join(study.study, "replicates", "replicated_by", index.named(study, study.replicates))
        join(study.study, "includes", "included_in", index.named(study, study.includes))
    for reports in index.by_registration.values():
        for one, other in permutations(reports, 2):
            links[one].add(("same_trial", other))
    return {
        study: tuple(Link(kind=kind, study=target) for kind, target in sorted(links[study]))
        for study in sorted(links)
    }


class _Index:
    def __init__(self, studies: list[Clues]) -> None:
        self.by_registration: dict[str, list[str]] = defaultdict(list)
        self._by_identifier: dict[str, list[str]] = defaultdict(list)
        self._by_author_year: dict[tuple[str, int | None], list[Clues]] = defaultdict(list)
        for study in studies:
            for identifier in (*study.pmids, *study.dois):
                self._by_identifier[identifier].append(study.study)
            for registration in study.registrations:
                self.by_registration[registration].append(study.study)
            if study.primary and study.first_author and study.year:
                self._by_author_year[study.first_author, study.year].append(study)

    def identified(self, identifiers: Iterable[str | None]) -> list[str]:
        known = (self._by_identifier.get(identifier or "") for identifier in identifiers)
        return [studies[0] for studies in known if studies and len(studies) == 1]

    def named(self, source: Clues, mentions: Iterable[Mention]) -> Iterator[str]:
        for mention in mentions:
            namesakes = self._by_author_year.get((mention.first_author, mention.year), [])
            fitting = self.identified((mention.pmid, mention.doi))[:1] or [
                study.study for study in namesakes if _fits(study, mention, source)
            ]
            if len(fitting) == 1:
                yield fitting[0]


def _fits(study: Clues, mention: Mention, source: Clues) -> bool:
    """The only "Wang 2020" in an atlas need not be the one meant, so more must point to it."""
    if study is source or (mention.pmid and study.pmids) or (mention.doi and study.dois):
        return False
    references = {*source.cited_pmids, *source.cited_dois}
    if not references.isdisjoint((*study.pmids, *study.dois)):
        return True
    return len(set(study.title_words).intersection(source.title_words)) >= (2 if references else 1)


def _family_of(authors: Iterable[str]) -> str:
    first = clean_authors(list(authors)[:1])
    return family_key(first[0]) if first else ""


def _is_primary(paper: Paper, reading: Reading) -> bool:
    if design := value_of(reading.design):
        return design not in _REVIEW_DESIGNS
    return _REVIEW_TYPES.isdisjoint(paper.main.publication_types)


def _registrations(paper: Paper, reading: Reading) -> tuple[str, ...]:
    numbers = {number for record in paper.records for number in record.registrations}
    numbers.update(fact.value for fact in reading.registrations)
    return tuple(sorted(numbers)) if len(numbers) <= _MOST_REGISTRATIONS else ()


def _replicated(paper: Paper) -> Iterator[Mention]:
    for passage in paper.passages:
        if passage.part == "body" or "eplicat" not in passage.text:
            continue
        for claim in _REPLICATION.finditer(passage.text):
            if _DOUBT.search(passage.text[max(claim.start() - 40, 0) : claim.start()]):
                continue
            if named := _AUTHOR_YEAR.match(claim["rest"]):
                yield Mention(first_author=family_key(named["name"]), year=int(named["year"]))
            elif given := _IDENTIFIER.match(claim["rest"]):
                yield Mention(pmid=given["pmid"], doi=clean_doi((given["doi"] or "").rstrip(").,")))
