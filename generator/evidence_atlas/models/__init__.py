"""Claude and Ollama behind the reader's interface."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, cast

from evidence_atlas.content import Content
from evidence_atlas.domain.facts import Backend
from evidence_atlas.reading.interface import Reader
from evidence_atlas.reading.rules import RulesReader

if TYPE_CHECKING:
    from evidence_atlas.corpus import Corpus


def backend_named(option: str | None, content: Content) -> Backend | None:
    """The option, else the setting."""
    return cast(Backend | None, option) or content.settings.backend


@contextmanager
def reader_for(
    backend: str | None, content: Content, corpus: "Corpus | None" = None
) -> Iterator[Reader]:
    """A reader that answers at once and stores nothing. A model's must not be forked.

    Answers that `corpus` already holds are not paid for again.
    """
    chosen = backend_named(backend, content)
    if chosen is None or chosen == "rules":
        yield RulesReader(content)
        return
    from evidence_atlas.models.live import live_reader

    with live_reader(chosen, content, corpus.answers if corpus else None) as reader:
        yield reader
