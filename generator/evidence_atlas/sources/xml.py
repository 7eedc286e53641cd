"""XML from strangers: no DTD or entity is ever loaded, and size and depth are bounded."""

from typing import Any

from lxml import etree

from evidence_atlas.sources.markup import Element

XLINK_HREF = "{http://www.w3.org/1999/xlink}href"

_SAFELY: dict[str, Any] = {
    "resolve_entities": False,
    "load_dtd": False,
    "no_network": True,
    "huge_tree": False,
}


class BadXmlError(ValueError):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause, self.line = cause, line

    def __str__(self) -> str:
        return self.cause


def parse(data: bytes) -> Element:
    # Not `collect_ids=False`, though it is quicker: it makes libxml2 load the DTD after all.
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, **_SAFELY)
    try:
        root: Element = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise _explained(error) from None
    _refuse_entities(root)
    return root


def root_of(beginning: bytes) -> Element:
    """The document's outermost element, from its first bytes."""
    parser = etree.XMLPullParser(["start"], **_SAFELY)
    for start in range(0, len(beginning), 1024):
        fault = None
        try:
            parser.feed(beginning[start : start + 1024])
        except etree.XMLSyntaxError as error:
            fault = _explained(error)
        # A fault further on must not hide what kind of document this is.
        for _, root in parser.read_events():
            _refuse_entities(root)
            return root
        if fault:
            raise fault
    raise BadXmlError("is cut short, or is not XML")


def _refuse_entities(root: Element) -> None:
    declarations = root.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise BadXmlError("declares XML entities, which can pull in outside files; remove them")


def _explained(error: etree.XMLSyntaxError) -> BadXmlError:
    cause = error.msg.partition(", line ")[0].strip()
    if "depth" in cause:
        return BadXmlError("is nested deeper than the limit of 256 elements", error.lineno)
    return BadXmlError(f"is cut short or is not well-formed XML ({cause})", error.lineno)
