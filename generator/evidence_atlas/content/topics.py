from pathlib import Path

from evidence_atlas.base.model import Model


class Topics(Model):
    pass


def load(folder: Path) -> Topics:
    return Topics()
