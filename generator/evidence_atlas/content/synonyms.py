"""`content/synonyms.yml`: different names for one thing, for claim checks and site search."""

from pathlib import Path

from evidence_atlas.base.model import Model
from evidence_atlas.content.files import load_yaml


class Synonyms(Model):
    groups: tuple[tuple[str, ...], ...] = ()
    """Names for the same thing, the everyday one first."""
    related: tuple[tuple[str, ...], ...] = ()
    """Words that news and papers use for one another. Too loose for search."""


def load(folder: Path) -> Synonyms:
    return load_yaml(folder / "synonyms.yml", Synonyms)
