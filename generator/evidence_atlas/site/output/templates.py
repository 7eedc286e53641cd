"""Jinja2 over `site_templates/`: escaping on, unknown names refused, an atlas's own files first."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from evidence_atlas import __version__
from evidence_atlas.base.errors import InputError
from evidence_atlas.content.files import read_text
from evidence_atlas.site.output.compiler import Compiler

_INDENTATION = re.compile(r"^ +", re.M)
_TAG_ALONE_ON_ITS_LINE = re.compile(r"^(\{%(?:(?!%\}).)* )%\}$", re.M)


class Templates:
    def __init__(
        self, files: Mapping[str, Path], names: Mapping[str, Any], filters: Mapping[str, Any]
    ) -> None:
        self._files = files
        self._environment = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            auto_reload=False,
            # Compiled templates are kept by checksum, as Python keeps compiled modules.
            bytecode_cache=jinja2.FileSystemBytecodeCache(pattern=f"atlas-{__version__}-%s.jinja"),
        )
        self._environment.code_generator_class = Compiler
        self._environment.globals.update(names)
        self._environment.filters.update(filters)

    def render(self, template: str, /, **context: object) -> Markup:
        return Markup(self._environment.get_template(template).render(context))

    def macros(self, template: str) -> Any:
        """The template's macros, as attributes that Python can call."""
        with self.explained():
            return self._environment.get_template(template).module

    def _source(self, name: str) -> tuple[str, str, None] | None:
        if name not in self._files:
            return None
        # Templates are laid out for their readers; pages need not carry that.
        source = _INDENTATION.sub("", read_text(self._files[name]))
        return _TAG_ALONE_ON_ITS_LINE.sub(r"\1-%}", source), str(self._files[name]), None

    @contextmanager
    def explained(self) -> Iterator[None]:
        """A mistake in a template becomes a message with its file and line."""
        try:
            yield
        except jinja2.TemplateError as error:
            from traceback import extract_tb

            known = {str(file) for file in self._files.values()}
            frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename in known]
            if not frames:
                raise
            raise InputError(frames[-1].filename, str(error.message), frames[-1].lineno) from None
