"""Work on a corpus as a whole: checking it, clearing it and carrying inputs over."""

from collections.abc import Iterator

from evidence_atlas.corpus.packing import Packed, is_intact
from evidence_atlas.corpus.store import Corpus
from evidence_atlas.domain.records import Origin

# A retraction that has been lifted is a record that is gone.
_REPLACED_BY_EACH_FETCH: tuple[Origin, ...] = ("crossref", "retraction_watch")


def damage_in(corpus: Corpus) -> Iterator[str]:
    """Faults in the file's structure, and bodies that are not what their digests say."""
    for (message,) in corpus.db.execute("pragma integrity_check"):
        if message != "ok":
            yield f"{corpus.path.name}: {message}"
    for table in corpus.tables_with_bodies:
        for digest, body in corpus.db.execute(
            f"select digest, body from {table} where digest != ''"
        ):
            if not is_intact(Packed(digest, corpus.seals.body(digest, body))):
                yield f"{corpus.path.name}: an entry in `{table}` has been altered ({digest})"


def forget_results(corpus: Corpus) -> None:
    """Leave only the inputs and the history, so that the next run starts from nothing."""
    with corpus.atomic():
        for table in corpus.derived:
            corpus.db.execute(f"delete from {table.name}")
        corpus.db.execute("delete from state where name glob 'derived:*'")


def carry_over(source: Corpus, target: Corpus) -> None:
    """Add what `source` fetched or paid for: records, documents, answers, cursors and batch ids."""
    held, read, write = target.records.digests(), source.db.execute, target.db.execute
    differing = [
        key
        for key, digest in read("select key, digest from records where key not glob 'curated:*'")
        if held.get(key) != digest
    ]
    with target.atomic():
        target.records.add(filter(None, map(source.records.packed, differing)))
        for origin in _REPLACED_BY_EACH_FETCH:
            target.records.keep_only(origin, source.records.names(origin))
        for key, collection in read("select * from assignments where record not glob 'curated:*'"):
            target.records.assign(key, collection)
        target.records.mark_restored(source.records.names("pubmed"))
        target.records.mark_deleted(pmid for (pmid,) in read("select pmid from deletions"))
        for kind, name, digest in read("select kind, name, digest from documents"):
            target.documents.put_packed(kind, name, source.texts.get(digest))
        for key, subject, digest, body in read("select * from answers order by rowid"):
            answer = [key, subject, digest, source.seals.body(digest, body)]
            write("insert or ignore into answers values (?, ?, ?, ?)", answer)
        for name, value in read("select * from state where name not glob 'derived:*'"):
            target.state.set(name, value)
