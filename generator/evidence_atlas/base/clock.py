"""Today's date. Commands ask once and pass it down, so that the library never reads a clock."""

import os
import time
from datetime import UTC, date, datetime


def today() -> date:
    """In UTC. SOURCE_DATE_EPOCH fixes it, as for any reproducible build."""
    return datetime.fromtimestamp(
        int(os.environ.get("SOURCE_DATE_EPOCH") or time.time()), UTC
    ).date()
