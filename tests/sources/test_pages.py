"""The guard on downloads, with a fake resolver and transport. Nothing here opens a connection."""

import gzip
import threading

import httpx
import pytest

from evidence_atlas.sources.pages import MAX_BYTES, PageError, PageRefusedError, download

PUBLIC = "93.184.216.34"
HTML = {"content-type": "text/html; charset=utf-8"}


class Web:
    def __init__(self, *replies, **hosts):
        self.replies, self.requests = list(replies), []
        self.hosts = {"news.example": [PUBLIC]} | {f"{k}.example": v for k, v in hosts.items()}

    def get(self, url="https://news.example/a", **options):
        return download(url, self.hosts.__getitem__, httpx.MockTransport(self._answer), **options)

    def _answer(self, request):
        self.requests.append(request)
        return self.replies.pop(0)


def redirect(to):
    return httpx.Response(302, headers={"location": to})


def test_connects_to_the_address_that_was_checked_under_the_pages_own_name():
    web = Web(redirect("/b"), httpx.Response(200, headers=HTML, content=b"<p>Tea"))
    assert web.get() == (b"<p>Tea", ".html")
    request = web.requests[-1]
    assert str(request.url) == f"https://{PUBLIC}/b"
    assert request.headers["host"] == request.extensions["sni_hostname"] == "news.example"


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1", "10.0.0.1", "192.168.0.1", "169.254.0.1", "100.64.0.1", "0.0.0.0", "224.0.0.1",
        "::1", "fe80::1", "fd00::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::",
    ],
)  # fmt: skip
def test_refuses_a_private_address_at_first_and_after_a_redirect(address):
    web = Web(redirect("http://inside.example/"), inside=[PUBLIC, address])
    for url in ("http://inside.example/", "https://news.example/a"):
        with pytest.raises(PageRefusedError, match="not a public address"):
            web.get(url)
    assert [request.headers["host"] for request in web.requests] == ["news.example"]


@pytest.mark.parametrize("url", ["ftp://news.example/a", "https://me:pw@news.example/"])
def test_refuses_other_schemes_and_credentials(url):
    with pytest.raises(PageRefusedError, match="only http"):
        Web(redirect(url)).get()


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ([redirect("/a")] * 6, "redirects more than"),
        ([httpx.Response(404)], "HTTP 404"),
        ([httpx.Response(200, headers={"content-type": "application/pdf"})], "not a web page"),
    ],
)
def test_refuses_what_will_never_be_an_article(replies, cause):
    with pytest.raises(PageRefusedError, match=cause):
        Web(*replies).get()


def test_the_size_cap_counts_unpacked_bytes():
    body = iter([gzip.compress(b" " * (MAX_BYTES + 1))])
    reply = httpx.Response(200, headers=HTML | {"content-encoding": "gzip"}, content=body)
    with pytest.raises(PageRefusedError, match="larger than"):
        Web(reply).get()


def test_a_stalled_page_and_an_outage_are_passing_failures():
    released = threading.Event()

    def stalled():
        released.wait(5)
        yield b""

    for reply in (httpx.Response(200, headers=HTML, content=stalled()), httpx.Response(503)):
        with pytest.raises(PageError, match=r"did not arrive|503") as failure:
            Web(reply).get(seconds=0.3)
        assert not isinstance(failure.value, PageRefusedError)
    released.set()
