"""Which backend a run uses, and whether it may put new questions to it."""

from typing import NamedTuple

from evidence_atlas.content import Content
from evidence_atlas.domain.facts import Backend
from evidence_atlas.domain.runs import Run
from evidence_atlas.models import backend_named

_OVERRIDDEN = "backend in settings"


class Choice(NamedTuple):
    backend: Backend
    may_ask: bool

    def versions(self, content: Content) -> dict[str, str]:
        """What a run's record says of it."""
        versions: dict[str, str] = {"backend": self.backend}
        if (setting := content.settings.backend) and setting != self.backend:
            versions[_OVERRIDDEN] = setting
        if self.backend != "rules":
            versions["model"] = content.settings.models.model_of(self.backend)
            versions |= {f"prompt {task}": one.version for task, one in content.prompts.items()}
        return versions


def choose(option: str | None, content: Content, last: Run | None, offline: bool) -> Choice:
    """The option, else the setting, else the last run's backend with nothing new asked."""
    recorded, named = last.versions if last else {}, backend_named(option, content)
    # A preview repeats the last run, even one whose option overrode the setting that still stands.
    if named is None or (offline and option is None and recorded.get(_OVERRIDDEN) == named):
        return Choice(backend_named(recorded.get("backend"), content) or "rules", may_ask=False)
    return Choice(named, may_ask=named != "rules" and not offline)
