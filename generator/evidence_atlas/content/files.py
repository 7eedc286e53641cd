"""YAML, and YAML blocks inside Markdown, as models. A mistake names its file, line and cause."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from evidence_atlas.base.errors import InputError
from evidence_atlas.base.model import Model

M = TypeVar("M", bound=Model)

MAX_BYTES = 5_000_000
MAX_DEPTH = 40

_BLOCK = re.compile(r"^(```|~~~) *ya?ml *\n(.*?)^\1 *$\n?", re.M | re.S | re.I)
_OPENING = re.compile(r"^(?:```|~~~) *ya?ml *$", re.M | re.I)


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
        data = yaml.load(text, _Loader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(path, f"not valid YAML: {error.problem}", line) from None
    except yaml.YAMLError as error:
        raise InputError(path, f"not valid YAML: {str(error).splitlines()[0]}") from None
    if not isinstance(data, dict):
        raise InputError(path, "expected lines of the form `name: value`")
    try:
        return model.model_validate(given | data)
    except ValidationError as error:
        # A misspelt key also makes the right one missing; the misspelling is the cause.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        cause = "unknown setting" if fault["type"] == "extra_forbidden" else fault["msg"]
        where = ".".join(map(str, fault["loc"]))
        message = f"{where}: " * bool(where) + cause.removeprefix("Value error, ")
        raise InputError(path, message, line_of(text, fault["loc"])) from None


def _refuse_expansion(text: str, path: Path) -> None:
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            cause = f"YAML aliases, and nesting deeper than {MAX_DEPTH}, are not accepted"
            raise InputError(path, cause, event.start_mark.line + 1 if event.start_mark else None)


def line_of(text: str, location: Sequence[int | str]) -> int | None:
    node = yaml.compose(text, _Loader)
    line = node.start_mark.line + 1 if node else None
    for step in location:
        children: list[tuple[str, yaml.Node, yaml.Node]] = []
        if isinstance(node, yaml.MappingNode):
            children = [(str(key.value), key, value) for key, value in node.value]
        elif isinstance(node, yaml.SequenceNode):
            children = [(str(i), item, item) for i, item in enumerate(node.value)]
        for name, start, value in children:
            if name == str(step):
                node, line = value, start.start_mark.line + 1
    return line
