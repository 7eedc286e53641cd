from pathlib import Path

from evidence_atlas.base.model import Model


class Prompts(Model):
    pass


def load(folder: Path) -> Prompts:
    return Prompts()
