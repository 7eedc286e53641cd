"""Today's date. Commands ask once and pass it down, so that the library never reads a clock."""

import os
import time
from datetime import UTC, date, datetime

from evidence_atlas.base.errors import AtlasError


def today() -> date:
    """In UTC. SOURCE_DATE_EPOCH fixes it, as for any reproducible build."""
    try:
        seconds = int(os.environ.get("SOURCE_DATE_EPOCH") or time.time())
        return datetime.fromtimestamp(seconds, UTC).date()
    except (ValueError, OverflowError):
        raise AtlasError("SOURCE_DATE_EPOCH must be a number of seconds since 1970.") from None
