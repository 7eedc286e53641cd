"""How long work tells its caller where it is. Library code never prints."""

from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


class Progress:
    """Silent. The command line passes a subclass that writes to standard error."""

    def track(self, items: Iterable[Item], label: str, total: int | None = None) -> Iterable[Item]:
        return items

    def warn(self, message: str) -> None:
        """Report something that the user should know and that does not stop the work."""


SILENT = Progress()
