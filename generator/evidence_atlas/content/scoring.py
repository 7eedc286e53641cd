from pathlib import Path

from evidence_atlas.base.model import Model


class ScoringRules(Model):
    pass


def load(folder: Path) -> ScoringRules:
    return ScoringRules()
