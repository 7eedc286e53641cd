from pathlib import Path

from evidence_atlas.base.model import Model


class Glossary(Model):
    pass


def load(folder: Path) -> Glossary:
    return Glossary()
