"""Marked-up text as plain text that keeps its meaning: exponents stay raised, cells stay apart."""

import html
import re
import unicodedata

from lxml import etree

from evidence_atlas.domain.records import Section

Element = etree._Element

_RAISABLE = "0123456789+()-−–‒‐‑"
_RAISED = str.maketrans(_RAISABLE, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁽⁾⁻⁻⁻⁻⁻⁻")
_ORDINAL_ENDINGS = frozenset({"st", "nd", "rd", "th"})
_ALREADY_RAISED = frozenset(_RAISED.values())
_FOOTNOTES = ("fn", "table-fn")
_BLOCKS = frozenset({
    "p", "sec", "title", "label", "caption", "list-item", "def-item", "term", "def", "break", "br",
    "td", "th", "tr", "fn", "disp-formula", "disp-quote", "institution", "award-id",
})  # fmt: skip
# Floats are read apart from the sentence that anchors them; the rest repeat a formula as source.
_LEFT_OUT = frozenset({
    "table-wrap", "fig", "supplementary-material", "tex-math", "annotation", "institution-id",
})  # fmt: skip

# Only known tags are tags, so that "P<0.01 ... >50%" survives.
_INLINE_TAGS = "a|b|i|u|em|strong|span|font|sub|inf|sup|sc|scp|italic|bold|underline|ext-link|xref"
_BLOCK_TAGS = r"p|br|div|li|ul|ol|sec|list|list-item|table|tr|td|th|abstract|h\d|title"
_ATTRIBUTES = r"""(?:\s+[\w:-]{1,30}=(?:"[^"<>]{0,500}"|'[^'<>]{0,500}')){0,10}\s*"""
_TAG = re.compile(rf"</?(?:jats:)?(?:{_INLINE_TAGS}|({_BLOCK_TAGS})){_ATTRIBUTES}/?>", re.I)
_SUPERSCRIPT = re.compile(r"<(?:jats:)?sup>([^<>]{0,40})</(?:jats:)?sup>", re.I)
_HEADING = re.compile(r"<(?:h\d|jats:title|title)>(.{0,200}?)</(?:h\d|jats:title|title)>", re.I)
# Terminal colours, control characters that are not spaces, soft hyphens and zero-width spaces.
_INVISIBLE = re.compile(r"\x1b\[[\d;]{0,20}m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ufeff]")
_ENTITY = re.compile(r"&#?\w{2,10};")


def squeezed(text: str) -> str:
    """Each run of white space as one space, accents composed, and nothing invisible."""
    if not text.isprintable() or "  " in text:
        text = " ".join(_INVISIBLE.sub("", text).split())
    return text.strip() if text.isascii() else unicodedata.normalize("NFC", text).strip()


def text_of(element: Element | None) -> str:
    if element is None:
        return ""
    return squeezed(_inner_text(element) if len(element) else element.text or "")


def _inner_text(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        name = str(child.tag).rpartition("}")[2]
        if isinstance(child, etree._Entity):
            parts.append(html.unescape(child.text))
        elif name in _LEFT_OUT:
            parts.append(" ")
        elif name in _BLOCKS:
            parts.append(f" {_inner_text(child)} ")
        elif name == "sup" or (name == "xref" and child.get("ref-type") in _FOOTNOTES):
            parts.append(_raised(_inner_text(child)))
        elif name == "msup" and len(child) == 2:
            parts.append(_inner_text(child[0]) + _raised(_inner_text(child[1])))
        else:
            parts.append(_inner_text(child))
        parts.append(child.tail or "")
    return "".join(parts)


def _raised(text: str) -> str:
    core = "".join(text.split())
    if not core.rstrip(".;").strip(f"{_RAISABLE},"):
        return text.replace(text.strip(), core).translate(_RAISED)
    is_mark = core in _ORDINAL_ENDINGS or core == "TM" or not any(map(str.isalnum, core))
    is_raised = core[0] == "^" or ord(core[0]) in _ALREADY_RAISED
    return text if is_mark or is_raised else f"^{text}"


def plain(text: str) -> str:
    """Text that may hold HTML or JATS tags, as services and reference managers give it."""
    if "<" in text:
        text = _SUPERSCRIPT.sub(lambda found: _raised(html.unescape(found[1])), text)
        text = _TAG.sub(lambda found: " " if found[1] else "", text)
    if "&" in text:
        text = _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    return squeezed(text)


def sections_in(text: str) -> tuple[Section, ...]:
    """An abstract given as one string, divided at any heading tags."""
    parts = ["", *_HEADING.split(text)]
    sections = (
        Section(label=section_label(plain(label)), text=plain(words))
        for label, words in zip(parts[::2], parts[1::2], strict=True)
    )
    return tuple(section for section in sections if section.text)


def section_label(heading: str) -> str:
    return "" if heading.lower() in ("abstract", "unlabelled") else heading.rstrip(":. ")
