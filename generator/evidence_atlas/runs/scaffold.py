"""`atlas init`: a new atlas from the bundled defaults."""

import shutil
from pathlib import Path

from evidence_atlas.base.bundled import BUNDLED
from evidence_atlas.base.errors import InputError
from evidence_atlas.content import is_atlas, run_statuses
from evidence_atlas.corpus import Corpus
from evidence_atlas.runs.vendoring import write_wheel

WORKFLOWS = ("refresh.yml", "review.yml", "publish.yml")
GENERATOR = ".github/generator"

_STARTER_FOLDERS = ("content/studies", "content/articles")
# What a new GitHub repository may already hold.
_HARMLESS = frozenset({".git", ".venv", ".DS_Store", "README.md", "LICENSE", ".gitignore"})
_IGNORED = "/site/\n/.site*\n.venv/\n*.sqlite-journal\n"
_README = """\
# An Evidence Atlas

Edit what is in `content/`. The workflows keep `corpus.sqlite` and `ledger/` up to date and publish
the site. To preview it here:

    python3 -m venv .venv && .venv/bin/pip install -r requirements.txt
    .venv/bin/atlas serve
"""


def create_atlas(root: Path, empty: bool) -> None:
    """In an atlas that has lost its corpus, only start an empty one."""
    if is_atlas(root) and not Corpus.exists(root):
        Corpus.create(root)
        return
    root.mkdir(parents=True, exist_ok=True)
    before = set(root.iterdir())
    if present := sorted({path.name for path in before} - _HARMLESS):
        raise InputError(root, f"is not empty (it holds {present[0]}). Name a new folder.")
    try:
        _copy_defaults(root, empty)
        install_generator(root)
        Corpus.create(root)
    except BaseException as error:
        # Half an atlas would pass for one that has only lost its corpus.
        for made in set(root.iterdir()) - before:
            shutil.rmtree(made) if made.is_dir() else made.unlink()
        if isinstance(error, OSError):
            cause = error.strerror or "the disk may be full"
            raise InputError(root, f"the atlas could not be written: {cause}") from None
        raise


def _copy_defaults(root: Path, empty: bool) -> None:
    def starters(folder: str, names: list[str]) -> list[str]:
        is_starter = empty and Path(folder).relative_to(BUNDLED).as_posix() in _STARTER_FOLDERS
        return [name for name in names if is_starter and name not in ("README.md", "identity.yml")]

    for folder in ("content", "prompts"):
        shutil.copytree(
            BUNDLED / folder, root / folder, ignore=starters, copy_function=shutil.copyfile
        )
    # The defaults are themselves an atlas, whose runs the new one does not have.
    statuses = root / "content" / run_statuses.FILE
    lines = statuses.read_text("utf-8").splitlines(keepends=True)
    statuses.write_text("".join(line for line in lines if line.startswith("#")), "utf-8")
    shutil.copyfile(BUNDLED / ".gitattributes", root / ".gitattributes")
    with (root / ".gitignore").open("a", encoding="utf-8") as ignored:
        ignored.write(f"\n{_IGNORED}" if ignored.tell() else _IGNORED)
    if not (root / "README.md").exists():
        (root / "README.md").write_text(_README, "utf-8")


def install_generator(root: Path) -> None:
    """Give the atlas this version's workflows, and a copy of this version for them to run."""
    workflows, generator = root / ".github/workflows", root / GENERATOR
    workflows.mkdir(parents=True, exist_ok=True)
    generator.mkdir(exist_ok=True)
    for name in WORKFLOWS:
        shutil.copyfile(BUNDLED / ".github/workflows" / name, workflows / name)
    shutil.copyfile(BUNDLED / "constraints.txt", generator / "constraints.txt")
    wheel = write_wheel(generator)
    for older in set(generator.glob("evidence_atlas-*.whl")) - {wheel}:
        older.unlink()
    requirements = f"-c {GENERATOR}/constraints.txt\n./{GENERATOR}/{wheel.name}\n"
    (root / "requirements.txt").write_text(requirements, "utf-8")
