from evidence_atlas.base.model import Model


class FetchSettings(Model):
    pass
