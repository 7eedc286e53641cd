"""Records to works: normalise each record, then decide which are the same paper."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from evidence_atlas.base.model import digest
from evidence_atlas.base.parallel import parallel_map
from evidence_atlas.corpus.derived import Row
from evidence_atlas.corpus.packing import unpack
from evidence_atlas.domain.records import Record
from evidence_atlas.domain.works import Work
from evidence_atlas.literature import dedupe, normalise
from evidence_atlas.runs.stages.job import Job, method


def normalise_records(job: Job) -> None:
    corpus, how = job.corpus, method(normalise.VERSION, dedupe.VERSION)
    texts = corpus.records.digests()

    def make(key: str, basis: str, body: bytes) -> Row:
        citation = normalise.citation_of(unpack(Record, body))
        notice = [citation.notice] if citation.notice else []
        keys = " ".join(_shortened(dedupe.match_keys(citation)))
        return Row.of(key, basis, citation, keys=[keys], notice=notice)

    wanted = {key: digest(how, text) for key, text in texts.items()}
    job.update(
        corpus.citations, "Normalising", wanted, lambda k: corpus.texts.get(texts[k]).body, make
    )


def group_into_works(job: Job) -> None:
    """Only the groups of possible matches that gained, lost or changed a record are redone."""
    corpus, decisions = job.corpus, job.content.identity
    citations, how = corpus.citations.heads(), method(dedupe.VERSION, decisions)
    keys = {record: head.values("keys")[0].split() for record, head in citations.items()}
    together = [_shortened(named) for named in decisions.keys_together()]
    groups = {
        digest(how, *(citations[record].digest for record in group)): group
        for group in groups_sharing_keys(keys, together)
    }
    stored = corpus.works.bases()
    done = set(stored.values())
    stale = [basis for basis in groups if basis not in done]

    def make(task: tuple[str, list[bytes]]) -> list[Row]:
        basis, bodies = task
        works = dedupe.works_of([corpus.citations.unpack(body) for body in bodies], decisions)
        return [_row(work, basis) for work in works]

    tasks = ((basis, [corpus.citations.body(r) for r in groups[basis]]) for basis in stale)
    made = job.progress.track(parallel_map(make, tasks), "Finding duplicates", len(stale))
    corpus.works.delete(study for study, basis in stored.items() if basis not in groups)
    corpus.works.put(row for rows in made for row in rows)


def _shortened(keys: Sequence[str]) -> list[str]:
    """Keys never leave the main file. A collision only makes a group larger than it need be."""
    return [digest(key)[:8] for key in keys]


def _row(work: Work, basis: str) -> Row:
    identifiers = {*work.pmids, *work.dois, *work.preprint_dois, work.citation.pmcid or ""} - {""}
    return Row.of(
        work.id,
        basis,
        work,
        record=work.records,
        id=sorted(identifiers),
        alias=work.aliases,
        year=[str(work.citation.year)],
    )


def groups_sharing_keys(
    keys: Mapping[str, Sequence[str]], keys_together: Sequence[Sequence[str]]
) -> list[list[str]]:
    """Records that a chain of shared match keys connects."""
    leader = {record: record for record in keys}

    def lead(record: str) -> str:
        while leader[record] != record:
            leader[record] = record = leader[leader[record]]
        return record

    holder: dict[str, str] = {}
    for record, own in keys.items():
        for key in own:
            if (other := holder.setdefault(key, record)) != record:
                leader[lead(other)] = lead(record)
    for together in keys_together:
        for one, other in pairwise(holder[key] for key in together if key in holder):
            leader[lead(one)] = lead(other)
    groups: dict[str, list[str]] = {}
    for record in keys:
        groups.setdefault(lead(record), []).append(record)
    return list(groups.values())
