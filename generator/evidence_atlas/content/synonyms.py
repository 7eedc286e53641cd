from pathlib import Path

from evidence_atlas.base.model import Model


class Synonyms(Model):
    pass


def load(folder: Path) -> Synonyms:
    return Synonyms()
