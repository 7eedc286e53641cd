from pathlib import Path

from evidence_atlas.base.model import Model


class RunStatuses(Model):
    pass


def load(folder: Path) -> RunStatuses:
    return RunStatuses()
