"""The Retraction Watch database, which Crossref publishes as one CSV file."""

import io
import re
from pathlib import Path
from typing import NamedTuple

from evidence_atlas.base.errors import InputError
from evidence_atlas.domain.identifiers import clean_doi, clean_pmid
from evidence_atlas.sources.dates import iso_date, iso_date_in
from evidence_atlas.sources.services.notices import Update
from evidence_atlas.sources.services.web import BadReplyError, Service
from evidence_atlas.sources.spreadsheet import column_name, rows_in

_COLUMNS = (
    "title", "originalpaperdoi", "originalpaperpubmedid", "retractionnature", "retractiondate",
    "retractiondoi", "retractionpubmedid",
)  # fmt: skip
_MONTH_DAY_YEAR = re.compile(r"(\d\d?)/(\d\d?)/(\d{4})")


class Listing(NamedTuple):
    """One row: a paper, and one thing that happened to it."""

    title: str
    doi: str | None
    pmid: str | None
    update: Update


class RetractionWatch(Service):
    name = "Retraction Watch"
    url = "https://gitlab.com/crossref/retraction-watch-data/-/raw/main/retraction_watch.csv"
    max_reply_bytes = 300 * 10**6

    def listings(self) -> list[Listing]:
        return self.ask("", listings_in)


def listings_in(body: bytes) -> list[Listing]:
    # A stray byte in someone's name must not hide every retraction.
    lines = io.TextIOWrapper(io.BytesIO(body), encoding="utf-8-sig", errors="replace")
    try:
        return [_listing(row.cells) for row in rows_in(lines, Path(), _COLUMNS) if not row.fault]
    except InputError as error:
        raise BadReplyError(f"its file {error.cause}") from None


def _listing(cells: dict[str, str]) -> Listing:
    title, doi, pmid, nature, day, notice_doi, notice_pmid = (cells[name] for name in _COLUMNS)
    parts = _MONTH_DAY_YEAR.match(day)
    update = Update(
        kind=column_name(nature),
        day=iso_date(parts[3], parts[1], parts[2]) if parts else iso_date_in(day),
        doi=clean_doi(notice_doi),
        pmid=clean_pmid(notice_pmid),
    )
    return Listing(title, clean_doi(doi), clean_pmid(pmid), update)
