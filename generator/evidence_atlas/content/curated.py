"""`content/studies/`: starter facts about papers, and maintainers' corrections."""

import datetime
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from evidence_atlas.base.errors import InputError, did_you_mean
from evidence_atlas.content import identity
from evidence_atlas.content.collections import Collection
from evidence_atlas.content.files import files_in, line_of, parse_yaml, read_text
from evidence_atlas.content.study_facts import Names, StudyFacts, Text, names_in
from evidence_atlas.content.topics import Topics
from evidence_atlas.content.vocabulary import Vocabulary
from evidence_atlas.domain.identifiers import clean_doi, clean_pmcid, clean_pmid

FOLDER = "studies"

_CORRECTION_KEY = re.compile(r"^(?:corrects|reason) *:", re.M)
_STUDY_ID = re.compile(r"\b(?:pmid|doi|ref)-[a-z0-9-]+")
_PUBMED_ADDRESS = re.compile(r"^https?://pubmed\.ncbi\.nlm\.nih\.gov/|/$")


class StudyFile(StudyFacts):
    file: str
    """Its name in the folder."""


class Starter(StudyFile):
    """Stands in for a paper until the corpus holds the paper's own text."""

    title: Text
    authors: tuple[Text, ...] = ()
    journal: str = ""
    year: int = Field(ge=1600, le=2200)
    pmid: str | None = None
    doi: str | None = None
    preprint: bool = False
    entered_by: Text

    @field_validator("pmid")
    @classmethod
    def _is_a_pmid(cls, text: str | None) -> str | None:
        if text and not clean_pmid(text):
            raise ValueError("expected a PubMed number, such as 12345678")
        return text and clean_pmid(text)

    @field_validator("doi")
    @classmethod
    def _is_a_doi(cls, text: str | None) -> str | None:
        if text and not clean_doi(text):
            raise ValueError("expected a DOI, such as 10.5555/abc")
        return text and clean_doi(text)

    @model_validator(mode="after")
    def _can_be_matched(self) -> Self:
        if not (self.pmid or self.doi):
            raise ValueError("give a pmid or a doi, so that the paper can replace these facts")
        return self


class Correction(StudyFile):
    """Overrules whatever was read from the paper, or entered as starter facts."""

    study: str = Field(alias="corrects")
    """A PMID, DOI, PMCID or study id."""
    by: Text
    date: datetime.date
    reason: Text
    does_not_count: Names = ()
    retracted: Literal[True] | None = None

    @field_validator("study")
    @classmethod
    def _names_a_study(cls, text: str) -> str:
        pmid, own = clean_pmid(_PUBMED_ADDRESS.sub("", text) or "-"), _STUDY_ID.search(text)
        if found := pmid or clean_doi(text) or clean_pmcid(text) or (own and own[0]):
            return found.removeprefix("pmid-")
        raise ValueError("expected a PMID, a DOI, or the address of the study's page")

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.model_fields_set <= {"file", "study", "by", "date", "reason"}:
            raise ValueError("it changes nothing: add the facts as they should be")
        if self.retracted and not (clean_pmid(self.study) or clean_doi(self.study)):
            raise ValueError("to mark a paper as retracted, name it by its PMID or DOI")
        return self


@dataclass(frozen=True)
class CuratedStudies:
    folder: Path
    starters: tuple[Starter, ...]
    corrections: tuple[Correction, ...]
    """Oldest first, so that the latest has the last word."""

    def fault(self, entry: StudyFile, cause: str, *location: str | int) -> InputError:
        path = self.folder / entry.file
        return InputError(path, cause, line_of(read_text(path), location))


def load(
    folder: Path, vocabulary: Vocabulary, topics: Topics, collections: Mapping[str, Collection]
) -> CuratedStudies:
    entries = list(_entries_in(folder / FOLDER))
    corrections = [one for one in entries if isinstance(one, Correction)]
    curated = CuratedStudies(
        folder / FOLDER,
        tuple(one for one in entries if isinstance(one, Starter)),
        tuple(sorted(corrections, key=lambda one: one.date)),
    )
    known = _known_names(vocabulary, topics, collections)
    for entry in entries:
        _check_names(curated, entry, known, vocabulary)
    _check_one_file_a_paper(curated)
    return curated


def _entries_in(folder: Path) -> Iterator[StudyFile]:
    for path in files_in(folder, ".yml", ".yaml"):
        if path.name != identity.FILE_NAME:
            text = read_text(path)
            kind: type[StudyFile] = Correction if _CORRECTION_KEY.search(text) else Starter
            yield parse_yaml(text, path, kind, {"file": path.name})


def _known_names(
    vocabulary: Vocabulary, topics: Topics, collections: Mapping[str, Collection]
) -> dict[str, list[str]]:
    every = collections.values()
    return {
        "ingredient": list(vocabulary.ingredients),
        "outcome": list(vocabulary.outcomes),
        "population": vocabulary.populations.parts,
        "topic": list(topics.by_id),
        "collection": list(collections),
        "condition": [key for one in every for key in one.conditions],
        "case definition": [key for one in every for key in one.case_definitions],
    }


def _check_names(
    curated: CuratedStudies, entry: StudyFile, known: dict[str, list[str]], vocabulary: Vocabulary
) -> None:
    named = list(names_in(entry))
    if isinstance(entry, Correction):
        ruled_out = enumerate(entry.does_not_count)
        named += [("ingredient", name, ("does_not_count", i)) for i, name in ruled_out]
    for kind, name, location in named:
        if name not in known[kind]:
            cause = f"unknown {kind} '{name}'. {did_you_mean(name, known[kind])}"
            raise curated.fault(entry, cause, *location)
    for i, given in enumerate(entry.supplements):
        forms = list(vocabulary.ingredients[given.ingredient].forms)
        if given.form and given.form not in forms:
            hint = did_you_mean(given.form, forms) if forms else "Its forms are not told apart."
            cause = f"unknown form '{given.form}' of {given.ingredient}. {hint}"
            raise curated.fault(entry, cause, "supplements", i, "form")


def _check_one_file_a_paper(curated: CuratedStudies) -> None:
    holders: dict[str, Starter] = {}
    for starter in curated.starters:
        for key, value in (("pmid", starter.pmid), ("doi", starter.doi)):
            if value and (first := holders.setdefault(value, starter)) is not starter:
                raise curated.fault(starter, f"{first.file} is already about {value}", key)
