"""A workflow's clone, and the two branches that it writes."""

from pathlib import Path

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.corpus import Corpus
from evidence_atlas.corpus.ledger import FOLDER as LEDGER
from evidence_atlas.corpus.upkeep import carry_over
from evidence_atlas.runs.git import CORPUS_FILES, Git, GitError

MAIN = "main"
REFRESH = "atlas/refresh"

_AUTHOR = (
    *("-c", "user.name=github-actions[bot]"),
    *("-c", "user.email=41898282+github-actions[bot]@users.noreply.github.com"),
)


class Checkout:
    def __init__(self, root: Path) -> None:
        self.root, self._git = root, Git(root)
        if self._git("status", "--porcelain", "--untracked-files=no"):
            raise AtlasError("This command switches commits, so it needs a clone with no changes.")

    @property
    def head(self) -> str:
        return self._git.commit_of("HEAD")

    def remote(self, branch: str) -> str | None:
        """The branch's newest commit, now fetched, or None if there is no such branch."""
        if not self._git("ls-remote", "origin", f"refs/heads/{branch}"):
            return None
        self._git("fetch", "--quiet", "origin", f"refs/heads/{branch}")
        return self._git.commit_of("FETCH_HEAD")

    def go_to_main(self) -> str:
        if (main := self.remote(MAIN)) is None:
            raise AtlasError(f"The workflows need the repository to have a branch called {MAIN}.")
        self._git("checkout", "--quiet", "--detach", main)
        return main

    def carry_over_from(self, commit: str) -> None:
        with (
            self._git.files_at(commit, CORPUS_FILES) as folder,
            Corpus.open(folder) as source,
            Corpus.open(self.root, write=True) as target,
        ):
            carry_over(source, target)

    def commit(self, message: str) -> bool:
        """Commit the corpus and the ledger, and nothing else. False if neither changed."""
        (self.root / LEDGER).mkdir(exist_ok=True)
        self._git("add", "--", CORPUS_FILES, LEDGER)
        if not self._git("diff", "--cached", "--name-only"):
            return False
        self._git(*_AUTHOR, "commit", "--quiet", "-m", message)
        return True

    def advance_main(self, base: str) -> bool:
        """Push to main. False if someone else has moved it since `base`."""
        try:
            self._git("push", "--quiet", "origin", f"HEAD:refs/heads/{MAIN}")
        except GitError:
            if self.remote(MAIN) == base:
                raise
            return False
        return True

    def replace_refresh(self, expected: str | None, commit: str | None) -> bool:
        """Move or delete the refresh branch. False if another job has moved it meanwhile."""
        ref = f"refs/heads/{REFRESH}"
        try:
            lease = f"--force-with-lease={ref}:{expected or ''}"
            self._git("push", "--quiet", lease, "origin", f"{commit or ''}:{ref}")
        except GitError:
            if self.remote(REFRESH) == expected:
                raise
            return False
        return True
