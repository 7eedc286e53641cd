"""Downloading one web page, from a public address only and within caps on size and time."""

import socket
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from ipaddress import IPv6Address, ip_address, ip_network
from threading import Thread
from typing import NamedTuple

import httpx

from evidence_atlas import __version__
from evidence_atlas.base.errors import AtlasError
from evidence_atlas.sources.services.web import TOOL

MAX_BYTES = 10 * 10**6
MAX_SECONDS = 30.0
MAX_REDIRECTS = 5

_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/markdown": ".md",
    "text/plain": ".txt",
    "": "",
}
_GLOBAL_UNICAST = ip_network("2000::/3")
_GONE = (404, 410)

Resolver = Callable[[str], Sequence[str]]


class PageError(AtlasError):
    """The page could not be had this time."""


class PageRefusedError(PageError):
    """Asking again would not help."""


class Page(NamedTuple):
    body: bytes
    suffix: str
    """The suffix that a file in its format would have."""


def addresses_of(host: str) -> list[str]:
    return [str(info[4][0]) for info in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def is_public(address: str) -> bool:
    parsed = ip_address(address)
    # Other IPv6 ranges, and the two kinds of tunnel, can stand for a private IPv4 address.
    if isinstance(parsed, IPv6Address) and (
        parsed not in _GLOBAL_UNICAST or parsed.sixtofour or parsed.teredo
    ):
        return False
    return parsed.is_global and not parsed.is_multicast


def download(
    url: str,
    resolve: Resolver = addresses_of,
    transport: httpx.BaseTransport | None = None,
    seconds: float = MAX_SECONDS,
) -> Page:
    # Neither a name look-up nor headers sent a byte at a time obey a socket's timeout.
    outcome: Future[Page] = Future()

    def work() -> None:
        try:
            outcome.set_result(_follow(url, resolve, transport, seconds))
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(seconds)
    except (TimeoutError, httpx.TimeoutException):
        raise PageError(f"{url}: it did not arrive within {seconds:g} seconds") from None
    except (httpx.InvalidURL, UnicodeError) as error:
        raise PageRefusedError(f"{url}: not a usable address ({error})") from None
    except (httpx.HTTPError, OSError) as error:
        raise PageError(f"{url}: the connection failed ({error})") from None
    except PageError as error:
        raise type(error)(f"{url}: {error}") from None


def _follow(
    url: str, resolve: Resolver, transport: httpx.BaseTransport | None, seconds: float
) -> Page:
    target, deadline = httpx.URL(url), time.monotonic() + seconds
    for _ in range(MAX_REDIRECTS + 1):
        request = _pinned_request(target, resolve, seconds)
        # A bare transport follows no redirect and uses no proxy; either would escape the check.
        with transport or httpx.HTTPTransport() as connection:
            response = connection.handle_request(request)
            if not response.has_redirect_location:
                return _page_of(response, deadline)
        target = target.join(response.headers["location"])
    raise PageRefusedError(f"it redirects more than {MAX_REDIRECTS} times")


def _pinned_request(url: httpx.URL, resolve: Resolver, seconds: float) -> httpx.Request:
    """A request to the very address that was checked, so that a second look-up cannot differ."""
    if url.scheme not in ("http", "https") or not url.host or url.userinfo:
        raise PageRefusedError("only http and https addresses with no user name are fetched")
    host = url.raw_host.decode()
    addresses = resolve(host)
    if not addresses or not all(map(is_public, addresses)):
        raise PageRefusedError(f"{url.host} is not a public address")
    headers = {
        "Host": url.netloc.decode(),
        "User-Agent": f"{TOOL}/{__version__}",
        "Accept": "text/html, text/markdown, text/plain",
        "Accept-Encoding": "gzip",
    }
    extensions = {"sni_hostname": host, "timeout": httpx.Timeout(seconds).as_dict()}
    # Many machines have no route for IPv6.
    address = min(addresses, key=lambda one: ip_address(one).version)
    return httpx.Request("GET", url.copy_with(host=address), headers=headers, extensions=extensions)


def _page_of(response: httpx.Response, deadline: float) -> Page:
    if not response.is_success:
        error = PageRefusedError if response.status_code in _GONE else PageError
        raise error(f"HTTP {response.status_code} {response.reason_phrase}")
    kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    if kind not in _SUFFIXES:
        raise PageRefusedError(f"it is {kind[:60]}, not a web page or text")
    # Layers of compression would multiply past the cap inside one chunk.
    if response.headers.get("content-encoding", "gzip").lower() not in ("gzip", "identity"):
        raise PageRefusedError("it is compressed in a way that was not asked for")
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_BYTES:
            raise PageRefusedError(f"it is larger than the limit of {MAX_BYTES // 10**6} MB")
        if time.monotonic() > deadline:
            raise TimeoutError
    return Page(bytes(body), _SUFFIXES[kind])
