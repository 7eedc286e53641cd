"""The few addresses that cannot be relative: the site's own, and its repository's."""

from typing import NamedTuple
from urllib.parse import quote, urlsplit

from evidence_atlas.site import paths


class Addresses(NamedTuple):
    site_url: str | None
    repository_url: str | None

    def absolute(self, path: str, fallback_root: str = "../") -> str:
        """Relative after all, while the site's address is not known."""
        root = f"{self.site_url.rstrip('/')}/" if self.site_url else fallback_root
        return root + quote(path)

    @property
    def root_path(self) -> str:
        """Where the site sits on its host, such as "/atlas/"; empty if that is not known."""
        return urlsplit(self.absolute("", "")).path

    def report(self, subject: str) -> str:
        """Where to tell the maintainers about a page or a claim."""
        if not self.repository_url:
            return f"../{paths.REPORTING}"
        repository = self.repository_url.rstrip("/").removesuffix(".git")
        return f"{repository}/issues/new?title={quote(subject)}"

    def under(self, folder: str) -> "Addresses":
        return self._replace(site_url=self.absolute(folder)) if self.site_url else self
