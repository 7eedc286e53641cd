"""YAML, and YAML blocks inside Markdown, as models. A mistake names its file, line and cause."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import yaml
from pydantic import ValidationError

from evidence_atlas.base.errors import InputError
from evidence_atlas.base.model import Model

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

M = TypeVar("M", bound=Model)

MAX_BYTES = 5_000_000
MAX_DEPTH = 40

_BLOCK = re.compile(r"^ {0,3}(```|~~~) *ya?ml[ \t]*\n(.*?)^ {0,3}\1[ \t]*$\n?", re.M | re.S | re.I)
_OPENING = re.compile(r"^ {0,3}(?:```|~~~) *ya?ml[ \t]*$", re.M | re.I)
_TEXT = "tag:yaml.org,2002:str"
_NO_LINES = "!no-lines"
_CAUSES = {
    "extra_forbidden": "unknown setting",
    "missing": "is missing",
    "model_type": "expected indented lines of the form `name: value`",
    "dict_type": "expected indented lines of the form `name: value`",
    "tuple_type": "expected a list, such as [one, two]",
}


class _Loader(yaml.CSafeLoader):
    """Leaves dates as text, and refuses a repeated key, which YAML would silently overwrite."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            names = [key.value for key, _ in node.value]
            key = next((k for i, (k, _) in enumerate(node.value) if k.value in names[:i]), node)
            raise yaml.MarkedYAMLError(
                problem="this key is given twice", problem_mark=key.start_mark
            )
        return mapping


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
_Loader.add_constructor(_NO_LINES, lambda *_: {})


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(path, f"is larger than the limit of {MAX_BYTES // 10**6} MB")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(path, "is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from None


def files_in(folder: Path, *suffixes: str) -> Iterator[Path]:
    """In name order. A folder's README describes it and is not content."""
    for path in sorted(folder.glob("*")):
        if path.suffix.lower() in suffixes and path.name[0] != "." and path.stem != "README":
            yield path


def load_yaml(path: Path, model: type[M], **given: object) -> M:
    """`given` supplies fields that the file need not state, such as an id from its name."""
    return parse_yaml(read_text(path), path, model, given)


def load_markdown(path: Path, model: type[M], **given: object) -> M:
    """The file's YAML blocks, read together as one mapping."""
    text = read_text(path)
    blocks_only, position = [], 0
    for block in _BLOCK.finditer(text):
        # Prose becomes blank lines, so that YAML's line numbers are the file's.
        blocks_only += ["\n" * text.count("\n", position, block.start(2)), block[2]]
        position = block.end(2)
    if unclosed := _OPENING.search(text, position):
        line = text.count("\n", 0, unclosed.start()) + 1
        raise InputError(path, "this YAML block is never closed", line)
    return parse_yaml("".join(blocks_only), path, model, given)


def prose_of(path: Path) -> str:
    """The Markdown around a file's YAML blocks."""
    return _BLOCK.sub("", read_text(path)).strip()


def parse_yaml(text: str, path: Path, model: type[M], given: dict[str, object]) -> M:
    try:
        _refuse_expansion(text, path)
        root = yaml.compose(text, _Loader)
        while True:
            try:
                return model.model_validate(given | _mapping_of(root, path))
            except ValidationError as error:
                faults = error.errors()
            if not sum(_read_as_meant(root, fault) for fault in faults):
                raise _input_error(path, text, faults)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(path, f"not valid YAML: {_problem(error, text, line)}", line) from None
    except yaml.YAMLError as error:
        raise InputError(path, f"not valid YAML: {str(error).splitlines()[0]}") from None


def _mapping_of(root: yaml.Node | None, path: Path) -> dict[str, object]:
    try:
        data = (root and _Loader("").construct_document(root)) or {}
    except ValueError as error:
        raise InputError(path, f"holds a number that cannot be read ({error})") from None
    if not isinstance(data, dict):
        raise InputError(path, "expected lines of the form `name: value`")
    return data


def _read_as_meant(root: yaml.Node | None, fault: "ErrorDetails") -> bool:
    """Whether the value could be put another way.

    YAML takes `2`, `1.10` and `no` for numbers and truth values even where text is wanted, and
    people write a choice as `Hold` or “hold”.
    """
    key, value = _nodes_at(root, fault["loc"])
    node = key if fault["loc"][-1:] == ("[key]",) else value
    if not isinstance(node, yaml.ScalarNode):
        return False
    before = (node.tag, node.value)
    if fault["input"] is None:
        # A heading whose lines have all been commented out.
        node.tag = _NO_LINES if fault["type"] in ("model_type", "dict_type") else node.tag
    elif fault["type"] == "string_type":
        node.tag = _TEXT
    elif fault["type"] == "literal_error":
        choices = {_plain(one): one for one in re.findall("'(.*?)'", fault["ctx"]["expected"])}
        if choice := choices.get(_plain(node.value)):
            node.tag, node.value = _TEXT, choice
    return (node.tag, node.value) != before


def _plain(choice: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", choice.casefold()))


def _input_error(path: Path, text: str, faults: list["ErrorDetails"]) -> InputError:
    # A misspelt key also makes the right one missing; the misspelling is the cause.
    fault = min(faults, key=lambda fault: fault["type"] != "extra_forbidden")
    cause = fault["msg"].removeprefix("Value error, ")
    if fault["type"] in _CAUSES:
        cause = _CAUSES[fault["type"]]
    elif fault["type"].endswith(("_parsing", "literal_error", "pattern_mismatch")):
        cause += f" (found {str(fault['input'])[:60]!r})"
    where = ".".join(map(str, fault["loc"]))
    return InputError(path, f"{where}: " * bool(where) + cause, line_of(text, fault["loc"]))


def _problem(error: yaml.MarkedYAMLError, text: str, line: int | None) -> str:
    written = "".join(text.split("\n")[line - 1 : line]) if line else ""
    if "\t" in written.removesuffix(written.lstrip()):
        return "indent with spaces, not tabs"
    if str(error.problem).startswith("mapping values") and written.count(": ") > 1:
        return 'put text that holds ": " in straight double quotes'
    return str(error.problem)


def _refuse_expansion(text: str, path: Path) -> None:
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            cause = f"YAML aliases, and nesting deeper than {MAX_DEPTH}, are not accepted"
            raise InputError(path, cause, event.start_mark.line + 1 if event.start_mark else None)


def line_of(text: str, location: Sequence[int | str]) -> int | None:
    start, _ = _nodes_at(yaml.compose(text, _Loader), location)
    return start.start_mark.line + 1 if start else None


def _nodes_at(
    root: yaml.Node | None, location: Sequence[int | str]
) -> tuple[yaml.Node | None, yaml.Node | None]:
    """The key and the value nearest to a place in the model. A list's item is its own key."""
    key = value = root
    for step in location:
        if isinstance(value, yaml.MappingNode):
            named = (pair for pair in value.value if _names(pair[0], step))
            key, value = next(named, (key, value))
        elif isinstance(value, yaml.SequenceNode) and step in range(len(value.value)):
            key = value = value.value[int(step)]
    return key, value


def _names(key: yaml.Node, step: int | str) -> bool:
    name: object = key.value if key.tag == _TEXT else _Loader("").construct_object(key)
    return name == step
