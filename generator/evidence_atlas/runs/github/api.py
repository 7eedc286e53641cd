"""The few calls to GitHub's REST API that the workflows make."""

from collections.abc import Mapping
from typing import Any

import httpx

from evidence_atlas.base.errors import AtlasError

# Finds our own comment again, so that a pull request has one and not one for each push.
_OUR_COMMENT = "<!-- atlas review -->"


class GitHubError(AtlasError):
    pass


class GitHub:
    def __init__(self, environment: Mapping[str, str]) -> None:
        needed = ("GITHUB_REPOSITORY", "GITHUB_API_URL", "GITHUB_SERVER_URL", "GITHUB_TOKEN")
        if missing := [name for name in needed if not environment.get(name)]:
            raise AtlasError(f"This command runs in GitHub Actions, and {missing[0]} is not set.")
        self._repository, api, server, token = (environment[name] for name in needed)
        self.url = f"{server}/{self._repository}"
        self._api = f"{api}/repos/{self._repository}"
        self._headers = {
            "Authorization": f"Bearer {token}",
            "Accept": "application/vnd.github+json",
        }

    def _call(self, method: str, path: str, hint: str = "", **options: Any) -> Any:
        try:
            reply = httpx.request(
                method, f"{self._api}/{path}", headers=self._headers, timeout=60, **options
            )
        except httpx.HTTPError as error:
            raise GitHubError(f"GitHub could not be reached ({type(error).__name__}).") from None
        if not reply.is_success:
            raise GitHubError(f"GitHub answered {reply.status_code} to {method} {path}. {hint}")
        return reply.json() if reply.content else None

    def _open_pull(self, branch: str) -> int | None:
        head = f"{self._repository.partition('/')[0]}:{branch}"
        pulls = self._call("GET", "pulls", params={"state": "open", "head": head})
        return int(pulls[0]["number"]) if pulls else None

    def revise(self, branch: str, title: str, body: str) -> bool:
        """Update the branch's pull request. False if none is open."""
        if number := self._open_pull(branch):
            self._call("PATCH", f"pulls/{number}", json={"title": title, "body": body})
        return number is not None

    def propose(self, branch: str, base: str, title: str, body: str) -> None:
        """Open the branch's pull request, or update the one that is open."""
        if not self.revise(branch, title, body):
            hint = "In Settings > Actions > General, allow GitHub Actions to create pull requests."
            pull = {"head": branch, "base": base, "title": title, "body": body}
            self._call("POST", "pulls", hint, json=pull)

    def comment(self, pull: int, body: str) -> None:
        text = {"body": f"{_OUR_COMMENT}\n{body}"}
        for comment in self._call("GET", f"issues/{pull}/comments", params={"per_page": 100}):
            if comment["body"].startswith(_OUR_COMMENT) and comment["user"]["type"] == "Bot":
                self._call("PATCH", f"issues/comments/{comment['id']}", json=text)
                return
        self._call("POST", f"issues/{pull}/comments", json=text)

    def start_workflow(self, name: str, branch: str) -> None:
        self._call("POST", f"actions/workflows/{name}/dispatches", json={"ref": branch})

    def site_url(self) -> str:
        """Under a project sub-path or a custom domain, as the repository has it."""
        hint = "In Settings > Pages, set the source to GitHub Actions."
        return str(self._call("GET", "pages", hint)["html_url"])
