"""Jinja2 over `site_templates/`: escaping on, unknown names refused, an atlas's own files first."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from evidence_atlas.base.errors import InputError
from evidence_atlas.content.files import read_text

_INDENTATION = re.compile(r"^ +", re.M)


class Templates:
    def __init__(
        self, files: Mapping[str, Path], names: Mapping[str, Any], filters: Mapping[str, Any]
    ) -> None:
        self._files = files
        self._environment = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            auto_reload=False,
        )
        self._environment.globals.update(names)
        self._environment.filters.update(filters)

    def render(self, template: str, /, **context: object) -> Markup:
        with self._explained():
            return Markup(self._environment.get_template(template).render(context))

    def macros(self, template: str) -> Any:
        """The template's macros, as attributes that Python can call."""
        with self._explained():
            return self._environment.get_template(template).module

    def _source(self, name: str) -> tuple[str, str, None] | None:
        if name not in self._files:
            return None
        # Templates are indented for their readers; pages need not carry that.
        return _INDENTATION.sub("", read_text(self._files[name])), str(self._files[name]), None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except jinja2.TemplateError as error:
            from traceback import extract_tb

            known = {str(file) for file in self._files.values()}
            frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename in known]
            if not frames:
                raise
            raise InputError(frames[-1].filename, str(error.message), frames[-1].lineno) from None
