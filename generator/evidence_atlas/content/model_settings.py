from evidence_atlas.base.model import Model


class ModelSettings(Model):
    pass
