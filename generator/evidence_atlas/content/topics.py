"""`content/topics.yml`: the subjects that a literature collection is browsed by."""

from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import Field, PositiveInt

from evidence_atlas.base.model import Model
from evidence_atlas.base.phrases import PhraseIndex
from evidence_atlas.content.files import load_yaml


class Topic(Model):
    name: str
    description: str
    words: tuple[str, ...] = Field(min_length=1)
    plain: str = ""
    """Completes "It covers ..." in the summary of a paper whose title names the topic."""
    mentions: PositiveInt = 3
    """How often an abstract must use the words when the title does not."""


class Topics(Model):
    topics: dict[Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")], Topic] = {}
    not_topics: tuple[str, ...] = ()
    """Phrases that hold a topic's word and are about something else."""

    @property
    def by_id(self) -> dict[str, Topic]:
        return self.topics

    def named_in(self, tokens: list[str]) -> list[str]:
        """A topic's id for each use of one of its words."""
        return [key for key in self._index.values_in(tokens) if key]

    @cached_property
    def _index(self) -> PhraseIndex[str]:
        phrases = [(word, key) for key, topic in self.topics.items() for word in topic.words]
        phrases += [(phrase, "") for phrase in self.not_topics]
        return PhraseIndex(phrases + [(f"{word}s", key) for word, key in phrases])


def load(folder: Path) -> Topics:
    return load_yaml(folder / "topics.yml", Topics)
