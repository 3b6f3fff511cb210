"""One address's bytes, within limits of time and size."""

import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from pathlib import PurePosixPath
from time import sleep
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import httpx

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.limits import refuse_oversize

SILENCE_SECONDS = 20.0
TOTAL_SECONDS = 300.0
RETRY_PAUSES = (0.5, 2.0)
LONGEST_WAIT_SECONDS = 60.0
"""The most that a server's `Retry-After` is waited for."""
_STRIKES = 3
_PASSING_STATUSES = {408, 429, 500, 502, 503, 504}
# Loading them takes longer than reading an edition.
_certificates = cache(httpx.create_ssl_context)


class ServerError(ArbitreError):
    """A failure of a whole server, which its other addresses are likely to meet."""


class ThrottledError(ServerError):
    """The server asks for a longer wait than a command can give."""


class UnreachableError(ServerError):
    """No connection could be made, as when there is no network."""

    def __init__(self, *hosts: str) -> None:
        self.hosts = hosts
        super().__init__(
            f"Cannot reach {' or '.join(dict.fromkeys(hosts))}: check the network, "
            "or get the file another way and run `arbitre add FILE`."
        )


class Download(NamedTuple):
    """What an address gave."""

    body: bytes
    url: str
    """After any redirection."""


class Downloader:
    """A run of downloads, which leaves alone a server that keeps failing or has asked it to."""

    def __init__(self) -> None:
        self._failed: dict[str, set[str]] = {}
        """Each server's addresses that have failed since it last answered."""
        self._given_up: dict[str, ServerError] = {}

    def get(self, url: str) -> Download:
        """The body at `url`."""
        server = urlsplit(url).netloc
        if server in self._given_up:
            raise self._given_up[server]
        failed = self._failed.pop(server, set())
        try:
            return download(url)
        except ServerError as error:
            self._failed[server] = failed | {url}
            if len(self._failed[server]) >= _STRIKES or isinstance(error, ThrottledError):
                self._given_up[server] = error
            raise


def download(url: str) -> Download:
    """The body at `url`, asked for again after a failure that may pass."""
    pauses = list(RETRY_PAUSES)
    while True:
        try:
            return _get(url)
        except ServerError:
            raise
        except ArbitreError as error:
            raise ArbitreError(f"{url}: {error}") from error
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            wait = _wait_asked(error) if _may_pass(error) else 0.0
            if wait > LONGEST_WAIT_SECONDS:
                raise ThrottledError(
                    f"{urlsplit(url).hostname} asks for a pause: "
                    f"try again in {wait / 60 + 0.5:.0f} minutes."
                ) from error
            if not pauses or not _may_pass(error):
                raise _told(url, error) from error
        sleep(max(pauses.pop(0), wait))


def file_name(url: str) -> str:
    """What to call the file at this address. A query stays, since it may be what names a page."""
    parts = urlsplit(url)
    name = PurePosixPath(parts.path).name or parts.hostname or "download"
    return unquote(f"{name}?{parts.query}" if parts.query else name).replace("/", "-")


def _get(url: str) -> Download:
    deadline = time.monotonic() + TOTAL_SECONDS
    with _client() as client, client.stream("GET", url) as response:
        response.raise_for_status()
        refuse_oversize(int(response.headers.get("Content-Length", 0)))
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            refuse_oversize(len(body))
            if time.monotonic() > deadline:
                raise ArbitreError(f"the download took more than {TOTAL_SECONDS:.0f} seconds.")
        return Download(bytes(body), str(response.url))


def _client() -> httpx.Client:
    try:
        return httpx.Client(
            headers={"User-Agent": "arbitre"},
            timeout=SILENCE_SECONDS,
            follow_redirects=True,
            verify=_certificates(),
        )
    except (ImportError, ValueError, httpx.InvalidURL) as error:
        raise ServerError(
            "The proxy that the environment names cannot be used: name an HTTP proxy or none."
        ) from error


def _may_pass(error: Exception) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in _PASSING_STATUSES
    return isinstance(
        error, httpx.TimeoutException | httpx.NetworkError | httpx.RemoteProtocolError
    )


def _wait_asked(error: Exception) -> float:
    """The seconds of a `Retry-After`, which gives either a count or a date."""
    if isinstance(error, httpx.HTTPStatusError):
        asked = error.response.headers.get("Retry-After", "").strip()
        with suppress(ValueError, OverflowError):
            if asked.isdigit():
                return float(int(asked))
            return parsedate_to_datetime(asked).timestamp() - time.time()
    return 0.0


def _told(url: str, error: Exception) -> ArbitreError:
    if isinstance(error, httpx.ConnectError) and "CERTIFICATE" in str(error):
        return ArbitreError(f"{url}: the server's certificate is not trusted.")
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
        return UnreachableError(str(urlsplit(url).hostname))
    if isinstance(error, httpx.TimeoutException):
        return ServerError(f"{urlsplit(url).hostname} stopped answering: try again later.")
    if isinstance(error, httpx.HTTPStatusError):
        cause = f"the server answered {error.response.status_code} {error.response.reason_phrase}"
    elif isinstance(error, httpx.TooManyRedirects):
        cause = "the server redirects without end"
    elif isinstance(error, httpx.InvalidURL | httpx.UnsupportedProtocol | ValueError):
        cause = "this is not a valid web address"
    else:
        cause = "the download broke off; try again"
    return ArbitreError(f"{url}: {cause}.")
