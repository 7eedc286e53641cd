"""Python's own HTTP client behind httpx's interface."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException, HTTPResponse, IncompleteRead
from urllib import request as urllib_request

import httpx


class UrllibTransport(httpx.BaseTransport):
    def __init__(self) -> None:
        # No handler for errors or redirects: httpx deals with those.
        self._opener = urllib_request.OpenerDirector()
        self._opener.add_handler(urllib_request.ProxyHandler())
        self._opener.add_handler(urllib_request.HTTPHandler())
        self._opener.add_handler(urllib_request.HTTPSHandler())
        self._opener.add_handler(urllib_request.UnknownHandler())

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        outgoing = urllib_request.Request(
            str(request.url), request.read() or None, dict(request.headers), method=request.method
        )
        with _as_httpx_errors():
            reply = self._opener.open(outgoing, timeout=request.extensions["timeout"]["read"])
        return httpx.Response(reply.status, headers=reply.getheaders(), stream=_Body(reply))


class _Body(httpx.SyncByteStream):
    def __init__(self, reply: HTTPResponse) -> None:
        self._reply = reply

    def __iter__(self) -> Iterator[bytes]:
        with _as_httpx_errors():
            while chunk := self._reply.read1(1 << 16):
                yield chunk
            if self._reply.length:
                raise IncompleteRead(b"", self._reply.length)

    def close(self) -> None:
        self._reply.close()


@contextmanager
def _as_httpx_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise httpx.ReadTimeout(str(error)) from error
    except (OSError, HTTPException) as error:
        raise httpx.NetworkError(str(error)) from error
