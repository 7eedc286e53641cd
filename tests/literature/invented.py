"""Invented records for the identity tests."""

from evidence_atlas.content.identity import IdentityDecisions
from evidence_atlas.domain.records import Record, Relation
from evidence_atlas.literature.dedupe import works_of
from evidence_atlas.literature.normalise import citation_of

TITLE = "Elm bark extract for haemolytic fatigue in older men: a randomised trial"
TEAM = ("Ashgrove, Ann", "Birchley, Ben", "Cedarson, Cy")
STRANGERS = ("Oakes, Olga", "Pinewood, Pat")
PLACE = {"journal": "Journal of Invented Medicine", "volume": "12", "issue": "3", "pages": "427-35"}


def record(**fields):
    return Record(**{"origin": "file", "title": TITLE, "authors": TEAM, "date": "2020"} | fields)


def pubmed(pmid, **fields):
    return record(origin="pubmed", pmid=pmid, **fields)


def link(kind, pmid=None, doi=None):
    return (Relation(kind=kind, pmid=pmid, doi=doi),)


def works(*records, **decisions):
    return works_of(map(citation_of, records), IdentityDecisions(**decisions))
