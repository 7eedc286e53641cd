"""Asking a service politely: within its rate, again after a passing fault, and never for ever."""

import logging
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack, suppress
from email.utils import parsedate_to_datetime
from functools import cache
from typing import ClassVar, NamedTuple, TypeVar
from urllib.parse import quote_plus

import httpx
import stamina

from evidence_atlas import __version__
from evidence_atlas.base.errors import AtlasError
from evidence_atlas.content.fetch_settings import FetchSettings, ServiceSettings
from evidence_atlas.sources.markup import squeezed
from evidence_atlas.sources.services.urllib_transport import UrllibTransport

Value = TypeVar("Value")

TOOL = "evidence-atlas"
MAX_WAIT_SECONDS = 120
# A reply may take this many timeouts in all, so that one sent a byte at a time still ends.
TIMEOUTS_PER_REPLY = 10
FAILURES_BEFORE_GIVING_UP = 3

_PASSING_STATUSES = frozenset({408, 425, 429, 500, 502, 503, 504})
# What a parser raises when a reply has another shape than the service documents.
_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

# Without a handler, Python would print stamina's note of each retry.
logging.getLogger("stamina").addHandler(logging.NullHandler())


class ServiceError(AtlasError):
    """A service gave no usable answer. This says nothing about whether a paper exists."""


class BadReplyError(ValueError):
    """The body reports an error, or is not what was asked for, whatever its status."""


class _PassingError(ServiceError):
    """Worth another attempt."""


class Timer(NamedTuple):
    now: Callable[[], float] = time.monotonic
    sleep: Callable[[float], None] = time.sleep


REAL_TIME = Timer()
_trusted_authorities = cache(httpx.create_ssl_context)


class Web(ExitStack):
    """The connections that the services share."""

    def __init__(self, settings: FetchSettings, home: str | None, timer: Timer) -> None:
        super().__init__()
        self.settings, self.timer = settings, timer
        self._agent = f"{TOOL}/{__version__}" + (f" (+{httpx.URL(home)})" if home else "")
        self._clients: dict[str, httpx.Client] = {}

    def client(self, transport: str) -> httpx.Client:
        if transport not in self._clients:
            client = httpx.Client(
                headers={"User-Agent": self._agent},
                timeout=self.settings.timeout_seconds,
                verify=_trusted_authorities(),
                follow_redirects=True,
                max_redirects=5,
                transport=UrllibTransport() if transport == "urllib" else None,
            )
            self._clients[transport] = self.enter_context(client)
        return self._clients[transport]


class Service:
    name: ClassVar[str]
    url: ClassVar[str]
    transport: ClassVar[str] = "httpx"
    max_reply_bytes: ClassVar[int] = 100 * 10**6
    per_second: float = 1
    secrets: tuple[str, ...] = ()
    """Blanked in any message, since a service may echo them."""

    def __init__(self, web: Web, settings: ServiceSettings) -> None:
        self.enabled = settings.enabled
        self._web, self._settings = web, settings
        self._next_turn = web.timer.now()
        self._failures_in_a_row, self._last_failure = 0, ""

    def ask(
        self,
        path: str,
        parse: Callable[[bytes], Value],
        query: Mapping[str, str | int] | None = None,
        form: Mapping[str, str | int] | None = None,
        absent: Collection[int] = (),
    ) -> Value:
        """The parsed reply. For a status in `absent`, `parse` is given no bytes."""
        if not self.enabled:
            raise ServiceError(f"{self.name}: switched off in content/atlas.yml")
        if self._failures_in_a_row >= FAILURES_BEFORE_GIVING_UP:
            raise ServiceError(self._last_failure)
        base = self._settings.url or self.url
        client = self._web.client(self._settings.transport or self.transport)
        address = f"{base.rstrip('/')}/{path}" if path else base
        request = client.build_request("POST" if form else "GET", address, params=query, data=form)
        try:
            value = self._with_retries(lambda: self._body(client, request, absent), parse)
        except ServiceError as error:
            self._failures_in_a_row += 1
            self._last_failure = f"{self.name}: {self._scrubbed(str(error))}"
            raise ServiceError(self._last_failure) from None
        self._failures_in_a_row = 0
        return value

    def _with_retries(
        self, get: Callable[[], bytes | None], parse: Callable[[bytes], Value]
    ) -> Value:
        settings = self._web.settings
        # The waits are served in `_await_turn`, with the rate limit's, on the caller's timer.
        for attempt in stamina.retry_context(
            _PassingError, settings.attempts, timeout=None, wait_max=0, wait_jitter=0
        ):
            with attempt:
                if attempt.num > 1:
                    self._hold(min(settings.retry_seconds * 2 ** (attempt.num - 2), 60))
                return _parsed(get(), parse)
        raise AssertionError("stamina raises the last failure")

    def _body(
        self, client: httpx.Client, request: httpx.Request, absent: Collection[int]
    ) -> bytes | None:
        self._await_turn()
        try:
            response = client.send(request, stream=True)
            try:
                body = self._read(response)
            finally:
                response.close()
        except httpx.TimeoutException:
            raise _PassingError("no answer in time") from None
        except httpx.HTTPError as error:
            raise _PassingError(f"the connection failed ({error})") from None
        wait = _wait_asked(response.headers)
        if response.status_code in absent:
            return None
        if response.is_success:
            self._hold(min(wait, MAX_WAIT_SECONDS))
            return body
        cause = f"HTTP {response.status_code} {_explanation(body) or response.reason_phrase}"
        if response.status_code in _PASSING_STATUSES and wait <= MAX_WAIT_SECONDS:
            self._hold(wait)
            raise _PassingError(cause)
        if wait > MAX_WAIT_SECONDS:
            self._failures_in_a_row = FAILURES_BEFORE_GIVING_UP
            cause += f" (it asks for a wait of {wait:.0f} seconds)"
        raise ServiceError(cause)

    def _read(self, response: httpx.Response) -> bytes:
        now = self._web.timer.now
        deadline = now() + TIMEOUTS_PER_REPLY * self._web.settings.timeout_seconds
        chunks, size = [], 0
        for chunk in response.iter_bytes():
            chunks.append(chunk)
            if (size := size + len(chunk)) > self.max_reply_bytes:
                raise ServiceError(f"a reply passed {self.max_reply_bytes // 10**6} MB")
            if now() > deadline:
                raise ServiceError("a reply came too slowly")
        return b"".join(chunks)

    def _await_turn(self) -> None:
        if (wait := self._next_turn - self._web.timer.now()) > 0:
            self._web.timer.sleep(wait)
        # A little under the limit, since requests bunch up on their way.
        self._hold(1.1 / (self._settings.per_second or self.per_second))

    def _hold(self, seconds: float) -> None:
        self._next_turn = max(self._next_turn, self._web.timer.now() + seconds)

    def _scrubbed(self, message: str) -> str:
        for secret in filter(None, self.secrets):
            message = message.replace(secret, "[hidden]").replace(quote_plus(secret), "[hidden]")
        return squeezed(message)[:240]


def _parsed(body: bytes | None, parse: Callable[[bytes], Value]) -> Value:
    if body == b"":
        raise _PassingError("an empty reply")
    try:
        return parse(body or b"")
    except BadReplyError as error:
        raise _PassingError(str(error)) from None
    except _MISSHAPEN:
        raise _PassingError("a reply was cut short, or was not in the expected format") from None


def _explanation(body: bytes) -> str:
    """An error's own words, unless they are a whole web page."""
    text = body[:2000].decode(errors="replace")
    if "<ERROR>" in text:
        return text.partition("<ERROR>")[2].partition("</ERROR>")[0]
    return "" if text.lstrip().startswith("<") else text


def _wait_asked(headers: httpx.Headers) -> float:
    """Seconds until the next request, from Retry-After or from Crossref's rate headers."""
    after = headers.get("retry-after", "")
    if after.isdecimal():
        return float(after)
    with suppress(ValueError, TypeError, KeyError):
        sent = parsedate_to_datetime(headers["date"])
        return (parsedate_to_datetime(after) - sent).total_seconds()
    with suppress(ValueError, KeyError, ZeroDivisionError):
        interval = int(headers["x-rate-limit-interval"].removesuffix("s"))
        return interval / int(headers["x-rate-limit-limit"])
    return 0
