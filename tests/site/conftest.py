import shutil

import pytest

from evidence_atlas.content import Content
from evidence_atlas.site.build import build_site
from tests.site.invented import REPOSITORY_URL, SITE_URL, make_atlas


@pytest.fixture(scope="session")
def invented(tmp_path_factory):
    root = tmp_path_factory.mktemp("invented")
    make_atlas(root)
    return root


@pytest.fixture(scope="session")
def site(invented, tmp_path_factory):
    """The invented atlas, built. Tests only read it."""
    out = tmp_path_factory.mktemp("built") / "site"
    build_site(Content(invented), out, site_url=SITE_URL, repository_url=REPOSITORY_URL)
    return out


@pytest.fixture
def root(atlas, invented, tmp_path, monkeypatch):
    """A copy of the invented atlas, as the current folder."""
    monkeypatch.chdir(shutil.copytree(invented, tmp_path / "copy"))
    return tmp_path / "copy"
