"""`content/atlas.yml`: what this atlas is called, where it lives and how it runs."""

from pathlib import Path

from pydantic import Field

from evidence_atlas.base.model import Model
from evidence_atlas.content.fetch_settings import FetchSettings
from evidence_atlas.content.files import load_yaml
from evidence_atlas.content.model_settings import ModelSettings
from evidence_atlas.domain.facts import Backend

WEB_ADDRESS = r"^https?://[^\s\"'<>]+$"


class Settings(Model):
    title: str = "Evidence Atlas"
    description: str = ""
    site_url: str | None = Field(default=None, pattern=WEB_ADDRESS)
    repository_url: str | None = Field(default=None, pattern=WEB_ADDRESS)
    contact_email: str | None = None
    backend: Backend | None = None
    fetch: FetchSettings = FetchSettings()
    models: ModelSettings = ModelSettings()
    invented: bool = False
    """Every paper and article is made up: say so on each page, and keep search engines out."""


def load(folder: Path) -> Settings:
    return load_yaml(folder / "atlas.yml", Settings)
