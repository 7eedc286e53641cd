from pathlib import Path

from evidence_atlas.base.model import Model


class Prices(Model):
    pass


def load(folder: Path) -> Prices:
    return Prices()
