"""Which blocks are the story, which are its references, and which are boilerplate."""

from collections.abc import Sequence
from typing import Literal

from evidence_atlas.base.patterns import regex
from evidence_atlas.claims.citations.identifiers import cited_in
from evidence_atlas.claims.text.pieces import Piece
from evidence_atlas.domain.articles import Block, BlockKind

Section = Literal["story", "references", "notes", "boilerplate", "teasers"]

_TITLES: dict[Section, str] = {
    "references": (
        r"(?:\d+ |article |journal |story |study |scientific |full )?"
        r"(?:references?|sources?|citations?)(?: (?:and|&) [a-z ]{3,20})?|bibliography|footnotes?"
        r"|endnotes|works cited|more information|(?:original|research|the) (?:paper|publication)"
        r"|original (?:research|study|article)|publication(?: details)?|paper(?: title| cited)?"
        r"|(?:read|link to) the (?:full )?(?:study|paper)|doi"
    ),
    "notes": (
        r"notes?(?: (?:to|for) (?:the )?editors?)?|editor['’]?s['’]? notes?|-? ?ends ?-?|# ?# ?#"
        r"|funding|acknowledge?ments?|disclosures?|disclaimer|for (?:more|further) information"
        r"|(?:(?:media|press) )?(?:contacts?|enquiries)"
    ),
    "teasers": (
        r"related(?: [a-z]+){0,2}|(?:read|see|learn) (?:more|also|next)|also (?:read|see)"
        r"|more (?:from|on|in|stories|news|like)[a-z ]{0,30}|recommended(?: for you| [a-z]+ies)?"
        r"|you (?:may|might) (?:also )?(?:like|enjoy)|most (?:read|popular|viewed)|sidebar"
        r"|trending(?: now)?|further reading|explore further|sponsored|comments|don['’]t miss"
        r"|in other news"
    ),
}
_TITLE = regex(
    "(?:" + "|".join(f"(?P<{name}>{titles})" for name, titles in _TITLES.items()) + r") ?(?::|$)"
)
# "About the Elm Institute", but not "About half of participants" or "About the study".
_ABOUT_US = regex(
    r"(?:About|ABOUT) (?!(?i:half|a |an |one|two|three|four|five|six|seven|eight|nine|ten|twice"
    r"|\d|as |th(?:e|is) (?:same|study|trial|research\b(?! [A-Z])|paper|findings)))"
    r"(?:[^.:]{1,80}(?::|$)|[Tt]he (?:institute|university|company|authors?|charity|journal)\b)"
)
_FURNITURE = regex(
    r"copyright|©|advertisement$|all rights reserved|sign up|subscribe|follow us|share this"
    r"|click here|we use cookies|this (?:web)?site uses|(?:photo|image|picture|credit)s?:"
    r"|(?:posted|published|updated)(?::| by| on \w+ \d)|this article (?:is|was|has been)"
    r"|for immediate release|(?:strictly )?(?:under )?embargo|(?:press|news|media) release$"
    r"|these statements have not|always (?:consult|talk to)|cite this|citation:.*retrieved"
)
_REFERENCE_LINE = regex(
    r"(?:doi|pmid|pmcid|https?)\b|[A-Z][\w'’-]+,? (?:[A-Z]\.? ?){1,3}(?:,|\.| et al| &| \(\d{4})"
)
_YEAR = regex(r"\b(?:19|20)\d\d\b")
_TELLS_A_RESULT = regex(r" (?:found|finds|showed|shows|reported|said|says) ")
_WORDS_OF_A_FULL_PARAGRAPH = 20


def is_section_title(line: str) -> bool:
    return _TITLE.fullmatch(line.lower()) is not None


def arrange(pieces: Sequence[Piece]) -> tuple[Block, ...]:
    """The blocks that belong to the article, each with its kind."""
    footnotes = {
        pointer.target[1:]
        for piece in pieces
        for pointer in piece.block.pointers
        if piece.in_main_text and pointer.target.startswith("#")
    }
    blocks = []
    section: Section = "story"
    for piece in pieces:
        block = piece.block
        opened, is_bare_title = _section_opened(block)
        if opened and is_bare_title:
            section = opened
            continue
        if _ends(section, piece):
            section = "story"
        is_footnote = not footnotes.isdisjoint(block.labels) and _could_be_reference(block)
        kind = "reference" if is_footnote else _kind(piece, opened or section)
        if kind and block.text:
            blocks.append(block.model_copy(update={"kind": kind}))
    return _with_one_headline(blocks)


def _section_opened(block: Block) -> tuple[Section | None, bool]:
    """The section that a title opens, and whether the title stands on a line of its own."""
    if block.kind == "headline":
        return None, False
    if about := _ABOUT_US.match(block.text):
        return "boilerplate", about.end() == len(block.text)
    title = _TITLE.match(block.text[:80].lower())
    section = next((name for name in _TITLES if title and title[name]), None)
    return section, bool(title and title.end() == len(block.text))


def _ends(section: Section, piece: Piece) -> bool:
    block = piece.block
    if block.kind == "headline" or (block.kind == "heading" and piece.marked_up):
        return section != "notes" or block.kind == "headline"
    if section not in ("teasers", "references"):
        return False
    # A box of links can sit in the middle of a story, with no heading to close it.
    is_prose = len(block.text.split()) >= _WORDS_OF_A_FULL_PARAGRAPH and block.text[-1] in '."”'
    is_entry = block.labels or _could_be_reference(block)
    return is_prose and piece.in_main_text and not is_entry


def _kind(piece: Piece, section: Section) -> BlockKind | None:
    block = piece.block
    if _FURNITURE.match(block.text[:300].lower()) or section in ("teasers", "boilerplate"):
        return None
    if section == "references":
        return "reference" if _could_be_reference(block) else None
    if not piece.in_main_text:
        return None
    if _REFERENCE_LINE.match(block.text) and _could_be_reference(block):
        return block.kind if _TELLS_A_RESULT.search(block.text) else "reference"
    return "note" if section == "notes" else block.kind


def _could_be_reference(block: Block) -> bool:
    targets = " ".join(pointer.target for pointer in block.pointers)
    return bool(_YEAR.search(block.text) or cited_in(f"{block.text} {targets}"))


def _with_one_headline(blocks: list[Block]) -> tuple[Block, ...]:
    """A site's name can be a first-level heading too, and plain text marks no headline at all."""
    worded = [at for at, block in enumerate(blocks) if len(block.text.split()) > 2]
    marked = [at for at in worded if blocks[at].kind == "headline"]
    opening = [at for at in worded[:1] if blocks[at].kind == "heading"]
    chosen = next(iter(marked or opening), None)
    return tuple(
        block.model_copy(update={"kind": "headline" if at == chosen else "heading"})
        if at == chosen or block.kind == "headline"
        else block
        for at, block in enumerate(blocks)
    )
