"""`content/synonyms.yml`: different names for one thing, for claim checks and site search."""

from pathlib import Path

from evidence_atlas.base.model import Model
from evidence_atlas.content.files import load_yaml


class Synonyms(Model):
    groups: tuple[tuple[str, ...], ...] = ()
    """Names for the same thing, the everyday one first."""
    related: tuple[tuple[str, ...], ...] = ()
    """Words that news and papers use for one another. Too loose for search."""
    fields: dict[str, tuple[str, ...]] = {}
    """Each field of health, with the words that belong to it."""

    def __hash__(self) -> int:
        return hash(self.groups)


def load(folder: Path) -> Synonyms:
    return load_yaml(folder / "synonyms.yml", Synonyms)
