"""An HTML tree as blocks of text, with their links and footnote markers."""

from urllib.parse import unquote

from lxml import etree
from lxml.html import HtmlElement

from evidence_atlas.base.patterns import regex
from evidence_atlas.base.phrases import word_set
from evidence_atlas.claims.text.pieces import LINK, NUMBER_LIST, Link, Piece, block_of
from evidence_atlas.domain.articles import BlockKind

_UNREAD = word_set("""
    title script style noscript template svg iframe button select textarea nav figcaption pre""")
_HEADINGS: dict[str, BlockKind] = {f"h{n}": "heading" if n > 1 else "headline" for n in range(1, 7)}
_BLOCKS = frozenset(_HEADINGS) | word_set("""
    body p div li ul ol dl dt dd blockquote section article main header footer aside table tr td th
    figure hr details summary address form""")
_BESIDE_THE_TEXT = regex(
    r"side-?bar|related|recommend|promo|newsletter|trending|popular|most-?read|comments?\b|teaser"
    r"|advert|cookie|caption|read-?more|more-stories"
)
_MARKER = regex(rf"[\[(^]{{0,2}}({NUMBER_LIST}|[*†‡])[\])]?,?")
_POWER_OF = regex(r"(?:\d|\b[a-zA-Z]{1,2})$")
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
# A wrapper called "has-sidebar" holds the article; a real sidebar is a small part of the page.
_LARGEST_ASIDE = 0.5


def pieces_of(root: HtmlElement) -> list[Piece]:
    etree.strip_elements(
        root, etree.Comment, etree.ProcessingInstruction, *_UNREAD, with_tail=False
    )
    writer = _Writer(len(root.text_content()))
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            writer.leave(element)
        elif writer.add_marker(element):
            walk.skip_subtree()
        else:
            writer.enter(element)
    writer.end_block()
    return writer.pieces


class _Writer:
    def __init__(self, page_length: int) -> None:
        self.pieces: list[Piece] = []
        self._largest_aside = _LARGEST_ASIDE * page_length
        self._parts: list[str] = []
        self._links: list[Link] = []
        self._labels: list[str] = []
        self._kind: BlockKind = "paragraph"
        self._aside: HtmlElement | None = None
        self._list_numbers: list[int] = []

    def enter(self, element: HtmlElement) -> None:
        tag = element.tag
        if tag in _BLOCKS or (tag == "br" and self._line_is_finished()):
            self.end_block()
        if self._aside is None and self._is_aside(element):
            self._aside = element
        self._kind = _HEADINGS.get(str(tag), self._kind)
        self._labels += filter(None, (element.get("id"), self._number_in_list(element)))
        if tag == "a" and (target := element.get("href", "").strip()).startswith(("http", "//")):
            self._add_link(Link(target, " ".join(element.text_content().split())[:300] or "link"))
        self._write("\n" if tag == "br" else element.text)

    def leave(self, element: HtmlElement) -> None:
        if element.tag in _BLOCKS:
            self.end_block()
        if element.tag in _HEADINGS:
            self._kind = "paragraph"
        if element.tag == "ol":
            self._list_numbers.pop()
        if element is self._aside:
            self._aside = None
        self._write(element.tail)

    def add_marker(self, element: HtmlElement) -> bool:
        """Whether the element was a footnote marker or a power, and so is dealt with."""
        if element.tag not in ("sup", "a") and not (
            element.tag == "span" and "citation" in element.get("class", "")
        ):
            return False
        marker = _MARKER.fullmatch(element.text_content().strip() or element.get("data-cite", ""))
        if not marker:
            return False
        targets = [href for link in element.iter("a") if (href := link.get("href"))]
        if not self._written().strip():
            self._labels += [marker[1], *filter(None, (one.get("id") for one in element.iter()))]
        elif targets:
            if self._parts[-1].endswith("[") and (element.tail or "").startswith("]"):
                self._parts[-1], element.tail = self._parts[-1][:-1], (element.tail or "")[1:]
            for target in targets:
                self._add_link(Link(unquote(target) if target[0] == "#" else target))
        elif element.tag == "sup" and _POWER_OF.search(self._written()) and marker[0].isdigit():
            self._write(marker[1].translate(_RAISED))
        elif marker[1][0].isdigit():
            self._write(f"[{marker[1]}]")
        return True

    def end_block(self) -> None:
        raw = "".join(self._parts)
        if raw.replace(LINK, "").strip():
            block = block_of(raw, self._kind, self._links, self._labels)
            self.pieces.append(Piece(block, in_main_text=self._aside is None))
            self._labels = []
        self._parts, self._links = [], []

    def _write(self, text: str | None) -> None:
        if text:
            self._parts.append(text.replace(LINK, ""))

    def _add_link(self, link: Link) -> None:
        self._parts.append(LINK)
        self._links.append(link)

    def _written(self) -> str:
        """The end of the block so far."""
        return "".join(self._parts[-8:])[-200:]

    def _line_is_finished(self) -> bool:
        return self._written().rstrip(" ").endswith(("\n", ".", ":", "”", '"', "?", "!"))

    def _is_aside(self, element: HtmlElement) -> bool:
        if element.tag in ("aside", "footer") or element.get("role") == "complementary":
            return True
        names = f"{element.get('class', '')} {element.get('id', '')}".lower()
        return (
            element.tag in _BLOCKS
            and element.tag not in _HEADINGS
            and _BESIDE_THE_TEXT.search(names) is not None
            and element.find(".//h1") is None
            and len(element.text_content()) < self._largest_aside
        )

    def _number_in_list(self, element: HtmlElement) -> str | None:
        if element.tag == "ol":
            start = element.get("start", "")
            self._list_numbers.append(int(start[:4]) - 1 if start.isdecimal() else 0)
        elif element.tag == "li" and next(element.iterancestors("ol", "ul"), element).tag == "ol":
            self._list_numbers[-1] += 1
            return str(self._list_numbers[-1])
        return None
