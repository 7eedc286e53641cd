from pathlib import Path

from evidence_atlas.base.model import Model


class HoldDecisions(Model):
    pass


def load(folder: Path) -> HoldDecisions:
    return HoldDecisions()
