"""`content/studies/identity.yml`: a maintainer's word on which records are one paper."""

import re
from itertools import combinations
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from evidence_atlas.base.model import Model
from evidence_atlas.content.files import load_yaml
from evidence_atlas.domain.identifiers import clean_doi, clean_pmcid, clean_pmid
from evidence_atlas.domain.works import identifier_key

FILE_NAME = "identity.yml"

_REF = re.compile(r"ref[-:]([0-9a-f]{20})")


def _key_of(written: object) -> str:
    text = str(written).strip()
    if pmid := clean_pmid(text.removeprefix("pmid-")):
        return identifier_key("pmid", pmid)
    if doi := clean_doi(text):
        return identifier_key("doi", doi)
    if pmcid := clean_pmcid(text.removeprefix("pmcid:")):
        return identifier_key("pmcid", pmcid)
    if ref := _REF.fullmatch(text):
        return identifier_key("ref", ref[1])
    raise ValueError(f"{text!r} is not a PMID, a DOI, a PMCID or a `ref` from `atlas dedupe`")


class Decision(Model):
    papers: tuple[Annotated[str, BeforeValidator(_key_of)], ...]
    """Written as identifiers, held as their match keys."""
    reason: str = Field(min_length=1)

    @field_validator("papers")
    @classmethod
    def _names_two(cls, papers: tuple[str, ...]) -> tuple[str, ...]:
        if len(set(papers)) < 2:
            raise ValueError("name at least two different papers")
        return papers


class IdentityDecisions(Model):
    same: tuple[Decision, ...] = ()
    different: tuple[Decision, ...] = ()

    @field_validator("same", "different", mode="before")
    @classmethod
    def _blank_is_empty(cls, decisions: object) -> object:
        return decisions or ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        joined = {pair for one in self.same for pair in combinations(sorted(one.papers), 2)}
        for decision in self.different:
            for first, second in combinations(sorted(decision.papers), 2):
                if (first, second) in joined:
                    raise ValueError(f"{first} and {second} are under both `same` and `different`")
        return self

    def keys_together(self) -> list[list[str]]:
        """Match keys whose records must be deduplicated in one group."""
        return [list(decision.papers) for decision in (*self.same, *self.different)]


def load(folder: Path) -> IdentityDecisions:
    path = folder / "studies" / FILE_NAME
    return load_yaml(path, IdentityDecisions) if path.exists() else IdentityDecisions()
