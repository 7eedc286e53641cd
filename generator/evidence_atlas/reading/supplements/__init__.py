"""What supplement a study gave, in what form, dose and way, against what, and to whom."""

from evidence_atlas.reading.supplements.participants import participants_of
from evidence_atlas.reading.supplements.uses import supplements_of

__all__ = ["VERSION", "participants_of", "supplements_of"]

VERSION = "2"
