"""One address's bytes, within limits of time and size. Nothing here touches the disk."""

import time
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

import httpx

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.limits import refuse_oversize

SILENCE_SECONDS = 20.0
TOTAL_SECONDS = 300.0
RETRY_PAUSES = (0.5, 2.0)
_PASSING_STATUSES = {408, 429, 500, 502, 503, 504}


class UnreachableError(ArbitreError):
    """No connection could be made, as when there is no network."""


def download(url: str) -> bytes:
    """The body at `url`, asked for again after a failure that may pass."""
    return download_from(url)[0]


def download_from(url: str) -> tuple[bytes, str]:
    """The body, and the address that gave it after any redirection."""
    pauses = list(RETRY_PAUSES)
    while True:
        try:
            return _get(url)
        except ArbitreError as error:
            raise ArbitreError(f"{url}: {error}") from error
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            if not pauses or not _may_pass(error):
                raise _told(url, error) from error
        time.sleep(pauses.pop(0))


def file_name(url: str) -> str:
    """What to call the file at this address. A query stays, since it may be what names a page."""
    parts = urlsplit(url)
    name = PurePosixPath(parts.path).name or parts.hostname or "download"
    return unquote(f"{name}?{parts.query}" if parts.query else name).replace("/", "-")


def _get(url: str) -> tuple[bytes, str]:
    deadline = time.monotonic() + TOTAL_SECONDS
    headers = {"User-Agent": "arbitre"}
    with httpx.stream(
        "GET", url, headers=headers, timeout=SILENCE_SECONDS, follow_redirects=True
    ) as response:
        response.raise_for_status()
        refuse_oversize(int(response.headers.get("Content-Length", 0)))
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            refuse_oversize(len(body))
            if time.monotonic() > deadline:
                raise ArbitreError(f"the download took more than {TOTAL_SECONDS:.0f} seconds.")
        return bytes(body), str(response.url)


def _may_pass(error: Exception) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in _PASSING_STATUSES
    return isinstance(
        error, httpx.TimeoutException | httpx.NetworkError | httpx.RemoteProtocolError
    )


def _told(url: str, error: Exception) -> ArbitreError:
    if isinstance(error, httpx.ConnectError) and "CERTIFICATE" in str(error):
        return ArbitreError(f"{url}: the server's certificate is not trusted.")
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
        return UnreachableError(
            f"Cannot reach {urlsplit(url).hostname}: check the network, "
            "or get the file another way and run `arbitre add FILE`."
        )
    if isinstance(error, httpx.HTTPStatusError):
        cause = f"the server answered {error.response.status_code} {error.response.reason_phrase}"
    elif isinstance(error, httpx.TimeoutException):
        cause = "the server stopped answering; try again later"
    elif isinstance(error, httpx.TooManyRedirects):
        cause = "the server redirects without end"
    elif isinstance(error, httpx.InvalidURL | httpx.UnsupportedProtocol | ValueError):
        cause = "this is not a valid web address"
    else:
        cause = "the download broke off; try again"
    return ArbitreError(f"{url}: {cause}.")
