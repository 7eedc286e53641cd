from evidence_atlas.domain.identifiers import clean_doi, clean_pmid
from evidence_atlas.domain.records import Record
from evidence_atlas.sources.markup import plain, sections_in


def record_from(row, place):
    def text(*names):
        return next((str(row[name]) for name in names if row.get(name)), "")

    return Record(
        origin="file",
        own_id=text("id") or None,
        pmid=clean_pmid(text("pmid")),
        doi=clean_doi(text("doi")),
        title=plain(text("title")),
        abstract=sections_in(text("abstract")),
        authors=row.get("authors") or [a for a in text("author").split(" and ") if a],
        journal=text("journal"),
        volume=text("volume"),
        issue=text("number"),
        pages=text("pages"),
        date=text("year"),
        publication_types=row.get("publication_types") or (),
        mesh=row.get("mesh") or (),
    )
