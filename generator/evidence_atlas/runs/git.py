"""The git commands that diff and the workflows need. No shell is involved."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from evidence_atlas.base.errors import AtlasError

CORPUS_FILES = "corpus*.sqlite"


class GitError(AtlasError):
    pass


class Git:
    def __init__(self, root: Path) -> None:
        self.root = root

    def __call__(self, *arguments: str) -> str:
        return self._output(*arguments).decode(errors="replace").strip()

    def _output(self, *arguments: str) -> bytes:
        done = subprocess.run(["git", *arguments], cwd=self.root, capture_output=True, check=False)
        if done.returncode:
            raise GitError(f"git {arguments[0]}: {done.stderr.decode(errors='replace').strip()}")
        return done.stdout

    def commit_of(self, revision: str) -> str:
        try:
            self("rev-parse", "--git-dir")
        except GitError as error:
            raise GitError(f"This needs the atlas to be in a git repository. {error}") from None
        try:
            return self("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        except GitError:
            raise GitError(f"git knows no revision called {revision!r}.") from None

    @contextmanager
    def files_at(self, revision: str, *patterns: str) -> Iterator[Path]:
        """A temporary folder with the atlas's matching files as they were at a revision."""
        commit = self.commit_of(revision)
        with TemporaryDirectory(prefix="atlas-") as temporary:
            for name in self("ls-tree", "-r", "--name-only", "-z", commit).split("\0"):
                if any(fnmatch(name, pattern) for pattern in patterns):
                    path = Path(temporary, name)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(self._output("cat-file", "blob", f"{commit}:./{name}"))
            yield Path(temporary)
