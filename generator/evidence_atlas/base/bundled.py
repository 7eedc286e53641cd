"""Where the default content, prompts, templates and workflows are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# The wheel carries a copy of the repository's folders; a checkout uses the originals.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent
