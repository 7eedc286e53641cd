"""`corpus.sqlite` as one object."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from evidence_atlas.base.errors import InputError
from evidence_atlas.corpus import connection
from evidence_atlas.corpus.answers import Answers
from evidence_atlas.corpus.database import Database
from evidence_atlas.corpus.derived import Derived
from evidence_atlas.corpus.history import History
from evidence_atlas.corpus.inputs import Documents, Records, State, Texts
from evidence_atlas.corpus.packing import unpack
from evidence_atlas.corpus.sealing import Seals
from evidence_atlas.domain.papers import Paper
from evidence_atlas.domain.questions import Placement, Question, Screening
from evidence_atlas.domain.readings import Reading
from evidence_atlas.domain.records import Record
from evidence_atlas.domain.reports import Report
from evidence_atlas.domain.studies import Study
from evidence_atlas.domain.works import Citation, Clues, Links, Work

FILE = "corpus.sqlite"


class Corpus:
    def __init__(self, db: Database, path: Path, seals: Seals) -> None:
        self.db, self.path, self.seals = db, path, seals
        self.texts = Texts(db, seals)
        self.records = Records(db, self.texts)
        self.documents = Documents(db, self.texts)
        self.answers = Answers(db, seals)
        self.state = State(db)
        self.history = History(db)
        self.citations = Derived(db, seals, "citations", Citation)
        self.works = Derived(db, seals, "works", Work)
        self.readings = Derived(db, seals, "readings", Reading)
        self.clues = Derived(db, seals, "clues", Clues)
        self.links = Derived(db, seals, "links", Links)
        self.studies = Derived(db, seals, "studies", Study)
        self.placements = Derived(db, seals, "placements", Placement)
        self.questions = Derived(db, seals, "questions", Question)
        self.screenings = Derived(db, seals, "screenings", Screening)
        self.reports = Derived(db, seals, "reports", Report)

    @property
    def derived(self) -> list[Derived[Any]]:
        """In the order of the stages."""
        return [table for table in vars(self).values() if isinstance(table, Derived)]

    @property
    def tables_with_bodies(self) -> list[str]:
        """Those that never change come first, as the best to seal."""
        return ["texts", "answers", *(table.name for table in self.derived)]

    @staticmethod
    def create(root: Path) -> None:
        connection.create(root / FILE)

    @staticmethod
    def exists(root: Path) -> bool:
        return (root / FILE).is_file()

    @classmethod
    @contextmanager
    def open(cls, root: Path, write: bool = False) -> Iterator["Corpus"]:
        path = root / FILE
        with connection.opened(path, write) as db, closing(Seals(db, path)) as seals:
            corpus = cls(db, path, seals)
            yield corpus
            if write:
                seals.make_room(corpus.tables_with_bodies)

    @classmethod
    @contextmanager
    def scratch_copy(cls, root: Path) -> Iterator["Corpus"]:
        """A copy to work on that is thrown away afterwards."""
        with TemporaryDirectory(prefix="atlas-") as folder:
            with cls.open(root) as original:
                original.copy_to(Path(folder))
            with cls.open(Path(folder), write=True) as copy:
                yield copy

    @contextmanager
    def atomic(self) -> Iterator[None]:
        """Everything written inside is saved together, or not at all."""
        with self.db.atomic():
            yield

    def copy_to(self, root: Path) -> None:
        """Copy the corpus, as this connection sees it, into another folder."""
        path = root / FILE
        with connection.explained(path), closing(connection.connect(path, "rwc")) as copy:
            self.db.backup(copy)
        for sealed in self.seals.paths():
            shutil.copyfile(sealed, root / sealed.name)

    def require_a_run(self) -> None:
        if not self.history.run_ids():
            raise InputError(self.path, "has no results yet. Make them with `atlas run`.")

    def is_partial(self) -> bool:
        """True until every query has been fetched to its end."""
        return self.state.get("complete") != "1"

    def find(self, identifier: str) -> list[str]:
        """The studies with this clean PMID, DOI, PMCID or registration number."""
        return self.works.ids(f"id:{identifier}") or self.readings.ids(f"id:{identifier}")

    def paper(self, study: str) -> Paper:
        return paper_from(study, self.packed_records(self.works[study].records))

    def packed_records(self, keys: Sequence[str]) -> list[bytes]:
        return [record.text.body for record in map(self.records.packed, keys) if record]


def paper_from(study: str, packed_records: Sequence[bytes]) -> Paper:
    return Paper(study, [unpack(Record, body) for body in packed_records])
