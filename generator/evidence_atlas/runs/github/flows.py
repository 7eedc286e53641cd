"""Refresh, review and publish. Only these write the corpus of a deployed atlas."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.base.progress import Progress
from evidence_atlas.content import Content
from evidence_atlas.corpus import Corpus
from evidence_atlas.runs.diff import difference_from
from evidence_atlas.runs.diff.difference import Difference
from evidence_atlas.runs.diff.markdown import as_markdown, failure_as_markdown
from evidence_atlas.runs.fetching import fetch
from evidence_atlas.runs.github.api import GitHub, GitHubError
from evidence_atlas.runs.github.checkout import MAIN, REFRESH, Checkout
from evidence_atlas.runs.pipeline import run_atlas
from evidence_atlas.runs.verify import mismatches, summary_of

_ATTEMPTS = 3
_REBUILT = (
    f"\nThis branch is rebuilt every day and whenever `{MAIN}` moves. "
    f"Make your own edits on `{MAIN}`, or in a pull request of their own.\n"
)


@dataclass(frozen=True)
class Workflow:
    """Each flow returns what it has to say, as Markdown."""

    checkout: Checkout
    github: GitHub
    today: date
    progress: Progress

    @property
    def _content(self) -> Content:
        # Read afresh each time, since the flows move between commits.
        return Content(self.checkout.root)

    def refresh(self) -> str:
        base, open_refresh = self.checkout.go_to_main(), self.checkout.remote(REFRESH)
        if open_refresh:
            self.checkout.carry_over_from(open_refresh)
        with (
            self._keeping_inputs(open_refresh),
            Corpus.open(self.checkout.root, write=True) as corpus,
        ):
            problems = fetch(self._content, corpus, self.progress, self.today).problems
        return self._propose(base, open_refresh, problems, scheduled=True)

    def review(self, pull: int) -> str:
        """The clone is at the pull request's merge commit, whose first parent is main."""
        try:
            self._run(offline=True)
            body = as_markdown(self._difference("HEAD^1"))
            self._verify()
        except AtlasError as error:
            # The diff of an earlier push must not be left standing as if it were this one's.
            self._comment(pull, failure_as_markdown("This cannot be published as it is", error))
            raise
        self._comment(pull, body)
        return body

    def _comment(self, pull: int, body: str) -> None:
        try:
            self.github.comment(pull, body)
        except GitHubError as error:
            self.progress.warn(f"The review is in this job's summary only, as for a fork. {error}")

    def publish(self) -> str:
        """Leaves the clone at an up-to-date main, ready to build."""
        for _ in range(_ATTEMPTS):
            base = self.checkout.go_to_main()
            self._run(offline=True)
            self._verify()
            changed = self.checkout.commit("Bring the corpus and ledger up to date")
            if not changed or self.checkout.advance_main(base):
                return as_markdown(self._difference(base))
        raise AtlasError(f"{MAIN} kept moving. The Publish run of its newest commit takes over.")

    def rebuild_open_refresh(self) -> str:
        if (open_refresh := self.checkout.remote(REFRESH)) is None:
            return ""
        base = self.checkout.go_to_main()
        self.checkout.carry_over_from(open_refresh)
        return self._propose(base, open_refresh, (), scheduled=False)

    def _propose(
        self, base: str, open_refresh: str | None, problems: Sequence[str], scheduled: bool
    ) -> str:
        """Only the scheduled refresh may call a model or merge."""
        for _ in range(_ATTEMPTS):
            if not self._commit_refresh(open_refresh, offline=not scheduled):
                if open_refresh:
                    self.checkout.replace_refresh(open_refresh, None)
                return as_markdown(self._difference(base), problems)
            ours = self.checkout.head
            if self.checkout.replace_refresh(open_refresh, ours) and self._is_main(base):
                return self._open_pull(base, problems, may_merge=scheduled)
            base, open_refresh = self.checkout.go_to_main(), self.checkout.remote(REFRESH)
            # Of two refreshes the scheduled one is ahead, so its cursors are carried over last.
            for commit in (open_refresh, ours) if scheduled else (ours, open_refresh):
                if commit:
                    self.checkout.carry_over_from(commit)
        raise AtlasError(f"{MAIN} kept moving. The next refresh continues from {REFRESH}.")

    def _is_main(self, commit: str) -> bool:
        return self.checkout.remote(MAIN) == commit

    def _commit_refresh(self, open_refresh: str | None, offline: bool) -> bool:
        with self._keeping_inputs(open_refresh):
            self._run(offline)
            self._verify()
        return self.checkout.commit(f"Refresh the atlas, {self.today}")

    @contextmanager
    def _keeping_inputs(self, open_refresh: str | None) -> Iterator[None]:
        """After a failure the runner's disk goes, with records and paid answers on it."""
        try:
            yield
        except Exception as error:
            changed = self.checkout.commit("Keep what a failed refresh fetched")
            if changed and self.checkout.replace_refresh(open_refresh, self.checkout.head):
                # An open pull request's body no longer says what merging it would publish.
                body = failure_as_markdown("Do not merge: the last refresh failed", error)
                with suppress(GitHubError):
                    self.github.revise(REFRESH, f"Refresh, {self.today}: failed", body + _REBUILT)
            raise

    def _open_pull(self, base: str, problems: Sequence[str], may_merge: bool) -> str:
        difference = self._difference(base)
        body = as_markdown(difference, problems)
        title = f"Refresh, {self.today}: {', '.join(difference.decisions) or 'routine'}"
        self.github.propose(REFRESH, MAIN, title, body + _REBUILT)
        routine = self._content.policy.publishing.merge_routine_refresh and not difference.decisions
        # A fast-forward merges the pull request, and only if main is still what was diffed.
        if may_merge and routine and self.checkout.advance_main(base):
            self.github.start_workflow("publish.yml", MAIN)
        return body

    def _run(self, offline: bool) -> None:
        with Corpus.open(self.checkout.root, write=True) as corpus:
            run_atlas(self._content, corpus, self.today, progress=self.progress, offline=offline)

    def _verify(self) -> None:
        if found := mismatches(self._content, self.progress):
            raise AtlasError(summary_of(found))

    def _difference(self, base: str) -> Difference:
        with Corpus.open(self.checkout.root) as corpus:
            return difference_from(base, self._content, corpus)
