from pathlib import Path

from evidence_atlas.base.model import Model


class CuratedStudies(Model):
    pass


def load(folder: Path) -> CuratedStudies:
    return CuratedStudies()
