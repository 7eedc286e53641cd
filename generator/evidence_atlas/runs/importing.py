"""Records from files into the corpus: all of the files, or nothing."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.base.parallel import parallel_map
from evidence_atlas.base.progress import SILENT, Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.inputs import MAX_RECORDS, PackedRecord, pack_record
from evidence_atlas.corpus.packing import unpack
from evidence_atlas.domain.records import Deletion, Record, Unreadable
from evidence_atlas.sources.files import Part, parts_of, refusing_unusable

# The state that says up to which day PubMed's revisions have been fetched.
REVISED_UNTIL = "pubmed.revised_until"

# Less than this is read in a second or two, with no need to show progress.
_QUICK_BYTES = 20 * 10**6

PackedEntry = PackedRecord | Deletion | Unreadable


class ImportReport(NamedTuple):
    read: int
    new: int
    revised: int
    unchanged: int
    """Already held, or given more than once."""
    deleted: int
    skipped: int


def import_files(
    paths: Sequence[Path],
    content: Content,
    corpus: Corpus,
    collection: str | None = None,
    progress: Progress = SILENT,
) -> ImportReport:
    """Without a collection, the next run sorts the records by their content."""
    collection = _known_collection(collection, content) if collection is not None else None
    records: dict[str, PackedRecord] = {}
    deletions, warnings, read = [], [], 0
    entries = _entries(paths)
    for path, entry in progress.track(entries, "Reading records") if _is_long(paths) else entries:
        if isinstance(entry, Unreadable):
            warnings.append(f"{path}: {entry}")
        elif isinstance(entry, Deletion):
            deletions.append(entry.pmid)
        else:
            read += 1
            records[entry.key] = max(entry, records.get(entry.key, entry), key=_worth)
            if len(records) > MAX_RECORDS:
                break  # the corpus refuses these, and says why
    with corpus.atomic():
        best = (_better(one, corpus.records.packed(one.key)) for one in sorted(records.values()))
        arrivals = corpus.records.add(best, collection)
        deleted = corpus.records.mark_deleted(sorted(deletions))
        if arrivals["new"] and any(key.startswith("pubmed:") for key in records):
            _forget_revisions_fetched(corpus)
    for warning in warnings:
        progress.warn(warning)
    new, revised = arrivals["new"], arrivals["revised"]
    return ImportReport(read, new, revised, read - new - revised, deleted, len(warnings))


def _is_long(paths: Sequence[Path]) -> bool:
    return sum(path.stat().st_size for path in paths if path.exists()) > _QUICK_BYTES


def _forget_revisions_fetched(corpus: Corpus) -> None:
    """A file may be years old, and its papers retracted since, so the next fetch checks all."""
    if corpus.state.get(REVISED_UNTIL):
        corpus.state.set(REVISED_UNTIL, "")


def _known_collection(name: str, content: Content) -> str:
    known = {known.casefold(): known for known in content.collections}
    if name.casefold() not in known:
        raise AtlasError(
            f"There is no collection named {name!r}. Known: {', '.join(known.values())}."
        )
    return known[name.casefold()]


def _worth(record: PackedRecord) -> tuple[str, int, str]:
    """Of two copies the later, then the fuller, is kept, whichever came first."""
    return record.revised, len(record.text.body), record.text.digest


def _better(arriving: PackedRecord, stored: PackedRecord | None) -> PackedRecord:
    """An undated copy may be someone's correction, so it wins unless it only says less."""
    if stored is None or stored.text.digest == arriving.text.digest:
        return arriving
    if arriving.revised or stored.revised:
        return max(arriving, stored, key=_worth)
    new, old = (unpack(Record, one.text.body) for one in (arriving, stored))
    only_less = all(value == getattr(old, name) for name, value in new if value)
    return stored if only_less or (old.abstract and not new.abstract) else arriving


def _entries(paths: Sequence[Path]) -> Iterator[tuple[Path, PackedEntry]]:
    # The empty part keeps a file without records from passing unnoticed.
    parts = ((path, part) for path in paths for part in chain([()], parts_of(path)))
    packed = parallel_map(_packed, parts, batch=1)
    for path, results in groupby(packed, key=lambda result: result[0]):
        entries = chain.from_iterable(entries for _, entries in results)
        yield from ((path, entry) for entry in refusing_unusable(path, entries))


def _packed(work: tuple[Path, Part]) -> tuple[Path, list[PackedEntry]]:
    path, part = work
    return path, [pack_record(one) if isinstance(one, Record) else one for one in part]
