"""`content/glossary.yml`: jargon, and what it means in plain words."""

from functools import cached_property
from pathlib import Path
from typing import Self

from pydantic import model_validator

from evidence_atlas.base.model import Model
from evidence_atlas.base.phrases import PhraseIndex
from evidence_atlas.content.files import load_yaml


class Glossary(Model):
    terms: dict[str, str] = {}
    also_written: dict[str, tuple[str, ...]] = {}
    """A term's abbreviations and other spellings. A plural in -s needs no entry."""

    @model_validator(mode="after")
    def _spellings_have_a_term(self) -> Self:
        for term in self.also_written:
            if term not in self.terms:
                raise ValueError(f"'{term}' is under also_written but not under terms")
        return self

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Every way of writing a term, with its definition."""
        written = self.terms | {
            other: f"{term[0].upper()}{term[1:]}. {self.terms[term]}"
            for term, others in self.also_written.items()
            for other in others
        }
        return {f"{term}s": meaning for term, meaning in written.items()} | written

    @cached_property
    def index(self) -> PhraseIndex[str]:
        return PhraseIndex((term, term) for term in self.spellings)


def load(folder: Path) -> Glossary:
    return load_yaml(folder / "glossary.yml", Glossary)
