import gzip

import pytest

from evidence_atlas.sources.files import read_records
from tests.fake_services import FakeServices


@pytest.fixture
def read(tmp_path):
    """The entries of a file with this content."""

    def entries(content, name="records.txt"):
        data = content.encode() if isinstance(content, str) else content
        path = tmp_path / name
        path.write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
        return list(read_records(path))

    return entries


@pytest.fixture
def services():
    with FakeServices() as running:
        yield running
