"""A record's bibliographic facts in one spelling, whichever database exported it."""

from evidence_atlas.domain.records import Record
from evidence_atlas.domain.works import Citation
from evidence_atlas.literature.normalise.authors import clean_authors
from evidence_atlas.literature.normalise.dates import iso_date
from evidence_atlas.literature.normalise.journals import clean_journal, clean_pages
from evidence_atlas.literature.normalise.kinds import is_preprint, is_retracted, notice_kind
from evidence_atlas.literature.normalise.titles import clean_title

VERSION = "1"


def citation_of(record: Record) -> Citation:
    date = iso_date(record.date)
    notice = notice_kind(record)
    return Citation(
        record=record.key,
        origin=record.origin,
        pmid=record.pmid,
        doi=record.doi,
        pmcid=record.pmcid,
        title=clean_title(record.title),
        authors=clean_authors(record.authors),
        journal=clean_journal(record.journal),
        volume=record.volume.strip(),
        issue=record.issue.strip(),
        pages=clean_pages(record.pages),
        year=int(date[:4]) if date else None,
        date=date,
        preprint=is_preprint(record),
        retracted=notice is None and is_retracted(record),
        notice=notice,
        relations=record.relations,
    )
