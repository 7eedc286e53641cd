"""The files that reviewers take away, written a chunk at a time, and the page that lists them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from evidence_atlas.domain.runs import Standing
from evidence_atlas.domain.studies import Study
from evidence_atlas.site import exports, paths
from evidence_atlas.site.context import Site
from evidence_atlas.site.output.page import Card, Page
from evidence_atlas.site.output.writer import Writer

Chunk = dict[str, str]
"""Some rows' text, by file extension."""

_RUN_COLUMNS = ("run", "run_status")
COLUMNS = {
    "studies": exports.STUDY_COLUMNS,
    "scores": (*exports.SCORE_COLUMNS, *_RUN_COLUMNS),
    "claims": (*exports.CLAIM_COLUMNS, *_RUN_COLUMNS),
}
FORMATS = {"studies": ("csv", "json", "ris"), "scores": ("csv", "json"), "claims": ("csv", "json")}

# Without this mark, Excel reads UTF-8 as Windows text.
BYTE_ORDER_MARK = "\ufeff"


def of_studies(studies: Sequence[Study]) -> Chunk:
    rows = [exports.study_row(study) for study in studies]
    return _chunk("studies", rows) | {"ris": "".join(map(exports.ris_entry, studies))}


def of_result(table: str, rows: Iterable[exports.Row], standing: Standing) -> Chunk:
    stamp = dict(zip(_RUN_COLUMNS, (standing.run, standing.status), strict=True))
    return _chunk(table, [{**row, **stamp} for row in rows])


def _chunk(table: str, rows: Sequence[exports.Row]) -> Chunk:
    return {
        "csv": exports.csv_lines(rows, COLUMNS[table]),
        "json": ",".join(map(exports.json_line, rows)),
    }


@contextmanager
def writing(writer: Writer, table: str, name: str = "") -> Iterator[Callable[[Chunk], None]]:
    """Gives a function that adds a chunk to each of a table's files."""
    with ExitStack() as stack:
        files = {
            kind: stack.enter_context(writer.stream(paths.download_path(name or table, kind)))
            for kind in FORMATS[table]
        }
        files["csv"].write((BYTE_ORDER_MARK + exports.csv_header(COLUMNS[table])).encode())
        files["json"].write(b"[")

        def add(chunk: Chunk) -> None:
            if chunk["json"] and files["json"].tell() > len(b"["):
                files["json"].write(b",")
            for kind, text in chunk.items():
                files[kind].write(text.encode())

        yield add
        files["json"].write(b"]\n")


def publish_index(site: Site) -> None:
    description = "Studies, scores and claim checks as CSV, JSON and RIS."
    body = site.render("downloads", formats=FORMATS)
    site.publish(Page(paths.DOWNLOADS, "Downloads", body, description, card=Card("page")))
