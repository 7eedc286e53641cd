"""The one seam to MkDocs Material, which builds the hand-written pages and the empty shell."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.base.errors import InputError
from evidence_atlas.content import Content
from evidence_atlas.content.files import read_text
from evidence_atlas.site import paths

_SHELL = "about/_shell"
_BETWEEN_TAGS = re.compile(r">\s*\n\s*<")
_FOR_MATERIALS_SCRIPT = re.compile(
    r'<input class="md-toggle"[^>]*>|<label class="md-overlay"[^>]*></label>'
    r'|<div data-md-component="skip">.*?</div>|<div data-md-component="announce"></div>'
    r'|<div class="md-dialog".*?</div></div>| data-md-component="\w+"',
    re.S,
)
_HEADING = re.compile(r"<h1[^>]*>(.*?)</h1>", re.S)


class Shell(NamedTuple):
    """A page cut at its four slots: in the head, above the text, below it, and in the footer."""

    opening: str
    header: str
    text: str
    closing_text: str
    closing: str

    def around(self, head: str, banners: str, body: str, footer: str) -> str:
        opening, header, text, closing_text, closing = self
        return "".join((opening, head, header, banners, text, body, closing_text, footer, closing))

    @property
    def heading(self) -> str:
        found = _HEADING.search(self.text)
        return found[1] if found else ""


class Built(NamedTuple):
    shell: Shell
    prose: dict[str, Shell]
    """The hand-written pages, by path."""
    files: dict[str, bytes]
    """Material's stylesheet, and whatever else content/pages/ holds."""


def layered(content: Content, folder: str) -> dict[str, Path]:
    """The files of a bundled folder by relative name, with the atlas's own in their place."""
    found = {
        file.relative_to(root / folder).as_posix(): file
        for root in (BUNDLED, content.root)
        for file in (root / folder).rglob("*")
        if file.is_file() and not file.name.startswith(".") and file.stem != "README"
    }
    return dict(sorted(found.items()))


class MkDocs:
    """A build in another process, which runs while this one reads the corpus."""

    def __init__(self, process: "subprocess.Popen[str]", config: Path, scratch: Path) -> None:
        self._process, self._config, self._out = process, config, scratch / "built"
        self.scratch = scratch

    @classmethod
    @contextmanager
    def started(cls, content: Content, scratch: Path) -> Iterator["MkDocs"]:
        own = content.root / "mkdocs.yml"
        config = own if own.is_file() else BUNDLED / "mkdocs.yml"
        _gather_sources(content, scratch)
        settings = scratch / "mkdocs.yml"
        settings.write_text(json.dumps(_settings(content, config), ensure_ascii=False), "utf-8")
        command = [sys.executable, "-P", "-c", "from mkdocs.__main__ import cli; cli()"]
        with subprocess.Popen(
            [*command, "build", "--quiet", "--config-file", settings],
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                yield cls(process, config, scratch)
            finally:
                process.kill()

    def result(self) -> Built:
        complaint = self._process.communicate()[1].strip()
        if self._process.returncode:
            cause = " ".join(complaint.splitlines()[-3:])
            raise InputError(self._config, f"MkDocs could not build the pages: {cause}")
        built = {
            file.relative_to(self._out).as_posix(): file for file in sorted(self._out.rglob("*.*"))
        }
        prose = {
            name: self._cut(file.read_text("utf-8"))
            for name, file in built.items()
            if name.startswith("about/") and name.endswith(".html")
        }
        files = {
            name: file.read_bytes()
            for name, file in built.items()
            if name not in prose and file.is_file() and _is_used(name)
        }
        return Built(prose.pop(f"{_SHELL}.html"), prose, files)

    def _cut(self, page: str) -> Shell:
        parts = page.strip().split("<!--slot-->")
        if len(parts) != len(Shell._fields):
            cause = "its theme must keep the four <!--slot--> marks of site_templates/shell/"
            raise InputError(self._config, cause)
        # The frame is repeated on every page, so its indentation and idle parts are worth removing.
        frame = [
            _FOR_MATERIALS_SCRIPT.sub("", _BETWEEN_TAGS.sub("><", part.strip())) for part in parts
        ]
        return Shell(*frame)._replace(text=parts[2].strip())


def _is_used(name: str) -> bool:
    return name.startswith(("about/", "assets/stylesheets/main.")) and not name.endswith(".map")


def _gather_sources(content: Content, scratch: Path) -> None:
    pages = layered(content, "content/pages")
    pages |= {name: content.folder / name for name in ("policy.md", "scoring.md")}
    for name, source in pages.items():
        target = scratch / "docs/about" / name
        if source.suffix == ".md":
            if "/" in name:
                raise InputError(source, "must be directly in content/pages/, not in a folder")
            _place(read_text(source).encode(), target)
        else:
            _place(source.read_bytes(), target)
    _place(b"", scratch / f"docs/{_SHELL}.md")
    for name, source in layered(content, "site_templates/shell").items():
        _place(source.read_bytes(), scratch / "theme" / name)


def _place(data: bytes, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(data)


def _settings(content: Content, config: Path) -> dict[str, object]:
    collections = [(c.title, paths.collection_path(c.id)) for c in content.collections.values()]
    return {
        "INHERIT": str(config.resolve()),
        "site_name": content.settings.title,
        "docs_dir": "docs",
        "site_dir": "built",
        "use_directory_urls": False,
        "theme": {"custom_dir": "theme"},
        "markdown_extensions": {"evidence_atlas.site.output.safe_markdown": {}},
        "extra": {"sections": [*collections, ("Claim checks", paths.CLAIMS)]},
    }
