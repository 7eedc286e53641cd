import pytest

from tests.models.servers import ClaudeServer, OllamaServer
from tests.runs.invented import write_xml

KEY = "sk-ant-invented-0123456789"


@pytest.fixture
def claude(monkeypatch):
    server = ClaudeServer(KEY)
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    yield server
    server.stop()


@pytest.fixture
def ollama(monkeypatch):
    server = OllamaServer()
    monkeypatch.setenv("OLLAMA_HOST", server.url.removeprefix("http://"))
    yield server
    server.stop()


@pytest.fixture
def site(demo, tmp_path):
    """An empty atlas. `site.load(*articles)` imports, and `site.ask(*options)` runs with Claude."""
    demo.load = lambda *articles: demo.ok("import", write_xml(tmp_path / "new.xml", *articles))
    demo.ask = lambda *options: demo.ok("run", "--backend", "claude", "--json", *options)
    return demo
