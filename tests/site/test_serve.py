"""`atlas serve`, as a process on a loopback port."""

import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from evidence_atlas.base.errors import AtlasError
from evidence_atlas.site import paths
from evidence_atlas.site.server import serving
from tests.runs.invented import edit, files_under


def test_a_preview_follows_edits_survives_a_mistake_and_changes_nothing(root):
    def stored():
        return {name: body for name, body in files_under(root).items() if "content/" not in name}

    def next_line(pattern):
        return next(found for line in process.stderr if (found := re.search(pattern, line)))

    before = stored()
    command = [sys.executable, "-m", "evidence_atlas", "serve", "--port", "0", "--no-search"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            policy = next_line(r"http://127\.0\.0\.1:\d+/")[0] + paths.POLICY
            edit("content/policy.md", "small_sample: 100", "small_sample: many")
            next_line(r"Error: content/policy.md, line \d+")
            assert "out of date" in httpx.get(policy).text
            edit("content/policy.md", "small_sample: many", "small_sample: 77")
            next_line("Rebuilt")
            page = httpx.get(policy).text
        finally:
            process.terminate()
    assert "small_sample: 77" in page
    assert "out of date" not in page
    assert stored() == before


def test_the_server_gives_only_the_site_and_only_under_its_own_name(tmp_path):
    Path(tmp_path, "site").mkdir()
    Path(tmp_path, "site/index.html").write_text("Home")
    Path(tmp_path, "private.txt").write_text("Private")
    with serving(tmp_path / "site") as server:
        assert httpx.get(server.url).text == "Home"
        assert httpx.get(f"{server.url}%2e%2e/private.txt").status_code == 404
        assert httpx.get(server.url, headers={"Host": "example.org"}).status_code == 403
        with pytest.raises(AtlasError, match="--port"), serving(tmp_path, server.server_port):
            pass
