from pathlib import Path

from evidence_atlas.base.model import Model


class IdentityDecisions(Model):
    pass


def load(folder: Path) -> IdentityDecisions:
    return IdentityDecisions()
