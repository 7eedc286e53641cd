from pathlib import Path

from evidence_atlas.base.model import Model


class Articles(Model):
    pass


def load(folder: Path) -> Articles:
    return Articles()
