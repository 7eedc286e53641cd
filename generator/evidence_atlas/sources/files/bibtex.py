"""BibTeX, with its LaTeX accents and braces turned into plain text."""

import logging
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from evidence_atlas.base.errors import InputError
from evidence_atlas.domain.records import Entry, Unreadable
from evidence_atlas.sources.files.fields import NAMES, record_from
from evidence_atlas.sources.markup import squeezed
from evidence_atlas.sources.opening import refuse_over
from evidence_atlas.sources.spreadsheet import column_name

START = re.compile(r"\s*@\w+\s*[{(]")

# Entries may use each other's abbreviations, so the file is read whole.
MAX_BYTES = 50 * 10**6

_PROSE = frozenset(name for field in ("title", "abstract", "journal") for name in NAMES[field])
_KEY = re.compile(r"@\w+\s*[{(]\s*([^,\s]{1,80})")
# Exports leave these unescaped, and LaTeX would drop the rest of the line at a "%".
_UNESCAPED = re.compile(r"(?<!\\)[%&#]")
_ESCAPED = re.compile(r"\\(?=[_%&#$])|[{}]")


def entries_in(lines: Iterator[str], path: Path) -> Iterator[Entry]:
    from bibtexparser import entrypoint, model

    # Both would print their own account of a fault that is reported here.
    for library in ("bibtexparser", "pylatexenc"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    parsed = entrypoint.parse_string(_whole(lines, path))
    for block in parsed.blocks:
        line = (block.start_line or 0) + 1
        try:
            if isinstance(entry := _recovered(block, parsed), model.Entry):
                yield _record_of(entry, f"the entry at line {line}")
            elif isinstance(entry, model.ParsingFailedBlock):
                if block is parsed.blocks[-1]:
                    raise InputError(path, "is cut short: this entry is never closed", line)
                key = _KEY.search(block.raw or "")
                name = f"{key[1]} (line {line})" if key else f"line {line}"
                yield Unreadable(identifier=name, cause="its braces or quotes do not match")
        except RecursionError:
            raise InputError(path, "is nested too deeply", line) from None


def _whole(lines: Iterator[str], path: Path) -> str:
    kept, size = [], 0
    for line in lines:
        refuse_over(MAX_BYTES, size := size + len(line), path)
        kept.append(line)
    return "".join(kept)


def _recovered(block: Any, parsed: Any) -> object:
    """Databases repeat keys and fields freely, which the parser counts as faults."""
    from bibtexparser import library, model
    from bibtexparser.middlewares import default_parse_stack

    if not getattr(block, "ignore_error_block", None):
        return block
    while inner := getattr(block, "ignore_error_block", None):
        block = inner
    if not isinstance(block, model.Entry):
        return block
    alone = library.Library([*parsed.strings, block])
    for step in default_parse_stack():
        alone = step.transform(alone)
    return alone.entries[0]


def _record_of(entry: Any, place: str) -> Entry:
    from bibtexparser.middlewares.names import split_multiple_persons_names

    raw = {column_name(field.key): squeezed(str(field.value)) for field in reversed(entry.fields)}
    values: dict[str, str | list[str]] = {
        name: _from_latex(value) if name in _PROSE else _ESCAPED.sub("", value)
        for name, value in raw.items()
    }
    names = split_multiple_persons_names(raw.get("author", ""))
    values["author"] = [_from_latex(name) for name in names if name != "others"]
    values["pages"] = re.sub(r" ?-+ ?", "-", str(values.get("pages", "")))
    values["keywords"] = str(values.get("keywords", "")).replace(",", ";")
    values["id"] = entry.key
    return record_from(values, place)


def _from_latex(text: str) -> str:
    if "\\" not in text:
        return text.replace("{", "").replace("}", "")
    if text.replace(r"\$", "").count("$") % 2:
        text = re.sub(r"(?<!\\)\$", r"\\$", text)
    # In an abstract "~" means "about" more often than an unbreakable space.
    text = re.sub(r"(?<=[ (])~", r"\\textasciitilde{}", _UNESCAPED.sub(r"\\\g<0>", text))
    return str(_latex_reader().latex_to_text(text))


@cache
def _latex_reader() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text, MacroTextSpec, get_default_latex_context_db

    macros = {"textless": "<", "textgreater": ">", "textsuperscript": "^", "textasciitilde": "~"}
    context = get_default_latex_context_db()
    specs = [MacroTextSpec(name, text) for name, text in macros.items()]
    context.add_context_category("symbols", macros=specs, prepend=True)
    return LatexNodes2Text(context)
