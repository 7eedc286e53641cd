"""`content/collections/`: one Markdown file for each subject that the atlas follows."""

from pathlib import Path

from evidence_atlas.base.model import Model
from evidence_atlas.content.files import files_in, load_markdown, prose_of


class Collection(Model):
    id: str
    title: str
    introduction: str
    """The file's prose, as Markdown."""
    scored: bool = False
    queries: dict[str, str] = {}
    """PubMed queries by name. A scored collection also runs each ingredient's."""


def load(folder: Path) -> dict[str, Collection]:
    return {
        path.stem: load_markdown(path, Collection, id=path.stem, introduction=prose_of(path))
        for path in files_in(folder / "collections", ".md")
    }
