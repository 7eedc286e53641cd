"""Deduplication against labelled search results, preprint pairs and PubMed's own links."""

from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.common import in_part, parser, pubmed_files, rows, share
from evidence_atlas.base.progress import SILENT
from evidence_atlas.content.identity import IdentityDecisions
from evidence_atlas.domain.records import Record
from evidence_atlas.literature.dedupe import clusters_of, works_of
from evidence_atlas.literature.normalise import citation_of
from evidence_atlas.sources.files import records_in

NO_DECISIONS = IdentityDecisions()


def cluster_ids(records: list[Record]) -> list[str]:
    works = clusters_of(map(citation_of, records), NO_DECISIONS)
    return [works[record.key].id for record in records]


def search_results(path: Path, part: str) -> str:
    """Sensitivity as BibDedupe defines it: duplicates removed, of all that should be.

    The whole file is deduplicated, and only the clusters of `part` are counted.
    """
    truth = {str(row["id"]): row["cluster"] for row in rows(path)}
    records = list(records_in(path, SILENT))
    found, mixed = defaultdict(list), defaultdict(set)
    for record, cluster in zip(records, cluster_ids(records), strict=True):
        found[truth[record.own_id]].append(cluster)
        mixed[cluster].add(truth[record.own_id])
    counted = [ours for true, ours in found.items() if in_part(true, part)]
    duplicates = sum(len(ours) - 1 for ours in counted)
    removed = sum(len(ours) - len(set(ours)) for ours in counted)
    wrong = sum(len(t) - 1 for t in mixed.values() if any(in_part(true, part) for true in t))
    return f"sensitivity {share(removed, duplicates)}, false merges {wrong}"


def version(row: dict, side: str) -> Record:
    return Record(
        origin="file",
        doi=row[f"{side}_doi"].lower(),
        title=row[f"{side}_title"],
        authors=tuple(filter(None, row[f"{side}_author"].split("; "))),
        date=row[f"{side}_date"] or "",
    )


def preprint_pairs(path: Path, part: str) -> str:
    pairs = rows(path, part)
    preprints, articles = ([version(r, side) for r in pairs] for side in ("preprint", "article"))
    ids = cluster_ids(preprints + articles)
    merged = sum(ids[i] == ids[i + len(pairs)] for i in range(len(pairs)))
    # Each preprint meets every article but its own, so no true match shields it from a false one.
    crossed = 0
    cited = [citation_of(article) for article in articles]
    for preprint, own in zip(preprints, articles, strict=True):
        others = [citation for citation in cited if citation.doi != own.doi]
        works = clusters_of([citation_of(preprint), *others], NO_DECISIONS)
        crossed += len(works[preprint.key].records) > 1
    return f"merged {share(merged, len(pairs))}, merged with another's article {crossed}"


def pubmed(data: Path) -> list[str]:
    records = [record for path in pubmed_files(data) for record in records_in(path, SILENT)]
    citations = [citation_of(record) for record in records]
    works = works_of(citations, NO_DECISIONS)
    work_of = {pmid: work for work in works for pmid in work.pmids}
    notices = Counter(citation.notice for citation in citations if citation.notice)
    accounted = sum(len(work.records) for work in works) + notices.total()
    retracted = {r.pmid for r in records if "Retracted Publication" in r.publication_types}
    flagged = {work.citation.pmid for work in works if work.retracted}
    pmids = {record.pmid for record in records}
    linked = [
        (record.pmid, relation.pmid)
        for record in records
        for relation in record.relations
        if "Preprint" in record.publication_types
        and relation.kind == "update_in"
        and relation.pmid in pmids
    ]
    merged = sum(work_of[preprint] is work_of.get(article) for preprint, article in linked)
    return [
        f"accounted for {share(accounted, len(records))}: {len(works)} studies, {dict(notices)}",
        f"retracted papers flagged {share(len(retracted & flagged), len(retracted))}",
        f"others flagged {len(flagged - retracted)}",
        f"linked preprints merged {share(merged, len(linked))}",
        f"suspected duplicates {sum(bool(work.suspected_duplicate_of) for work in works)}",
    ]


def main() -> None:
    arguments = parser(__doc__).parse_args()
    trials = arguments.data / "trials"
    for path in sorted(trials.glob("dedup_*")):
        print(f"{path.name}: {search_results(path, arguments.part)}")
    print(f"preprints: {preprint_pairs(trials / 'preprint_pairs.jsonl.gz', arguments.part)}")
    for line in pubmed(arguments.data):
        print(f"pubmed: {line}")


if __name__ == "__main__":
    main()
