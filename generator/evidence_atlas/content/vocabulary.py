from pathlib import Path

from evidence_atlas.base.model import Model


class Vocabulary(Model):
    pass


def load(folder: Path) -> Vocabulary:
    return Vocabulary()
