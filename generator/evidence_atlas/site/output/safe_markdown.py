"""A Python-Markdown extension: raw HTML stays text, and a page loads nothing from elsewhere."""

from urllib.parse import urlsplit
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

_LINK_SCHEMES = ("", "http", "https", "mailto")


class _Tidy(Treeprocessor):
    def run(self, root: Element) -> None:
        for image in list(root.iter("img")):
            address = image.get("src", "")
            if urlsplit(address).netloc:
                image.tag, image.text = "a", image.get("alt") or address
                image.attrib = {"href": address}
        for link in root.iter("a"):
            address = link.get("href", "")
            # A browser would read "&#106;avascript:" as a scheme, where urlsplit sees none.
            if urlsplit(address).scheme not in _LINK_SCHEMES or "&" in address.partition("/")[0]:
                del link.attrib["href"]
        for table in root.iter("table"):
            table.set("tabindex", "0")  # It scrolls in its own box, so keys must reach it.


class SafeMarkdown(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.preprocessors.deregister("html_block")
        md.inlinePatterns.deregister("html")
        md.treeprocessors.register(_Tidy(md), "atlas_tidy", -1)


makeExtension = SafeMarkdown  # noqa: N816
