"""JSON Lines: one object, and so one record, a line."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from evidence_atlas.base.errors import InputError
from evidence_atlas.domain.records import Entry, Unreadable
from evidence_atlas.sources.files.fields import FIELD_NAMED, NAMES, record_from
from evidence_atlas.sources.pubmed_terms import person
from evidence_atlas.sources.spreadsheet import column_name

START = re.compile(r'\s*(?:\{\s*(?:"|\}|$)|\[\s*(?:\{|\[|$))')

_NAMED_ID = re.compile(r'"(?:id|pmid)": ?"?([^",}]{1,60})')
_name_of = lru_cache(maxsize=1024)(column_name)


def entries_in(lines: Iterator[str], path: Path) -> Iterator[Entry]:
    started = False
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        if not started and (line.strip() == "{" or line.lstrip().startswith("[")):
            raise InputError(path, "is one JSON document; JSON Lines has one object a line")
        started = True
        try:
            yield _entry(json.loads(line, strict=False), f"line {number}")
        except RecursionError:
            raise InputError(path, "is nested too deeply", number) from None
        except ValueError as error:
            if isinstance(error, json.JSONDecodeError) and not line.endswith("\n"):
                raise InputError(
                    path, "is cut short: its last line is unfinished", number
                ) from None
            named = _NAMED_ID.search(line)
            place = f"{named[1]} (line {number})" if named else f"line {number}"
            yield Unreadable(identifier=place, cause=_cause(error))


def _cause(error: ValueError) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"it is not valid JSON ({error.msg})"
    return "it holds a value that is not text" if "\n" in str(error) else str(error)


def _entry(row: object, place: str) -> Entry:
    if not isinstance(row, dict):
        raise ValueError("it is not a JSON object")
    values = {
        name: [_text(item, name) for item in value]
        if isinstance(value, list)
        else _text(value, name)
        for key, value in row.items()
        if (name := _name_of(key)) in FIELD_NAMED
    }
    own_id = row.get("id")
    known = {"own_id": str(own_id)} if own_id not in (None, "") else {}
    entry = record_from(values, place, id_is_number=type(own_id) is int, **known)
    entry.canonical()  # JSON can spell half a character, which could not be stored
    return entry


def _text(value: object, name: str) -> str:
    if isinstance(value, dict):
        parts = {_name_of(key): part for key, part in value.items() if isinstance(part, str)}
        return _described(parts, name)
    if isinstance(value, list):
        raise ValueError(f"its {name} is a list of lists")
    return "" if value is None or isinstance(value, bool) else str(value)


def _described(parts: dict[str, str], name: str) -> str:
    """An author, a journal or a section of an abstract, given as an object."""

    def first(*keys: str) -> str:
        return next(filter(None, map(parts.get, keys)), "")

    if name in NAMES["abstract"]:
        labelled = (
            [(first("label", "heading"), parts["text"])] if "text" in parts else parts.items()
        )
        return " ".join(f"<h4>{label}</h4>{text}" for label, text in labelled)
    family = first("family", "last_name", "lastname", "last", "surname")
    given = first("given", "first_name", "firstname", "first", "fore_name", "forename", "initials")
    return person(family, given) or first("name", "literal", "title", "text", "term")
