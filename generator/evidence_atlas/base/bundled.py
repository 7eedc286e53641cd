"""Where the default content, prompts, templates and workflows are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent

# The wheel carries a copy of these parts of the repository; a checkout uses the originals.
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent.parent
BUNDLED_PATHS = (
    "content",
    "prompts",
    "site_templates",
    "mkdocs.yml",
    "constraints.txt",
    ".gitattributes",
    ".github/workflows",
)
