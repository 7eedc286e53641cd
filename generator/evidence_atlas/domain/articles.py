"""An article's own text, without the page around it."""

from typing import Literal

from evidence_atlas.base.model import Model

# A note is back matter, such as notes to editors: it may cite the paper, but makes no claim.
BlockKind = Literal["headline", "heading", "paragraph", "reference", "note"]


class Pointer(Model):
    """A link, or a footnote marker, whose target is then "#" and the footnote's label."""

    at: int
    """The offset of a character of the sentence that it belongs to."""
    target: str
    words: str = ""


class Block(Model):
    kind: BlockKind = "paragraph"
    text: str
    pointers: tuple[Pointer, ...] = ()
    labels: tuple[str, ...] = ()
    """The names by which a footnote marker can point here."""


class Article(Model):
    title: str = ""
    url: str | None = None
    outlet: str = ""
    date: str = ""
    source: str | None = None
    """The identifier of its main study, where a person has supplied it."""
    blocks: tuple[Block, ...] = ()

    @property
    def text(self) -> str:
        return "\n\n".join(block.text for block in self.blocks if block.kind != "reference")
