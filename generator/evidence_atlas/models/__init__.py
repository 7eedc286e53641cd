"""Claude and Ollama behind the reader's interface."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.content import Content
from evidence_atlas.reading.interface import Reader
from evidence_atlas.reading.rules import RulesReader

if TYPE_CHECKING:
    from evidence_atlas.corpus import Corpus


@contextmanager
def reader_for(
    backend: str | None, content: Content, corpus: "Corpus | None" = None
) -> Iterator[Reader]:
    """The reader named, or else the one that the settings name."""
    if (backend or content.settings.backend) != "rules":
        raise AtlasError("Only the rules backend is available.")
    yield RulesReader(content)
