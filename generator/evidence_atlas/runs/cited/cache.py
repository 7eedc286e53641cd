"""Papers that `atlas check --network` has fetched, kept in the user's cache folder."""

import os
import time
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from pydantic import ValidationError

from evidence_atlas.base.model import digest
from evidence_atlas.content.settings import Settings
from evidence_atlas.runs.cited.answers import Answer

# A paper can be retracted, so with the network at hand an older copy is fetched again.
FRESH_SECONDS = 24 * 60 * 60


class Cache:
    """Never a cause of failure: a copy that cannot be read or written is a miss."""

    def __init__(self, settings: Settings) -> None:
        home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
        services = (settings.fetch.europepmc, settings.fetch.pubmed, settings.fetch.crossref)
        self._folder = Path(home, "evidence-atlas", digest(*(one.url or "" for one in services)))

    def get(self, key: str) -> Answer | None:
        with suppress(OSError, ValidationError):
            return Answer.model_validate_json(self._path(key).read_bytes())
        return None

    def is_fresh(self, key: str) -> bool:
        with suppress(OSError):
            return time.time() - self._path(key).stat().st_mtime < FRESH_SECONDS
        return False

    def put(self, key: str, answer: Answer) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self._folder, delete=False) as file:
                file.write(answer.canonical())
            Path(file.name).replace(self._path(key))

    def _path(self, key: str) -> Path:
        return self._folder / f"{digest(key)}.json"
